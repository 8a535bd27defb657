//! Tests that listen to the output.

use std::f32::consts::TAU;

use super::output::CEILING;
use super::*;
use crate::embedded;
use crate::testing;

const SECOND: usize = 2 * RATE.get() as usize;
const TONE: &[u8] = br#"{"gain": 0.2, "vary": 0, "reverb": 0, "tones": [{"sustain": 1, "hold": 1}]}"#;

fn built_in() -> Sound {
    Sound::load(&embedded::files()).unwrap()
}

fn modded(files: &[(&str, &[u8])]) -> Result<Sound, FileError> {
    let paths: Vec<String> = files.iter().map(|(path, _)| format!("data/sound/{path}")).collect();
    let files: Vec<_> = paths.iter().zip(files).map(|(path, (_, bytes))| (path.as_str(), *bytes)).collect();
    let files = testing::modded(&files);
    Sound::load(&files)
}

fn theme(instrument: &str, notes: &str, play: &str) -> Vec<u8> {
    let theme = serde_json::json!({
        "tempo": 60, "steps_per_beat": 1, "beats_per_bar": 4, "gain": 0.2,
        "tracks": {"lead": {"instrument": instrument}},
        "patterns": {"tune": {"lead": notes}},
        "song": [{"bars": 4, "play": [play]}],
    });
    theme.to_string().into_bytes()
}

