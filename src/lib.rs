//! Three word games.
