//! What the page and the game say to each other. `web/page/messages.d.ts` has the same for the page.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::FileKind;
use crate::view::input::InputEvent;

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum PageMessage {
    /// With the first pack.
    Files,
    /// With another pack.
    Pack {
        name: String,
    },
    /// With one of the player's files, before the start.
    Stored {
        name: String,
    },
    Start {
        query: BTreeMap<String, String>,
        languages: Vec<String>,
    },
    Resize(PageSize),
    Input {
        event: InputEvent,
    },
    /// Lets so many milliseconds pass.
    Frame {
        elapsed: f64,
    },
    /// Asks for so many pairs of samples.
    Sound {
        frames: usize,
    },
    /// The tab is hidden, and may never be shown again.
    Save,
    /// With the file that the player chose.
    Picked {
        kind: FileKind,
        name: String,
    },
    LeftFullscreen,
    Describe,
}

/// The room that the page has for the picture.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub(super) struct PageSize {
    /// Those of the device.
    pub pixels: (u32, u32),
    /// How many of them make a CSS pixel.
    pub ratio: f32,
    pub is_phone: bool,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum GameMessage {
    /// With RGBA bytes. With no scale, it must shrink to fit.
    Picture {
        size: (u32, u32),
        scale: Option<u32>,
    },
    /// With floats, left and right in turn, at 48 kHz.
    Sound,
    /// With the file, as is `Download`.
    Store {
        name: String,
    },
    Remove {
        name: String,
    },
    Download {
        name: String,
    },
    Pick {
        kind: FileKind,
    },
    /// The game stands still until these have come.
    Awaited {
        packs: Vec<&'static str>,
    },
    State(GameState),
    Description {
        game: serde_json::Value,
    },
    /// As `bench --json` prints it.
    Result {
        json: String,
    },
    Failed {
        cause: String,
    },
    /// With the file.
    CrashReplay,
}

/// What the page must follow. It is sent when it changes.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct GameState {
    pub language: String,
    pub fullscreen: bool,
    pub is_typing: bool,
    pub has_run: bool,
    pub is_in_menu: bool,
    /// In milliseconds.
    pub frame_period: f64,
}
