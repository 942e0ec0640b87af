//! Generators for the property tests.

use proptest::test_runner::{Config, RngSeed};

use super::random::Random;

/// For `#![proptest_config(seeded(CASES))]`: every run tries the same cases, and writes no file.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn random_word(random: &mut Random, alphabet: &str, length: usize) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    (0..length).map(|_| alphabet[random.below(alphabet.len())]).collect()
}

/// The bytes with a few changed, removed, inserted or cut off; now and then, arbitrary ones.
pub fn mutated(random: &mut Random, original: &[u8]) -> Vec<u8> {
    if random.below(10) == 0 {
        return (0..random.below(200)).map(|_| random.below(256) as u8).collect();
    }
    let mut bytes = original.to_vec();
    for _ in 0..=random.below(3) {
        let at = random.below(bytes.len());
        // Bytes of the original are likelier than arbitrary ones to get far into a parser.
        let byte = if random.below(3) == 0 { random.below(256) as u8 } else { original[random.below(original.len())] };
        match random.below(8) {
            _ if bytes.is_empty() => bytes.push(byte),
            0 => bytes.truncate(at),
            1 | 2 => drop(bytes.remove(at)),
            3 | 4 => bytes.insert(at, byte),
            _ => bytes[at] = byte,
        }
    }
    bytes
}
