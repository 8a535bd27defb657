//! Sheets as a mod brings them, and the font as it is drawn.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};

use super::{Art, Font, FontFace};
use crate::content::FileError;
use crate::embedded;
use crate::raster::{Atlas, Bitmap, Color, DrawList, Rect, Renderer, SimdLevel};
use crate::testing;

const LAYOUT: &[u8] = br#"{"frames": 3, "facings": 2, "anchor": [1, 4]}"#;

/// A picture whose red and green are each pixel's own place, clear from column `clear_from` on.
fn png(width: u32, height: u32, clear_from: u32) -> Vec<u8> {
    let pixel = |x, y| Rgba([x as u8, y as u8, 0, if x < clear_from { 255 } else { 0 }]);
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_fn(width, height, pixel).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn load(files: &[(&str, &[u8])]) -> Result<Art, FileError> {
    Art::load(&testing::modded(files))
}

#[test]
fn a_sheet_is_cut_into_frames_across_and_facings_down() {
    // As Notepad saves it.
    let layout = "\u{feff}{\r\n\"Frames\": 3,\r\n\r\n\"FACINGS\": 2, \"anchor\": [1, 4]}\r\n";
    let (body, shadow) = (png(12, 10, 12), png(12, 10, 4));
    let files = [
        ("assets/new/Imp.json", layout.as_bytes()),
        ("assets/new/imp.PNG", &body),
        ("assets/new/imp.shadow.png", &shadow),
    ];
    let art = load(&files).unwrap();
    let sheet = &art[art.sheet("new/imp").unwrap()];
    assert_eq!((sheet.frames(), sheet.facings(), sheet.size()), (3, 2, (4, 5)));
    let cell = sheet.cell(1, 2);
    assert_eq!(art.atlas.sprite(cell.body).bounds(), Rect::new(-1, -4, 4, 5));
    assert_eq!(art.atlas.sprite(cell.body).texel(0, 0).color(), Color::rgb(9, 9, 0));
    assert_eq!(art.atlas.sprite_name(cell.body), "new/imp facing 1 frame 2");
    assert_eq!(sheet.cell(3, 5), cell);
    let has_shadow = |cell: super::SheetFrame| !art.atlas.sprite(cell.shadow.unwrap()).bounds().is_empty();
    assert!(cell.glow.is_none() && !has_shadow(cell) && has_shadow(sheet.cell(1, 0)));
    assert_eq!(art.sheet("new/ogre").unwrap_err().to_string(), "assets/new/ogre.png: no such sheet");
}

#[test]
fn a_bad_sheet_names_its_file_and_the_cause() {
    let (good, narrow) = (png(12, 10, 12), png(11, 10, 12));
    let cases: [(&str, &[u8], &str); 7] = [
        ("imp.png", &narrow, "11x10 does not divide into the 3 frames"),
        ("imp.png", &good[..60], "cut short"),
        ("imp.glow.png", &narrow, "is 11x10, but must be 12x10"),
        ("imp.json", br#"{"frames": 0, "facings": 2, "anchor": [0, 0]}"#, "must be 1 to 4096"),
        ("imp.json", br#"{"frames": 1, "facings": 1, "anchor": [0, 99999]}"#, "anchor: must lie within"),
        ("imp.json", br#"{"frame": 1}"#, "unknown field `frame`"),
        ("ogre.shadow.png", &good, "also needs assets/new/ogre.png"),
    ];
    for (name, bytes, cause) in cases {
        let path = format!("assets/new/{name}");
        let files = [("assets/new/imp.json", LAYOUT), ("assets/new/imp.png", &good), (&path, bytes)];
        let files = Vec::from_iter(std::collections::BTreeMap::from(files));
        let error = load(&files).unwrap_err();
        assert!(error.file.ends_with(name) && error.cause.contains(cause), "{error}");
    }
}

#[test]
fn a_sheet_that_is_repainted_at_another_size_loses_the_games_layers() {
    let has_glow = |files: &[(&str, &[u8])]| {
        let art = load(files).unwrap();
        art[art.sheet("mine/grave").unwrap()].cell(0, 0).glow.is_some()
    };
    assert!(has_glow(&[("assets/mine/grave.png", &png(54, 21, 54)[..])]));
    assert!(!has_glow(&[
        ("assets/mine/grave.json", LAYOUT),
        ("assets/mine/grave.png", &png(12, 10, 12)[..])
    ]));
}

#[test]
fn every_built_in_picture_decodes() {
    let files = embedded::files();
    for path in files.list("assets").iter().filter(|path| path.ends_with(".png")) {
        files.picture(path).unwrap();
    }
}

#[test]
fn only_what_is_asked_for_is_decoded_until_it_is_forgotten() {
    let mut art = Art::load(&embedded::files()).unwrap();
    let cursor = art.sheet("ui/cursor").unwrap();
    assert!(art.prefetch_one() && !art.prefetch_one());
    art.unload(&mut super::ground::KeptGround::load(&embedded::files()).unwrap());
    assert!(!art.prefetch_one());
    assert!(!art.atlas.sprite(art[cursor].cell(0, 0).body).bounds().is_empty());
}

#[test]
fn a_sheet_that_is_no_longer_expected_is_freed_and_its_neighbours_are_kept() {
    let mut art = Art::load(&embedded::files()).unwrap();
    let decoded = |art: &Art| std::iter::from_fn(|| art.prefetch_one().then_some(())).count();
    art.set_prefetch("ui", true);
    art.set_prefetch("portrait", true);
    let both = decoded(&art);
    art.set_prefetch("portrait", false);
    art.free_unwanted();
    assert_eq!(decoded(&art), 0);
    art.set_prefetch("portrait", true);
    assert!((1..both).contains(&decoded(&art)));
}

fn font() -> (Font, Atlas) {
    let mut atlas = Atlas::new();
    (Font::new(&mut atlas), atlas)
}

/// White text from 10, 10, on black.
fn render_text((font, atlas): &(Font, Atlas), text: &str, face: FontFace) -> Bitmap {
    let (mut list, mut frame) = (DrawList::new(), Bitmap::new(200, 40));
    font.draw(&mut list, text, 10, 10, face, Color::WHITE);
    Renderer::new(SimdLevel::Auto, 1).unwrap().render(&list, atlas, &mut frame);
    frame
}

/// The rectangle around the pixels that are brighter than `tone`.
fn extent(frame: &Bitmap, tone: u8) -> Rect {
    let places = (0..200).flat_map(|x| (0..40).map(move |y| (x, y)));
    let (xs, ys): (Vec<_>, Vec<_>) =
        places.filter(|&(x, y)| frame.get(x, y).unwrap().channels()[0] > tone).unzip();
    let (top, bottom) = (ys.iter().min().unwrap(), ys.iter().max().unwrap());
    Rect::new(xs[0], *top, xs[xs.len() - 1] + 1 - xs[0], bottom + 1 - top)
}

#[test]
fn capitals_fill_their_measured_box_and_the_outline_rings_it() {
    let font = font();
    for face in [FontFace::Body, FontFace::Bold, FontFace::Large] {
        let frame = render_text(&font, "HUNT THEM", face);
        let measured = Rect::new(10, 10, font.0.width("HUNT THEM", face), face.capital_height());
        assert_eq!((extent(&frame, 128), extent(&frame, 0)), (measured, measured.inset(-1)), "{face:?}");
    }
}

#[test]
fn cyrillic_and_the_typographers_marks_each_have_a_look_of_their_own() {
    let font = font();
    let signs = ('А'..='я').chain("ЁёҐґЄєІіЇїЎўЂђЋћЉљЊњЏџЃѓЌќЈјЅѕ-–—'‘’\"“”„«»…№é?".chars());
    for face in [FontFace::Body, FontFace::Bold, FontFace::Large] {
        let mut seen = Vec::new();
        for sign in signs.clone() {
            let look = render_text(&font, &sign.to_string(), face);
            assert!(!font.0.lacks(sign) && !seen.contains(&look), "{sign} in {face:?}");
            seen.push(look);
        }
    }
}

#[test]
fn a_letter_that_the_font_lacks_is_a_question_mark() {
    let font = font();
    assert!(
        render_text(&font, "so\u{a0}\u{72fc}", FontFace::Body) == render_text(&font, "so ?", FontFace::Body)
    );
    assert_eq!(['\u{72fc}', 'λ', '\n', '\u{2bc}'].map(|sign| font.0.lacks(sign)), [true, true, false, false]);
}

#[test]
fn lines_break_at_newlines_then_spaces_then_anywhere() {
    let (font, _) = font();
    let wrap = |text, width| Vec::from_iter(font.wrap(text, FontFace::Body, width));
    let width = font.width("the moor", FontFace::Body);
    assert_eq!(wrap("the moor is  dark\r\n\r\nrun", width), ["the moor", "is  dark", "", "run"]);
    assert_eq!(wrap("the moor", width - 1), ["the", "moor"]);
    assert_eq!(wrap("né o", 0), ["n", "é", "o"]);
}
