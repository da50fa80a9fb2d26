//! Seeded randomness that is the same on every machine.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use crate::formula::value::{draw, mix};

const FEISTEL_ROUNDS: u64 = 8;

/// A stream named by the scenario's seed and a path such as dataset, column and split.
pub struct Stream(ChaCha8Rng);

impl Stream {
    pub fn new(seed: u64, path: &[&str]) -> Self {
        Self(ChaCha8Rng::from_seed(digest(seed, path)))
    }

    /// The next row's dice. A row takes one step of the stream however many draws it needs.
    pub fn next_dice(&mut self) -> Dice {
        Dice::new(self.0.next_u64())
    }
}

fn digest(seed: u64, path: &[&str]) -> [u8; 32] {
    let mut hasher = Sha256::new();
    hasher.update(seed.to_le_bytes());
    for part in path {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize().into()
}

/// One number named by a seed and a path.
pub fn derive(seed: u64, path: &[&str]) -> u64 {
    digest(seed, path)[..8]
        .iter()
        .fold(0, |bits, byte| bits << 8 | u64::from(*byte))
}

/// The draws of one cell.
pub struct Dice {
    seed: u64,
    thrown: u64,
}

/// Each use has dice of its own, so that turning one on does not move the others.
#[derive(Clone, Copy)]
pub enum Purpose {
    Value = 0,
    Formula = 1,
    Mistake = 2,
    Typo = 3,
    Untidiness = 4,
    Blank = 5,
}

impl Dice {
    fn new(seed: u64) -> Self {
        Self { seed, thrown: 0 }
    }

    pub fn for_(&self, purpose: Purpose) -> Self {
        Self::new(mix(self.seed, purpose as u64))
    }

    pub fn bits(&mut self) -> u64 {
        self.thrown += 1;
        mix(self.seed, self.thrown)
    }

    /// A number in [0, 1).
    pub fn unit(&mut self) -> f64 {
        self.thrown += 1;
        draw(self.seed, self.thrown)
    }

    /// A whole number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let width = u128::from(high.abs_diff(low)) + 1;
        low + ((u128::from(self.bits()) * width) >> 64) as i64
    }

    /// A position in something of this length, which is not zero.
    pub fn index(&mut self, length: usize) -> usize {
        self.between(0, length as i64 - 1) as usize
    }

    /// A standard normal number (Box-Muller).
    pub fn normal(&mut self) -> f64 {
        let radius = libm::sqrt(-2.0 * libm::log(1.0 - self.unit()));
        radius * libm::cos(std::f64::consts::TAU * self.unit())
    }
}

/// Where a keyed shuffle of `0..size` sends `position`, without building the shuffle.
pub fn shuffled(key: u64, size: u64, position: u64) -> u64 {
    let half = (u64::BITS - size.leading_zeros()).div_ceil(2);
    let mask = (1 << half) - 1;
    let mut value = position;
    loop {
        let (mut left, mut right) = (value >> half, value & mask);
        for round in 0..FEISTEL_ROUNDS {
            (left, right) = (right, left ^ (mix(mix(key, round), right) & mask));
        }
        value = left << half | right;
        if value < size {
            return value;
        }
    }
}
