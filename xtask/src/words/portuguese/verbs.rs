//! Conjugation, from Natura, whose rules say each form's tense and person. VERO's don't.

use std::collections::HashMap;

use pecinhas::internals::words::meaning::Relation;

use crate::words::headwords::{Headword, Tag};
use crate::words::hunspell::{Affixes, Entry};
use crate::words::paradigm::Form;
use crate::words::spelling::encode;
use crate::words::vocabulary::Vocabulary;

/// A verb is common if its infinitive is among this many of the most frequent words.
const COMMON_RANK: usize = 6_000;
/// Likewise for a frequent one.
const FREQUENT_RANK: usize = 20_000;
/// Natura's flags for a verb that it lacks. Each rule fits only the endings that it is for.
const REGULAR_VERB: &str = "XY";
const VERB_IN_EAR: &str = "ZY";
const PREFIXES: [&str; 6] = ["re", "des", "pre", "contra", "entre", "sobre"];

/// How well known a verb must be for people to use one of its forms.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Usage {
    Any,
    /// A verb whose infinitive the subtitles have.
    Known,
    Frequent,
    Common,
    /// Tu, vós and the simple pluperfect.
    Never,
}

pub struct Conjugations<'a> {
    affixes: Affixes,
    flags: HashMap<&'a str, &'a str>,
    /// The forms that no rule gives, with their tags.
    irregular: HashMap<&'a str, Vec<(&'a str, &'a str)>>,
    intransitive: Vec<&'a str>,
}

impl<'a> Conjugations<'a> {
    pub fn read(aff: &str, dic: &'a str) -> Self {
        let affixes = Affixes::parse(aff, |rule| "XYZK".contains(rule.flag));
        let mut this = Self { affixes, flags: HashMap::new(), irregular: HashMap::new(), intransitive: Vec::new() };
        for (entry, tags) in dic.lines().filter_map(|line| line.split_once('\t')) {
            let (word, flags) = entry.split_once('/').unwrap_or((entry, ""));
            match tags.trim_matches(['[', ']']).split('$').collect::<Vec<_>>()[..] {
                [own] if tag(own, "CAT") == "v" => {
                    this.flags.insert(word, flags);
                    this.intransitive.extend((tag(own, "TR") == "i").then_some(word));
                }
                [_, verb, of_verb, own] if tag(of_verb, "CAT") == "v" => {
                    this.irregular.entry(verb).or_default().push((word, own));
                }
                _ => {}
            }
        }
        this
    }

    pub fn forms(&self, verb: &Headword, vocabulary: &Vocabulary) -> Vec<Form> {
        let reach = match vocabulary.rank(&verb.key) {
            ..COMMON_RANK => Usage::Common,
            COMMON_RANK..FREQUENT_RANK => Usage::Frequent,
            usize::MAX => Usage::Any,
            _ => Usage::Known,
        };
        let is_impersonal = verb.is(Tag::Impersonal);
        let has_no_passive = is_impersonal || self.intransitive.contains(&verb.word.as_str());
        let forms = self.tagged_forms(&verb.word).into_iter().filter_map(|(word, tags)| {
            let word = encode(&word)?;
            let usage = usage(tags);
            let is_unnatural = match tag(tags, "T") {
                // Only a compound tense needs TIRITADO, and nobody builds one on a rare verb.
                "ppa" => has_no_passive && (reach == Usage::Any || !word.ends_with(b"o")),
                "g" => false,
                "i" => is_impersonal,
                _ => is_impersonal && !tag(tags, "P").contains('3'),
            };
            let is_heard = usage != Usage::Never && !is_impersonal && vocabulary.is_ranked(&word);
            Some(Form {
                word,
                relation: Relation::VerbForm,
                is_everyday: is_heard || (usage <= reach && !is_unnatural),
            })
        });
        forms.collect()
    }

