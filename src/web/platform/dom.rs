//! The few things that Yew leaves to the document: focus, taps, form values, and what only some browsers have.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlElement, HtmlInputElement, MouseEvent, Window};

use crate::logic::named::Named;
use crate::logic::words::language::Language;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// `None` removes it.
pub fn set_attribute(selector: &str, name: &str, value: Option<&str>) {
    if let Some(element) = find(selector) {
        let _ = value.map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, value));
    }
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        call(&element, "focus", &object(&[("preventScroll", &JsValue::TRUE)]));
    }
}

/// Scrolls no further than it takes to show an element.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        call(&element, "scrollIntoView", &object(&[("block", &"nearest".into())]));
    }
}

/// Whether the focus has nowhere to be, as happens when its element leaves the page.
pub fn focus_is_lost() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
}

/// Many buttons leave the page when pressed. Their focus then goes to the screen, and not back to the page's top.
pub fn keep_focus_after(event: &Event) {
    let pressed: web_sys::Node = JsValue::from(event.target()).unchecked_into();
    let restore = move || {
        if !pressed.is_connected() && focus_is_lost() {
            focus("main");
        }
    };
    gloo_timers::callback::Timeout::new(0, restore).forget();
}

/// Lets go of a focused link or button, so that Enter goes to the game.
pub fn release_focus() {
    if let Some(element) = find("a:focus, button:focus, select:focus, summary:focus") {
        let _ = element.unchecked_into::<HtmlElement>().blur();
    }
}

/// For a `mousedown`: a tapped key or tile takes no focus, so that a physical Enter still sends the word.
pub fn leave_focus_with_the_game(event: MouseEvent) {
    event.prevent_default();
    release_focus();
}

/// Lets taps pass through a control for a while. The first screen is spared: it only replaces its own static copy.
///
/// Chromium can leave a control deaf for good if its parent does this at the same time, so a screen uses [`cover`].
pub fn ignore_taps(element: &Element, millis: u32) {
    if let Ok(Some(_)) = element.closest("[data-drawn]") {
        hold_pointer_events(element, "none", &millis.into());
    }
}

/// Catches every tap on the page for a while.
pub fn cover(millis: u32) {
    if let Some(app) = find("#app") {
        hold_pointer_events(
            &app,
            "auto",
            &object(&[("duration", &millis.into()), ("pseudoElement", &"::after".into())]),
        );
    }
}

fn hold_pointer_events(element: &Element, value: &str, options: &JsValue) {
    if let Some(animate) = property(element, "animate") {
        let frames = object(&[("pointerEvents", &js_sys::Array::of2(&value.into(), &value.into()))]);
        let _ = animate.unchecked_into::<js_sys::Function>().call2(element, &frames, options);
    }
}

/// The first of the browser's languages that the page has.
pub fn browser_language() -> Option<Language> {
    let of_tag = |tag: String| Language::from_name(&tag.split('-').next()?.to_ascii_lowercase());
    window().navigator().languages().iter().find_map(|tag| of_tag(tag.as_string()?))
}

/// Whether the browser asks for nothing to be downloaded before it is needed.
pub fn saves_data() -> bool {
    property(&window().navigator(), "connection").is_some_and(|connection| property(&connection, "saveData").is_some())
}

/// Whether an event comes from an element that matches the selector, or from inside one.
pub fn comes_from(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// The value of the input, select or text area that an event comes from.
pub fn value(event: &Event) -> String {
    property(&event.target().into(), "value").and_then(|value| value.as_string()).unwrap_or_default()
}

pub fn input(event: &Event) -> HtmlInputElement {
    JsValue::from(event.target()).unchecked_into()
}

/// A property that not every browser has.
pub fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

/// Calls a method that not every browser has, and gives the future of its promise, if it returns one.
pub fn call(object: &JsValue, method: &str, argument: &JsValue) -> Option<wasm_bindgen_futures::JsFuture> {
    let promise = property(object, method)?.unchecked_into::<js_sys::Function>().call1(object, argument).ok()?;
    Some(promise.dyn_into::<js_sys::Promise>().ok()?.into())
}

/// A plain object with these properties.
pub fn object(properties: &[(&str, &JsValue)]) -> JsValue {
    let object = js_sys::Object::new().into();
    for (name, value) in properties {
        let _ = js_sys::Reflect::set(&object, &(*name).into(), value);
    }
    object
}
