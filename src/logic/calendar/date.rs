//! A date on the player's calendar. It has no time zone, so one date is one puzzle everywhere.

use std::fmt;

/// Displayed as `2026-12-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    julian_day: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    pub year: i32,
    /// 1 for January.
    pub number: i32,
}

impl Date {
    /// The day of puzzle 1: 2026-12-01.
    pub const FIRST: Date = Date { julian_day: 2_461_376 };
    pub const LAST: Date = Date { julian_day: time::Date::MAX.to_julian_day() };

    pub fn new(year: i32, month: i32, day: i32) -> Option<Date> {
        let month = time::Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date = time::Date::from_calendar_date(year, month, u8::try_from(day).ok()?).ok()?;
        (year > 0).then_some(Date { julian_day: date.to_julian_day() })
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = text.split('-');
        let mut part = |digits| parts.next().filter(|part| part.len() == digits)?.parse::<u32>().ok().map(|n| n as i32);
        Date::new(part(4)?, part(2)?, part(2)?).filter(|_| parts.next().is_none())
    }

    pub const fn plus(self, days: i32) -> Date {
        Date { julian_day: self.julian_day + days }
    }

    /// The day's puzzle number, from 1. Earlier days have none.
    pub fn puzzle(self) -> Option<u32> {
        (self >= Self::FIRST).then(|| (self.julian_day - Self::FIRST.julian_day + 1) as u32)
    }

    pub fn of_puzzle(number: u64) -> Option<Date> {
        (1..=Self::LAST.puzzle()?.into()).contains(&number).then(|| Self::FIRST.plus(number as i32 - 1))
    }

    fn civil(self) -> time::Date {
        time::Date::from_julian_day(self.julian_day).unwrap_or(time::Date::MAX)
    }

    pub fn month(self) -> Month {
        Month { year: self.civil().year(), number: u8::from(self.civil().month()).into() }
    }

    pub fn day(self) -> i32 {
        self.civil().day().into()
    }

    /// 0 for Sunday.
    pub fn weekday(self) -> usize {
        self.civil().weekday().number_days_from_sunday().into()
    }
}

impl Month {
    pub fn first_day(self) -> Date {
        Date::new(self.year, self.number, 1).unwrap_or(Date::LAST)
    }

    pub fn plus(self, months: i32) -> Month {
        let index = self.year * 12 + self.number - 1 + months;
        Month { year: index.div_euclid(12), number: index.rem_euclid(12) + 1 }
    }

    pub fn length(self) -> i32 {
        self.first_day().civil().month().length(self.year).into()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:02}", self.month(), self.day())
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.year, self.number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_agree_with_counting_the_days() {
        let (mut number, mut weekday) = (1, 2);
        for (year, month) in (2026..2402).flat_map(|year| (1..=12).map(move |month| (year, month))).skip(11) {
            let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            let length = [31, 28 + i32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1];
            for day in 1..=length {
                let text = format!("{year}-{month:02}-{day:02}");
                let date = Date::parse(&text).unwrap();
                assert_eq!((date.puzzle(), date.weekday(), date.to_string()), (Some(number), weekday, text));
                assert_eq!(Date::of_puzzle(number.into()), Some(date));
                (number, weekday) = (number + 1, (weekday + 1) % 7);
            }
            assert_eq!(Date::new(year, month, length + 1), None);
        }
    }

    #[test]
    fn only_real_dates_are_read() {
        for text in ["", "2026-13-01", "2026-00-01", "26-12-01", "2026-12-01-1", "01/12/2026", "0000-01-01"] {
            assert_eq!(Date::parse(text), None, "{text}");
        }
        assert_eq!(Date::parse("2026-11-30").unwrap().puzzle(), None);
        assert_eq!(Date::LAST.to_string(), "9999-12-31");
    }
}
