//! What a player is called.

pub const MAX_NAME: usize = 20;

/// A player's name: any text of up to [`MAX_NAME`] code points, on one line. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Tidies the spaces. A name past the limit is refused.
    pub fn new(text: &str) -> Option<Name> {
        // Direction overrides would reorder the sentence around the name.
        let is_gap = |c: char| {
            c.is_whitespace() || c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let name = text.split(is_gap).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        (name.chars().count() <= MAX_NAME).then_some(Name(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_tidied_and_limited() {
        assert_eq!(Name::new("  <b>Ana\n\u{202e} Lu ").unwrap().as_str(), "<b>Ana Lu");
        assert!(Name::new(&"é".repeat(MAX_NAME)).is_some());
        assert_eq!(Name::new(&"a".repeat(MAX_NAME + 1)), None);
    }
}
