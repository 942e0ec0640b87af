//! Saving a game as GCG, and opening such a file.

use std::rc::Rc;

use yew::prelude::*;

use crate::logic::games::mosaico::gcg::{self, Fault, MAX_RECORD_BYTES};
use crate::logic::games::mosaico::screens::review::{Action, CourseError, MOST_PLAYERS, MOST_STEPS};
use crate::logic::games::mosaico::{Match, Player, Route};
use crate::logic::screen::Status;
use crate::logic::words::language::Language;
use crate::web::games::mosaico::names;
use crate::web::hooks::{use_language, use_revision};
use crate::web::platform::files::{self, FileError};
use crate::web::text::common;
use crate::web::widgets::{Button, FileField, Kind, Link, StatusLine};

texts! {
    OPEN: "Abrir um arquivo GCG", "Open a GCG file";
}

#[derive(PartialEq, Properties)]
pub struct SaverProps {
    pub played: Rc<Match>,
}

#[component]
pub fn Saver(SaverProps { played }: &SaverProps) -> Html {
    let (language, today, played) = (use_language(), use_revision().today, played.clone());
    let on_press = Callback::from(move |()| {
        let names = Player::BOTH.map(|player| names::public_name(&played, player, language));
        let _ = files::save(&format!("mosaico-{today}.gcg"), &gcg::write(&played.game, [&names[0], &names[1]]));
    });
    html! {
        <div class="row fill">
            <Button label={text!("Salvar em GCG", "Save as GCG").get(language)} {on_press} once=true />
            <Link kind={Kind::Quiet} label={OPEN.get(language)} to={Route::ReviewFile.address()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct OpenerProps {
    pub status: Status<CourseError>,
    /// No file is open yet.
    pub is_first: bool,
    pub act: Callback<Action>,
}

#[component]
pub fn Opener(OpenerProps { status, is_first, act }: &OpenerProps) -> Html {
    let (language, unread) = (use_language(), use_state(|| None));
    let (setter, act) = (unread.setter(), act.clone());
    let on_text = Callback::from(move |text: Result<String, FileError>| {
        setter.set(None);
        match text {
            Ok(text) => act.emit(Action::File(Ok(text))),
            Err(FileError::TooBig) => act.emit(Action::File(Err(CourseError::TooBig))),
            Err(FileError::Unreadable) => setter.set(Some(common::FILE_UNREADABLE)),
            Err(FileError::NoDecoder) => setter.set(Some(common::NO_DECODER)),
        }
    });
    let mut status = status.map(|error| refusal(error, language));
    unread.iter().for_each(|failure| status.refuse(failure.get(language).into()));
    html! {
        <>
            if *is_first {
                <h2>{text!("Rever uma partida", "Review a game").get(language)}</h2>
                <p>
                    {text!(
                        "Jogou em outro lugar? Abra o arquivo GCG da partida e veja, lance a lance, o que dava para jogar. Ele não sai deste aparelho.",
                        "Played somewhere else? Open the game's GCG file and see, move by move, what could have been played. It stays on this device."
                    ).get(language)}
                </p>
            }
            <FileField label={OPEN.get(language)} limit={MAX_RECORD_BYTES} {on_text} />
            <StatusLine {status} />
            <Link kind={Kind::Quiet} label={text!("Partidas jogadas aqui", "Games played here").get(language)} to={Route::History.address()} />
        </>
    }
}

fn refusal(error: &CourseError, language: Language) -> String {
    match error {
        CourseError::TooBig => text!(
            "Esse arquivo passa do limite: 1 MB, {0} lances e {1} jogadores.",
            "That file is past the limit: 1 MB, {0} moves and {1} players."
        )
        .with(language, &[&MOST_STEPS, &MOST_PLAYERS]),
        CourseError::NoMoves => {
            text!("Esse arquivo não tem nenhum lance.", "That file has no moves.").get(language).into()
        }
        CourseError::At(line, fault) => {
            text!("Linha {0}: {1}.", "Line {0}: {1}.").with(language, &[line, &cause(fault, language)])
        }
    }
}

fn cause(fault: &Fault, language: Language) -> String {
    let text = match fault {
        Fault::Stray(text) => {
            return text!("“{0}” não é uma linha de GCG", "“{0}” is no line of GCG").with(language, &[text]);
        }
        Fault::Score { written, worked_out } => {
            return text!("o lance faz {0}, mas o arquivo diz {1}", "the move scores {0}, but the file says {1}")
                .with(language, &[worked_out, written]);
        }
        Fault::Total { written, worked_out } => {
            return text!("o total dá {0}, mas o arquivo diz {1}", "the total is {0}, but the file says {1}")
                .with(language, &[worked_out, written]);
        }
        Fault::NoNick => text!("falta o nome de quem jogou", "the player's name is missing"),
        Fault::Rack(_) => {
            text!("a mão leva até sete peças, de A a Z ou ?", "a rack has up to seven tiles, from A to Z or ?")
        }
        Fault::NoMove => text!("falta o lance", "the move is missing"),
        Fault::Move(_) => text!("essa palavra não cabe nessa casa", "that word doesn't fit on that square"),
        Fault::NoScore | Fault::NotANumber(_) => {
            text!("faltam os pontos ou o total", "the score or the total is missing")
        }
        Fault::NothingToWithdraw => text!("não há lance para retirar", "there is no move to withdraw"),
    };
    text.get(language).into()
}
