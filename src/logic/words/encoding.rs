//! Text files as editors and spreadsheets save them.

use std::borrow::Cow;

/// Reads UTF-16 with a byte-order mark, UTF-8 with or without one, or else Windows-1252.
///
/// A line that is not UTF-8 is read as Windows-1252 by itself, so that a list pasted together from
/// both kinds of file keeps all its accents.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = match bytes {
        [0xff, 0xfe, rest @ ..] => return utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => return utf16(rest, u16::from_be_bytes).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => rest,
    };
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().copied().map(windows_1252)),
        }
    }
    text.into()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    match byte {
        0x80..=0x9f => FROM_0X80.chars().nth(usize::from(byte - 0x80)).unwrap_or_default(),
        _ => char::from(byte),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "“ação”\nŸ";
        let units = || "\u{feff}“ação”\nŸ".encode_utf16();
        assert_eq!(decode(&units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), text);
        assert_eq!(decode(&units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), text);
        assert_eq!(decode("\u{feff}“ação”\nŸ".as_bytes()), text);
        assert_eq!(decode(b"\x93a\xe7\xe3o\x94\n\x9f"), text);
        assert_eq!(decode(b"\x93a\xe7\xe3o\x94\n\xc5\xb8"), text);
    }
}
