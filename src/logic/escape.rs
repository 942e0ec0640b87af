//! Percent-encoding, which keeps a player's text inert in saves, exports and addresses.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Leaves only ASCII letters and digits as they are.
pub fn escape(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).collect()
}

/// A `%` that starts no escape stays as it is.
pub fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}
