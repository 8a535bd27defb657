//! Turns the time between frames into whole ticks of the rules.

use std::time::Duration;

use crate::content::units::TICKS_PER_SECOND;

const SECOND: u64 = 1_000_000_000;
/// A machine that draws five frames a second still plays at full speed.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
pub(super) struct Timestep {
    /// The part of a tick that has passed, in billionths.
    part: u64,
}

impl Timestep {
    /// How many ticks are due. A longer gap than any frame, as when the machine slept, is not made up.
    pub fn advance(&mut self, elapsed: Duration) -> u64 {
        self.advance_at(elapsed, 1, 1)
    }

    /// The same, where time runs at `numerator / denominator` of its speed.
    pub fn advance_at(&mut self, elapsed: Duration, numerator: u32, denominator: u32) -> u64 {
        if elapsed > LONGEST_FRAME {
            return 1;
        }
        let passed =
            self.part + (elapsed * numerator / denominator).as_nanos() as u64 * u64::from(TICKS_PER_SECOND);
        self.part = passed % SECOND;
        passed / SECOND
    }

    /// How far the picture should be from the tick before last to the last, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.part as f32 / SECOND as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_is_sixty_ticks_at_any_frame_rate() {
        for frames in [5, 10, 50, 125, 1000] {
            let mut timestep = Timestep::default();
            assert_eq!(
                (0..frames).map(|_| timestep.advance(Duration::from_secs(1) / frames)).sum::<u64>(),
                60
            );
        }
    }

    #[test]
    fn a_sleep_brings_no_burst() {
        assert_eq!(Timestep::default().advance(Duration::from_secs(3600)), 1);
    }

    #[test]
    fn the_blend_is_the_part_of_a_tick_left_over() {
        let mut timestep = Timestep::default();
        assert_eq!((timestep.advance(Duration::from_millis(25)), timestep.blend()), (1, 0.5));
    }
}
