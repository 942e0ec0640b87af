//! Just enough of Hunspell's format to list every form of an entry.
//!
//! Flags are single characters, every class combines with every other, and no affix takes a
//! second one. Hunspell's own `unmunch` misreads the flags and invents millions of forms.

use std::collections::HashMap;

/// One line of a `.dic` file.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub stem: &'a str,
    pub flags: &'a str,
}

pub fn entries(dic: &str) -> impl Iterator<Item = Entry<'_>> {
    // The first line is a count.
    dic.lines().skip(1).map(|line| {
        let (stem, flags) = line.trim().split_once('/').unwrap_or((line.trim(), ""));
        Entry { stem, flags }
    })
}

/// One `PFX` or `SFX` line: where the condition holds, `strip` gives way to `add`.
pub struct Rule {
    pub flag: char,
    pub strip: String,
    pub add: String,
    pub condition: String,
    /// What the form is, as in `+P=1,N=s,T=p`. Only Natura says.
    pub tags: String,
}

/// One position of a condition: `a`, `[abc]`, `[^abc]` or `.`.
struct LetterTest {
    letters: Vec<char>,
    negated: bool,
}

fn letter_tests(condition: &str) -> Vec<LetterTest> {
    let mut tests = Vec::new();
    let mut rest = condition.chars().peekable();
    while let Some(next) = rest.next() {
        let (negated, letters) = match next {
            '.' => (true, Vec::new()),
            '[' => (rest.next_if_eq(&'^').is_some(), rest.by_ref().take_while(|&letter| letter != ']').collect()),
            letter => (false, vec![letter]),
        };
        tests.push(LetterTest { letters, negated });
    }
    tests
}

fn passes<'a>(mut tests: impl Iterator<Item = &'a LetterTest>, mut letters: impl Iterator<Item = char>) -> bool {
    tests.all(|test| {
        let letter = letters.next();
        letter.is_some_and(|letter| test.letters.contains(&letter) != test.negated)
    })
}

type Classes = HashMap<char, Vec<(Rule, Vec<LetterTest>)>>;

#[derive(Default)]
pub struct Affixes {
    prefixes: Classes,
    suffixes: Classes,
}

impl Affixes {
    /// Reads an `.aff` file, keeping the rules that `wanted` approves.
    pub fn parse(aff: &str, wanted: impl Fn(&Rule) -> bool) -> Self {
        let mut affixes = Self::default();
        for line in aff.lines() {
            let fields: Vec<&str> = line.split_whitespace().collect();
            // A class's header has only four fields.
            let [kind @ ("PFX" | "SFX"), flag, strip, add, condition, ..] = fields[..] else {
                continue;
            };
            let text = |field: &str| if field == "0" { "" } else { field }.to_owned();
            let rule = Rule {
                flag: flag.chars().next().unwrap_or_default(),
                strip: text(strip),
                add: text(add.split('/').next().unwrap_or(add)),
                condition: condition.to_owned(),
                tags: fields.get(5).copied().unwrap_or_default().to_owned(),
            };
            if wanted(&rule) {
                let classes = match kind {
                    "PFX" => &mut affixes.prefixes,
                    _ => &mut affixes.suffixes,
                };
                let class = classes.entry(rule.flag).or_default();
                class.push((rule, letter_tests(condition)));
            }
        }
        affixes
    }

    /// The stem and its suffixed forms.
    pub fn inflections(&self, entry: Entry) -> Vec<String> {
        let suffixed = self.suffixed(entry).into_iter().map(|(form, _)| form);
        [entry.stem.to_owned()].into_iter().chain(suffixed).collect()
    }

    /// Each suffixed form, with the rule that makes it.
    pub fn suffixed(&self, entry: Entry) -> Vec<(String, &Rule)> {
        let mut forms = Vec::new();
        for (rule, tests) in rules(&self.suffixes, entry) {
            if let Some(base) = entry.stem.strip_suffix(&rule.strip)
                && passes(tests.iter().rev(), entry.stem.chars().rev())
            {
                forms.push((format!("{base}{}", rule.add), rule));
            }
        }
        forms
    }

    /// The inflections, each also with every prefix that the entry takes.
    pub fn forms(&self, entry: Entry) -> Vec<String> {
        let mut forms = self.inflections(entry);
        let mut prefixed = Vec::new();
        for (rule, tests) in rules(&self.prefixes, entry) {
            for form in &forms {
                if let Some(base) = form.strip_prefix(&rule.strip)
                    && passes(tests.iter(), form.chars())
                {
                    prefixed.push(format!("{}{base}", rule.add));
                }
            }
        }
        forms.append(&mut prefixed);
        forms
    }
}

fn rules<'a>(classes: &'a Classes, entry: Entry) -> impl Iterator<Item = &'a (Rule, Vec<LetterTest>)> {
    let flags = entry.flags.chars();
    flags.filter_map(|flag| classes.get(&flag)).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    const AFF: &str = "\
        PFX À Y 2\nPFX À 0 re [^r]\nPFX À 0 rer r\n\
        SFX B Y 3\nSFX B 0 s [aeo]\nSFX B ão ões ão\nSFX B l is/Ý [^e]l\n";

    fn forms(line: &str, wanted: fn(&Rule) -> bool) -> Vec<String> {
        let dic = format!("1\n{line}\n");
        let entry = entries(&dic).next().unwrap();
        Affixes::parse(AFF, wanted).forms(entry)
    }

    #[test]
    fn a_prefix_goes_on_the_stem_and_on_every_suffixed_form() {
        let expected = ["forma", "formas", "reforma", "reformas"];
        assert_eq!(forms("forma/BÀ", |_| true), expected);
    }

    #[test]
    fn a_rule_needs_its_flag_and_its_condition() {
        assert_eq!(forms("forma", |_| true), ["forma"]);
        assert_eq!(forms("canal/B", |_| true), ["canal", "canais"]);
        assert_eq!(forms("papel/B", |_| true), ["papel"]);
        assert_eq!(forms("l/B", |_| true), ["l"]);
    }

    #[test]
    fn an_unwanted_rule_makes_no_form() {
        assert_eq!(forms("ação/B", |rule| rule.add != "s"), ["ação", "ações"]);
    }
}
