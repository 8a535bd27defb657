//! A timer that runs down with the time between frames.

use std::time::Duration;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Countdown(pub Duration);

impl Countdown {
    pub fn is_running(self) -> bool {
        !self.0.is_zero()
    }

    /// Returns whether it ran out just now.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let was_running = self.is_running();
        self.0 = self.0.saturating_sub(elapsed);
        was_running && !self.is_running()
    }
}
