//! The part that opens files. Its libraries are large, so it is fetched only when one is chosen.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::parts::{Decoder, Part};
use crate::logic::words::encoding;

pub const DECODER: Part = Part::Decoder(Decoder { text: encoding::decode, text_files_in_zip });

fn text_files_in_zip(zip: &[u8], mut room: usize) -> Option<Vec<Vec<u8>>> {
    let (mut archive, mut texts) = (ZipArchive::new(Cursor::new(zip)).ok()?, Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index(index).ok()?;
        if entry.name_raw().to_ascii_lowercase().ends_with(b".txt") {
            let mut text = Vec::new();
            room -= entry.take(room as u64).read_to_end(&mut text).ok()?;
            texts.push(text);
        }
    }
    Some(texts)
}
