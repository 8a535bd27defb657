//! Where a window keeps red, green and blue within each 32 bits.

pub(super) struct PixelFormat {
    /// The bits for each level of red, green and blue. `None` for `0xRRGGBB`, which needs no work.
    levels: Option<Box<[[u32; 256]; 3]>>,
}

impl PixelFormat {
    /// What `depth` has beyond the masks is alpha, and is made opaque.
    pub fn new(depth: u8, masks: [u32; 3]) -> Self {
        let used = u32::MAX.unbounded_shr(32_u32.saturating_sub(depth.into()));
        let alpha = used & !(masks[0] | masks[1] | masks[2]);
        let levels = |mask: u32| {
            let shift = mask.trailing_zeros() % 32;
            std::array::from_fn(|level| {
                (((level as u64 * u64::from(mask >> shift) + 127) / 255) as u32) << shift | alpha
            })
        };
        Self {
            levels: ((masks, alpha) != ([0xff_0000, 0xff00, 0xff], 0)).then(|| Box::new(masks.map(levels))),
        }
    }

    /// Turns `0xRRGGBB` into this format.
    pub fn encode(&self, pixels: &mut [u32]) {
        let Some([reds, greens, blues]) = self.levels.as_deref() else { return };
        for pixel in pixels {
            let [_, red, green, blue] = pixel.to_be_bytes().map(usize::from);
            *pixel = reds[red] | greens[green] | blues[blue];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_the_same_at_every_depth() {
        let formats = [
            (24, [0xff_0000, 0xff00, 0xff], 0xff_8000),
            (24, [0xff, 0xff00, 0xff_0000], 0x00_80ff),
            (30, [0x3ff << 20, 0x3ff << 10, 0x3ff], 1023 << 20 | 514 << 10),
            (32, [0xff_0000, 0xff00, 0xff], 0xffff_8000),
        ];
        for (depth, masks, expected) in formats {
            let mut orange = [0xff_8000];
            PixelFormat::new(depth, masks).encode(&mut orange);
            assert_eq!(orange, [expected], "{depth}");
        }
    }
}
