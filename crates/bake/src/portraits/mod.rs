//! The speakers' portraits, `portrait/NAME`. Each row is a mood, and the columns are at rest, with the mouth ajar,
//! with it open, and blinking.

mod features;
mod knights;
mod monsters;
mod residents;

use crate::cel::CelCanvas;
use crate::job::BakeJob;
use crate::sheet::Crop;
pub(crate) use residents::candle_flame;

const SIDE: i32 = 96;

/// In the order of the game's moods.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PortraitMood {
    Calm,
    Glad,
    Cross,
    Sad,
    Shocked,
}

#[derive(Clone, Copy)]
struct Expression {
    feeling: PortraitMood,
    /// How far the mouth is open to speak, from 0 to 2.
    jaw: i32,
    is_blinking: bool,
}

impl Expression {
    /// Draws a head, which sinks or starts with the feeling.
    fn head(self, canvas: &mut CelCanvas, draw: impl FnOnce(&mut CelCanvas)) {
        canvas.moved([(0, 0), (0, -1), (1, 1), (-1, 2), (-1, -2)][self.feeling as usize], draw);
    }
}

pub(crate) fn jobs() -> Vec<BakeJob> {
    let portrait = |name: &str, draw: fn(&mut CelCanvas, Expression)| {
        use PortraitMood::*;
        let cell = move |frame: u32, row: u32| {
            let (mut canvas, feeling) =
                (CelCanvas::new(SIDE, SIDE), [Calm, Glad, Cross, Sad, Shocked][row as usize]);
            draw(&mut canvas, Expression { feeling, jaw: frame as i32 % 3, is_blinking: frame == 3 });
            canvas.sprite()
        };
        BakeJob::sheet(format!("portrait/{name}"), 4, 5, cell).cropped(Crop::Whole)
    };
    vec![
        portrait("brunna", residents::brunna),
        portrait("snick", residents::snick),
        portrait("tallow", residents::tallow),
        portrait("osric", residents::osric),
        portrait("vesper", residents::vesper),
        portrait("pip", residents::pip),
        portrait("duskmaw", monsters::duskmaw),
        portrait("mother", monsters::mother),
        portrait("marshal", knights::marshal),
        portrait("sentry", knights::sentry),
    ]
}
