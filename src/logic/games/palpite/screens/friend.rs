//! Choosing a secret for someone else: to play on this device, or to send as a link.

use crate::logic::games::palpite::challenge::Challenge;
use crate::logic::games::palpite::modes::FRIEND;
use crate::logic::games::palpite::{ClueRule, Difficulty, Palpite, Route, SecretError, parse_secret};
use crate::logic::named::Named;
use crate::logic::saves::GameId;
use crate::logic::screen::{Effect, Screen, Session, Source, Status, World, is_fresh};
use crate::logic::words::language::Language;

/// The game that was last begun on this device.
const CURRENT: &str = "palpite-friend";
/// The form, as `SECONDS RULE SALT SECRET`. The salt is empty until there is a link.
const FORM: &str = "palpite-secret";
/// Far above any secret. More is not kept, so that a stray paste takes no room from the games.
const MOST_KEPT_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub language: Language,
    /// Whether the current game takes the form's place.
    pub resumes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Secret(String),
    Rule(ClueRule),
    PlayHere,
    MakeLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    BadSecret(SecretError),
    LinkReady,
}

pub struct Friend {
    visit: Visit,
    pub secret: String,
    pub rule: ClueRule,
    pub challenge: Option<Challenge>,
    /// The game that is shown in the form's place.
    pub playing: Option<GameId>,
    /// Whether the form has an unfinished game behind it.
    pub can_resume: bool,
    pub status: Status<Note>,
}

impl Screen for Friend {
    type Input = Visit;
    type Action = Action;

    fn open(&visit: &Visit, world: &mut World) -> Friend {
        let current = current(world);
        let mut friend = Friend {
            visit,
            secret: String::new(),
            rule: ClueRule::Simple,
            challenge: None,
            playing: current.filter(|&(_, finished)| visit.resumes && is_fresh(finished, world)).map(|(id, _)| id),
            can_resume: current.is_some_and(|(_, finished)| finished.is_none()),
            status: Status::default(),
        };
        friend.restore_form(world);
        friend
    }

    fn refresh(&mut self, world: &mut World) {
        self.playing = self.playing.and_then(|_| Some(current(world)?.0));
    }

    fn act(&mut self, action: Action, world: &mut World) {
        let sent = self.challenge.take();
        self.status.clear();
        match action {
            Action::Secret(secret) => self.secret = secret,
            Action::Rule(rule) => self.rule = rule,
            Action::PlayHere => self.play_here(world),
            // Asking again gives the same link, so that every result answers one challenge.
            Action::MakeLink => self.make_link(sent.map_or(world.random.next_u64() as u16, |sent| sent.salt)),
        }
        self.keep_form(world);
    }
}

impl Friend {
    /// The game of the typed secret. Without one, the status says why.
    fn game(&mut self) -> Option<Palpite> {
        let secret = parse_secret(&self.secret).map_err(|error| self.status.refuse(Note::BadSecret(error))).ok()?;
        Palpite::new(vec![secret], self.rule, Difficulty::Normal)
    }

    fn play_here(&mut self, world: &mut World) {
        let Some(game) = self.game() else { return };
        let after_current = current(world).map_or(0, |(id, _)| id.serial + 1);
        let id = GameId { mode: FRIEND, language: self.visit.language, serial: world.now.millis.max(after_current) };
        Session::open(Source::Fixed(id), world).save(game, world);
        world.saves.set_bookmark(CURRENT, &id.to_string());
        (self.playing, self.secret) = (Some(id), String::new());
        if !self.visit.resumes {
            world.effects.push(Effect::Show(Route::Friend.address()));
        }
    }

    fn make_link(&mut self, salt: u16) {
        if let Some(game) = self.game() {
            self.challenge = Some(Challenge { language: self.visit.language, salt, game });
            self.status.say(Note::LinkReady);
        }
    }

    fn keep_form(&self, world: &World) {
        let salt = self.challenge.as_ref().map_or(String::new(), |challenge| challenge.salt.to_string());
        let form = format!("{} {} {salt} {}", world.now.seconds(), self.rule.name(), self.secret);
        world.saves.set_bookmark(FORM, if (1..=MOST_KEPT_BYTES).contains(&self.secret.len()) { &form } else { "" });
    }

    /// Only for someone who has just been away: later on, the secret's guesser may be the one looking.
    fn restore_form(&mut self, world: &World) {
        let form = world.saves.bookmark(FORM).unwrap_or_default();
        if let [seconds, rule, salt, secret] = form.splitn(4, ' ').collect::<Vec<_>>()[..]
            && seconds.parse().is_ok_and(|seconds| is_fresh(Some(seconds), world))
            && let Some(rule) = ClueRule::from_name(rule)
        {
            (self.rule, self.secret) = (rule, secret.to_owned());
            if let Ok(salt) = salt.parse() {
                self.make_link(salt);
            }
        }
    }
}

