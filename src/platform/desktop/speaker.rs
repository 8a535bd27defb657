//! The sound device: opened away from the game's thread, and opened again whenever it is missing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use rodio::DeviceSinkBuilder;
use rodio::cpal::{BufferSize, Error, ErrorKind};
use rodio::mixer::Mixer;

use crate::sound::Sound;

/// The wait before another try at a device. It doubles with each failure, since a try can take much work.
const RETRY: Duration = Duration::from_secs(2);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
/// 11 ms at 48 kHz. rodio's default is four times as long, and a blow then sounds late.
const BUFFER_FRAMES: u32 = 512;

/// Keeps a [`Sound`] playing on the default device, whenever there is one.
pub(crate) struct Speaker {
    /// Starts opening a device, and returns at once.
    dial: Box<dyn FnMut(Socket)>,
    line: Option<OutputLine>,
    next_try: Instant,
    retry: Duration,
}

/// The game's end of one attempt at a device.
struct OutputLine {
    opened: Receiver<Mixer>,
    lost: Arc<AtomicBool>,
    /// Dropping this closes the device.
    _hold: Sender<()>,
}

/// The device's end. Dropping it says that there is no device.
struct Socket {
    opened: Sender<Mixer>,
    lost: Arc<AtomicBool>,
    held: Receiver<()>,
}

impl Speaker {
    /// Returns at once. The sound begins at the first [`Self::keep_alive`] after a device has opened.
    pub fn open(sound: &mut Sound) -> Self {
        let dial = |socket| {
            // Without a thread the socket is dropped, which is the same as having no device.
            drop(thread::Builder::new().name("speaker".into()).spawn(move || hold_device(socket)));
        };
        let mut speaker = Self { dial: Box::new(dial), line: None, next_try: Instant::now(), retry: RETRY };
        speaker.keep_alive(sound);
        speaker
    }

    /// Call this every frame. It never waits.
    pub fn keep_alive(&mut self, sound: &mut Sound) {
        self.tend(sound, Instant::now());
    }

    fn tend(&mut self, sound: &mut Sound, now: Instant) {
        match &self.line {
            Some(line) => match (line.opened.try_recv(), line.lost.load(Ordering::Relaxed)) {
                (Err(TryRecvError::Disconnected), _) | (_, true) => {
                    sound.disconnect();
                    self.line = None;
                    self.next_try = now + self.retry;
                    self.retry = (self.retry * 2).min(LONGEST_RETRY);
                }
                (Ok(mixer), false) => {
                    mixer.add(sound.connect());
                    self.retry = RETRY;
                }
                (Err(TryRecvError::Empty), false) => {}
            },
            None if now >= self.next_try => {
                let ((announce, opened), (hold, held)) = (mpsc::channel(), mpsc::channel());
                let lost = Arc::new(AtomicBool::new(false));
                (self.dial)(Socket { opened: announce, lost: Arc::clone(&lost), held });
                self.line = Some(OutputLine { opened, lost, _hold: hold });
            }
            None => {}
        }
    }
}

/// Opens the default device and keeps it until the game lets go. Opening and closing can both take seconds.
fn hold_device(Socket { opened, lost, held }: Socket) {
    #[cfg(target_os = "linux")]
    hush_alsa();
    let on_error = move |error: Error| {
        let plays_on =
            matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied);
        lost.fetch_or(!plays_on, Ordering::Relaxed);
    };
    let device = DeviceSinkBuilder::from_default_device().and_then(|builder| {
        builder
            .with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES))
            .with_error_callback(on_error)
            .open_sink_or_fallback()
    });
    if let Ok(mut device) = device {
        device.log_on_drop(false);
        if opened.send(device.mixer().clone()).is_ok() {
            held.iter().for_each(drop);
        }
    }
}

/// Stops ALSA printing several lines each time a device is missing or fails.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "neither rodio nor cpal offers ALSA's error hook")]
fn hush_alsa() {
    use std::ffi::{c_char, c_int};

    type CText = *const c_char;
    type Handler = extern "C" fn(CText, c_int, CText, c_int, CText);
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: Handler) -> c_int;
    }
    extern "C" fn ignore(_: CText, _: c_int, _: CText, _: c_int, _: CText) {}

    // SAFETY: this stores a pointer to a function that lasts for ever. ALSA calls it with further, variadic
    // arguments, which on Linux the caller clears away, and it reads none.
    unsafe { snd_lib_error_set_handler(ignore) };
}

#[cfg(test)]
mod tests {
    use rodio::mixer::{MixerSource, mixer};
    use rodio::nz;

    use super::*;

    use crate::embedded;

    /// A speaker whose devices and clock are in the test's hands.
    struct SpeakerTester {
        speaker: Speaker,
        sound: Sound,
        attempts: Receiver<Socket>,
        now: Instant,
    }

    impl SpeakerTester {
        fn new() -> Self {
            let (dialled, attempts) = mpsc::channel();
            let now = Instant::now();
            let dial = Box::new(move |socket| dialled.send(socket).unwrap());
            let mut sound = Sound::load(&embedded::files()).unwrap();
            sound.music(Some("moor_night"));
            Self { speaker: Speaker { dial, line: None, next_try: now, retry: RETRY }, sound, attempts, now }
        }

        /// Runs a frame after `wait`, and returns the attempt at a device that it began, if any.
        fn frame(&mut self, wait: Duration) -> Option<Socket> {
            self.now += wait;
            self.speaker.tend(&mut self.sound, self.now);
            self.attempts.try_recv().ok()
        }

        fn plug_in(&mut self, socket: &Socket) -> MixerSource {
            let (input, device) = mixer(nz!(2), nz!(44_100));
            socket.opened.send(input).unwrap();
            assert!(self.frame(Duration::ZERO).is_none());
            device
        }
    }

    fn is_playing(device: MixerSource) -> bool {
        device.take(44_100).any(|sample| sample > 0.05)
    }

    #[test]
    fn a_missing_device_is_tried_ever_less_often_until_it_comes() {
        let mut rig = SpeakerTester::new();
        let mut socket = rig.frame(Duration::ZERO).unwrap();
        for wait in [2, 4, 8, 16, 30, 30].map(Duration::from_secs) {
            drop(socket);
            assert!(rig.frame(Duration::ZERO).is_none());
            assert!(rig.frame(wait - RETRY / 2).is_none());
            socket = rig.frame(RETRY / 2).unwrap();
        }
        assert!(rig.frame(RETRY * 5).is_none(), "a slow device is waited for, not opened twice");
        assert!(is_playing(rig.plug_in(&socket)));
        drop(socket);
        assert!(rig.frame(Duration::ZERO).is_none());
        assert!(rig.frame(RETRY).is_some(), "a device that has played is soon looked for again");
    }

    #[test]
    fn an_unplugged_device_is_closed_and_the_music_resumes_on_the_next() {
        let mut rig = SpeakerTester::new();
        let first = rig.frame(Duration::ZERO).unwrap();
        assert!(is_playing(rig.plug_in(&first)));
        first.lost.store(true, Ordering::Relaxed);
        assert!(rig.frame(Duration::ZERO).is_none());
        assert_eq!(first.held.try_recv(), Err(TryRecvError::Disconnected));
        let second = rig.frame(RETRY).unwrap();
        assert!(is_playing(rig.plug_in(&second)));
    }
}
