//! A small, lit, isometric game. Walk with the arrow keys, and light every brazier before the wraith puts them out
//! again. Hold Space for night vision.
//!
//! `cargo run --release -p duskmaw-raster --example braziers`

#[expect(dead_code, reason = "the map names props by their letters")]
mod art;

use art::Art;
use duskmaw_raster::{Atlas, Color, DrawList, NightVision, Paint, Renderer, SimdLevel};
use minifb::{Key, Scale, Window, WindowOptions};

const SIZE: (u32, u32) = (640, 360);
/// The rows of the map. `#` is a wall, `=` a low wall, `*` a brazier, and a letter one of [`art::PROPS`].
const MAP: &str = "############# #u..S.*.S..u= #.*..m....*.= #.....b.....= #T...P..P.r.= #.*.r.....*.= \
                   #t......b...= #...mP..p..u= #S.......m..= #.*..b.r.*..= #uu.T..m....= #============";
const LAST_COLUMN: usize = 12;
const LAST_ROW: usize = 11;
const FLAMES: [Color; 3] = [Color::hex(0xeb7328), Color::hex(0x3773f0), Color::hex(0x28c878)];

/// A position on the floor in pixels, as if seen from straight above. On the screen, `y` is halved.
type Point = (f32, f32);

#[derive(Clone, Copy, Default)]
struct Thing {
    at: Point,
    /// Its picture on the sprite sheet.
    cell: usize,
    /// How near the hero can come to it.
    radius: f32,
    /// How far it is sunk into the floor.
    sunk: i32,
    /// Which way a wall runs. Its light is taken along that line, so that it meets its neighbours' with no seam.
    slope: f32,
    light: Option<Color>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut atlas, mut list) = (Atlas::new(), DrawList::new());
    let mut renderer = Renderer::new(SimdLevel::Auto, 1)?;
    let (art, (width, height)) = (Art::load(&mut atlas)?, (SIZE.0 as usize, SIZE.1 as usize));
    let options = WindowOptions { scale: Scale::X2, ..WindowOptions::default() };
    let mut window = Window::new("Light every brazier", width, height, options)?;
    window.set_target_fps(60);

    let (mut braziers, props): (Vec<_>, _) = read_map().partition(|thing| thing.cell == art::UNLIT_BRAZIER);
    braziers.iter_mut().zip(FLAMES).for_each(|(brazier, color)| brazier.light = Some(color));
    let torch = Some(Color::hex(0xaa7d41));
    let mut hero = Thing { at: (0.0, 250.0), cell: art::TORCHBEARER, light: torch, ..Thing::default() };
    let mut wraith = Some(Thing { at: (100.0, 560.0), cell: art::WRAITH, ..Thing::default() });
    let (mut pixels, mut tick) = (vec![0; width * height], 0);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        // The rules: the hero lights braziers, and the wraith drifts to the nearest one that burns.
        tick += 1;
        let held = |key| f32::from(window.is_key_down(key));
        let direction = (held(Key::Right) - held(Key::Left), held(Key::Down) - held(Key::Up));
        let is_free = |to| props.iter().chain(&braziers).all(|thing| distance(thing.at, to) >= thing.radius);
        walk(&mut hero, art::TORCHBEARER, direction, 2.8, tick, is_free);
        let burning = braziers.iter().filter_map(|brazier| brazier.light.and(Some(brazier.at)));
        if let Some(wraith) = &mut wraith
            && let Some((x, y)) = burning.min_by_key(|&at| distance(wraith.at, at) as i32)
        {
            walk(wraith, art::WRAITH, (x - wraith.at.0, y - wraith.at.1), 1.5, tick, |_| true);
        }
        for (brazier, flame) in braziers.iter_mut().zip((0..FLAMES.len()).cycle()) {
            let is_near = |thing: Thing, reach| distance(thing.at, brazier.at) < reach;
            let is_put_out = wraith.is_some_and(|wraith| is_near(wraith, 24.0));
            let is_lit = is_near(hero, 44.0) || brazier.light.is_some() && !is_put_out;
            brazier.light = is_lit.then_some(FLAMES[flame]);
            brazier.cell = if is_lit { art::brazier(flame, tick / 6) } else { art::UNLIT_BRAZIER };
        }
        if braziers.iter().all(|brazier| brazier.light.is_some()) && wraith.take().is_some() {
            window.set_title("Every brazier burns, and the wraith is gone");
        }

        // The frame. The score is recorded after night vision, so it is not warped.
        list.clear();
        draw(&mut list, &art, [&props, &braziers, wraith.as_slice(), &[hero]].concat(), hero.at, tick);
        if window.is_key_down(Key::Space) {
            list.night_vision(NightVision::classic(200, tick as u32));
        }
        (1..).zip(&braziers).for_each(|(n, brazier)| list.sprite(art.cells[brazier.cell], 26 * n, 54));
        renderer.render_into(&list, &atlas, &mut pixels, SIZE)?;
        window.update_with_buffer(&pixels, width, height)?;
    }
    Ok(())
}

