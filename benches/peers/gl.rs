//! The little of OpenGL that llvmpipe is driven with, through OSMesa.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::{null, null_mut};

use crate::canvas::Canvas;
use crate::symbols::symbols;

pub const RENDERER: u32 = 0x1f01;
pub const VERSION: u32 = 0x1f02;
pub const NEAREST: i32 = 0x2600;
pub const LINEAR: i32 = 0x2601;
const OSMESA_BGRA: u32 = 1;
const QUADS: u32 = 7;
const ZERO: u32 = 0;
const ONE: u32 = 1;
const SRC_COLOR: u32 = 0x300;
const ONE_MINUS_SRC_ALPHA: u32 = 0x303;
const DST_COLOR: u32 = 0x306;
const DITHER: u32 = 0xbd0;
const BLEND: u32 = 0xbe2;
const TEXTURE_2D: u32 = 0xde1;
const UNSIGNED_BYTE: u32 = 0x1401;
const FLOAT: u32 = 0x1406;
const RGBA: i32 = 0x1908;
const BGRA: u32 = 0x80e1;
const FRAMEBUFFER: u32 = 0x8d40;
const COLOR_ATTACHMENT: u32 = 0x8ce0;
const FILTERS: [u32; 2] = [0x2800, 0x2801];
const WRAPS: [u32; 2] = [0x2802, 0x2803];
const CLAMP_TO_EDGE: i32 = 0x812f;
const VERTEX_ARRAY: u32 = 0x8074;
const COLOR_ARRAY: u32 = 0x8076;
const TEXTURE_COORD_ARRAY: u32 = 0x8078;
const FRAGMENT_SHADER: u32 = 0x8b30;
/// llvmpipe spots rectangles only in short calls, and draws those much faster than triangles.
const QUADS_A_CALL: usize = 20;
const PLAIN: &CStr = c"uniform sampler2D picture;
void main() { gl_FragColor = texture2D(picture, gl_TexCoord[0].xy); }";
const COLORED: &CStr = c"uniform sampler2D picture;
void main() { gl_FragColor = texture2D(picture, gl_TexCoord[0].xy) * gl_Color; }";

symbols!(Calls in "libOSMesa.so.8" {
    create_context: OSMesaCreateContextExt(u32, i32, i32, i32, *mut c_void) -> *mut c_void;
    make_current: OSMesaMakeCurrent(*mut c_void, *mut u32, u32, i32, i32) -> u8;
    get_string: glGetString(u32) -> *const c_char;
    enable: glEnable(u32);
    disable: glDisable(u32);
    enable_array: glEnableClientState(u32);
    disable_array: glDisableClientState(u32);
    viewport: glViewport(i32, i32, i32, i32);
    load_identity: glLoadIdentity();
    ortho: glOrtho(f64, f64, f64, f64, f64, f64);
    blend_func: glBlendFunc(u32, u32);
    gen_textures: glGenTextures(i32, *mut u32);
    bind_texture: glBindTexture(u32, u32);
    tex_parameter: glTexParameteri(u32, u32, i32);
    gen_framebuffers: glGenFramebuffers(i32, *mut u32);
    bind_framebuffer: glBindFramebuffer(u32, u32);
    attach_texture: glFramebufferTexture2D(u32, u32, u32, u32, i32);
    read_pixels: glReadPixels(i32, i32, i32, i32, u32, u32, *mut u32);
    tex_image: glTexImage2D(u32, i32, i32, i32, i32, i32, u32, u32, *const u32);
    copy_tex_image: glCopyTexSubImage2D(u32, i32, i32, i32, i32, i32, i32, i32);
    vertex_pointer: glVertexPointer(i32, u32, i32, *const f32);
    tex_coord_pointer: glTexCoordPointer(i32, u32, i32, *const f32);
    color_pointer: glColorPointer(i32, u32, i32, *const u8);
    draw_arrays: glDrawArrays(u32, i32, i32);
    finish: glFinish();
    create_shader: glCreateShader(u32) -> u32;
    shader_source: glShaderSource(u32, i32, *const *const c_char, *const i32);
    compile_shader: glCompileShader(u32);
    create_program: glCreateProgram() -> u32;
    attach_shader: glAttachShader(u32, u32);
    link_program: glLinkProgram(u32);
    use_program: glUseProgram(u32);
    uniform_location: glGetUniformLocation(u32, *const c_char) -> i32;
    uniform: glUniform2f(i32, f32, f32);
});

