//! The least that a program needs: it draws a lit ball into its own array, shows that in the terminal, and prints how
//! one pixel was made.
//!
//! `cargo run -p duskmaw-raster --example terminal`

use duskmaw_raster::{Atlas, Color, DrawList, Rect, Renderer, SimdLevel, Sprite, trace};

const SIZE: (u32, u32) = (64, 32);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ball = Sprite::from_fn((24, 24), (12, 12), |x, y| {
        let from = |across: f32, down: f32| (x as f32 - across).hypot(y as f32 - down);
        let color = Color::WHITE.mix(Color::hex(0x404060), from(8.0, 7.0) / 18.0);
        color.with_alpha((255.0 * (11.5 - from(11.5, 11.5))) as u8)
    });
    let mut atlas = Atlas::new();
    let ball = atlas.add_sprite("ball", ball);

    let mut list = DrawList::new();
    list.pass("backdrop");
    list.fill(Rect::of_size(SIZE), Color::hex(0x383848));
    list.pass("sprites");
    list.sprite(ball, 32, 16);
    list.pass("light");
    list.light(0, 0, SIZE, |x, _| Color::hex(0xff9040).mix(Color::hex(0x3070ff), x as f32 / 64.0));

    let mut pixels = vec![0; (SIZE.0 * SIZE.1) as usize];
    Renderer::new(SimdLevel::Auto, 1)?.render_into(&list, &atlas, &mut pixels, SIZE)?;

    // A half block shows two pixels: the upper as its foreground colour, and the lower as its background.
    let ansi = |pixel: u32| Color::hex(pixel).channels().map(|channel| channel.to_string()).join(";");
    for rows in pixels.chunks(2 * SIZE.0 as usize) {
        let (upper, lower) = rows.split_at(SIZE.0 as usize);
        let cell = |(&upper, &lower)| format!("\x1b[38;2;{};48;2;{}m▀", ansi(upper), ansi(lower));
        println!("{}\x1b[0m", upper.iter().zip(lower).map(cell).collect::<String>());
    }
    for step in trace(&list, &atlas, SIZE, 21, 16).ok_or("that pixel is outside the frame")?.history {
        println!("{:<9} {:<14} {}", step.pass, step.op, step.arithmetic);
    }
    Ok(())
}