fn draw(list: &mut DrawList, art: &Art, mut things: Vec<Thing>, camera: Point, tick: usize) {
    let (left, top) = (SIZE.0 as i32 / 2 - camera.0 as i32, SIZE.1 as i32 / 2 - camera.1 as i32 / 2);
    let on_screen = |(x, y): Point| (left + x as i32, top + y as i32 / 2);
    let lights: Vec<_> = things.iter().filter_map(|thing| Some((thing.at, thing.light?))).collect();

    // The floor is lit before anything stands on it, because a sprite takes the light at its feet.
    let floor = |x: i32, y: i32| art.floors[(x * x + y * 3) as usize % art::FLOORS];
    let is_inside = |x, y| (0..=LAST_COLUMN as i32).contains(&x) && (0..=LAST_ROW as i32).contains(&y);
    list.ground(left, top, SIZE, |x, y| if is_inside(x, y) { floor(x, y) } else { art.void });
    list.light(left, top, SIZE, |x, y| light_at(((x - left) as f32, 2.0 * (y - top) as f32), &lights, tick));

    // The painter's algorithm: first what lies flat, and then the rest from back to front.
    things.sort_by_key(|thing| (!art::FLAT.contains(&thing.cell), thing.at.1 as i32));
    for Thing { at, cell, sunk, slope, light, .. } in things {
        let ((x, y), sprite) = (on_screen(at), art.cells[cell]);
        let ends =
            [-32.0, 32.0].map(|side| light_at((at.0 + side, at.1 + 24.0 + slope * side), &lights, tick));
        match light {
            Some(_) => list.sprite(sprite, x, y),
            None if cell >= art::WRAITH => list.sprite_with(sprite, x, y - 6, Paint::new().opacity(190)),
            None => list.lit_sprite(sprite, x, y + sunk, Paint::new(), ends),
        }
    }
    for (at, color) in lights {
        let (x, y) = on_screen(at);
        list.sprite_with(art.halo, x, y - 38, Paint::new().tint(color).additive());
    }
}

/// A dim blue, plus each flickering light by its distance. A channel of 128 would leave a pixel as it is.
fn light_at(at: Point, lights: &[(Point, Color)], tick: usize) -> Color {
    let mut sum = [24.0, 26.0, 46.0];
    for &(source, color) in lights {
        let color = color.channels().map(f32::from);
        let reach = 190.0 + 6.0 * (tick as f32 / 4.0 + color[2]).sin();
        let share = (1.0 - distance(source, at) / reach).max(0.0).powf(1.5);
        sum = std::array::from_fn(|channel| sum[channel] + share * color[channel]);
    }
    Color::from_channels(sum.map(|channel| channel as u8))
}

fn read_map() -> impl Iterator<Item = Thing> {
    let squares = MAP.split(' ').enumerate().flat_map(|(y, row)| row.char_indices().map(move |at| (at, y)));
    squares.filter_map(|((x, symbol), y)| {
        let (cell, radius, sunk) = match symbol {
            '#' => (art::WALL + (x * 5 + y * y) % 6, 36.0, 0),
            '=' => (art::WALL + (x + y) % 4, 36.0, 56),
            _ => art::PROPS.find(symbol).map(|prop| (art::PILLAR + prop, 22.0, 0))?,
        };
        let at = (32.0 * (x as f32 - y as f32), 32.0 * (x + y + 1) as f32);
        let radius = if art::FLAT.contains(&cell) { 0.0 } else { radius };
        let slope = f32::from(y % LAST_ROW == 0) - f32::from(x % LAST_COLUMN == 0);
        Some(Thing { at, cell, radius, sunk, slope, light: None })
    })
}

/// Steps toward `x`, `y`. Where the way is blocked it veers to either side, and so slides along the obstacle.
fn walk(who: &mut Thing, set: usize, (x, y): Point, speed: f32, tick: usize, free: impl Fn(Point) -> bool) {
    if (x, y) != (0.0, 0.0) {
        let (from, angle) = (who.at, (-x).atan2(y));
        let step = |veer: f32| (from.0 - speed * (angle + veer).sin(), from.1 + speed * (angle + veer).cos());
        who.at = [0.0, 0.6, -0.6, 1.2, -1.2].map(step).into_iter().find(|&to| free(to)).unwrap_or(from);
        who.cell = set + art::walking(art::facing(angle), tick / 5);
    }
}

fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}
