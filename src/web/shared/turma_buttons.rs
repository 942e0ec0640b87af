//! Buttons that open a piece of the family table's part, which is fetched only then.

use yew::prelude::*;

use super::embed::Embed;
use crate::logic::calendar::Date;
use crate::logic::link::Address;
use crate::logic::saves::GameId;
use crate::logic::words::language::Language;
use crate::web::hooks::{on, use_language, use_page};
use crate::web::text::Text;
use crate::web::widgets::{Button, Dialog, Kind};

texts! {
    MY_DAY: "Meu dia", "My day";
}

/// The paths at which the part draws them.
pub const OWN_DAY: &str = "own-day";
pub const BRING_STREAK: &str = "bring-streak";
/// Set once the offer has been made.
const STREAK_OFFERED: &str = "streak-offered";

#[derive(PartialEq, Properties)]
struct SheetButtonProps {
    label: Text,
    title: Text,
    kind: Kind,
    path: String,
    words: Language,
}

#[component]
fn SheetButton(SheetButtonProps { label, title, kind, path, words }: &SheetButtonProps) -> Html {
    let (language, is_open) = (use_language(), use_state(|| false));
    let setter = is_open.setter();
    let open = Callback::from(move |is_open| setter.set(is_open));
    html! {
        <>
            <Button kind={*kind} label={label.get(language)} on_press={on(&open, true)} />
            if *is_open {
                <Dialog title={title.get(language)} on_close={on(&open, false)}>
                    <Embed part="turma" address={Address::new(path)} words={*words} />
                </Dialog>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct DayButtonProps {
    pub date: Date,
    pub words: Language,
    #[prop_or_default]
    pub kind: Kind,
}

/// Offers the one message for a whole day.
#[component]
pub fn DayButton(&DayButtonProps { date, words, kind }: &DayButtonProps) -> Html {
    let label = text!("Mandar meu dia", "Send my day");
    html! { <SheetButton {label} title={MY_DAY} {kind} path={format!("{OWN_DAY}/{date}")} {words} /> }
}

#[derive(PartialEq, Properties)]
pub struct StreakButtonProps {
    pub words: Language,
    #[prop_or_default]
    pub kind: Kind,
}

#[component]
pub fn StreakButton(&StreakButtonProps { words, kind }: &StreakButtonProps) -> Html {
    let label = text!("Trazer sequência de outro jogo", "Bring a streak from another game");
    html! { <SheetButton {label} title={text!("Sua sequência", "Your streak")} {kind} path={BRING_STREAK.to_owned()} {words} /> }
}

#[derive(PartialEq, Properties)]
pub struct StreakOfferProps {
    pub won: GameId,
}

/// It is shown after her first win, and never again.
#[component]
pub fn StreakOffer(&StreakOfferProps { won }: &StreakOfferProps) -> Html {
    let page = use_page();
    let is_first = use_memo(won, |_| {
        page.device.run(|world| {
            let is_first = world.saves.setting(STREAK_OFFERED).is_none();
            world.saves.set_setting(STREAK_OFFERED, "yes");
            is_first
        })
    });
    html! { if *is_first { <StreakButton kind={Kind::Quiet} words={won.language} /> } }
}
