//! The skill and the luck of a game that need not be hers, with no more of its review.

use super::consultation::Consultation;
use crate::logic::games::palpite::coach::{Coach, Figures, Played, Reply, Request, is_reviewable};
use crate::logic::screen::{Screen, World};
use crate::logic::words::language::Language;
use crate::logic::worker::Answer;

pub struct FiguresScreen {
    pub consultation: Consultation,
    /// A game that cannot be reviewed never gets any.
    pub figures: Option<Figures>,
}

impl Screen for FiguresScreen {
    type Input = (Played, Language);
    type Action = Answer<Coach>;

    fn open((played, language): &Self::Input, world: &mut World) -> Self {
        let mut consultation = Consultation::default();
        if let Some(game) = played.game().filter(is_reviewable) {
            consultation.ask(*language, game.word_length(), Request::Figures(played.clone()), world);
        }
        FiguresScreen { consultation, figures: None }
    }

    fn refresh(&mut self, world: &mut World) {
        self.consultation.refresh(world);
    }

    fn act(&mut self, answer: Answer<Coach>, world: &mut World) {
        if let Some(Reply::Figures(figures)) = self.consultation.hear(answer, world) {
            self.figures = Some(figures);
        }
    }
}
