//! Notes as text, such as `d4:3 f4 a4!:2 | d3+a3:4 .:2`.

use super::signal::interval;

/// The pitch of `x`, and of a tone in an effect that gives none.
pub(super) const A4_HZ: f32 = 440.0;
const MAX_STEPS: u32 = 1024;

/// A line of music, measured in steps.
pub(super) struct NoteSequence {
    pub notes: Vec<SequenceNote>,
    pub steps: u32,
}

#[derive(Debug, PartialEq)]
pub(super) struct SequenceNote {
    pub start: u32,
    pub steps: u32,
    pub hz: f32,
    pub velocity: f32,
}

impl NoteSequence {
    /// Bar lines are optional, but each must fall on a multiple of `steps_per_bar`.
    pub fn parse(text: &str, steps_per_bar: u32) -> Result<Self, String> {
        let mut sequence = Self { notes: Vec::new(), steps: 0 };
        for (word, number) in text.split_whitespace().zip(1..) {
            sequence.add(word, steps_per_bar).map_err(|cause| format!("word {number}, `{word}`: {cause}"))?;
        }
        if sequence.steps == 0 {
            return Err("there are no notes or rests".into());
        }
        Ok(sequence)
    }

    fn add(&mut self, word: &str, steps_per_bar: u32) -> Result<(), String> {
        if word == "|" {
            return match self.steps % steps_per_bar {
                0 => Ok(()),
                over => Err(format!("this bar line comes {over} steps into a bar of {steps_per_bar}")),
            };
        }
        let (chord, steps) = word.split_once(':').unwrap_or((word, "1"));
        let steps = (steps.parse().ok().filter(|steps| (1..=MAX_STEPS).contains(steps)))
            .ok_or_else(|| format!("a length is a whole number of steps from 1 to {MAX_STEPS}"))?;
        let (chord, velocity) = match (chord.strip_suffix('!'), chord.strip_suffix('?')) {
            (Some(accented), _) => (accented, 1.4),
            (_, Some(soft)) => (soft, 0.5),
            _ => (chord, 1.0),
        };
        if chord != "." {
            for name in chord.split('+') {
                let hz =
                    pitch(name).ok_or("not a note such as c4, f#2 or bb5, a strike (x) or a rest (.)")?;
                self.notes.push(SequenceNote { start: self.steps, steps, hz, velocity });
            }
        }
        self.steps = self.steps.checked_add(steps).ok_or("the line is too long")?;
        Ok(())
    }
}

fn pitch(name: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [b'x'] => return Some(A4_HZ),
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let above_c = b"c d ef g a b".iter().position(|&key| key == letter)? as f32;
    let octave = char::from(octave).to_digit(10)? as f32;
    Some(A4_HZ * interval(12.0 * (octave - 4.0) + above_c + accidental - 9.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_pitches_times_and_accents() {
        let sequence = NoteSequence::parse("a3:3 . | c4+bb4!:2 f#5?", 4).unwrap();
        let notes: Vec<_> =
            sequence.notes.iter().map(|it| (it.start, it.steps, it.hz.round(), it.velocity)).collect();
        assert_eq!(notes, [(0, 3, 220.0, 1.0), (4, 2, 262.0, 1.4), (4, 2, 466.0, 1.4), (6, 1, 740.0, 0.5)]);
        assert_eq!(sequence.steps, 7);
    }
}
