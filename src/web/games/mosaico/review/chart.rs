//! The scores' course through a game.

use yew::prelude::*;

use crate::logic::games::mosaico::screens::review::Course;
use crate::logic::words::language::Language;

const WIDTH: f32 = 320.0;
const HEIGHT: f32 = 112.0;
/// Room for the scale on the left, and for a numbered mark at any edge.
const LEFT: f32 = 28.0;
const MARGIN: f32 = 10.0;

/// A line for each player. Hers is the solid one, with her costliest steps numbered on it.
pub fn view(
    course: &Course,
    names: &[String],
    hers: usize,
    marked: &[usize],
    at: Option<usize>,
    language: Language,
) -> Html {
    let totals = || course.steps.iter().flat_map(|step| step.totals);
    let (low, high) = (totals().min().unwrap_or(0).min(0) as f32, totals().max().unwrap_or(0).max(10) as f32);
    let x = |steps: usize| LEFT + (WIDTH - LEFT - MARGIN) * steps as f32 / course.steps.len() as f32;
    let y = |total: f32| HEIGHT - MARGIN - (HEIGHT - 2.0 * MARGIN) * (total - low) / (high - low);
    let number = |value: f32| (value.round() as i32).to_string();

    let line = |player: usize| {
        let own = course.steps.iter().enumerate().filter(|(_, step)| step.player == player);
        let points = own.map(|(index, step)| (index + 1, step.totals[player]));
        let points =
            [(0, 0)].into_iter().chain(points).map(|(steps, total)| [x(steps), y(total as f32)].map(number).join(","));
        html! { <polyline data-hers={(player == hers).then_some("")} points={points.collect::<Vec<_>>().join(" ")} /> }
    };
    let level = |total: f32| {
        html! {
            <g class="level">
                <path d={format!("M{} {}H{}", number(LEFT), number(y(total)), number(WIDTH))} />
                <text x={number(LEFT - 4.0)} y={number(y(total))}>{number(total)}</text>
            </g>
        }
    };
    let mark = |(rank, &step): (usize, &usize)| {
        let place = [x(step + 1), y(course.steps[step].totals[hers] as f32)].map(number).join(" ");
        html! { <g class="mark" transform={format!("translate({place})")}><circle r="8" /><text>{rank + 1}</text></g> }
    };
    let spoken = |(player, name): (usize, &String)| {
        let own = course.steps.iter().filter(|step| step.player == player);
        format!("{name}: {}", own.map(|step| step.totals[player].to_string()).collect::<Vec<_>>().join(", "))
    };
    let spoken = names.iter().enumerate().map(spoken).collect::<Vec<_>>().join(". ");
    html! {
        <svg
            class="course"
            role="img"
            aria-label={text!("Placar, lance a lance. {0}", "The score, move by move. {0}").with(language, &[&spoken])}
            viewBox={format!("0 0 {} {}", number(WIDTH), number(HEIGHT))}
        >
            {for [0.0, (high / 2.0).round(), high].map(level)}
            if let Some(step) = at { <path class="now" d={format!("M{} 0V{}", number(x(step + 1)), number(HEIGHT))} /> }
            {for (0..names.len()).map(line)}
            {for marked.iter().enumerate().map(mark)}
        </svg>
    }
}
