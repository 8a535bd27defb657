//! A mod's WAV or Ogg Vorbis file.

use std::io::Cursor;
use std::iter;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rodio::{Decoder, Source};

use super::signal::{BLOCK, Bus, RATE_HZ, SignalSource, interval};
use super::wav;

const RATES: RangeInclusive<u32> = 4_000..=384_000;
const UNKNOWN: &str = "not a WAV or Ogg Vorbis file, or damaged";

type Frame = [f32; 2];
type FileDecoder = Decoder<Cursor<Arc<[u8]>>>;

#[derive(Clone)]
pub(super) struct Recording {
    rate: u32,
    data: RecordingData,
}

#[derive(Clone)]
enum RecordingData {
    /// An effect is decoded beforehand, so that it starts at once.
    Once(Arc<[Frame]>),
    /// A theme stays as its file, which for Ogg is a twentieth of the size.
    Looped(Arc<[u8]>),
}

impl Recording {
    pub fn once(file: Arc<[u8]>, max_seconds: f32) -> Result<Self, String> {
        let (file, rate) = check(file)?;
        let limit = (max_seconds * rate as f32) as usize;
        let decoded: Arc<[Frame]> = frames(&file).take(limit + 1).collect();
        if decoded.len() > limit {
            return Err(format!("longer than the limit of {max_seconds} seconds"));
        }
        Ok(Self { rate, data: RecordingData::Once(decoded) })
    }

    pub fn looped(file: Arc<[u8]>) -> Result<Self, String> {
        let (file, rate) = check(file)?;
        if frames(&file).nth(rate as usize / 10).is_none() {
            return Err("a theme lasts at least a tenth of a second".into());
        }
        Ok(Self { rate, data: RecordingData::Looped(file) })
    }

    /// How long it lasts, once through. For a theme this decodes the whole file.
    pub fn blocks(&self, semitones: f32) -> u32 {
        let length = match &self.data {
            RecordingData::Once(decoded) => decoded.len(),
            RecordingData::Looped(file) => frames(file).count(),
        };
        (length as f32 / self.speed(semitones) / BLOCK as f32).ceil() as u32
    }

    pub fn start(&self, semitones: f32) -> Box<dyn SignalSource> {
        let speed = self.speed(semitones);
        match &self.data {
            RecordingData::Once(decoded) => {
                let decoded = Arc::clone(decoded);
                Resampler::start((0..decoded.len()).map(move |index| decoded[index]), speed)
            }
            RecordingData::Looped(file) => {
                Resampler::start(iter::repeat(Arc::clone(file)).flat_map(|file| frames(&file)), speed)
            }
        }
    }

    fn speed(&self, semitones: f32) -> f32 {
        self.rate as f32 / RATE_HZ * interval(semitones)
    }
}

/// Returns the file as the decoder should see it, and its sample rate, if it can be played.
fn check(file: Arc<[u8]>) -> Result<(Arc<[u8]>, u32), String> {
    let file = match &*file {
        bytes if wav::is_wav(bytes) => wav::normalise(bytes)?.into(),
        [b'R', b'I', b'F', b'X', ..] => {
            return Err("a big-endian WAV file; save it as an ordinary one".into());
        }
        // The WAV decoder would search a damaged Ogg file for a header, and take one that was never normalised.
        bytes if bytes.starts_with(b"OggS") && !bytes.windows(12).any(wav::is_wav) => file,
        _ => return Err(UNKNOWN.into()),
    };
    let mut decoder = open(&file).ok_or(UNKNOWN)?;
    let (rate, channels) = (decoder.sample_rate().get(), decoder.channels().get());
    if !RATES.contains(&rate) {
        return Err(format!(
            "its sample rate of {rate} Hz is not between {} and {}",
            RATES.start(),
            RATES.end()
        ));
    }
    if channels > 2 {
        return Err(format!("has {channels} channels; save it as mono or stereo"));
    }
    if decoder.next().is_none() {
        return Err("empty or cut short".into());
    }
    Ok((file, rate))
}

fn open(file: &Arc<[u8]>) -> Option<FileDecoder> {
    Decoder::new(Cursor::new(Arc::clone(file))).ok()
}

fn frames(file: &Arc<[u8]>) -> impl Iterator<Item = Frame> + Send + use<> {
    let mut decoder = open(file);
    iter::from_fn(move || {
        let decoder = decoder.as_mut()?;
        let left = decoder.next()?;
        let right = if decoder.channels().get() == 1 { left } else { decoder.next()? };
        // One wild number in a float file would otherwise stay in the filters for good.
        Some([left, right].map(|sample| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) }))
    })
}

/// Plays frames at any speed, interpolating between neighbours.
struct Resampler<Frames> {
    frames: Frames,
    speed: f32,
    neighbours: [Frame; 2],
    position: f32,
    over: bool,
}

impl<Frames: Iterator<Item = Frame> + Send + 'static> Resampler<Frames> {
    fn start(frames: Frames, speed: f32) -> Box<dyn SignalSource> {
        Box::new(Self { frames, speed, neighbours: [[0.0; 2]; 2], position: 0.0, over: false })
    }
}

impl<Frames: Iterator<Item = Frame> + Send> SignalSource for Resampler<Frames> {
    fn play(&mut self, [left, right, _]: &mut Bus) -> bool {
        if self.over {
            return false;
        }
        for (left, right) in left.iter_mut().zip(right) {
            self.position += self.speed;
            while self.position >= 1.0 {
                let next = self.frames.next();
                self.over = next.is_none();
                self.neighbours = [self.neighbours[1], next.unwrap_or_default()];
                self.position -= 1.0;
            }
            let [before, after] = self.neighbours;
            *left += before[0] + (after[0] - before[0]) * self.position;
            *right += before[1] + (after[1] - before[1]) * self.position;
        }
        true
    }
}
