//! Framing a photo, and toning it like an old print.

/// The side of the square that is kept, in pixels.
pub const SIDE: u32 = 448;
/// A 50-megapixel JPEG is about half of this.
pub const MAX_FILE_BYTES: usize = 50_000_000;
/// A photo is shrunk to this as soon as it is open, which frees a tablet's memory.
pub const LONGEST_WORKING_SIDE: u32 = 2000;
const MAX_ZOOM: f64 = 6.0;

/// From the shadows to the highlights.
const TONES: [[f32; 3]; 4] =
    [[34.0, 21.0, 18.0], [122.0, 80.0, 52.0], [204.0, 164.0, 116.0], [250.0, 238.0, 210.0]];
/// A flat picture is stretched no further than from this range, or its noise would show.
const NARROWEST_RANGE: f32 = 110.0;

/// A square of a photo, in its pixels. It never leaves the photo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub left: f64,
    pub top: f64,
    pub side: f64,
    photo: (f64, f64),
}

impl Framing {
    /// The largest square, a little above the middle, where faces usually are.
    pub fn new(width: u32, height: u32) -> Self {
        let photo @ (width, height) = (f64::from(width), f64::from(height));
        let side = width.min(height);
        Self { left: (width - side) / 2.0, top: (height - side) * 0.4, side, photo }
    }

    /// The photo follows a finger that has moved by these shares of the frame.
    pub fn dragged(self, right: f64, down: f64) -> Self {
        Self { left: self.left - right * self.side, top: self.top - down * self.side, ..self }.inside()
    }

    /// About the middle of the frame.
    pub fn zoomed(self, factor: f64) -> Self {
        if !factor.is_normal() {
            return self;
        }
        let largest = self.photo.0.min(self.photo.1);
        let side = (self.side / factor).clamp(largest / MAX_ZOOM, largest);
        let inset = (self.side - side) / 2.0;
        Self { left: self.left + inset, top: self.top + inset, side, ..self }.inside()
    }

    /// One finger drags. With another down, the two also zoom.
    pub fn followed(self, from: [f64; 2], to: [f64; 2], other_finger: Option<[f64; 2]>) -> Self {
        let (right, down) = (to[0] - from[0], to[1] - from[1]);
        let Some([x, y]) = other_finger else { return self.dragged(right, down) };
        let distance = |finger: [f64; 2]| ((finger[0] - x).powi(2) + (finger[1] - y).powi(2)).sqrt();
        self.zoomed(distance(to) / distance(from)).dragged(right / 2.0, down / 2.0)
    }

    fn inside(self) -> Self {
        let (left, top) =
            (self.left.clamp(0.0, self.photo.0 - self.side), self.top.clamp(0.0, self.photo.1 - self.side));
        Self { left, top, ..self }
    }
}

/// Tones RGBA pixels. The range is stretched first, since a party is dimly lit.
pub fn tone(pixels: &mut [u8]) {
    let light = |pixel: &[u8]| {
        (77 * usize::from(pixel[0]) + 150 * usize::from(pixel[1]) + 29 * usize::from(pixel[2])) >> 8
    };
    let mut counts = [0_usize; 256];
    pixels.chunks_exact(4).for_each(|pixel| counts[light(pixel)] += 1);
    let percentile = |percent: usize| {
        let mut seen = 0;
        let is_past = |count: &usize| {
            seen += count;
            seen * 100 > pixels.len() / 4 * percent
        };
        counts.iter().position(is_past).unwrap_or(0) as f32
    };
    let range = (percentile(99) - percentile(1)).max(NARROWEST_RANGE);
    let darkest = percentile(1).min(255.0 - range);
    let toned: [_; 256] = std::array::from_fn(|light| tone_at((light as f32 - darkest) / range));
    for pixel in pixels.chunks_exact_mut(4) {
        let [red, green, blue] = toned[light(pixel)];
        pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
    }
}

/// From 0, the darkest, to 1.
fn tone_at(share: f32) -> [u8; 3] {
    let place = share.clamp(0.0, 1.0) * (TONES.len() - 1) as f32;
    let below = (place as usize).min(TONES.len() - 2);
    let (dark, light) = (TONES[below], TONES[below + 1]);
    [0, 1, 2].map(|channel| (dark[channel] + (light[channel] - dark[channel]) * (place - below as f32)) as u8)
}
