//! llvmpipe, which is what an OpenGL game gets where there is no GPU.

use std::ffi::CStr;

use crate::canvas::Canvas;
use crate::gl::{self, Blend, Gl, Quad, Texture, Vertex};
use crate::jobs;
use crate::peer::{Build, Peer, Staging, Way};
use crate::picture::Picture;
use crate::plan::{NUDGE, Plan, is_opaque, multiplier, premultiplied};
use crate::scene::{Layer, Look, in_turn};

const ATLAS_WIDTH: usize = 1024;
/// Left, top, right and bottom of a whole texture.
const WHOLE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];
const WHITE: [u32; 2] = [u32::MAX; 2];
/// Its settings are the brightness and a seed.
const NIGHT: &CStr = c"#version 130
uniform sampler2D frame;
uniform vec2 settings;
const vec2 SIZE = vec2(640.0, 360.0);
void main() {
    vec2 at = floor(gl_FragCoord.xy) - SIZE / 2.0;
    float angle = 6.2831853 * (1.0 - settings.x) / (SIZE.y * SIZE.y) * at.x * at.y;
    vec2 from = trunc(at * cos(angle) + vec2(-at.y, at.x) * sin(angle)) + SIZE / 2.0;
    vec3 color = texture(frame, (from + 0.5) / SIZE).rgb;
    color = (color + dot(color, vec3(0.30, 0.59, 0.11))) * 0.5 * settings.x - 1.0 / 255.0;
    float crackle = floor(fract(fract(dot(at, vec2(0.7549, 0.5698)) + settings.y) * (at.x + 977.0)) * 15.99);
    vec3 lid = (vec3(76.0, 0.0, 0.0) + crackle) / 255.0;
    gl_FragColor = vec4(from == clamp(from, vec2(0.0), SIZE - 1.0) ? color : lid, 1.0);
}";

pub struct Llvmpipe {
    gl: Gl,
    /// What the canvas held at the start, for night vision to read.
    backdrop: Texture,
}

/// `colors` are those of the left and the right edge.
fn quad((x, y): (i32, i32), size: (usize, usize), texels: [f32; 4], colors: [u32; 2]) -> Quad {
    let places = [x, y, x + size.0 as i32, y + size.1 as i32].map(|edge| edge as f32);
    [(0, 1), (2, 1), (2, 3), (0, 3)].map(|(across, down): (usize, usize)| Vertex {
        place: [places[across], places[down]],
        texel: [texels[across], texels[down]],
        rgba: colors[across / 2].rotate_left(8).to_be_bytes(),
    })
}

fn cover(size: (usize, usize)) -> Quad {
    quad((0, 0), size, WHOLE, WHITE)
}

/// Packs pictures on shelves, and tells where each lies.
fn atlas(layer: &Layer) -> (Picture, Vec<[f32; 4]>) {
    let (mut corners, mut next, mut height) = (Vec::new(), (0, 0), 0);
    for picture in &layer.pictures {
        if next.0 + picture.width > ATLAS_WIDTH {
            next = (0, height);
        }
        corners.push(next);
        (next.0, height) = (next.0 + picture.width, height.max(next.1 + picture.height));
    }
    let mut atlas = Picture::from_fn((ATLAS_WIDTH, height), |_, _| 0);
    let nudge = if matches!(layer.look, Look::Scaled(_)) { NUDGE } else { 0.0 };
    let place = |(picture, (left, top)): (&Picture, (usize, usize))| {
        for (y, row) in picture.map(premultiplied).texels.chunks_exact(picture.width).enumerate() {
            atlas.texels[(top + y) * ATLAS_WIDTH + left..][..row.len()].copy_from_slice(row);
        }
        let edges = [
            (left, ATLAS_WIDTH),
            (top, height),
            (left + picture.width, ATLAS_WIDTH),
            (top + picture.height, height),
        ];
        edges.map(|(edge, side)| (edge as f32 - nudge) / side as f32)
    };
    let places = layer.pictures.iter().zip(corners).map(place).collect();
    (atlas, places)
}

