//! Choices with a fixed name, as written in saves, addresses and flags.

/// A released name is never changed.
pub trait Named: Copy + PartialEq + 'static {
    /// Every choice with its name, in the order in which they are offered.
    const NAMES: &'static [(Self, &'static str)];

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(choice, _)| choice)
    }

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(choice, _)| *choice == self).map_or("", |(_, name)| name)
    }

    fn from_name(wanted: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(_, name)| *name == wanted).map(|&(choice, _)| choice)
    }
}
