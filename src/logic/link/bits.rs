//! Bits as text that survives chat apps: scrambled base64url, and then a checksum.
//!
//! The scrambling only keeps a secret from being read at a glance. The checksum is in letters and
//! digits alone, because chat apps leave a final `-` or `_` out of a link.
//! Released links fix every bit, and no crate packs them this way.

use crate::logic::checksum::crc32c;
use crate::logic::random::Random;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SYMBOL_BITS: usize = 6;
const CHECK_SYMBOLS: usize = 6;
const CHECK_SYMBOL_BITS: usize = 5;
/// Far above any real token.
const LONGEST: usize = 2000;

/// Numbers of any width, most significant bit first, six bits to a symbol.
#[derive(Default)]
pub struct Bits {
    symbols: Vec<u8>,
    position: usize,
}

impl Bits {
    pub fn write(&mut self, value: usize, width: usize) {
        for bit in (0..width).rev() {
            let (symbol, shift) = self.advance();
            self.symbols.resize(symbol + 1, 0);
            self.symbols[symbol] |= ((value >> bit) as u8 & 1) << shift;
        }
    }

    pub fn read(&mut self, width: usize) -> Option<usize> {
        (0..width).try_fold(0, |value, _| {
            let (symbol, shift) = self.advance();
            Some(value << 1 | usize::from(self.symbols.get(symbol)? >> shift & 1))
        })
    }

    fn advance(&mut self) -> (usize, usize) {
        let at = self.position;
        self.position += 1;
        (at / SYMBOL_BITS, SYMBOL_BITS - 1 - at % SYMBOL_BITS)
    }

    pub fn seal(mut self) -> String {
        let check = checksum(&self.symbols);
        scramble(&mut self.symbols, check);
        self.symbols.extend((0..CHECK_SYMBOLS).rev().map(|place| (check >> (place * CHECK_SYMBOL_BITS)) as u8 & 31));
        self.symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
    }

    /// Ignores what follows the token, such as a full stop or a tracking parameter.
    pub fn open(text: &str) -> Option<Bits> {
        let symbol = |byte| ALPHABET.iter().position(|&known| known == byte).map(|symbol| symbol as u8);
        let mut symbols: Vec<u8> = text.bytes().take(LONGEST).map_while(symbol).collect();
        while symbols.pop_if(|last| !ALPHABET[usize::from(*last)].is_ascii_alphanumeric()).is_some() {}
        let stated = symbols.split_off(symbols.len().checked_sub(CHECK_SYMBOLS)?);
        let check = stated.iter().try_fold(0, |check, &symbol| {
            (symbol < 1 << CHECK_SYMBOL_BITS).then(|| check << CHECK_SYMBOL_BITS | u32::from(symbol))
        })?;
        scramble(&mut symbols, check);
        (checksum(&symbols) == check).then_some(Bits { symbols, position: 0 })
    }
}

fn checksum(symbols: &[u8]) -> u32 {
    crc32c(symbols) & ((1 << (CHECK_SYMBOLS * CHECK_SYMBOL_BITS)) - 1)
}

/// Doing it twice undoes it.
fn scramble(symbols: &mut [u8], seed: u32) {
    let mut random = Random::new(seed.into());
    symbols.iter_mut().for_each(|symbol| *symbol ^= random.below(ALPHABET.len()) as u8);
}