pub struct Gl {
    calls: Calls,
    /// OSMesa's own frame, which it needs and we never draw on.
    _window: Canvas,
    /// llvmpipe's fast 8-bit rasterizer draws only on a texture, and only with shaders as simple as these.
    frame: Texture,
    plain: Program,
    colored: Program,
}

#[derive(Clone, Copy, Default)]
pub struct Texture(u32);

/// A fragment shader, with one `vec2` uniform named `settings`.
#[derive(Clone, Copy, Default)]
pub struct Program {
    name: u32,
    settings: i32,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Vertex {
    pub place: [f32; 2],
    pub texel: [f32; 2],
    pub rgba: [u8; 4],
}

pub type Quad = [Vertex; 4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    Copy,
    Over,
    /// Over, once it is multiplied by the colours of the vertices.
    ColoredOver,
    Multiply,
    MultiplyTwice,
}

impl Gl {
    pub fn load() -> Result<Self, String> {
        let calls = Calls::load()?;
        // SAFETY: it asks for no buffer but the colours, and shares with no context.
        let context = unsafe { (calls.create_context)(OSMESA_BGRA, 0, 0, 0, null_mut()) };
        if context.is_null() {
            return Err("OSMesa made no context".into());
        }
        let window = Canvas::new((16, 16));
        // SAFETY: the window has that size, and is kept.
        if unsafe { (calls.make_current)(context, window.address((0, 0)), UNSIGNED_BYTE, 16, 16) } == 0 {
            return Err("OSMesa refused its frame".into());
        }
        let (frame, plain, colored) = Default::default();
        let mut gl = Self { calls, _window: window, frame, plain, colored };
        (gl.frame, gl.plain, gl.colored) = (gl.texture(NEAREST), gl.program(PLAIN), gl.program(COLORED));
        // SAFETY: the context is current, here and in every method.
        unsafe {
            let mut framebuffer = 0;
            (gl.calls.gen_framebuffers)(1, &mut framebuffer);
            (gl.calls.bind_framebuffer)(FRAMEBUFFER, framebuffer);
            (gl.calls.disable)(DITHER);
            (gl.calls.enable_array)(VERTEX_ARRAY);
            (gl.calls.enable_array)(TEXTURE_COORD_ARRAY);
        }
        Ok(gl)
    }

    pub fn string(&self, name: u32) -> String {
        // SAFETY: each of this module's names has a string.
        unsafe { CStr::from_ptr((self.calls.get_string)(name)) }.to_string_lossy().into_owned()
    }

    /// Makes the frame a copy of the canvas. Places are its pixels, from its first row.
    pub fn start_from(&self, canvas: &Canvas) {
        let (gl, width, height) = (&self.calls, canvas.width as i32, canvas.height as i32);
        self.upload(self.frame, canvas.size(), &canvas.pixels());
        // SAFETY: OpenGL checks the names.
        unsafe {
            (gl.attach_texture)(FRAMEBUFFER, COLOR_ATTACHMENT, TEXTURE_2D, self.frame.0, 0);
            (gl.viewport)(0, 0, width, height);
            (gl.load_identity)();
            (gl.ortho)(0.0, width.into(), 0.0, height.into(), -1.0, 1.0);
        }
    }

    pub fn texture(&self, filter: i32) -> Texture {
        let (gl, mut name) = (&self.calls, 0);
        // SAFETY: there is room for one name.
        unsafe {
            (gl.gen_textures)(1, &mut name);
            (gl.bind_texture)(TEXTURE_2D, name);
            FILTERS.into_iter().for_each(|key| (gl.tex_parameter)(TEXTURE_2D, key, filter));
            WRAPS.into_iter().for_each(|key| (gl.tex_parameter)(TEXTURE_2D, key, CLAMP_TO_EDGE));
        }
        Texture(name)
    }

