//! Cross-fades between themes, and muffles them.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use super::filter::{Filter, FilterMode};
use super::library::Clip;
use super::output::MixSettings;
use super::signal::{Bus, Fader, SILENCE, SignalSource, add_ramped};

const CROSS_FADE_SECONDS: f32 = 2.0;
const MUFFLE_SECONDS: f32 = 0.25;
const OPEN_HZ: f32 = 20_000.0;
const MUFFLED_HZ: f32 = 450.0;
const MUFFLED_GAIN: f32 = 0.5;

pub(super) struct Music {
    playing: Vec<PlayingTheme>,
    muffle: Fader,
    filters: [Filter; 3],
}

/// A theme that is playing, or fading out.
struct PlayingTheme {
    theme: Arc<Clip>,
    source: Box<dyn SignalSource>,
    fade: Fader,
}

impl Music {
    pub fn new(settings: &MixSettings) -> Self {
        Self { playing: Vec::new(), muffle: Fader(settings.muffled.into()), filters: Default::default() }
    }

    pub fn next_block(&mut self, wanted: Option<&Arc<Clip>>, settings: &MixSettings) -> Bus {
        let is_wanted = |deck: &PlayingTheme| wanted.is_some_and(|theme| Arc::ptr_eq(theme, &deck.theme));
        if let Some(theme) = wanted
            && !self.playing.iter().any(is_wanted)
        {
            // With nothing else playing, a theme starts at full volume so that its first beat is heard.
            let fade = Fader(self.playing.is_empty().into());
            self.playing.push(PlayingTheme { theme: Arc::clone(theme), source: theme.start(0.0, 0), fade });
        }
        let muffle = self.muffle.follow(settings.muffled.into(), MUFFLE_SECONDS);
        // Themes are unrelated signals, so it is their powers that must add up to 1.
        let gain = |fade: f32, muffle: f32| (fade * FRAC_PI_2).sin() * (1.0 + (MUFFLED_GAIN - 1.0) * muffle);
        let mut bus = SILENCE;
        self.playing.retain_mut(|deck| {
            let fade = deck.fade.follow(is_wanted(deck).into(), CROSS_FADE_SECONDS);
            let mut played = SILENCE;
            deck.source.set_danger(settings.is_in_danger);
            deck.source.play(&mut played);
            for (sum, channel) in bus.iter_mut().zip(&played) {
                add_ramped(sum, channel, gain(fade.0, muffle.0), gain(fade.1, muffle.1));
            }
            fade.1 > 0.0
        });
        if muffle != (0.0, 0.0) {
            self.low_pass(&mut bus, muffle);
        }
        bus
    }

    /// Lowers the cutoff as the muffle deepens. The first quarter cross-fades the filter in, as it starts with no
    /// state.
    fn low_pass(&mut self, bus: &mut Bus, muffle: (f32, f32)) {
        let cutoff = OPEN_HZ * (MUFFLED_HZ / OPEN_HZ).powf(muffle.1);
        let [from, to] = [muffle.0, muffle.1].map(|depth| (4.0 * depth).min(1.0));
        for (channel, filter) in bus.iter_mut().zip(&mut self.filters) {
            let (clear, mut dulled) = (*channel, *channel);
            filter.apply(&mut dulled, FilterMode::Low, cutoff, 0.0);
            add_ramped(channel, &clear, -from, -to);
            add_ramped(channel, &dulled, from, to);
        }
    }
}
