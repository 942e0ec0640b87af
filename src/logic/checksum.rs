//! CRC-32C, for lexicons, links and exported files.

use crc::{CRC_32_ISCSI, Crc};

pub fn crc32c(bytes: &[u8]) -> u32 {
    static CRC_32C: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);
    CRC_32C.checksum(bytes)
}
