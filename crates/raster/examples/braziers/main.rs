//! A small, lit, isometric game. Walk with the arrow keys or W A S D, and light every brazier before the wraith puts
//! them out again. Hold Space for night vision.
//!
//! `cargo run --release -p duskmaw-raster --example braziers`

use std::error::Error;
use std::f32::consts::FRAC_PI_4;
use std::io::Cursor;

use duskmaw_raster::{
    Atlas, Color, DrawList, NightVision, Paint, Renderer, SimdLevel, Sprite, SpriteId, Tile,
};
use minifb::{Key, Scale, Window, WindowOptions};

const SIZE: (u32, u32) = (640, 360);
/// `#` is a wall, `=` a ledge, a digit a brazier of that colour, and a letter one of the `PROPS`.
const MAP: &str = "\
    ############# #u..S.1.S..u= #.0..m....2.= #..P.b..P...= #T.....m..r.= #.1.r.....0.= #t......b...= \
    #..P.m..p..u= #S.......m..= #.2..b.r..1.= #uu.T..m....= #============";
/// The props in the order of the sheet. The last three lie flat, and can be walked on.
const PROPS: &str = "PpSTtuombr";
// Where things start on the sheet, which has eight cells to a row.
const WALLS: usize = 8;
const FIRST_PROP: usize = 14;
const UNLIT: usize = 20;
const BURNING: usize = 24;
const HERO: usize = 48;
const WRAITH: usize = 112;
const FLAMES: [[f32; 3]; 3] = [[235.0, 115.0, 40.0], [55.0, 115.0, 240.0], [40.0, 200.0, 120.0]];

/// A place on the floor, as if seen from straight above. On the screen, `y` is halved.
type Point = (f32, f32);

fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

/// Steps in a direction unless the way is blocked, and returns the cell of the walk cycle to show.
fn walk(at: &mut Point, (x, y): Point, speed: f32, tick: usize, is_free: impl Fn(Point) -> bool) -> usize {
    let (across, down) = (x * speed / x.hypot(y), y * speed / x.hypot(y));
    let steps = [
        (across, down),
        (across - down / 2.0, down + across / 2.0),
        (across + down / 2.0, down - across / 2.0),
    ];
    *at = steps.map(|(x, y)| (at.0 + x, at.1 + y)).into_iter().find(|&to| is_free(to)).unwrap_or(*at);
    8 * ((-x).atan2(y) / FRAC_PI_4).round().rem_euclid(8.0) as usize + tick / 5 % 8
}

