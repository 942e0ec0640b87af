//! The lines of `data/headwords`: `bom a boa/f boas/g: que tem qualidade | que faz o bem`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pecinhas::internals::words::meaning::Relation;

use super::spelling::{Key, decode, listed_key};

const MOST_SENSES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Noun,
    /// A Portuguese noun that also has a feminine.
    Gendered,
    Uncountable,
    Adjective,
    /// An English adjective that takes -er and -est.
    Comparable,
    Verb,
    /// A Portuguese verb used only in the third person.
    Impersonal,
    Uninflected,
    /// Defined, but not familiar.
    Rare,
}

impl Tag {
    fn parse(text: &str) -> Result<Tag> {
        Ok(match text {
            "n" => Tag::Noun,
            "f" => Tag::Gendered,
            "u" => Tag::Uncountable,
            "a" => Tag::Adjective,
            "c" => Tag::Comparable,
            "v" => Tag::Verb,
            "d" => Tag::Impersonal,
            "x" => Tag::Uninflected,
            "r" => Tag::Rare,
            _ => bail!("`{text}` is not a tag"),
        })
    }
}

#[derive(Debug)]
pub struct Headword {
    pub word: String,
    pub key: Key,
    tags: Vec<Tag>,
    /// Forms that no rule gives.
    pub irregular: Vec<(Key, Relation)>,
    /// Words that a rule would take for its forms.
    pub look_alikes: Vec<Key>,
}

pub type Headwords = BTreeMap<Key, Headword>;

impl Headword {
    pub fn is(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    pub fn is_look_alike(&self, word: &str) -> bool {
        self.look_alikes.iter().any(|key| decode(key) == word)
    }

    pub fn parse(line: &str) -> Result<Headword> {
        let (head, senses) = line.split_once(": ").context("a line is `headword TAGS: sense | sense`")?;
        let mut fields = head.split(' ');
        let word = fields.next().unwrap_or_default().to_owned();
        let tags = fields.next().context("it has no tags")?.split(',').map(Tag::parse).collect::<Result<_>>()?;
        let (mut irregular, mut look_alikes) = (Vec::new(), Vec::new());
        for field in fields {
            match (field.strip_prefix('-'), field.split_once('/')) {
                (Some(look_alike), _) => look_alikes.push(listed_key(look_alike)?),
                (_, Some((form, code))) => {
                    let relation = code.parse().ok().and_then(Relation::from_code);
                    irregular
                        .push((listed_key(form)?, relation.with_context(|| format!("`{code}` is not a relation"))?));
                }
                _ => bail!("`{field}` is neither `form/RELATION` nor `-form`"),
            }
        }
        ensure!(senses.split(" | ").count() <= MOST_SENSES, "{word} has more than {MOST_SENSES} senses");
        let is_plain = |sense: &str| !sense.is_empty() && sense == sense.trim() && !sense.contains(['|', '\t']);
        ensure!(senses.split(" | ").all(is_plain), "senses are parted by ` | `, and none is empty");
        let mut used = senses.split(|c: char| !c.is_alphabetic());
        ensure!(used.all(|used| used.to_lowercase() != word), "a meaning of {word} uses the word itself");
        Ok(Headword { key: listed_key(&word)?, word, tags, irregular, look_alikes })
    }
}

pub fn read(root: &Path, language: &str) -> Result<Headwords> {
    let mut headwords = Headwords::new();
    for letter in 'a'..='z' {
        let path = format!("data/headwords/{language}/{letter}.txt");
        let text = fs::read_to_string(root.join(&path)).with_context(|| format!("cannot read {path}"))?;
        add(&mut headwords, &text).context(path)?;
    }
    Ok(headwords)
}

fn add(headwords: &mut Headwords, text: &str) -> Result<()> {
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
        let headword = Headword::parse(line).with_context(|| format!("line {number}"))?;
        if let Some(twin) = headwords.insert(headword.key.clone(), headword) {
            bail!("line {number}: {} is listed twice", twin.word);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_tags_and_exceptions() {
        let headword = Headword::parse("bom a,r boa/f -bons: que tem qualidade | que faz o bem").unwrap();
        assert!(headword.is(Tag::Adjective) && headword.is(Tag::Rare) && !headword.is(Tag::Noun));
        assert_eq!(headword.irregular, [(b"boa".to_vec(), Relation::Feminine)]);
        assert_eq!(headword.look_alikes, [b"bons"]);
    }

    #[test]
    fn a_bad_line_is_named_with_its_cause() {
        for (text, cause) in [
            ("sol n astro", "line 1: a line is"),
            ("\nsol q: astro", "line 2: `q` is not a tag"),
            ("Sol n: astro", "`Sol` is not 2 to 15"),
            ("sol n sóis: astro", "`sóis` is neither"),
            ("sol n sóis/z: astro", "`z` is not a relation"),
            ("sol n: a | b | c | d", "more than 3 senses"),
            ("sol n: astro|nota", "parted by"),
            ("sol n: luz do Sol", "uses the word itself"),
            ("sol n: astro\nsol n: nota", "line 2: sol is listed twice"),
        ] {
            let message = format!("{:#}", add(&mut Headwords::new(), text).unwrap_err());
            assert!(message.contains(cause), "{message}");
        }
    }
}