    fn tagged_forms(&self, verb: &str) -> Vec<(String, &str)> {
        let regular = if verb.ends_with("ear") { VERB_IN_EAR } else { REGULAR_VERB };
        let flags = self.flags.get(verb).copied();
        // Natura leaves a verb such as refazer to the flags of fazer.
        for prefix in PREFIXES.iter().filter(|_| flags.is_none()) {
            if let Some(base) = verb.strip_prefix(prefix).filter(|base| self.flags.contains_key(base)) {
                let forms = self.tagged_forms(base).into_iter();
                return forms.map(|(form, tags)| (format!("{prefix}{form}"), tags)).collect();
            }
        }
        // Natura gives some regular verbs only part of their conjugation.
        let is_irregular = |flags: &&str| flags.contains(['K', 'Z']) || self.irregular.contains_key(verb);
        let forms = self.affixes.suffixed(Entry { stem: verb, flags: flags.filter(is_irregular).unwrap_or(regular) });
        let forms = forms.into_iter().map(|(form, rule)| (form, rule.tags.as_str()));
        let irregular = self.irregular.get(verb).into_iter().flatten();
        forms.chain(irregular.map(|&(form, tags)| (form.to_owned(), tags))).collect()
    }
}

/// A value in tags such as `+P=1,N=s,T=p`, or nothing.
fn tag<'a>(tags: &'a str, name: &str) -> &'a str {
    tags.split([',', '+']).find_map(|tag| tag.strip_prefix(name)?.strip_prefix('=')).unwrap_or_default()
}

fn usage(tags: &str) -> Usage {
    // The tenses are: present, perfect, imperfect, pluperfect, future, conditional, the subjunctives (pc, pic
    // and fc), imperative, personal infinitive, gerund and participle.
    match (tag(tags, "T"), tag(tags, "P"), tag(tags, "N")) {
        ("pmp", ..) | (_, "2", _) => Usage::Never,
        ("ppa", _, number) if number == "p" || tag(tags, "G") == "f" => Usage::Known,
        ("g" | "ppa", ..) | ("p" | "pp", "3", _) | ("pi", _, "s") => Usage::Any,
        ("p" | "pp" | "pc", _, "s") | ("pi" | "i", "3", _) | ("f", "3", "s") => Usage::Known,
        ("p" | "pp", ..) | ("c" | "pic", _, "s") => Usage::Frequent,
        _ => Usage::Common,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::spelling::decode;

    const AFF: &str = "SFX X ar o ar +P=1,N=s,T=p\nSFX X r s ar +P=2,N=s,T=p\nSFX X r 0 ar +P=3,N=s,T=p\n\
                       SFX Y 0 a ar +P=1_3,N=s,T=pmp\nSFX Y 0 íamos ar +P=1,N=p,T=c\n";
    const DIC: &str = "2\ndar/L\t[CAT=v,T=inf,TR=_]\ndeu/L\t[$dar$CAT=v,T=inf,TR=_$P=3,N=s,T=pp]\n";

    fn everyday(line: &str, frequent: &str) -> String {
        let forms = Conjugations::read(AFF, DIC).forms(&Headword::parse(line).unwrap(), &Vocabulary::of(frequent));
        forms.iter().filter(|form| form.is_everyday).map(|form| decode(&form.word)).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_commoner_verb_has_more_everyday_forms_but_never_tu_or_the_pluperfect() {
        assert_eq!(everyday("zerar v: anular", ""), "zera");
        assert_eq!(everyday("zerar v: anular", "zero"), "zero zera");
        assert_eq!(everyday("zerar v: anular", "zerar zeras zerara"), "zero zera zeraríamos");
        assert_eq!(everyday("nevar d: cair gelo", "nevar"), "neva");
    }

    #[test]
    fn the_first_person_plural_needs_a_frequent_verb() {
        assert!(usage("+P=1,N=s,T=p") == Usage::Known);
        assert!(usage("+P=1,N=p,T=p") == Usage::Frequent);
    }

    #[test]
    fn an_irregular_verb_lends_its_forms_to_a_prefixed_one() {
        assert_eq!(everyday("desdar v: tomar de volta", ""), "desdeu");
    }
}
