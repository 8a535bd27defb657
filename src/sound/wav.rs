//! Normalises a WAV file for the decoder, which trusts its lengths and panics on some malformed headers.

const PCM: u16 = 1;
const MICROSOFT_ADPCM: u16 = 2;
const FLOAT: u16 = 3;
const A_LAW: u16 = 6;
const MU_LAW: u16 = 7;
const IMA_ADPCM: u16 = 0x11;
const EXTENSIBLE: u16 = 0xfffe;

/// A program that writes to a pipe cannot go back to fill in the length, and leaves 0 or at least this.
const UNKNOWN_LENGTH: usize = 0x7f00_0000;
/// The decoder counts a block's bits in 16 bits.
const LARGEST_ADPCM_BLOCK: u16 = 8192;
const CUT_SHORT: &str = "empty or cut short";

pub(super) fn is_wav(file: &[u8]) -> bool {
    matches!(file.get(..4), Some(b"RIFF" | b"RF64")) && file.get(8..12) == Some(b"WAVE")
}

/// The same sound with only its format and its samples, and true lengths.
pub(super) fn normalise(file: &[u8]) -> Result<Vec<u8>, String> {
    let (mut format, mut samples, mut at) = (None, None, 12);
    let is_unfinished = length_at(file, 4).is_some_and(|whole| whole < file.len() - 8);
    while let Some(length) = length_at(file, at + 4).filter(|_| format.and(samples).is_none()) {
        let (name, rest) = (&file[at..at + 4], &file[at + 8..]);
        let runs_to_the_end = name == b"data" && (length >= UNKNOWN_LENGTH || length == 0 && is_unfinished);
        let body = if runs_to_the_end { rest } else { rest.get(..length).ok_or(CUT_SHORT)? };
        match name {
            b"fmt " => format = Some(body),
            b"data" => samples = Some(body),
            _ => {}
        }
        // A chunk of odd length should be padded with a zero, but not every program knows that.
        at += 8 + body.len() + usize::from(body.len() % 2 == 1 && rest.get(body.len()) == Some(&0));
    }
    let (format, samples) = format.zip(samples).ok_or(CUT_SHORT)?;
    let format = plain_format(format)?;
    let head = |name: &[u8], length: usize| [name, &(length as u32).to_le_bytes()].concat();
    let whole = head(b"RIFF", 20 + format.len() + samples.len());
    Ok([&whole, &b"WAVE"[..], &head(b"fmt ", format.len()), &format, &head(b"data", samples.len()), samples]
        .concat())
}

fn length_at(bytes: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize)
}

/// The format chunk in the one form that the decoder takes for its encoding.
fn plain_format(format: &[u8]) -> Result<Vec<u8>, String> {
    let field = |at: usize| {
        let bytes = format.get(at..).and_then(<[u8]>::first_chunk).ok_or("its header is damaged");
        bytes.map(|bytes| u16::from_le_bytes(*bytes))
    };
    let encoding = if field(0)? == EXTENSIBLE { field(24)? } else { field(0)? };
    let (channels, block, bits) = (field(2)?, field(12)?, field(14)?);
    if length_at(format, 4) == Some(0) {
        return Err("its sample rate is 0".into());
    }
    if !(1..=2).contains(&channels) {
        return Err(format!("has {channels} channels; save it as mono or stereo"));
    }
    let (block, bits, extension) = match (encoding, bits) {
        (PCM, 1..=32) | (FLOAT, 32 | 64) | (A_LAW | MU_LAW, 8) => {
            (channels * bits.div_ceil(8), bits.next_multiple_of(8), 0)
        }
        (MICROSOFT_ADPCM, 4) if (7 * channels..=LARGEST_ADPCM_BLOCK).contains(&block) => (block, bits, 32),
        (IMA_ADPCM, 4)
            if (4 * channels..=LARGEST_ADPCM_BLOCK).contains(&block) && block % (4 * channels) == 0 =>
        {
            (block, bits, 2)
        }
        _ => return Err(format!("its encoding ({encoding:#x}, {bits} bits) is not known; save it as PCM")),
    };
    let fields = |fields: &[u16]| Vec::from_iter(fields.iter().flat_map(|field| field.to_le_bytes()));
    // The decoder only skips the extension.
    let (rates, blank) = (format[4..12].to_vec(), vec![0; extension.into()]);
    Ok([fields(&[encoding, channels]), rates, fields(&[block, bits, extension]), blank].concat())
}
