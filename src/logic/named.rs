//! Choices with a fixed name, as written in saves, addresses and flags. A released name never changes.

use strum::VariantArray;

/// Any enum that derives `VariantArray` and `IntoStaticStr`.
pub trait Named: VariantArray + Into<&'static str> + Copy + PartialEq {
    /// Every choice, in the order in which they are offered.
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    fn name(self) -> &'static str {
        self.into()
    }

    fn from_name(wanted: &str) -> Option<Self> {
        Self::all().find(|choice| choice.name() == wanted)
    }
}

impl<T: VariantArray + Into<&'static str> + Copy + PartialEq> Named for T {}
