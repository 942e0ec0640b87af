//! The time, the player's calendar, and chance.

use super::dom;
use crate::logic::calendar::Date;
use crate::logic::random::Random;
use crate::logic::screen::Now;

pub fn now() -> Now {
    let millis = js_sys::Date::now() as u64;
    Now {
        millis,
        steady_millis: dom::window().performance().map_or(0.0, |performance| performance.now()) as u64,
        today: date_of(millis / 1000),
        is_visible: !dom::document().hidden(),
    }
}

/// The local date of a moment, given in seconds since 1970.
pub fn date_of(seconds: u64) -> Date {
    let time = js_sys::Date::new(&(seconds as f64 * 1000.0).into());
    Date::new(time.get_full_year() as i32, time.get_month() as i32 + 1, time.get_date() as i32).unwrap_or(Date::LAST)
}

/// The local time of a moment, as in `09:05`.
pub fn time_of(seconds: u64) -> String {
    let time = js_sys::Date::new(&(seconds as f64 * 1000.0).into());
    format!("{:02}:{:02}", time.get_hours(), time.get_minutes())
}

/// The browser finds midnight, because a day is not always 24 hours long.
pub fn seconds_to_midnight() -> u32 {
    let midnight = js_sys::Date::new_0();
    midnight.set_hours(24);
    midnight.set_minutes(0);
    ((midnight.set_seconds(0) - js_sys::Date::now()) / 1000.0).round() as u32
}

pub fn random() -> Random {
    Random::new(js_sys::Math::random().to_bits())
}
