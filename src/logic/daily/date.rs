//! A date on the player's calendar. It has no time zone, so one date is one puzzle everywhere.

use std::fmt;

/// Displayed as `2026-12-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    /// Days since 1 January of the year 1, a Monday.
    days: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    pub year: i32,
    /// 1 for January.
    pub number: i32,
}

impl Date {
    /// The day of puzzle 1: 2026-12-01.
    pub const FIRST: Date = Month { year: 2026, number: 12 }.first_day();
    pub const LAST: Date = Month { year: 9999, number: 12 }.first_day().plus(30);

    pub fn new(year: i32, month: i32, day: i32) -> Option<Date> {
        let valid = (1..=9999).contains(&year) && (1..=12).contains(&month);
        let month = Month { year, number: month };
        (valid && (1..=month.length()).contains(&day)).then(|| month.first_day().plus(day - 1))
    }

    /// Reads `YYYY-MM-DD`.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = text.split('-');
        let mut part = |digits| parts.next().filter(|part| part.len() == digits)?.parse::<u32>().ok().map(|n| n as i32);
        Date::new(part(4)?, part(2)?, part(2)?).filter(|_| parts.next().is_none())
    }

    pub const fn plus(self, days: i32) -> Date {
        Date { days: self.days + days }
    }

    /// The day's puzzle number, from 1. Earlier days have none.
    pub fn puzzle(self) -> Option<u32> {
        (self >= Self::FIRST).then(|| (self.days - Self::FIRST.days + 1) as u32)
    }

    pub fn of_puzzle(number: u64) -> Option<Date> {
        (1..=Self::LAST.puzzle()?.into()).contains(&number).then(|| Self::FIRST.plus(number as i32 - 1))
    }

    pub fn month(self) -> Month {
        let mut month = Month { year: self.days / 366 + 1, number: 1 };
        while month.plus(1).first_day() <= self {
            month = month.plus(1);
        }
        month
    }

    pub fn day(self) -> i32 {
        self.days - self.month().first_day().days + 1
    }

    /// 0 for Sunday.
    pub fn weekday(self) -> usize {
        (self.days + 1).rem_euclid(7) as usize
    }
}

impl Month {
    pub const fn first_day(self) -> Date {
        const DAYS_BEFORE: [i32; 12] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334];
        // A year's leap day counts once February is over.
        let leap_years = if self.number > 2 { self.year } else { self.year - 1 };
        let leap_days = leap_years / 4 - leap_years / 100 + leap_years / 400;
        Date { days: (self.year - 1) * 365 + leap_days + DAYS_BEFORE[self.number as usize - 1] }
    }

    pub fn plus(self, months: i32) -> Month {
        let index = self.year * 12 + self.number - 1 + months;
        Month { year: index.div_euclid(12), number: index.rem_euclid(12) + 1 }
    }

    pub fn length(self) -> i32 {
        self.plus(1).first_day().days - self.first_day().days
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
