//! The 9x9 marks of statuses. At this size every pixel counts, so each is written out.

use glam::Vec2;

use super::canvas::Fragment;
use super::shape::Sdf2d;
use super::ui_sheet;
use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::palette::STEPS;

/// Seven rows of seven steps of a ramp, with `.` for clear. The outline is added.
const MARKS: [(&str, ColorRamp, &str); 20] = [
    ("burning", Fire, "...3... ..33... ..343.3 3.34433 3345543 3456543 .35653."),
    ("chilled", Spirit, "...5... .5.4.5. ..454.. 5456545 ..454.. .5.4.5. ...5..."),
    ("poisoned", Venom, ".45554. 4555554 4005004 4005004 3440443 .34443. .4.4.4."),
    ("bleeding", Red, "...4... ...4... ..444.. .46443. .45443. .44433. ..333.."),
    ("stone", Stone, "....... .66654. 6655143 6551443 5441332 4333122 3222222"),
    ("afraid", Wool, "..666.. .66665. .06660. .66665. .66065. .66065. .6.5.5."),
    ("stunned", Gold, "...6... ...5... 5556554 .45554. ..454.. .44.43. .4...3."),
    ("rooted", Leaf, ".66.55. ..656.. ...5... ..454.. .4.4.4. 4..4..4 4..3..3"),
    ("lit", Gold, "..444.. ..4.4.. .44444. .36663. .36663. .35653. 4444444"),
    ("hidden", Blue, "..556.. .556... 556.... 556.... 4556..6 .455665 ..4444."),
    ("frenzied", Red, "...6... ..555.. .55.55. 44.6.44 ..555.. .55.55. 44...44"),
    ("armoured", Steel, "5555444 5665433 5655433 5555433 .55433. ..543.. ...4..."),
    ("parrying", Steel, "6.....6 .6...6. ..6.5.. ...6... .45.54. .34.43. 3.....3"),
    ("ambush", Hex, "...4... ...4... .55555. ..664.. ..664.. ..65... ...5..."),
    ("shrouded", Hide, "..555.. .56554. 5500044 5060604 5000004 5400043 4.4.3.3"),
    ("tracking", Snow, "6..6..6 6..6..6 .5.5.5. ....... ..555.. .55544. ..443.."),
    ("netted", Wool, "6..6..6 .6.6.6. ..656.. 6555556 ..545.. .5.5.5. 4..4..4"),
    ("blinded", Fire, "6..6..6 ..555.. .56665. 6566656 .56665. ..555.. 6..6..6"),
    ("blessed", Gold, ".56665. 5.....5 .45554. ...6... ..565.. ...5... ...4..."),
    ("soaked", Water, ".6...6. 565.565 45...45 ...6... ..666.. .56654. ..544.."),
];

pub(super) fn jobs() -> Vec<BakeJob> {
    let job = |(id, ramp, rows): (&str, ColorRamp, &'static str)| {
        ui_sheet(&format!("icon/status/{id}"), (9, 9), 1, move |canvas, _| {
            let mark = Sdf2d::new(move |at| if step_at(rows, at).is_some() { -1.0 } else { 1.0 });
            canvas.outline(Void, &mark);
            canvas.fill(&mark, |at| {
                Fragment::new(ramp, (step_at(rows, at).unwrap_or(0) as f32 + 0.5) / STEPS as f32)
            });
        })
    };
    MARKS.map(job).into()
}

fn step_at(rows: &str, at: Vec2) -> Option<u32> {
    let [column, row] = at.to_array().map(|axis| usize::try_from(axis.round() as i32 + 3).ok());
    rows.split(' ').nth(row?)?.chars().nth(column?)?.to_digit(10)
}
