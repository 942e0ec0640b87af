//! A game as GCG.

use super::{LAYOUT, TILES, tiles_name};
use crate::logic::games::mosaico::{Ending, Game, LayoutName, Move, Player, Written};

/// The text is to be saved as UTF-8. The names are the first player's and the second's.
pub fn write(game: &Game, names: [&str; 2]) -> String {
    let (nicks, puzzle) = (nicks(names), game.puzzle());
    let mut lines = vec!["#character-encoding UTF-8".to_owned()];
    for (index, (nick, name)) in nicks.iter().zip(names).enumerate() {
        let name = words(name).join(" ");
        lines.push(format!("#player{} {nick} {}", index + 1, if name.is_empty() { nick } else { &name }));
    }
    lines.push(format!("{TILES} {}", tiles_name(puzzle.language)));
    if puzzle.rules.layout != LayoutName::Standard.layout() {
        lines.push(format!("{LAYOUT} {}", puzzle.rules.layout));
    }
    for turn in game.turns() {
        let nick = &nicks[turn.player.index()];
        let line = |played: String| format!(">{nick}: {} {played} +{} {}", turn.view.rack, turn.score(), turn.total);
        lines.push(match turn.played {
            Move::Lay(placement) => line(Written::of(&turn.view.board, &placement).dotted()),
            Move::Exchange(_) | Move::Pass => line(turn.played.to_string()),
            // GCG has no line for it.
            Move::Resign => format!("#resigned {nick}"),
        });
    }
    let last_line = |player: Player, own: String, tiles| {
        format!(">{}: {own} ({tiles}) {:+} {}", nicks[player.index()], game.adjustment(player), game.score(player))
    };
    match game.ending() {
        Some(Ending::WentOut(player)) => lines.push(last_line(player, String::new(), game.rack(player.other()))),
        Some(Ending::Scoreless) => {
            lines
                .extend(Player::BOTH.map(|player| last_line(player, game.rack(player).to_string(), game.rack(player))));
        }
        Some(Ending::Resigned(_)) | None => {}
    }
    lines.join("\n") + "\n"
}

fn words(name: &str) -> Vec<&str> {
    name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()).collect()
}

/// A nick is one word with no colon, and the two must differ.
fn nicks(names: [&str; 2]) -> [String; 2] {
    let [first, second] = names.map(|name| words(name).join("_").replace(':', "_"));
    if first == second || first.is_empty() || second.is_empty() { [first + "1", second + "2"] } else { [first, second] }
}
