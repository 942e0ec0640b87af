//! The worker's end. It keeps nothing between requests: reading a book takes a millisecond or two.

use super::messages::{Reply, Request, Task};
use super::{advising, reviewing};
use crate::logic::games::palpite::coach::engine::rank;
use crate::logic::games::palpite::coach::{Tier, Vocabulary};
use crate::logic::words::lexicon::Lexicon;
use crate::web::platform::worker::{reply, serve};
use crate::web::text;

pub fn run_worker() {
    serve(|request, files| reply(&answer(request, files).unwrap_or(Reply::Damaged)));
}

fn answer(Request { task, language, difficulty }: Request, files: Vec<Vec<u8>>) -> Option<Reply> {
    text::set_language(language);
    let mut files = files.into_iter();
    let mut vocabulary = Vocabulary::read(str::from_utf8(&files.next()?).ok()?)?;
    if let (Some(all), Some(blocked)) = (files.next(), files.next()) {
        vocabulary.widen(Lexicon::open(all).ok()?, &Lexicon::open(blocked).ok()?);
    }
    match task {
        Task::Review { secret, guesses } => {
            reviewing::run(&vocabulary, &secret, &guesses, difficulty, &mut |card| reply(&Reply::Turn(card)))
        }
        Task::Assist(sheet) => Some(advising::run(&vocabulary, &sheet.clues(), difficulty)),
        Task::Rank => {
            let ranked = rank(vocabulary.words(Tier::Answers), vocabulary.words(Tier::Familiar));
            Some(Reply::BestOpener(vocabulary.spell(ranked.first()?.guess).into()))
        }
    }
}
