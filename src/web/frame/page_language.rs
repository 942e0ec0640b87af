//! Choosing the page's language.

use yew::prelude::*;

use crate::web::hooks::use_page;
use crate::web::widgets::{Choice, Choices};

#[component]
pub fn PageLanguage() -> Html {
    let page = use_page();
    let language = page.language();
    let choose = Callback::from(move |chosen| page.device.choose_page_language(chosen));
    let label = text!("Idioma da página", "Language of the page").get(language);
    html! { <Choices {label} options={Choice::all(language, language, &choose)} /> }
}
