//! The peers, and which of them are installed.

use crate::cached_map::CachedMap;
use crate::libyuv::Libyuv;
use crate::llvmpipe::Llvmpipe;
use crate::peer::Peer;
use crate::pixman::Pixman;
use crate::sdl::{self, Sdl};
use crate::skia::TinySkia;
use crate::vello::Vello;

/// Each, or why it could not be loaded.
pub struct Libraries {
    pub pixman: Result<Pixman, String>,
    pub sdl2: Result<Sdl, String>,
    pub sdl3: Result<Sdl, String>,
    pub libyuv: Result<Libyuv, String>,
    llvmpipe: Result<Llvmpipe, String>,
}

pub struct Roster<'a> {
    pub libraries: &'a Libraries,
    baseline: Result<CachedMap<'a>, String>,
    vello: Vello,
}

impl Libraries {
    pub fn load() -> Self {
        Self {
            // It sets a variable of the environment, so it goes before any library can start a thread.
            llvmpipe: Llvmpipe::load(),
            pixman: Pixman::load(),
            sdl2: sdl::Two::load().map(Sdl::Two),
            sdl3: sdl::Three::load().map(Sdl::Three),
            libyuv: Libyuv::load(),
        }
    }
}

impl<'a> Roster<'a> {
    pub fn new(libraries: &'a Libraries) -> Self {
        let baseline = libraries.libyuv.as_ref().map(CachedMap).map_err(String::clone);
        Self { libraries, baseline, vello: Vello::new() }
    }

    pub fn all(&self) -> [(&'static str, Result<&dyn Peer, &str>); 8] {
        fn loaded(peer: &Result<impl Peer, String>) -> Result<&dyn Peer, &str> {
            peer.as_ref().map(|peer| peer as &dyn Peer).map_err(String::as_str)
        }
        [
            ("pixman", loaded(&self.libraries.pixman)),
            ("sdl2", loaded(&self.libraries.sdl2)),
            ("sdl3", loaded(&self.libraries.sdl3)),
            ("libyuv", loaded(&self.libraries.libyuv)),
            ("llvmpipe", loaded(&self.libraries.llvmpipe)),
            ("tiny-skia", Ok(&TinySkia)),
            ("vello_cpu", Ok(&self.vello)),
            ("cached-map-baseline", loaded(&self.baseline)),
        ]
    }

    pub fn present(&self) -> impl Iterator<Item = (&'static str, &dyn Peer)> {
        self.all().into_iter().filter_map(|(name, peer)| Some((name, peer.ok()?)))
    }
}
