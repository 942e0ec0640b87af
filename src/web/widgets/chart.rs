//! Numbers at a glance.

use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Bar {
    pub label: String,
    pub value: usize,
    /// It stands out, as the game just played does.
    pub is_current: bool,
}

#[derive(PartialEq, Properties)]
pub struct BarsProps {
    pub caption: AttrValue,
    pub bars: Vec<Bar>,
}

/// A labelled bar for each row, scaled to the longest.
#[component]
pub fn Bars(BarsProps { caption, bars }: &BarsProps) -> Html {
    let longest = bars.iter().map(|bar| bar.value).max().unwrap_or(0).max(1);
    let row = |Bar { label, value, is_current }: &Bar| {
        let style = format!("--share:{}%", value * 100 / longest);
        html! {
            <tr aria-current={is_current.then_some("true")}>
                <th scope="row">{label}</th>
                <td><span {style} data-zero={(*value == 0).then_some("")}>{value}</span></td>
            </tr>
        }
    };
    html! { <table class="bars"><caption>{caption}</caption><tbody>{for bars.iter().map(row)}</tbody></table> }
}

#[derive(PartialEq, Properties)]
pub struct FiguresProps {
    /// Each one's name and value.
    pub figures: Vec<(&'static str, String)>,
}

/// Large numbers.
#[component]
pub fn Figures(FiguresProps { figures }: &FiguresProps) -> Html {
    let figure = |(name, value): &(&'static str, String)| html! { <div><dt>{*name}</dt><dd>{value}</dd></div> };
    html! { <dl class="figures">{for figures.iter().map(figure)}</dl> }
}
