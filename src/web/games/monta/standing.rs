//! How near she is to the goal.

use yew::prelude::*;

use crate::logic::games::monta::{LADDER, Rank, Rung};
use crate::logic::words::language::Language;
use crate::web::hooks::use_language;
use crate::web::text::{Label, Text};

texts! {
    GOAL: "Meta: {0}", "Goal: {0}";
    METER: "Sua melhor palavra, comparada à meta", "Your best word against the goal";
    FIRST_STEP: "Toque ou digite. Errar não custa nada.", "Tap or type. Wrong tries are free.";
    NEXT_STEP: "Para subir: {0} pontos e {1} letras ou mais", "Next: {0} points and {1} letters or more";
    LAST_STEP: "Agora só falta a meta", "Only the goal is left";
}

impl Label for Rank {
    fn label(self) -> Text {
        match self {
            Rank::Start => text!("Mãos à obra", "Off you go"),
            Rank::Fair => text!("Bom começo", "Good start"),
            Rank::Good => text!("Esquentando", "Warming up"),
            Rank::Great => text!("Muito bom", "Very good"),
            Rank::Close => text!("Quase lá", "Almost there"),
            Rank::Goal => text!("Na mosca", "Spot on"),
            Rank::Beyond => text!("Além da meta", "Beyond the goal"),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct StandingProps {
    pub rank: Rank,
    pub score: u32,
    pub goal: u32,
    /// A line below the ladder.
    pub remark: Option<String>,
}

/// What the next rank takes, until the goal.
pub fn next_step(rank: Rank, goal: u32, language: Language) -> Option<String> {
    rank.next().map(|rung| match rung.rank {
        Rank::Fair => FIRST_STEP.get(language).into(),
        Rank::Goal => LAST_STEP.get(language).into(),
        _ => NEXT_STEP.with(language, &[&rung.points(goal), &rung.letters]),
    })
}

#[component]
pub fn Standing(&StandingProps { rank, score, goal, ref remark }: &StandingProps) -> Html {
    let language = use_language();
    let step = |rung: Rung| html! { <i data-reached={(rank >= rung.rank).then_some("")} /> };
    html! {
        <div class="standing" data-won={(rank >= Rank::Goal).then_some("")}>
            <span class="count" style={format!("--count-to:{score}")} aria-hidden="true" />
            <b>{rank.label().get(language)}</b>
            <b class="goal">{GOAL.with(language, &[&goal])}</b>
            <div
                class="ladder"
                role="meter"
                aria-label={METER.get(language)}
                aria-valuemin="0"
                aria-valuemax={goal.max(score).to_string()}
                aria-valuenow={score.to_string()}
            >
                {for LADDER.map(step)}
            </div>
            if let Some(remark) = remark { <small>{remark}</small> }
        </div>
    }
}
