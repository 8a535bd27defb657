//! The examples of the course in `docs/course`: from a bare `u32` array to a night frame, in eight steps.
//!
//! `cargo run --release -p duskmaw-raster --example course -- STEP [FOLDER]`
//!
//! A step draws one picture in several ways, checks that they agree, and times them. It saves the picture in the
//! folder, which is the current one unless another is named. `all` runs every step.

#[path = "../art/mod.rs"]
#[expect(dead_code, reason = "some of the art is only for the game")]
mod art;
mod compare;
mod scene;
mod step1_pixels;
mod step2_blending;
mod step3_tiles;
mod step4_sprites;
mod step5_light;
mod step6_warp;
mod step7_vectors;
mod step8_bands;

use std::error::Error;
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use compare::Bench;
use duskmaw_raster::Color;
use scene::{SIZE, Scene};

/// Runs its comparisons, and returns its picture.
type Step = fn(&Scene, &Bench) -> Vec<u32>;

const STEPS: [(&str, Step); 8] = [
    ("pixels", step1_pixels::run),
    ("blending", step2_blending::run),
    ("tiles", step3_tiles::run),
    ("sprites", step4_sprites::run),
    ("light", step5_light::run),
    ("warp", step6_warp::run),
    ("vectors", step7_vectors::run),
    ("bands", step8_bands::run),
];

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let (wanted, folder) = (arguments.next().unwrap_or_default(), arguments.next().unwrap_or(".".into()));
    let chosen: Vec<_> = STEPS.iter().filter(|(name, _)| wanted == *name || wanted == "all").collect();
    if chosen.is_empty() {
        eprintln!("Name a step: {}, or all.", STEPS.map(|(name, _)| name).join(", "));
        return ExitCode::from(2);
    }
    let (scene, bench) = (Scene::new(), Bench { time: Duration::from_secs(2) });
    for (name, step) in chosen {
        let path = Path::new(&folder).join(format!("{name}.png"));
        if let Err(error) = save(&step(&scene, &bench), &path) {
            eprintln!("Cannot save {}: {error}", path.display());
            return ExitCode::FAILURE;
        }
        println!("Saved {}.\n", path.display());
    }
    ExitCode::SUCCESS
}

fn save(pixels: &[u32], path: &Path) -> Result<(), Box<dyn Error>> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), SIZE.0, SIZE.1);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let bytes: Vec<u8> = pixels.iter().flat_map(|&pixel| Color::hex(pixel).channels()).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}

/// Each step asserts that its ways agree as closely as the course says.
#[test]
fn every_step_draws_one_picture_in_all_its_ways() {
    let (scene, bench) = (Scene::new(), Bench { time: Duration::ZERO });
    for (name, step) in STEPS {
        let picture = step(&scene, &bench);
        assert_eq!(picture.len(), scene::WIDTH * scene::HEIGHT, "{name}");
        assert!(picture.iter().any(|&pixel| pixel != picture[0]), "{name} is blank");
    }
}
