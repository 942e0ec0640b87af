//! Every clue of one position, worked out once for the search to look up.

use super::code::{Code, Pattern};
use super::vector::{Block, LANES, Lanes, Secrets, pattern_at, planes};

/// A secret's number in a [`Table`]. It is also that word's number as a guess.
pub type SecretId = u16;

/// The most memory that a table may take. It also keeps every secret's number in a [`SecretId`].
const MAX_BYTES: usize = if cfg!(target_family = "wasm") { 24 << 20 } else { 512 << 20 };

/// Whether a position is small enough for a table.
pub fn fits(secrets: &[Code], other_guesses: usize) -> bool {
    let row = (secrets.len() + other_guesses + LANES) * planes(secrets[0].length());
    row.saturating_mul(secrets.len()) <= MAX_BYTES
}

/// The clue of each guess against each secret, a row for each secret.
pub struct Table<const PLANES: usize> {
    /// The secrets, then the other guesses.
    pub guesses: Vec<Code>,
    /// The same words, in blocks.
    pub blocks: Vec<Block>,
    clues: Vec<[Lanes; PLANES]>,
}

impl<const PLANES: usize> Table<PLANES> {
    /// Takes sorted secrets, and guesses that may or may not include them.
    pub fn new(secrets: &[Code], pool: &[Code]) -> Self {
        let mut guesses = secrets.to_vec();
        guesses.extend(pool.iter().filter(|guess| secrets.binary_search(guess).is_err()));
        let blocks: Vec<Block> = guesses.chunks(LANES).map(Block::new).collect();
        let mut clues = vec![[Lanes::ZERO; PLANES]; secrets.len() * blocks.len()];
        let mut prepared = Secrets::new(secrets);
        for (index, block) in blocks.iter().enumerate() {
            for (secret, clue) in prepared.clues(block).enumerate() {
                clues[secret * blocks.len() + index] = clue;
            }
        }
        Self { guesses, blocks, clues }
    }

    /// The clues that a secret gives to every block.
    #[inline]
    pub fn row(&self, secret: SecretId) -> &[[Lanes; PLANES]] {
        &self.clues[usize::from(secret) * self.blocks.len()..][..self.blocks.len()]
    }

    /// The clue that a secret gives to one guess.
    #[inline]
    pub fn clue(&self, guess: usize, secret: SecretId) -> Pattern {
        let index = usize::from(secret) * self.blocks.len() + guess / LANES;
        pattern_at(&self.clues[index], guess % LANES)
    }
}
