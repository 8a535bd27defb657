//! A caller's own slice gets the same pixels as a bitmap.

use super::reference;
use super::scene::{RandomScene, Subject};
use crate::*;

const SIZE: (u32, u32) = (83, 41);
const LEN: usize = (SIZE.0 * SIZE.1) as usize;

/// Random scenes, which hold from no night vision to several.
fn scenes() -> impl Iterator<Item = RandomScene> {
    (0..24).map(|seed| {
        RandomScene::new(seed, SIZE, if seed % 3 == 0 { Subject::NightVision } else { Subject::Everything })
    })
}

#[test]
fn a_slice_at_any_alignment_gets_the_frame_and_nothing_beside_it_changes() {
    let mut renderer = Renderer::new(SimdLevel::Auto, 2).unwrap();
    for (scene, start) in scenes().zip(1..) {
        let mut memory = vec![u32::MAX; start + LEN + 9];
        renderer.render_into(&scene.list, &scene.atlas, &mut memory[start..start + LEN], SIZE).unwrap();
        assert_eq!(&memory[start..start + LEN], reference(&scene.list, &scene.atlas, SIZE).pixels());
        assert!(memory[..start].iter().chain(&memory[start + LEN..]).all(|&word| word == u32::MAX));
    }
}

#[test]
fn drawing_over_a_picture_is_like_drawing_it_first_whatever_its_top_bytes() {
    for (mut scene, level) in scenes().zip(SimdLevel::available().collect::<Vec<_>>().into_iter().cycle()) {
        let expected = reference(&scene.list, &scene.atlas, SIZE);
        let mut backdrop = scene.list.clone();
        backdrop.truncate(1);
        let mut bitmap = reference(&backdrop, &scene.atlas, SIZE);
        let mut slice: Vec<_> = bitmap.pixels().iter().map(|pixel| pixel | 0xff00_0000).collect();
        scene.list.empty_passes(&["frame"]);

        let mut renderer = Renderer::new(level, 1).unwrap();
        renderer.render_over(&scene.list, &scene.atlas, &mut bitmap);
        renderer.render_over_into(&scene.list, &scene.atlas, &mut slice, SIZE).unwrap();
        assert_eq!(bitmap, expected);
        assert!(slice.iter().map(|pixel| pixel & 0xff_ffff).eq(expected.pixels().iter().copied()), "{level}");
    }
}

#[test]
fn upscaling_fills_a_slice() {
    let (source, mut pixels) = (Bitmap::from_fn(2, 1, |x, _| Color::hex(x + 1)), [9; 10]);
    Renderer::new(SimdLevel::Auto, 1).unwrap().upscale_into(&source, 2, &mut pixels, (5, 2)).unwrap();
    assert_eq!(pixels, [1, 1, 2, 2, 2, 1, 1, 2, 2, 2]);
}

#[test]
fn a_slice_of_the_wrong_length_is_refused_and_left_alone() {
    let (mut renderer, list, atlas) =
        (Renderer::new(SimdLevel::Auto, 1).unwrap(), DrawList::new(), Atlas::new());
    let mut pixels = [7; 12];
    for size in [(4, 4), (4, 2), (0, 12)] {
        let error = Err(BufferError::WrongLength { size, len: 12 });
        assert_eq!(renderer.render_into(&list, &atlas, &mut pixels, size), error);
        assert_eq!(renderer.render_over_into(&list, &atlas, &mut pixels, size), error);
        assert_eq!(renderer.upscale_into(&Bitmap::new(1, 1), 2, &mut pixels, size), error);
    }
    let too_large = renderer.render_into(&list, &atlas, &mut pixels, (u32::MAX, 2));
    assert_eq!(too_large, Err(BufferError::TooLarge(u32::MAX, 2)));
    assert_eq!(pixels, [7; 12]);
    assert_eq!(renderer.render_into(&list, &atlas, &mut [], (0, 5)), Ok(()));
}