/// Adds the themes `low` (220 Hz) and `high` (3520 Hz) and the effect `tone` (440 Hz), all steady sines.
fn with_sines() -> Sound {
    modded(&[
        ("instruments/sine.json", br#"[{"sustain": 1}]"#),
        ("themes/low.json", &theme("sine", "a3:16", "tune")),
        ("themes/high.json", &theme("sine", "a7:16", "tune")),
        ("effects/tone.json", TONE),
    ])
    .unwrap()
}

/// A mono WAV file of a 440 Hz sine.
fn wav(rate: u32, seconds: f32) -> Vec<u8> {
    let samples =
        (0..(rate as f32 * seconds) as u32).map(|at| 0.2 * (TAU * 440.0 * at as f32 / rate as f32).sin());
    let source = SamplesBuffer::new(rodio::nz!(1), rate.try_into().unwrap(), samples.collect::<Vec<_>>());
    let mut file = std::io::Cursor::new(Vec::new());
    rodio::wav_to_writer(source, &mut file).unwrap();
    file.into_inner()
}

fn listen(output: &mut Output, seconds: f32) -> Vec<f32> {
    output.take(2 * (seconds * RATE.get() as f32) as usize).collect()
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The amplitude of one frequency in the left channel.
fn strength(samples: &[f32], hz: f32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (at, sample) in samples.iter().step_by(2).enumerate() {
        let (sine, cosine) = (TAU * hz * at as f32 / RATE.get() as f32).sin_cos();
        (real, imaginary) = (real + sample * cosine, imaginary + sample * sine);
    }
    4.0 * f32::hypot(real, imaginary) / samples.len() as f32
}

fn largest_jump(samples: &[f32]) -> f32 {
    samples.windows(3).fold(0.0, |jump, near| (near[2] - near[0]).abs().max(jump))
}

#[test]
fn every_theme_is_audible_unclipped_and_loops_cleanly() {
    let mut sound = built_in();
    for name in built_in().theme_names() {
        let once: Vec<f32> = sound.render(&format!("themes/{name}")).unwrap().collect();
        assert!((40..=180).contains(&(once.len() / SECOND)), "{name} lasts {} s", once.len() / SECOND);
        assert!((0.04..0.12).contains(&rms(&once)), "{name} has a level of {}", rms(&once));
        assert!(once.chunks_exact(SECOND).all(|second| rms(second) > 0.01), "{name} has a gap");
        assert!(peak(&once) < 0.8 * CEILING, "{name} leaves no room for effects: {}", peak(&once));
        let (start, end) = (&once[..4], &once[once.len() - SECOND / 20..]);
        let seam = [&end[end.len() - 2..], &start[..2]].concat();
        assert!(largest_jump(&seam) <= largest_jump(end), "{name} jumps at the seam");
    }
}

#[test]
fn danger_swaps_a_themes_layers_at_their_next_notes() {
    let layered = br#"{"tempo": 240, "steps_per_beat": 1, "beats_per_bar": 4, "gain": 0.2,
        "tracks": {"low": {"instrument": "sine", "layer": "calm"}, "high": {"instrument": "sine", "layer": "danger"}},
        "patterns": {"both": {"low": "a3", "high": "a7"}}, "song": [{"bars": 1, "play": ["both"]}]}"#;
    let mut sound =
        modded(&[("instruments/sine.json", br#"[{"sustain": 1}]"#), ("themes/layered.json", layered)])
            .unwrap();
    sound.music(Some("layered"));
    let mut output = sound.connect();
    for is_in_danger in [false, true, false] {
        sound.set_danger(is_in_danger);
        listen(&mut output, 0.65);
        let heard = listen(&mut output, 0.1);
        assert_eq!([3520.0, 220.0].map(|hz| strength(&heard, hz) > 0.05), [is_in_danger, !is_in_danger]);
    }
}

#[test]
fn an_ambience_plays_beneath_any_theme_at_the_volume_of_the_effects() {
    let mut sound = modded(&[
        ("instruments/sine.json", br#"[{"sustain": 1}]"#),
        ("themes/high.json", &theme("sine", "a7:16", "tune")),
        ("ambience/hum.json", &theme("sine", "a3:16", "tune")),
    ])
    .unwrap();
    sound.music(Some("high"));
    sound.ambience(Some("hum"));
    for (music, effects) in [(1.0, 1.0), (0.0, 1.0), (1.0, 0.0)] {
        sound.set_volumes(1.0, music, effects);
        let mut output = sound.connect();
        listen(&mut output, 0.1);
        let heard = listen(&mut output, 0.1);
        assert_eq!([3520.0, 220.0].map(|hz| (strength(&heard, hz) / 0.2).round()), [music, effects]);
    }
}

#[test]
fn a_note_at_the_end_of_a_theme_rings_on_into_its_start() {
    let mut sound = modded(&[("themes/toll.json", &theme("bell", ".:15 a4", "tune"))]).unwrap();
    let once: Vec<f32> = sound.render("toll").unwrap().collect();
    let (start, end) = (rms(&once[..SECOND / 20]), rms(&once[once.len() - SECOND / 20..]));
    assert!(end > 0.01 && start > 0.7 * end, "{end} then {start}");
}

#[test]
fn every_effect_is_audible_unclipped_and_ends_in_silence() {
    let mut sound = built_in();
    for name in built_in().effect_names() {
        let samples: Vec<f32> = sound.render(name).unwrap().collect();
        assert!((0.03..0.99 * CEILING).contains(&peak(&samples)), "{name} peaks at {}", peak(&samples));
        assert!(peak(&samples[samples.len() - SECOND / 100..]) < 0.001, "{name} is cut off");
    }
}

#[test]
fn a_pile_up_stays_under_full_scale_and_clears() {
    let (mut sound, names) = (built_in(), built_in());
    let mut output = sound.connect();
    sound.music(Some("captain"));
    let mut heard = Vec::new();
    for _frame in 0..60 {
        names.effect_names().iter().for_each(|name| sound.play(name, 1.0, 100.0));
        heard.extend(listen(&mut output, 1.0 / 60.0));
    }
    assert!((0.8..0.9).contains(&peak(&heard)), "{}", peak(&heard));
    sound.music(None);
    listen(&mut output, 8.0);
    assert!(peak(&listen(&mut output, 0.1)) < 0.001);
}

#[test]
fn a_hundred_at_once_sound_like_one_and_do_not_keep_out_a_louder() {
    let level = |gains: &[f32]| {
        let mut sound = with_sines();
        let mut output = sound.connect();
        gains.iter().for_each(|&gain| sound.play("tone", 0.0, gain));
        peak(&listen(&mut output, 0.1))
    };
    assert_eq!(level(&[1.0; 100]), level(&[1.0]));
    assert!(level(&[0.1, 0.1, 1.0]) >= level(&[1.0]));
    assert_eq!(level(&[f32::NAN, -1.0]), level(&[]));
}

#[test]
fn effects_are_panned() {
    for (pan, expected) in [(-1.0, [0.28, 0.0]), (0.0, [0.2, 0.2]), (1.0, [0.0, 0.28])] {
        let mut sound = with_sines();
        let mut output = sound.connect();
        listen(&mut output, 0.011);
        sound.play("tone", pan, 1.0);
        let heard = listen(&mut output, 0.5);
        for (channel, expected) in expected.into_iter().enumerate() {
            assert!((strength(&heard[channel..], 440.0) - expected).abs() < 0.01, "{pan}, {channel}");
        }
    }
}

#[test]
fn written_and_recorded_effects_can_be_pitched() {
    for recording in [None, Some(wav(22_050, 2.0))] {
        let mut files = vec![("effects/tone.json", TONE)];
        files.extend(recording.as_deref().map(|file| ("effects/tone.wav", file)));
        let mut sound = modded(&files).unwrap();
        let mut output = sound.connect();
        sound.play_pitched("tone", 0.0, 1.0, 12.0);
        assert!(strength(&listen(&mut output, 0.5), 880.0) > 0.19);
    }
}

#[test]
fn a_plucked_string_is_in_tune() {
    let string = br#"{"vary": 0, "gain": 0.2, "tones": [{"wave": "pluck", "hz": 880, "decay": 2}]}"#;
    let heard: Vec<f32> =
        modded(&[("effects/a.json", string)]).unwrap().render("a").unwrap().take(SECOND).collect();
    assert!([877.0, 883.0].iter().all(|&near| strength(&heard, 880.0) > 3.0 * strength(&heard, near)));
}

#[test]
fn themes_cross_fade() {
    let mut sound = with_sines();
    let mut output = sound.connect();
    let mut hear = |theme| {
        sound.music(theme);
        listen(&mut output, 0.95);
        let heard = listen(&mut output, 0.1);
        [220.0, 3520.0].map(|hz| (strength(&heard, hz) / 0.02).round())
    };
    assert_eq!(hear(Some("low")), [10.0, 0.0]);
    assert_eq!(hear(Some("high")), [7.0, 7.0]);
    assert_eq!(hear(Some("high")), [0.0, 10.0]);
    assert_eq!(hear(None), [0.0, 7.0]);
    assert_eq!(hear(None), [0.0, 0.0]);
}

#[test]
fn muffling_halves_the_bass_and_takes_the_treble() {
    for (theme, hz, expected) in [("low", 220.0, 0.09..0.11), ("high", 3520.0, 0.0..0.005)] {
        let mut sound = with_sines();
        sound.music(Some(theme));
        let mut output = sound.connect();
        sound.set_muffled(true);
        listen(&mut output, 0.5);
        assert!(expected.contains(&strength(&listen(&mut output, 0.1), hz)), "{theme}");
    }
}

#[test]
fn volumes_are_apart_and_no_control_clicks() {
    let mut sound = with_sines();
    sound.music(Some("low"));
    let mut output = sound.connect();
    let mut heard = listen(&mut output, 0.101);
    let smooth = largest_jump(&heard[SECOND / 20..]);
    for (master, muffled) in [(0.0, false), (1.0, false), (1.0, true), (1.0, false)] {
        sound.set_volumes(master, 1.0, 1.0);
        sound.set_muffled(muffled);
        heard.extend(listen(&mut output, 0.301));
    }
    assert!(largest_jump(&heard[SECOND / 20..]) < 1.1 * smooth);
    sound.set_volumes(1.0, 0.0, 0.5);
    sound.play("tone", 0.0, 1.0);
    listen(&mut output, 0.1);
    let heard = listen(&mut output, 0.1);
    assert!(strength(&heard, 220.0) < 0.001 && (strength(&heard, 440.0) - 0.05).abs() < 0.001);
}

#[test]
fn effects_played_with_no_device_are_not_saved_up() {
    let mut sound = built_in();
    sound.play("roar", 0.0, 1.0);
    assert!(peak(&listen(&mut sound.connect(), 0.2)) < 1e-9);
}

#[test]
fn a_recording_replaces_a_theme_and_loops() {
    let mut sound = modded(&[("Themes/Title.WAV", &wav(44_100, 0.25))]).unwrap();
    sound.music(Some("title"));
    assert!(strength(&listen(&mut sound.connect(), 1.0), 440.0) > 0.19);
}

/// A 440 Hz sine of 0.15 seconds in each encoding, as SoX writes it.
fn wav_encodings() -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/wav")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect();
    assert_eq!(files.len(), 8);
    files
}

fn assert_plays_the_sine(file: &[u8], name: impl std::fmt::Debug) {
    let sound = modded(&[("effects/tone.json", TONE), ("effects/tone.wav", file)]);
    let mut sound = sound.unwrap_or_else(|error| panic!("{name:?}: {error}"));
    let mut output = sound.connect();
    sound.play("tone", 0.0, 1.0);
    let heard = strength(&listen(&mut output, 0.15), 440.0);
    assert!((0.17..0.21).contains(&heard), "{name:?}: {heard}");
}

#[test]
fn a_wav_file_plays_in_every_encoding() {
    wav_encodings().iter().for_each(|(path, file)| assert_plays_the_sine(file, path));
}

#[test]
fn a_wav_file_plays_with_odd_chunks_or_as_written_to_a_pipe() {
    let good = wav(8_000, 0.15);
    let data = good.windows(4).position(|name| name == b"data").unwrap();
    let (head, samples) = (&good[..data], &good[data + 8..]);
    for chunk in [&b"note\x03\0\0\0abc\0"[..], b"note\x03\0\0\0abc", b"LIST\x05\0\0\0INFOx\0"] {
        assert_plays_the_sine(&[head, chunk, &good[data..]].concat(), chunk);
    }
    for (whole, length) in [(0x7fff_f024, 0x7fff_f000), (u32::MAX, u32::MAX), (0, 0), (36, 0)] {
        let [whole, length] = [whole, length].map(u32::to_le_bytes);
        assert_plays_the_sine(&[b"RIFF", &whole, &head[8..], b"data", &length, samples].concat(), length);
    }
}

#[test]
fn a_wav_file_with_any_byte_of_its_head_changed_plays_or_is_refused() {
    let mut verdicts = std::collections::BTreeSet::new();
    for (_, good) in wav_encodings() {
        for (at, byte) in (0..110).flat_map(|at| [0, 1, 3, 0x20, 0xff].map(|byte| (at, byte))) {
            let mut file = good.clone();
            file[at] = byte;
            verdicts.insert(recording::Recording::once(file.into(), 1.0).is_ok());
        }
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn bad_files_are_named_with_the_place_and_cause() {
    let good = wav(8_000, 1.0);
    let rateless = [&good[..24], &[0; 8], &good[32..]].concat();
    let cases: &[(&str, &[u8], &str)] = &[
        ("effects/hit.json", br#"{"tones": [{"hz": 1e9}]}"#, "tones[0].hz: 1000000000 is not between 10 and"),
        ("effects/hit.json", br#"{"tones": [{"pitch": 1}]}"#, "unknown field `pitch`"),
        ("effects/hit.json", br#"{"tones": [{"sustain": 1}]}"#, "needs `hold`"),
        ("effects/hit.json", br#"{"tones": [{"at": 20, "decay": 20}]}"#, "limit of 30 seconds"),
        ("effects/new.json", b"{}", "needs `tones` or `tunes`"),
        ("instruments/harp.json", b"[]", "at least one tone"),
        ("themes/title.json", &theme("kazoo", "a4", "tune"), "tracks.lead: unknown instrument `kazoo`"),
        (
            "themes/title.json",
            &theme("harp", "a4 h4", "tune"),
            "patterns.tune.lead: word 2, `h4`: not a note",
        ),
        ("themes/title.json", &theme("harp", "a4:0", "tune"), "from 1 to 1024"),
        ("themes/title.json", &theme("harp", "a4:5 | a4:3", "tune"), "bar line"),
        (
            "themes/title.json",
            &theme("harp", "a4:5", "tune"),
            "5 steps, which do not divide the section's 16",
        ),
        ("themes/title.json", &theme("harp", "", "tune"), "no notes"),
        ("themes/title.json", &theme("harp", "a4", "tuen"), "song[0]: unknown pattern `tuen`"),
        ("themes/title.ogg", b"OggS and no more", "not a WAV or Ogg Vorbis file"),
        ("themes/title.mp3", b"ID3", "save it as WAV or Ogg"),
        ("themes/title.wav", &good[..good.len() / 2], "cut short"),
        ("effects/hit.wav", &wav(8_000, 0.0), "empty"),
        ("effects/hit.wav", &wav(8_000, 31.0), "limit of 30 seconds"),
        ("effects/hit.wav", &wav(100, 1.0), "sample rate of 100 Hz"),
        ("effects/hit.wav", b"RIFX", "big-endian"),
        ("effects/hit.wav", &rateless, "sample rate is 0"),
    ];
    for &(path, bytes, cause) in cases {
        let error = modded(&[(path, bytes)]).err().unwrap_or_else(|| panic!("accepted: {cause}"));
        assert!(std::path::Path::new(&error.file).ends_with(path) && error.cause.contains(cause), "{error}");
    }
}
