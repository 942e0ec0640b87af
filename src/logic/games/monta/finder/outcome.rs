//! A search with its result, ready to be drawn.

use super::laid::Laid;
use super::search::{Found, Listed, Query};
use crate::logic::words::scoring::Scoring;
use crate::logic::words::tile::Tile;

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub query: Query,
    pub found: Found,
    pub best: Option<Laid>,
    pub leftovers: Vec<Tile>,
    /// The best familiar word, when the list has none.
    pub suggestion: Option<Laid>,
}

impl Outcome {
    pub(super) fn new(query: Query, found: Found) -> Option<Outcome> {
        let (rack, pattern) = query.tiles.parse()?;
        let lay = |listed: &Listed, values| {
            Laid::word(&listed.word, &rack, &pattern, Scoring { values, ..query.tiles.scoring })
        };
        let best = found.best.as_ref().and_then(|best| lay(best, query.tiles.scoring.values));
        let familiar = found.best_familiar.as_ref().filter(|_| best.is_none());
        let suggestion = familiar.and_then(|familiar| lay(familiar, query.suggestion_values));
        let leftovers = best.as_ref().map_or_else(|| rack.leftovers(None), |best| best.leftovers.clone());
        Some(Outcome { best, leftovers, suggestion, query, found })
    }
}
