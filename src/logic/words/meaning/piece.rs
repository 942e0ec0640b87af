//! Finding a word in one piece. A look-up reads the start of each of its thousand or so headwords.
//!
//! A piece is its patterns, an empty line, and its headwords, commonest first:
//!
//! ```text
//! 1 o/i os/p a/f as/g íssimo/S
//!
//! belo 0 muito bonito|agradável
//! ```
//!
//! A pattern says how many letters to cut from a headword, and then each ending with its
//! [`Relation::code`], in capitals if the form is rare. A headword names its pattern by position.

use super::{Meaning, Relation};
use crate::logic::words::letter::Letter;
use crate::logic::words::word::Word;

pub struct Piece<'a>(Vec<Entry<'a>>);

struct Entry<'a> {
    headword: &'a str,
    /// What all of its forms start with.
    stem: &'a str,
    endings: &'a str,
    senses: &'a str,
}

impl<'a> Piece<'a> {
    pub fn read(text: &'a str) -> Piece<'a> {
        let mut lines = text.lines();
        let patterns: Vec<&str> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
        Piece(lines.filter_map(|line| Entry::read(line, &patterns)).collect())
    }

    /// The meanings of a word's letters, commonest first. Accents, if the word has any, say which is meant.
    pub fn find(&self, word: &Word) -> Vec<Meaning> {
        let mut found: Vec<(bool, Meaning)> = self.0.iter().filter_map(|entry| entry.meaning_of(word)).collect();
        found.sort_by_key(|(is_rare, meaning)| (is_respelt(word, &meaning.form), *is_rare));
        found.into_iter().map(|(_, meaning)| meaning).collect()
    }
}

impl<'a> Entry<'a> {
    fn read(line: &'a str, patterns: &[&'a str]) -> Option<Entry<'a>> {
        let (headword, rest) = line.split_once(' ')?;
        let (pattern, senses) = rest.split_once(' ')?;
        let (cut, endings) = patterns.get(pattern.parse::<usize>().ok()?)?.split_once(' ')?;
        let mut stem = headword.chars();
        for _ in 0..cut.parse::<usize>().ok()? {
            stem.next_back()?;
        }
        Some(Entry { headword, stem: stem.as_str(), endings, senses })
    }

    /// Whether the form is rare, and its meaning.
    fn meaning_of(&self, word: &Word) -> Option<(bool, Meaning)> {
        let rest = after(self.stem, word.letters())?;
        let endings = self.endings.split(' ').filter_map(|ending| ending.split_once('/'));
        let endings = endings.filter(|(ending, _)| after(ending, rest).is_some_and(<[Letter]>::is_empty));
        let forms = endings.filter_map(|(ending, code)| {
            Some((Word::parse(&[self.stem, ending].concat()).ok()?, code.chars().next()?))
        });
        let (form, code) = forms.min_by_key(|(form, code)| (is_respelt(word, form), code.is_ascii_uppercase()))?;
        let relation = Relation::from_code(code.to_ascii_lowercase())?;
        let senses = self.senses.split('|').map(str::to_owned).collect();
        Some((
            code.is_ascii_uppercase(),
            Meaning { form, headword: Word::parse(self.headword).ok()?, relation, senses },
        ))
    }
}

/// The letters that follow `start`, if they start with it.
fn after<'a>(start: &str, letters: &'a [Letter]) -> Option<&'a [Letter]> {
    start.chars().try_fold(letters, |letters, c| letters.strip_prefix(&[Letter::fold(c)?]))
}

/// People leave accents out, so only a word that has some can disagree with a form.
fn is_respelt(word: &Word, form: &Word) -> bool {
    !word.as_str().is_ascii() && word != form
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::word::word;

    const PIECE: &str = "0 /i s/p\n2 ar/i a/v as/V ou/v\n\nforça 0 vigor|energia\nforçar 1 obrigar\nforca 0 corda\n";

    fn headwords(text: &str) -> Vec<String> {
        Piece::read(PIECE).find(&word(text)).iter().map(|meaning| meaning.headword.to_string()).collect()
    }

    #[test]
    fn a_form_leads_to_its_headword() {
        let senses = vec!["obrigar".to_owned()];
        let expected =
            Meaning { form: word("forçou"), headword: word("forçar"), relation: Relation::VerbForm, senses };
        assert_eq!(Piece::read(PIECE).find(&word("FORCOU")), [expected]);
        assert_eq!(Piece::read(PIECE).find(&word("força"))[0].senses, ["vigor", "energia"]);
    }

    #[test]
    fn the_commonest_comes_first_and_rare_forms_last() {
        assert_eq!(headwords("forca"), ["força", "forçar", "forca"]);
        assert_eq!(headwords("forcas"), ["força", "forca", "forçar"]);
    }

    #[test]
    fn accents_choose_between_headwords() {
        assert_eq!(headwords("forças"), ["força", "forçar", "forca"]);
    }

    #[test]
    fn part_of_a_form_is_no_form() {
        for text in ["for", "forc", "forcass"] {
            assert_eq!(headwords(text), [""; 0], "{text}");
        }
    }

    #[test]
    fn a_damaged_piece_never_panics() {
        for (at, _) in PIECE.char_indices() {
            assert!(Piece::read(&PIECE[..at]).find(&word("forca")).len() <= 3);
        }
        assert_eq!(Piece::read("9 a/i\n\nsol 0 astro\nlua 7 satélite").find(&word("a")), []);
    }
}
