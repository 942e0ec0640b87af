//! Numbers at a glance.

use yew::prelude::*;

use crate::web::text::Text;

/// A labelled bar for each row, scaled to the longest.
pub fn bars(caption: Text, rows: Vec<(String, usize)>) -> Html {
    let longest = rows.iter().map(|row| row.1).max().unwrap_or(0).max(1);
    let bar = |(label, value): (String, usize)| {
        let style = format!("--share:{}%", value * 100 / longest);
        html! {
            <tr>
                <th scope="row">{label}</th>
                <td><span {style} data-zero={(value == 0).then_some("")}>{value}</span></td>
            </tr>
        }
    };
    html! { <table class="bars"><caption>{caption}</caption><tbody>{for rows.into_iter().map(bar)}</tbody></table> }
}

/// Large numbers, each with its name.
pub fn figures(figures: &[(Text, usize)]) -> Html {
    let figure = |&(name, value): &(Text, usize)| html! { <div><dt>{name}</dt><dd>{value}</dd></div> };
    html! { <dl class="figures">{for figures.iter().map(figure)}</dl> }
}
