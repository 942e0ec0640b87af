//! Reading a streak from another game: a number that she types, or that game's shared result.

use crate::logic::contest::Contest;
use crate::logic::games::CONTESTS;
use crate::logic::saves::{MAX_BROUGHT, Mode};

const FIRE: char = '🔥';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreakError {
    /// The text is neither a number nor a result with a streak in it.
    NotFound,
    TooLong,
}

/// A result that names its game is for the same kind of game here. Anything else is for `chosen`.
pub fn read_streaks(text: &str, chosen: Mode) -> Result<Vec<(Mode, usize)>, StreakError> {
    let (mut streaks, mut mode) = (Vec::new(), chosen);
    for line in text.lines() {
        mode = game_named_in(line).map_or(mode, |contest| contest.daily.mode);
        let after_fire = line.split_once(FIRE).and_then(|(_, rest)| leading_number(rest));
        streaks.extend(after_fire.map(|days| (mode, days)));
    }
    if streaks.is_empty() && text.split_whitespace().skip(1).all(|word| !word.contains(|c: char| c.is_ascii_digit())) {
        streaks.extend(leading_number(text).filter(|_| !text.contains('/')).map(|days| (chosen, days)));
    }
    streaks.retain(|&(_, days)| days > 0);
    match streaks.iter().map(|&(_, days)| days).max() {
        None => Err(StreakError::NotFound),
        Some(days) if days > MAX_BROUGHT => Err(StreakError::TooLong),
        Some(_) => Ok(streaks),
    }
}

/// One game's name may be the start of another's, so the longest wins.
fn game_named_in(line: &str) -> Option<&'static Contest> {
    let line = line.to_ascii_lowercase();
    let named = CONTESTS.iter().filter(|contest| contest.elsewhere.is_some_and(|name| line.contains(name)));
    named.max_by_key(|contest| contest.elsewhere.map(str::len))
}

/// It may have a mark between its thousands. One too large to hold is the largest.
fn leading_number(text: &str) -> Option<usize> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '\u{fe0f}' | '\u{feff}'));
    let number = text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',').next()?.trim_end_matches(['.', ',']);
    let mut groups = number.split(['.', ',']);
    let is_whole = groups.next().is_some_and(|first| !first.is_empty()) && groups.all(|group| group.len() == 3);
    is_whole.then(|| number.replace(['.', ','], "").parse().unwrap_or(usize::MAX))
}
