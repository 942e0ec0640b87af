//! The root: it provides the contexts, and shows the header and the screen of the address.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::header::{self, Header};
use super::not_found::NotFound;
use super::visit::{self, Change, Visit};
use crate::logic::named::Named;
use crate::logic::screen::{Preferences, Theme};
use crate::web::card::Card;
use crate::web::hooks::{Page, Revision};
use crate::web::platform::device::Device;
use crate::web::platform::parts::{Loader, Part};
use crate::web::platform::{address_bar, dom, shell};
use crate::web::shared::PartMissing;
use crate::web::text::common as t;

pub fn run(games: &'static [&'static Card], loader: Loader) {
    yew::set_custom_panic_hook(Box::new(|panic| shell::crashed(&panic.to_string())));
    spawn_local(async move {
        let device = Device::new(loader);
        // The static first screen stays, and takes typing, until the screen that replaces it is here.
        if let Some(part) = shell::part_of(address_bar::current().path()) {
            let _ = device.load_part(&part).await;
        }
        shell::started();
        if let Some(root) = dom::find("#app") {
            yew::Renderer::<App>::with_root_and_props(root, Props { games, device }).render();
        }
    });
}

#[derive(PartialEq, Properties)]
struct Props {
    games: &'static [&'static Card],
    device: Rc<Device>,
}

#[component]
fn App(Props { games, device }: &Props) -> Html {
    let visit = use_reducer_eq(Visit::begin);
    let report = use_memo((), |()| {
        let dispatcher = visit.dispatcher();
        let report = Callback::from(move |change| dispatcher.dispatch(change));
        visit::watch(device, &report);
        report
    });
    let preferences = *use_memo(visit.revision.saves, |_| device.run(|world| world.preferences));
    let page = Rc::new(Page { address: visit.address.clone(), preferences, games, device: device.clone() });
    let screen = screen(&page);
    let is_found = screen.is_some();

    use_effect_with(preferences, apply);
    use_effect_with((page.words(), preferences.words_are_settled), |(words, _)| shell::keep_offline(words.name()));
    use_effect_with(header::document_title(&page, is_found), |title| dom::document().set_title(title));
    use_effect_with(visit.count, |&count| {
        dom::set_attribute("#app", "data-drawn", Some(""));
        if count > 0 {
            dom::focus("main");
            dom::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });

    let game = page.game();
    let main = html! {
        <main key={visit.count} tabindex="-1" data-motif={game.map(Card::motif_name)} style={game.map(Card::style)}>
            {screen.unwrap_or_else(|| html! { <NotFound /> })}
        </main>
    };
    html! {
        <ContextProvider<Rc<Page>> context={page}>
            <ContextProvider<Revision> context={visit.revision}>
                <Header {is_found} on_reopen={report.reform(|()| Change::Navigated)} />
                {vec![main]}
            </ContextProvider<Revision>>
        </ContextProvider<Rc<Page>>>
    }
}

/// `None` if the address has no screen.
fn screen(page: &Page) -> Option<Html> {
    match page.device.part(&shell::part_of(page.address.path())?) {
        Ok(Part::Screens(draw)) => draw(&page.address, page.words()),
        Ok(Part::Decoder(_)) => None,
        Err(waiting) => Some(html! { <div class="page centred"><PartMissing {waiting} /></div> }),
    }
}

fn apply(preferences: &Preferences) {
    let Preferences { page, theme, palette, .. } = *preferences;
    dom::set_attribute("html", "lang", Some(t::LANGUAGE_TAG.get(page)));
    dom::set_attribute("html", "data-theme", (theme != Theme::System).then(|| theme.name()));
    dom::set_attribute("html", "data-palette", Some(palette.name()));
}