/// Cuts the sheet into sprites. Each cell is 96 pixels square, and stands on its pixel 32, 80.
fn load_sheet(atlas: &mut Atlas) -> Result<Vec<SpriteId>, Box<dyn Error>> {
    let mut png = png::Decoder::new(Cursor::new(include_bytes!("art/crypt.png"))).read_info()?;
    let mut rgba = vec![0; png.output_buffer_size().ok_or("the sheet is too large")?];
    let rows = png.next_frame(&mut rgba)?.height / 96;
    let texel = |x: u32, y: u32| {
        let [red, green, blue, alpha] = rgba.as_chunks().0[(y * 8 * 96 + x) as usize];
        Color::rgb(red, green, blue).with_alpha(alpha)
    };
    let cell = |n: u32| Sprite::from_fn((96, 96), (32, 80), |x, y| texel(n % 8 * 96 + x, n / 8 * 96 + y));
    Ok((0..8 * rows).map(|n| atlas.add_sprite(format!("cell {n}"), cell(n))).collect())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut atlas, mut list) = (Atlas::new(), DrawList::new());
    let cells = load_sheet(&mut atlas)?;
    let floors: [_; 8] = std::array::from_fn(|n| {
        let tile = Tile::from_fn(|x, y| atlas.sprite(cells[n]).texel(x as i32 - 32, y as i32 - 16).color());
        atlas.add_tile("floor", tile)
    });
    let void = atlas.add_tile("void", Tile::from_fn(|_, _| Color::hex(0x14121e)));
    let fade = |x, y| (1.0 - distance((x as f32, y as f32), (48.0, 48.0)) / 48.0).max(0.0).powi(3);
    let halo =
        Sprite::from_fn((96, 96), (48, 48), |x, y| Color::WHITE.with_alpha((150.0 * fade(x, y)) as u8));
    let halo = atlas.add_sprite("halo", halo);

    let rows: Vec<_> = MAP.split(' ').map(str::as_bytes).collect();
    let sign_at = |x: i32, y: i32| rows.get(y as usize)?.get(x as usize).map(|&sign| char::from(sign));
    let (mut props, mut braziers, mut obstacles) = (Vec::new(), Vec::new(), Vec::new());
    for (x, y) in (0..rows.len() as i32).flat_map(|y| (0..rows[0].len() as i32).map(move |x| (x, y))) {
        let (at, variant) = (((x - y) as f32 * 32.0, (x + y + 1) as f32 * 32.0), (x * 5 + y * y) as usize);
        let Some(sign) = sign_at(x, y).filter(|&sign| sign != '.') else { continue };
        match (sign, PROPS.find(sign)) {
            ('#', _) => props.push((at, WALLS + variant % 6, 0)),
            ('=', _) => props.push((at, WALLS + variant % 4, 56)),
            (_, Some(prop)) => props.push((at, FIRST_PROP + prop, 0)),
            _ => braziers.push((at, sign as usize - '0' as usize, braziers.len() < 3)),
        }
        obstacles
            .extend((!"mbr".contains(sign)).then_some((at, if "#=".contains(sign) { 36.0 } else { 22.0 })));
    }

    let options = WindowOptions { scale: Scale::X2, ..WindowOptions::default() };
    let mut window = Window::new("Light every brazier", SIZE.0 as usize, SIZE.1 as usize, options)?;
    window.set_target_fps(60);
    let (mut renderer, mut pixels) =
        (Renderer::new(SimdLevel::Auto, 1)?, vec![0; (SIZE.0 * SIZE.1) as usize]);
    let (mut hero, mut wraith, mut hero_cell, mut wraith_cell) = ((32.0, 290.0), (-64.0, 700.0), 0, 0);
    let (mut tick, mut victory) = (0, 0_u8);
    while window.is_open() && !window.is_key_down(Key::Escape) {
        // The rules: the hero lights braziers, and the wraith drifts to the nearest one that burns.
        tick += 1;
        let held = |one, other| f32::from(window.is_key_down(one) || window.is_key_down(other));
        let way = (
            held(Key::Right, Key::D) - held(Key::Left, Key::A),
            held(Key::Down, Key::S) - held(Key::Up, Key::W),
        );
        let is_free = |to| obstacles.iter().all(|&(at, radius)| distance(at, to) > radius);
        hero_cell =
            if way == (0.0, 0.0) { hero_cell / 8 * 8 } else { walk(&mut hero, way, 2.8, tick, is_free) };
        let burning = braziers.iter().filter(|brazier| brazier.2).map(|brazier| brazier.0);
        if let Some(goal) = burning.min_by_key(|&at| distance(wraith, at) as i32).filter(|_| victory == 0) {
            let way = (goal.0 - wraith.0, goal.1 - wraith.1);
            wraith_cell = walk(&mut wraith, way, 0.9, tick, |_| true);
        }
        for (at, _, is_lit) in &mut braziers {
            *is_lit = distance(*at, hero) < 44.0 || *is_lit && (victory > 0 || distance(*at, wraith) > 24.0);
        }
        if braziers.iter().all(|brazier| brazier.2) {
            window.set_title("Every brazier burns, and the wraith is gone");
            victory = victory.saturating_add(3);
        }

        // The light at any place on the floor is a dim blue, plus each flame by its distance.
        let origin = (SIZE.0 as i32 / 2 - hero.0 as i32, SIZE.1 as i32 / 2 + 20 - hero.1 as i32 / 2);
        let on_screen = |(x, y): Point| (origin.0 + x as i32, origin.1 + y as i32 / 2);
        let lit = braziers.iter().filter(|brazier| brazier.2).map(|&(at, flame, _)| (at, FLAMES[flame], 36));
        let flames: Vec<_> = lit.chain([(hero, [170.0, 125.0, 65.0], 44)]).collect();
        let light_at = |to: Point| {
            let mut sum = [22.0, 24.0, 44.0].map(|dark| dark + f32::from(victory) / 8.0);
            for &(at, color, _) in &flames {
                let reach = 190.0 + 6.0 * (tick as f32 / 4.0 + color[2]).sin();
                let share = (1.0 - distance(at, to) / reach).max(0.0).powf(1.5);
                sum = std::array::from_fn(|channel| sum[channel] + share * color[channel]);
            }
            Color::from_channels(sum.map(|channel| channel as u8))
        };

        // The frame: the floor and its light, then all that stands on it from back to front, and then what glows.
        list.clear();
        list.ground(origin.0, origin.1, SIZE, |x, y| {
            sign_at(x, y).map_or(void, |_| floors[(x * x + y * 3) as usize % 8])
        });
        list.light(origin.0, origin.1, SIZE, |x, y| {
            light_at(((x - origin.0) as f32, 2.0 * (y - origin.1) as f32))
        });
        let cell_of = |flame, is_lit| if is_lit { BURNING + 8 * flame + tick / 6 % 6 } else { UNLIT };
        let mut figures =
            [&props[..], &[(hero, HERO + hero_cell, 0), (wraith, WRAITH + wraith_cell, -6)]].concat();
        figures.extend(braziers.iter().map(|&(at, flame, is_lit)| (at, cell_of(flame, is_lit), 0)));
        figures
            .sort_by_key(|&(at, cell, _)| if (UNLIT + 1..BURNING).contains(&cell) { 0 } else { at.1 as i32 });
        for (at, cell, sunk) in figures {
            let ((x, y), ends) =
                (on_screen(at), [-32.0, 32.0].map(|side| light_at((at.0 + side, at.1 + 24.0))));
            match cell {
                ..BURNING => list.lit_sprite(cells[cell], x, y + sunk, Paint::new(), ends),
                BURNING..WRAITH => list.sprite(cells[cell], x, y),
                _ => list.sprite_with(
                    cells[cell],
                    x,
                    y + sunk,
                    Paint::new().opacity(200_u8.saturating_sub(victory)),
                ),
            }
        }
        for &(at, color, height) in &flames {
            let ((x, y), tint) = (on_screen(at), Color::from_channels(color.map(|channel| channel as u8)));
            list.sprite_with(halo, x, y - height, Paint::new().tint(tint).additive());
        }
        if window.is_key_down(Key::Space) {
            list.night_vision(NightVision::classic(200, tick as u32));
        }
        for (&(_, flame, is_lit), x) in braziers.iter().zip((22..).step_by(26)) {
            list.sprite(cells[cell_of(flame, is_lit)], x, 54);
        }
        renderer.render_into(&list, &atlas, &mut pixels, SIZE)?;
        window.update_with_buffer(&pixels, SIZE.0 as usize, SIZE.1 as usize)?;
    }
    Ok(())
}
