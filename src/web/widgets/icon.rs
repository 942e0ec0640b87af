//! Line icons, drawn on a grid of 24.

use yew::prelude::*;

/// Its outline, as an SVG path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const ARCHIVE: Icon = Icon("M4 6h16v14H4zM4 11h16M8 3v5M16 3v5");
    pub const STATS: Icon = Icon("M5 20v-7M12 20V4M19 20V9");
    pub const RULES: Icon = Icon("M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7M12 17h.01");
    pub const SETTINGS: Icon = Icon("M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0");
    pub const ERASE: Icon = Icon("M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5");
    pub const EDIT: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const SHUFFLE: Icon = Icon("M3 7h4l8 10h6M3 17h4l8-10h6M18 4l3 3-3 3M18 14l3 3-3 3");
    pub const CLEAR: Icon = Icon("M4 5v5h5M4.5 10A8 8 0 1 1 5 16");
    pub const SHARE: Icon = Icon("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const COPY: Icon = Icon("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const CHECK: Icon = Icon("M5 13l4 4L19 7");
    pub const CLOSE: Icon = Icon("M6 6l12 12M18 6 6 18");
    pub const PREVIOUS: Icon = Icon("M15 5l-7 7 7 7");
    pub const NEXT: Icon = Icon("M9 5l7 7-7 7");
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub icon: Icon,
}

#[component]
pub fn IconView(Props { icon: Icon(path) }: &Props) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={*path} /></svg> }
}
