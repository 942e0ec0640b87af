//! Buttons, and links that look like them.

use strum::IntoStaticStr;
use web_sys::Element;
use yew::prelude::*;

use super::icon::{Icon, IconView};
use crate::logic::link::Address;
use crate::web::hooks::use_page;
use crate::web::platform::dom;

/// Longer than the gap between the two taps of a double tap.
pub const SECOND_TAP_MILLIS: u32 = 350;

/// A `data-kind` of `styles/controls.css`.
#[derive(Clone, Copy, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Primary,
    #[default]
    Plain,
    Quiet,
    Danger,
    Chip,
    /// Its label is only spoken.
    Icon,
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub label: AttrValue,
    /// Without one, it submits its form.
    #[prop_or_default]
    pub on_press: Option<Callback<()>>,
    #[prop_or_default]
    pub kind: Kind,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// It keeps the focus and its place, and does nothing.
    #[prop_or_default]
    pub disabled: bool,
    /// A double tap counts as one.
    #[prop_or_default]
    pub once: bool,
    /// How long it takes no tap, after it appears or its label changes.
    #[prop_or(SECOND_TAP_MILLIS)]
    pub calm_millis: u32,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let &ButtonProps { kind, icon, disabled, once, .. } = props;
    let node = use_calm(&props.label, props.calm_millis);
    let (pressed, on_press) = (node.clone(), props.on_press.clone().filter(|_| !disabled));
    let onclick = move |_: MouseEvent| {
        if let Some(element) = pressed.cast::<Element>().filter(|_| once) {
            dom::ignore_taps(&element, SECOND_TAP_MILLIS);
        }
        if let Some(on_press) = &on_press {
            on_press.emit(());
        }
    };
    let spoken = (kind == Kind::Icon).then(|| props.label.clone());
    html! {
        <button
            ref={node}
            type={if props.on_press.is_some() || disabled { "button" } else { "submit" }}
            class="button"
            data-kind={<&str>::from(kind)}
            aria-label={spoken.clone()}
            title={spoken}
            aria-disabled={disabled.then_some("true")}
            {onclick}
        >
            {face(kind, icon, &props.label)}
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub label: AttrValue,
    pub to: Address,
    #[prop_or_default]
    pub kind: Kind,
    #[prop_or_default]
    pub icon: Option<Icon>,
    /// They follow the label.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Link(LinkProps { label, to, kind, icon, children }: &LinkProps) -> Html {
    let (page, node) = (use_page(), use_calm(label, SECOND_TAP_MILLIS));
    let spoken = (*kind == Kind::Icon).then(|| label.clone());
    html! {
        <a
            ref={node}
            class="button"
            data-kind={<&str>::from(*kind)}
            aria-label={spoken.clone()}
            title={spoken}
            aria-current={(to.path() == page.address.path() && *kind == Kind::Icon).then_some("page")}
            href={page.href(to.clone())}
        >
            {face(*kind, *icon, label)}
            {children.clone()}
        </a>
    }
}

fn face(kind: Kind, icon: Option<Icon>, label: &AttrValue) -> Html {
    html! {
        <>
            if let Some(icon) = icon { <IconView {icon} /> }
            if kind != Kind::Icon { {label} }
        </>
    }
}

/// A control that has just appeared, or become another, takes no tap that was meant for what was there.
#[hook]
pub fn use_calm(label: &AttrValue, millis: u32) -> NodeRef {
    let node = use_node_ref();
    let control = node.clone();
    use_effect_with(label.clone(), move |_| {
        if let Some(element) = control.cast::<Element>() {
            dom::ignore_taps(&element, millis);
        }
    });
    node
}

#[derive(PartialEq, Properties)]
pub struct OutsideLinkProps {
    pub label: AttrValue,
    pub href: AttrValue,
}

#[component]
pub fn OutsideLink(OutsideLinkProps { label, href }: &OutsideLinkProps) -> Html {
    html! { <a {href} target="_blank" rel="noopener noreferrer">{label}</a> }
}
