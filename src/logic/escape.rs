//! Percent-encoding, which keeps a player's text inert in saves, exports and addresses.

/// Writes each byte that `keep` refuses, and every `%`, as `%XX`. `keep` sees only ASCII.
pub fn escape(text: &str, keep: fn(&u8) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for byte in text.bytes() {
        if byte.is_ascii() && byte != b'%' && keep(&byte) {
            escaped.push(byte.into());
        } else {
            let digit = |value: u8| char::from(b"0123456789ABCDEF"[usize::from(value)]);
            escaped.extend(['%', digit(byte >> 4), digit(byte & 15)]);
        }
    }
    escaped
}

/// Undoes [`escape`]. A `%` that starts no escape stays as it is.
pub fn unescape(text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let Some((&first, after)) = rest.split_first() {
        let digit = |at: usize| char::from(*after.get(at)?).to_digit(16);
        match (first, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => {
                bytes.push((high * 16 + low) as u8);
                rest = &after[2..];
            }
            _ => {
                bytes.push(first);
                rest = after;
            }
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::random::Random;
    use crate::logic::testing::random_word;

    #[test]
    fn any_text_comes_back_whole() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let text = random_word(&mut random, "aF09%| \n?&ç👍", 12);
            let escaped = escape(&text, u8::is_ascii_alphanumeric);
            assert!(escaped.bytes().all(|byte| byte == b'%' || byte.is_ascii_alphanumeric()));
            assert_eq!(unescape(&escaped), text);
        }
    }

    #[test]
    fn broken_escapes_stay_text() {
        assert_eq!(unescape("100% a%2 %zz %c3%a7%"), "100% a%2 %zz ç%");
        assert_eq!(unescape("%ff"), "\u{fffd}");
    }
}
