//! CRC-32C, for lexicons, links and exported files.
//!
//! The table is computed when first needed. Those of `fst` and the CRC crates are stored, and
//! would add 16 kB that cannot be compressed to the page.

use std::sync::LazyLock;

static TABLE: LazyLock<[u32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| (0..8).fold(byte as u32, |crc, _| (crc >> 1) ^ ((crc & 1) * 0x82f6_3b78)))
});

pub fn crc32c(bytes: &[u8]) -> u32 {
    let table = &*TABLE;
    !bytes.iter().fold(!0, |crc, &byte| (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)])
}

#[cfg(test)]
mod tests {
    #[test]
    fn matches_the_standard_check_value() {
        assert_eq!(super::crc32c(b"123456789"), 0xe306_9283);
    }
}
