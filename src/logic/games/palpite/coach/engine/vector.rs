//! Clues for 32 guesses at a time, in vector registers.
//!
//! The marks on a guess's copies of one letter depend only on where the secret has that letter. So
//! a clue is a sum, with one *share* for each different letter of the secret, and a share is
//! identified by the letter and its places. A few hundred shares make up thousands of secrets. We
//! work out each share once for a block of guesses; after that a secret costs a few additions.
//!
//! `wide` turns this one source into SSE2, NEON or wasm SIMD.

use wide::u8x32;

use super::code::{Code, ELSEWHERE, MAX_LENGTH, PLACED, Pattern, WEIGHTS};

/// One byte for each guess of a block. Comparisons give 255 for yes and 0 for no.
pub type Lanes = u8x32;
/// The number of guesses in a block.
pub const LANES: usize = 32;

/// A byte holds the digits of five letters. Longer words need a second *plane* of bytes.
const PLANE_LETTERS: usize = 5;

/// The number of planes that clues of this length take: 1 or 2.
pub fn planes(length: usize) -> usize {
    length.div_ceil(PLANE_LETTERS)
}

/// Reads one guess's clue out of the planes of a block.
#[inline]
pub fn pattern_at<const PLANES: usize>(clues: &[Lanes; PLANES], lane: usize) -> Pattern {
    let digits = |plane: usize| u16::from(clues[plane].as_array()[lane]);
    Pattern((0..PLANES).map(|plane| digits(plane) * WEIGHTS[plane * PLANE_LETTERS]).sum())
}

/// Up to 32 guesses, stored place by place. Unused lanes hold no letter.
pub struct Block {
    places: [Lanes; MAX_LENGTH],
    length: usize,
}

impl Block {
    /// Takes 1 to 32 guesses of one length.
    pub fn new(guesses: &[Code]) -> Self {
        let mut places = [[0; LANES]; MAX_LENGTH];
        for (lane, guess) in guesses.iter().enumerate() {
            for (place, letter) in places.iter_mut().zip(guess.padded()) {
                place[lane] = letter;
            }
        }
        Self { places: places.map(Lanes::from_array), length: guesses[0].length() }
    }

    /// The lanes that hold a guess.
    #[inline]
    pub fn occupied(&self) -> Lanes {
        !self.has(0, 0)
    }

    /// The guesses that have `letter` at `place`.
    #[inline]
    pub fn has(&self, letter: u8, place: usize) -> Lanes {
        self.places[place].simd_eq(Lanes::splat(letter))
    }

    /// How many copies of `letter` each guess has.
    #[inline]
    pub fn copies(&self, letter: u8) -> Lanes {
        // Subtracting a yes, which is 255, adds one.
        (0..self.length).fold(Lanes::ZERO, |sum, place| sum - self.has(letter, place))
    }

    #[inline]
    fn marks<const PLANES: usize>(&self, share: Share) -> [Lanes; PLANES] {
        let mut planes = [Lanes::ZERO; PLANES];
        let mut mark = |place: usize, lanes: Lanes, digit: u8| {
            let worth = WEIGHTS[place % PLANE_LETTERS] as u8 * digit;
            planes[place / PLANE_LETTERS] += lanes & Lanes::splat(worth);
        };
        let places = 0..self.length.min(PLANES * PLANE_LETTERS);
        let in_secret = |place: &usize| share.places >> place & 1 == 1;
        let mut unmatched = Lanes::splat(share.places.count_ones() as u8);
        for place in places.clone().filter(in_secret) {
            let placed = self.has(share.letter, place);
            mark(place, placed, PLACED);
            unmatched += placed;
        }
        for place in places.filter(|place| !in_secret(place)) {
            let elsewhere = self.has(share.letter, place) & !unmatched.simd_eq(Lanes::ZERO);
            mark(place, elsewhere, ELSEWHERE);
            unmatched += elsewhere;
        }
        planes
    }
}

/// A letter, with a bit for each place where a secret has it.
#[derive(Clone, Copy)]
struct Share {
    letter: u8,
    places: u8,
}

/// Secrets taken apart into shares, ready to give clues to block after block.
pub struct Secrets<const PLANES: usize> {
    shares: Vec<Share>,
    /// The marks that each share gives to the current block. Entry 0 is no share, and stays blank.
    marks: Vec<[Lanes; PLANES]>,
    /// The entries of `marks` that add up to each secret's clue.
    terms: Vec<[u16; MAX_LENGTH]>,
}

impl<const PLANES: usize> Secrets<PLANES> {
    /// Takes secrets whose length needs `PLANES` planes.
    pub fn new(secrets: &[Code]) -> Self {
        let mut shares = Vec::new();
        let mut entries = [[0u16; 1 << MAX_LENGTH]; 26];
        let mut terms = vec![[0; MAX_LENGTH]; secrets.len()];
        for (secret, terms) in secrets.iter().zip(&mut terms) {
            let letters = secret.ascii();
            for (place, &letter) in letters.iter().enumerate() {
                let places = letters.iter().rfold(0, |bits, &l| bits << 1 | u8::from(l == letter));
                if places.trailing_zeros() as usize != place {
                    continue; // The letter's first copy stands for all of them.
                }
                let entry = &mut entries[usize::from(letter - b'a')][usize::from(places)];
                if *entry == 0 {
                    shares.push(Share { letter, places });
                    *entry = shares.len() as u16;
                }
                terms[place] = *entry;
            }
        }
        let marks = vec![[Lanes::ZERO; PLANES]; shares.len() + 1];
        Self { shares, marks, terms }
    }

    /// The clues that each secret in turn gives to the block.
    #[inline]
    pub fn clues(&mut self, block: &Block) -> impl Iterator<Item = [Lanes; PLANES]> {
        for (marks, &share) in self.marks[1..].iter_mut().zip(&self.shares) {
            *marks = block.marks(share);
        }
        let marks = &self.marks[..];
        self.terms.iter().map(move |terms| {
            let mut sum = [Lanes::ZERO; PLANES];
            for &term in terms.iter().take(PLANES * PLANE_LETTERS) {
                for (sum, &marks) in sum.iter_mut().zip(&marks[usize::from(term)]) {
                    *sum += marks;
                }
            }
            sum
        })
    }
}
