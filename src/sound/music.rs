//! Cross-fades between themes, and muffles them.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use super::filter::{Filter, Pass};
use super::library::Clip;
use super::output::Controls;
use super::signal::{Bus, Fader, Player, SILENCE, add_gliding};

const CROSS_FADE_SECONDS: f32 = 2.0;
const MUFFLE_SECONDS: f32 = 0.25;
const OPEN_HZ: f32 = 20_000.0;
const MUFFLED_HZ: f32 = 450.0;
const MUFFLED_GAIN: f32 = 0.5;

pub(super) struct Music {
    decks: Vec<Deck>,
    muffle: Fader,
    filters: [Filter; 3],
}

/// A theme that is playing, or fading out.
struct Deck {
    theme: Arc<Clip>,
    player: Box<dyn Player>,
    fade: Fader,
}

impl Music {
    pub fn new(controls: &Controls) -> Self {
        Self { decks: Vec::new(), muffle: Fader(controls.muffled.into()), filters: Default::default() }
    }

    pub fn next_block(&mut self, controls: &Controls) -> Bus {
        let is_wanted =
            |deck: &Deck| controls.theme.as_ref().is_some_and(|theme| Arc::ptr_eq(theme, &deck.theme));
        if let Some(theme) = &controls.theme
            && !self.decks.iter().any(is_wanted)
        {
            // With nothing else playing, a theme starts at full volume so that its first beat is heard.
            let fade = Fader(self.decks.is_empty().into());
            self.decks.push(Deck { theme: Arc::clone(theme), player: theme.start(0.0, 0), fade });
        }
        let muffle = self.muffle.follow(controls.muffled.into(), MUFFLE_SECONDS);
        // Themes are unrelated signals, so it is their powers that must add up to 1.
        let gain = |fade: f32, muffle: f32| (fade * FRAC_PI_2).sin() * (1.0 + (MUFFLED_GAIN - 1.0) * muffle);
        let mut bus = SILENCE;
        self.decks.retain_mut(|deck| {
            let fade = deck.fade.follow(is_wanted(deck).into(), CROSS_FADE_SECONDS);
            let mut played = SILENCE;
            deck.player.play(&mut played);
            for (sum, channel) in bus.iter_mut().zip(&played) {
                add_gliding(sum, channel, gain(fade.0, muffle.0), gain(fade.1, muffle.1));
            }
            fade.1 > 0.0
        });
        if muffle != (0.0, 0.0) {
            self.dull(&mut bus, muffle);
        }
        bus
    }

    /// Lowers the cutoff as the muffle deepens. The first quarter cross-fades the filter in, as it starts with no
    /// state.
    fn dull(&mut self, bus: &mut Bus, muffle: (f32, f32)) {
        let cutoff = OPEN_HZ * (MUFFLED_HZ / OPEN_HZ).powf(muffle.1);
        let [from, to] = [muffle.0, muffle.1].map(|depth| (4.0 * depth).min(1.0));
        for (channel, filter) in bus.iter_mut().zip(&mut self.filters) {
            let (clear, mut dulled) = (*channel, *channel);
            filter.apply(&mut dulled, Pass::Low, cutoff, 0.0);
            add_gliding(channel, &clear, -from, -to);
            add_gliding(channel, &dulled, from, to);
        }
    }
}