impl Llvmpipe {
    pub fn load() -> Result<Self, String> {
        // SAFETY: the process has no other thread yet. With 0, llvmpipe draws on the caller's.
        unsafe { std::env::set_var("LP_NUM_THREADS", "0") };
        let gl = Gl::load()?;
        match gl.string(gl::RENDERER) {
            renderer if renderer.starts_with("llvmpipe") => {
                Ok(Self { backdrop: gl.texture(gl::NEAREST), gl })
            }
            renderer => Err(format!("OSMesa draws with {renderer}")),
        }
    }

    fn texture(&self, picture: &Picture, filter: i32) -> Texture {
        let texture = self.gl.texture(filter);
        self.gl.upload(texture, picture.size(), &picture.texels);
        texture
    }

    fn blits<'a>(&'a self, layer: &'a Layer) -> Way<'a> {
        let (atlas, places) = atlas(layer);
        let (atlas, mut quads) = (self.texture(&atlas, gl::NEAREST), Vec::new());
        let blend = match layer.look {
            Look::Tinted(_) | Look::Lit(_) => Blend::ColoredOver,
            _ if is_opaque(layer) => Blend::Copy,
            _ => Blend::Over,
        };
        Way::new("quads from one atlas", move |round| {
            quads.clear();
            for (number, &(index, x, y)) in in_turn(&layer.frames, round).iter().enumerate() {
                let colors = match &layer.look {
                    Look::Tinted(tint) => [premultiplied(*tint); 2],
                    Look::Lit(lights) => lights[number].map(multiplier),
                    _ => WHITE,
                };
                quads.push(quad(
                    (x, y),
                    layer.look.size_of(layer.pictures[index].size()),
                    places[index],
                    colors,
                ));
            }
            self.gl.draw(atlas, blend, &quads);
        })
    }
}

impl Peer for Llvmpipe {
    fn build(&self) -> Build {
        let version = self.gl.string(gl::VERSION);
        let version = version.find("Mesa").map_or(&version[..], |start| &version[start..]).to_owned();
        Build { version, instructions: self.gl.string(gl::RENDERER) }
    }

    fn ways<'a>(&'a self, plan: &'a Plan, canvas: &Canvas) -> Vec<Way<'a>> {
        let (gl, frame) = (&self.gl, cover(canvas.size()));
        vec![match plan {
            Plan::Blits(layer) => self.blits(layer),
            Plan::Light(grids) => {
                let samples: Vec<_> =
                    grids.iter().map(|grid| self.texture(&grid.samples, gl::LINEAR)).collect();
                Way::new("a smooth quad", move |round| {
                    let grid = in_turn(grids, round);
                    let blend = if grid.is_halved { Blend::MultiplyTwice } else { Blend::Multiply };
                    gl.draw(
                        *in_turn(&samples, round),
                        blend,
                        &[quad(grid.field_corner(), grid.field(), WHOLE, WHITE)],
                    );
                })
            }
            Plan::Multiply(field) => {
                let field = self.texture(field, gl::NEAREST);
                Way::new("a quad", move |_| gl.draw(field, Blend::Multiply, &[frame]))
            }
            Plan::Enlarge(colors, light) => {
                let (size, small) = (colors.size(), self.texture(colors, gl::NEAREST));
                let lighting =
                    light.as_ref().map(|light| [colors, light].map(|each| self.texture(each, gl::NEAREST)));
                Way::new("a quad", move |_| {
                    if let Some([colors, light]) = lighting {
                        gl.draw(colors, Blend::Copy, &[cover(size)]);
                        gl.draw(light, Blend::Multiply, &[cover(size)]);
                        gl.capture(small, size);
                    }
                    gl.draw(small, Blend::Copy, &[frame]);
                })
            }
            Plan::Night(steady) => {
                let program = gl.program(NIGHT);
                Way::new("a shader", move |round| {
                    let brightness = f32::from(steady.unwrap_or(jobs::dusk_at(round))) / 255.0;
                    gl.draw_with(program, [brightness, (round % 997) as f32 / 997.0], self.backdrop, frame);
                })
            }
        }]
    }

    fn staging(&self) -> Staging {
        Staging::Alone
    }

    fn begin(&self, canvas: &Canvas) {
        self.gl.upload(self.backdrop, canvas.size(), &canvas.pixels());
        self.gl.start_from(canvas);
        self.gl.finish();
    }

    fn show(&self, canvas: &Canvas) {
        self.gl.read(canvas);
    }

    fn finish(&self) {
        self.gl.finish();
    }
}
