//! GIF's compression, for frames that are nearly all transparent.
//!
//! It is plain LZW, but it crosses a run of transparent pixels in one step. A general encoder looks each pixel up
//! in turn, which is nine tenths of the time that a large GIF takes.

use super::raster::TRANSPARENT;

/// Every pixel has to fit in this many bits.
pub const PIXEL_BITS: u8 = 5;
const CLEAR: u16 = 1 << PIXEL_BITS;
const END: u16 = CLEAR + 1;
const MOST_CODES: u16 = 4096;

/// The strings of pixels that have a code.
struct Dictionary {
    /// For each code, the codes of that string followed by each pixel, or 0.
    longer: Vec<[u16; CLEAR as usize]>,
    /// The codes of one transparent pixel, of two, and so on.
    runs: Vec<u16>,
}

impl Dictionary {
    fn new() -> Self {
        Self { longer: vec![[0; _]; usize::from(END) + 1], runs: vec![TRANSPARENT.into()] }
    }

    /// The code of the longest known string that `pixels` starts with, and its length.
    fn longest(&self, pixels: &[u8]) -> (u16, usize) {
        let within_reach = &pixels[..pixels.len().min(self.runs.len())];
        let blocks =
            within_reach.as_chunks::<16>().0.iter().take_while(|block| **block == [TRANSPARENT; 16]).count();
        let run = 16 * blocks
            + within_reach[16 * blocks..].iter().take_while(|pixel| **pixel == TRANSPARENT).count();
        let (mut code, mut length) = if run > 0 { (self.runs[run - 1], run) } else { (pixels[0].into(), 1) };
        while let Some(longer @ 1..) =
            pixels.get(length).map(|next| self.longer[usize::from(code)][usize::from(*next)])
        {
            (code, length) = (longer, length + 1);
        }
        (code, length)
    }

    fn add(&mut self, code: u16, next: u8) {
        let new = self.longer.len() as u16;
        self.longer[usize::from(code)][usize::from(next)] = new;
        self.longer.push([0; _]);
        if next == TRANSPARENT && self.runs.last() == Some(&code) {
            self.runs.push(new);
        }
    }

    /// A code is as wide as the greatest one so far.
    fn code_bits(&self) -> u32 {
        (self.longer.len() - 1).ilog2() + 1
    }
}

/// The size of a pixel, and then the codes, lowest bit first.
pub fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let (mut bytes, mut pending, mut pending_bits) = (vec![PIXEL_BITS], 0_u32, 0);
    let mut write = |code: u16, bits: u32| {
        (pending, pending_bits) = (pending | u32::from(code) << pending_bits, pending_bits + bits);
        while pending_bits >= 8 {
            bytes.push(pending as u8);
            (pending, pending_bits) = (pending >> 8, pending_bits - 8);
        }
    };
    let mut known = Dictionary::new();
    write(CLEAR, known.code_bits());
    while !pixels.is_empty() {
        let (code, length) = known.longest(pixels);
        write(code, known.code_bits());
        pixels = &pixels[length..];
        // A decoder adds a string after the last code too, and widens its codes to suit.
        known.add(code, pixels.first().copied().unwrap_or_default());
        if known.longer.len() == usize::from(MOST_CODES) {
            write(CLEAR, known.code_bits());
            known = Dictionary::new();
        }
    }
    write(END, known.code_bits());
    write(0, 7);
    bytes
}