    pub fn upload(&self, texture: Texture, (width, height): (usize, usize), texels: &[u32]) {
        assert_eq!(texels.len(), width * height);
        // SAFETY: the texels are as many as is said.
        unsafe {
            (self.calls.bind_texture)(TEXTURE_2D, texture.0);
            (self.calls.tex_image)(
                TEXTURE_2D,
                0,
                RGBA,
                width as i32,
                height as i32,
                0,
                BGRA,
                UNSIGNED_BYTE,
                texels.as_ptr(),
            );
        }
    }

    /// Copies the frame's first corner into a texture.
    pub fn capture(&self, texture: Texture, (width, height): (usize, usize)) {
        // SAFETY: OpenGL checks the size.
        unsafe {
            (self.calls.bind_texture)(TEXTURE_2D, texture.0);
            (self.calls.copy_tex_image)(TEXTURE_2D, 0, 0, 0, 0, 0, width as i32, height as i32);
        }
    }

    pub fn program(&self, source: &CStr) -> Program {
        let gl = &self.calls;
        // SAFETY: both strings end in a zero.
        unsafe {
            let (shader, name) = ((gl.create_shader)(FRAGMENT_SHADER), (gl.create_program)());
            (gl.shader_source)(shader, 1, &source.as_ptr(), null());
            (gl.compile_shader)(shader);
            (gl.attach_shader)(name, shader);
            (gl.link_program)(name);
            Program { name, settings: (gl.uniform_location)(name, c"settings".as_ptr()) }
        }
    }

    pub fn draw_with(&self, program: Program, settings: [f32; 2], texture: Texture, quad: Quad) {
        // SAFETY: OpenGL checks the names.
        unsafe {
            (self.calls.use_program)(program.name);
            (self.calls.uniform)(program.settings, settings[0], settings[1]);
        }
        self.submit(texture, Blend::Copy, &[quad]);
    }

    pub fn draw(&self, texture: Texture, blend: Blend, quads: &[Quad]) {
        let program = if blend == Blend::ColoredOver { self.colored } else { self.plain };
        // SAFETY: OpenGL checks the name.
        unsafe { (self.calls.use_program)(program.name) };
        self.submit(texture, blend, quads);
    }

    fn submit(&self, texture: Texture, blend: Blend, quads: &[Quad]) {
        let (gl, stride, is_colored) = (&self.calls, size_of::<Vertex>() as i32, blend == Blend::ColoredOver);
        let (above, below) = match blend {
            Blend::Copy => (ONE, ZERO),
            Blend::Over | Blend::ColoredOver => (ONE, ONE_MINUS_SRC_ALPHA),
            Blend::Multiply => (DST_COLOR, ZERO),
            Blend::MultiplyTwice => (DST_COLOR, SRC_COLOR),
        };
        // SAFETY: each call reads only its own vertices, and has done so when it returns.
        unsafe {
            (gl.bind_texture)(TEXTURE_2D, texture.0);
            (if blend == Blend::Copy { gl.disable } else { gl.enable })(BLEND);
            (gl.blend_func)(above, below);
            (if is_colored { gl.enable_array } else { gl.disable_array })(COLOR_ARRAY);
            for batch in quads.chunks(QUADS_A_CALL) {
                let first = batch.as_ptr().cast::<Vertex>();
                (gl.vertex_pointer)(2, FLOAT, stride, (&raw const (*first).place).cast());
                (gl.tex_coord_pointer)(2, FLOAT, stride, (&raw const (*first).texel).cast());
                (gl.color_pointer)(4, UNSIGNED_BYTE, stride, (&raw const (*first).rgba).cast());
                (gl.draw_arrays)(QUADS, 0, 4 * batch.len() as i32);
            }
        }
    }

    pub fn read(&self, canvas: &Canvas) {
        let (width, height) = (canvas.width as i32, canvas.height as i32);
        // SAFETY: the pixels are as many as is said.
        unsafe { (self.calls.read_pixels)(0, 0, width, height, BGRA, UNSIGNED_BYTE, canvas.address((0, 0))) }
    }

    pub fn finish(&self) {
        // SAFETY: it only waits.
        unsafe { (self.calls.finish)() }
    }
}
