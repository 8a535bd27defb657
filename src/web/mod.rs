//! The game in a browser's tab: what `cli` is to a desktop. The page sends messages, and is sent others in return.

mod address;
mod benchmark;
// Clippy sees it on any machine, but only a page can give it its imports.
#[cfg(any(target_family = "wasm", clippy))]
mod bridge;
mod message;
mod player;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::sync::Arc;

use crate::platform::browser::{BrowserStorage, OpenPacks, StoredChange};
use crate::port::{Clock, Storage, Viewport};
use crate::raster::{Bitmap, Renderer, SimdLevel};
use address::Address;
use benchmark::PageBenchmark;
use message::{GameMessage, PageMessage, PageSize};
use player::Player;

/// That of `shot` and `bench`, so that a link names the same pixel on any screen.
const FIXED_FRAME: (u32, u32) = (640, 360);

type TabResult<T = ()> = Result<T, Box<dyn Error>>;
type Post = dyn Fn(GameMessage, &[u8]);

pub(crate) struct Tab {
    page: PageLink,
    packs: Option<OpenPacks>,
    stage: TabStage,
}

enum TabStage {
    Loading,
    /// It waits for packs that it cannot begin without.
    Asked(Address, Vec<String>),
    Playing(Box<Player>),
    Timing(Box<PageBenchmark>),
}

/// What the game and the benchmark both have of the page.
struct PageLink {
    post: Box<Post>,
    clock: &'static dyn Clock,
    storage: Arc<BrowserStorage>,
    renderer: Renderer,
    size: PageSize,
    has_fixed_frame: bool,
    rgba: Vec<u32>,
}

impl PageLink {
    fn send(&self, message: GameMessage) {
        (self.post)(message, &[]);
    }

    fn viewport(&self) -> Viewport {
        let window @ (width, height) = self.size.pixels;
        if self.has_fixed_frame {
            let scale = (width / FIXED_FRAME.0).min(height / FIXED_FRAME.1);
            Viewport { window, frame: FIXED_FRAME, scale: (scale > 0).then_some(scale) }
        } else if self.size.is_phone {
            Viewport::largest(window)
        } else {
            Viewport::of(window)
        }
    }

    /// The page enlarges it. A canvas wants red first and an alpha, where a frame has blue first and none.
    fn show(&mut self, frame: &Bitmap) {
        self.rgba.clear();
        self.rgba.extend(frame.pixels().iter().map(|pixel| (pixel << 8 | 0xff).to_be()));
        let picture = GameMessage::Picture { size: frame.size(), scale: self.viewport().scale };
        (self.post)(picture, bytemuck::cast_slice(&self.rgba));
    }

    fn send_changes(&self) {
        for (name, change) in self.storage.take_changes() {
            match change {
                StoredChange::Store(bytes) => (self.post)(GameMessage::Store { name }, &bytes),
                StoredChange::Download(bytes) => (self.post)(GameMessage::Download { name }, &bytes),
                StoredChange::Remove => self.send(GameMessage::Remove { name }),
            }
        }
    }
}

impl Tab {
    pub fn new(clock: &'static dyn Clock, post: Box<Post>) -> Self {
        let renderer = Renderer::new(SimdLevel::Auto, 1).expect("one thread can always be had");
        let (storage, size, has_fixed_frame, rgba) = Default::default();
        let page = PageLink { post, clock, storage, renderer, size, has_fixed_frame, rgba };
        Self { page, packs: None, stage: TabStage::Loading }
    }

    pub fn receive(&mut self, json: &[u8], bytes: Vec<u8>) {
        let message = serde_json::from_slice(json).map_err(Box::from);
        let acted = message.and_then(|message| self.act_on(message, bytes));
        self.page.send_changes();
        if let Err(error) = acted {
            self.page.send(GameMessage::Failed { cause: error.to_string() });
        }
    }

    /// It trusts only the recording, so it is safe after a panic.
    pub fn offer_crash_replay(&self) {
        if let TabStage::Playing(player) = &self.stage
            && let Some(file) = player.app.crash_replay_file()
        {
            (self.page.post)(GameMessage::CrashReplay, &file);
        }
    }

    fn act_on(&mut self, message: PageMessage, bytes: Vec<u8>) -> TabResult {
        match &message {
            PageMessage::Files => {
                self.packs = Some(OpenPacks::open(bytes)?);
                return Ok(());
            }
            PageMessage::Stored { name } => {
                self.page.storage.restore(name.clone(), bytes);
                return Ok(());
            }
            PageMessage::Start { query, languages } => {
                let address = Address::parse(query)?;
                self.page.has_fixed_frame = address.has_fixed_frame();
                self.stage = TabStage::Asked(address, languages.clone());
            }
            PageMessage::Pack { name } => {
                self.packs.as_ref().ok_or("a pack came before the list of files")?.receive(name, bytes);
                return match &mut self.stage {
                    TabStage::Playing(player) => Ok(player.app.take_up_pack(name)?),
                    _ => Ok(()),
                };
            }
            PageMessage::Resize(size) => self.page.size = *size,
            _ => {}
        }
        self.begin_if_ready()?;
        match &mut self.stage {
            TabStage::Playing(player) => player.act_on(message, bytes, &mut self.page),
            TabStage::Timing(benchmark) if matches!(message, PageMessage::Frame { .. }) => {
                benchmark.advance(&mut self.page)
            }
            _ => Ok(()),
        }
    }

    fn begin_if_ready(&mut self) -> TabResult {
        let (TabStage::Asked(address, languages), Some(OpenPacks { files, .. })) = (&self.stage, &self.packs)
        else {
            return Ok(());
        };
        // A mod is tried in every place before it is trusted.
        let has_mods = !self.page.storage.list("mods").is_empty();
        let is_needed = |pack: &&str| has_mods || address.needs(pack, files, languages);
        let packs = Vec::from_iter(files.absent_packs().filter(is_needed));
        if !packs.is_empty() {
            self.page.send(GameMessage::Awaited { packs });
            return Ok(());
        }
        self.stage = match address {
            Address::Bench { scenes, frames } => {
                TabStage::Timing(PageBenchmark::new(files.clone(), scenes, *frames, &self.page)?.into())
            }
            Address::Game(wish) => {
                TabStage::Playing(Player::new(files.clone(), wish, languages, &mut self.page)?.into())
            }
        };
        self.page.send(GameMessage::Awaited { packs: Vec::new() });
        Ok(())
    }
}
