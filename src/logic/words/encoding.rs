//! Text files as editors and spreadsheets save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The text of a file in any encoding, told as a browser would for a Brazilian site.
///
/// The libraries' tables are heavy, so the page calls this only from the part that it loads for a chosen file.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(b"br"), Utf8Detection::Allow).decode(bytes);
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "“ação”\nPÉ";
        let marked = format!("\u{feff}{text}");
        assert_eq!(decode(&marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), text);
        assert_eq!(decode(&marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), text);
        assert_eq!(decode(marked.as_bytes()), text);
        assert_eq!(decode(text.as_bytes()), text);
        assert_eq!(decode(b"\x93a\xe7\xe3o\x94\nP\xc9"), text);
    }
}
