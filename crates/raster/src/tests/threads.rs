//! A renderer's threads are its own, unless the caller asks to join a pool.

use std::cell::Cell;
use std::sync::Arc;
use std::thread;

use super::reference;
use super::scene::{RandomScene, Subject};
use crate::{Bitmap, Renderer, RendererError, SimdLevel};

fn assert_draws(renderer: &mut Renderer) {
    let (scene, mut frame) = (RandomScene::new(5, (90, 200), Subject::Everything), Bitmap::new(90, 200));
    renderer.render(&scene.list, &scene.atlas, &mut frame);
    assert_eq!(frame, reference(&scene.list, &scene.atlas, frame.size()));
}

#[test]
fn the_threads_have_ended_once_the_last_renderer_that_shares_them_is_dropped() {
    thread_local!(static HELD: Cell<Option<Arc<()>>> = const { Cell::new(None) });
    let (renderer, token) = (Renderer::new(SimdLevel::Auto, 4).unwrap(), Arc::new(()));
    // Each thread of the pool holds a token until it ends.
    renderer.workers.pool.join(|| (), || _ = rayon_core::broadcast(|_| HELD.set(Some(token.clone()))));
    let mut other = renderer.with_same_threads();
    drop(renderer);
    assert_draws(&mut other);
    assert_eq!(Arc::strong_count(&token), 1 + 3);
    drop(other);
    assert_eq!(Arc::strong_count(&token), 1);
}

#[test]
fn a_renderer_leaves_its_callers_thread_alone_and_can_move_to_another() {
    let mut renderer = Renderer::new(SimdLevel::Auto, 3).unwrap();
    assert_draws(&mut renderer);
    assert_eq!(rayon_core::current_thread_index(), None);
    thread::spawn(move || assert_draws(&mut renderer)).join().unwrap();
}

#[test]
fn the_caller_joins_a_pool_only_when_it_asks_for_more_than_one_thread() {
    let on_its_own_thread = || {
        for (threads, index) in [(1, None), (2, Some(0))] {
            assert_draws(&mut Renderer::with_caller_in_pool(SimdLevel::Auto, threads).unwrap());
            assert_eq!(rayon_core::current_thread_index(), index);
        }
    };
    thread::spawn(on_its_own_thread).join().unwrap();
}

#[test]
fn both_kinds_of_renderer_draw_from_inside_the_callers_own_pool() {
    rayon_core::ThreadPoolBuilder::new().num_threads(1).build().unwrap().install(|| {
        assert_draws(&mut Renderer::new(SimdLevel::Auto, 3).unwrap());
        assert_draws(&mut Renderer::with_caller_in_pool(SimdLevel::Auto, 3).unwrap());
        assert_eq!(rayon_core::current_num_threads(), 1);
    });
}

#[test]
fn too_many_threads_are_refused() {
    let error = Renderer::new(SimdLevel::Auto, Renderer::MAX_THREADS + 1).unwrap_err();
    assert!(matches!(error, RendererError::TooManyThreads(257)), "{error}");
}