/// The current game, and when it was finished.
fn current(world: &World) -> Option<(GameId, Option<u64>)> {
    let id = GameId::parse(&world.saves.bookmark(CURRENT)?, &[FRIEND])?;
    Some((id, world.saves.counted(id)?.entry.finished))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::games::palpite::screens::play::{self, Play, Start};
    use crate::logic::screen::Rig;
    use crate::logic::words::word::{WordError, word};

    const TAB: Visit = Visit { language: Language::Pt, resumes: true };
    const NEW: Visit = Visit { resumes: false, ..TAB };

    fn after(rig: &mut Rig, visit: Visit, secret: &str, action: Action) -> Friend {
        let mut friend: Friend = rig.open(&visit);
        rig.act(&mut friend, Action::Secret(secret.into()));
        rig.act(&mut friend, action);
        friend
    }

    #[test]
    fn a_hidden_secret_leaves_the_form_and_its_game_is_resumed() {
        let mut rig = Rig::on("2026-12-10");
        let id = after(&mut rig, TAB, " PE\u{301} ", Action::PlayHere).playing.unwrap();
        assert_eq!(rig.open::<Play>(&Start::Saved(id)).game.unwrap().secrets(), [word("pé")]);
        assert_eq!(rig.open::<Friend>(&NEW).secret, "");
        rig.wait(86_400);
        assert_eq!(rig.other_tab().open::<Friend>(&TAB).playing, Some(id));
    }

    #[test]
    fn asking_for_a_new_secret_never_opens_an_old_game() {
        let mut rig = Rig::on("2026-12-10");
        let old = after(&mut rig, TAB, "remar", Action::PlayHere).playing;
        let form: Friend = rig.open(&NEW);
        assert_eq!((form.playing, form.can_resume), (None, true));
        let new = after(&mut rig, NEW, "rimar", Action::PlayHere).playing;
        assert!(new.is_some() && new != old);
        assert_eq!(rig.address, Some(Route::Friend.address()));
    }

    #[test]
    fn a_finished_game_gives_way_to_the_form_after_a_while() {
        let mut rig = Rig::on("2026-12-10");
        let id = after(&mut rig, TAB, "aa", Action::PlayHere).playing.unwrap();
        let (mut game, a) = (rig.open::<Play>(&Start::Saved(id)), play::Action::Type(word("a").letters()[0]));
        [a, a, play::Action::Send].into_iter().for_each(|action| rig.act(&mut game, action));
        assert_eq!(rig.open::<Friend>(&TAB).playing, Some(id));
        rig.wait(600);
        assert_eq!(rig.open::<Friend>(&TAB).playing, None);
    }

    #[test]
    fn a_link_survives_a_reload_and_a_second_tap_but_not_an_edit() {
        let mut rig = Rig::on("2026-12-10");
        let mut friend = after(&mut rig, TAB, "farão", Action::Rule(ClueRule::Counted));
        rig.act(&mut friend, Action::MakeLink);
        let link = friend.challenge.clone().unwrap();
        assert_eq!((link.game.secrets(), link.game.rule()), (&[word("farão")][..], ClueRule::Counted));
        rig.act(&mut friend, Action::MakeLink);
        assert_eq!(rig.other_tab().open::<Friend>(&TAB).challenge, Some(link));
        rig.act(&mut friend, Action::Secret("farol".into()));
        assert_eq!(friend.challenge, None);
        rig.wait(600);
        assert_eq!(rig.open::<Friend>(&TAB).secret, "");
    }

    #[test]
    fn a_bad_secret_is_refused_with_its_cause_and_stays() {
        for (secret, error) in [
            (String::new(), SecretError::NotAWord(WordError::Empty)),
            ("a".into(), SecretError::Length(1)),
            ("a".repeat(16), SecretError::Length(16)),
            ("a".repeat(1001), SecretError::NotAWord(WordError::TooLong)),
            ("bom dia".into(), SecretError::NotAWord(WordError::NotALetter(' '))),
            ("<b>oi".into(), SecretError::NotAWord(WordError::NotALetter('<'))),
        ] {
            for action in [Action::PlayHere, Action::MakeLink] {
                let friend = after(&mut Rig::on("2026-12-10"), TAB, &secret, action);
                assert_eq!((friend.status.note, &friend.secret), (Some(Note::BadSecret(error)), &secret));
                assert!(friend.playing.is_none() && friend.challenge.is_none());
            }
        }
    }
}
