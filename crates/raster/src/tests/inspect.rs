//! A recorded frame can be taken apart and changed.

use super::reference;
use crate::*;

const SIZE: (u32, u32) = (4, 1);

/// Grey, a white square, half light, and a night vision that halves that again.
fn list() -> DrawList {
    let mut list = DrawList::new();
    list.pass("back");
    list.fill(Rect::of_size(SIZE), Color::hex(0x808080));
    list.pass("square");
    list.fill(Rect::new(1, 0, 2, 1), Color::WHITE);
    list.pass("light");
    list.light(0, 0, SIZE, |_, _| Color::hex(0x404040));
    list.night_vision(NightVision { brightness: 0.5, ..NightVision::NONE });
    list
}

fn blues(list: &DrawList) -> Vec<u8> {
    reference(list, &Atlas::new(), SIZE).pixels().iter().map(|&pixel| pixel as u8).collect()
}

#[test]
fn operations_and_passes_can_be_left_out() {
    let mut list = list();
    assert_eq!((list.op_count(), list.ops_in_passes(2)), (4, 2));
    assert_eq!(list.op_at(1, &Atlas::new()), Some((1, Rect::new(1, 0, 2, 1))));
    assert_eq!(blues(&list), [32, 63, 63, 32]);
    list.empty_passes(&["back"]);
    assert_eq!(blues(&list), [0, 63, 63, 0]);
    list.truncate(2);
    assert_eq!(blues(&list), [0, 127, 127, 0]);
}

#[test]
fn night_vision_and_light_can_be_changed() {
    let mut list = list();
    let vision = list.first_night_vision();
    list.replace_night_vision(vision, 0);
    assert_eq!(blues(&list), [32, 127, 127, 32]);
    list.replace_night_vision(vision, usize::MAX);
    assert_eq!(trace(&list, &Atlas::new(), SIZE, 1, 0).unwrap().history.last().unwrap().pass, "light");
    list.replace_night_vision(NightVision::NONE, 0);
    list.adjust_light(150, 32);
    assert_eq!(blues(&list), [128, 255, 255, 128]);
}

#[test]
fn overdraw_counts_the_writes_to_each_pixel() {
    assert_eq!(list().overdraw(&Atlas::new(), SIZE), [2, 3, 3, 2]);
}

#[test]
fn the_bands_of_a_timed_frame_cover_it_once() {
    let mut renderer = Renderer::new(SimdLevel::Auto, 2).unwrap();
    renderer.set_timing(true);
    renderer.render(&list(), &Atlas::new(), &mut Bitmap::new(4, 70));
    let mut bands = Vec::from_iter(renderer.bands().map(|band| (band.top, band.rows)));
    bands.sort_unstable();
    assert_eq!(bands, [(0, 16), (16, 16), (32, 16), (48, 16), (64, 16)]);
}
