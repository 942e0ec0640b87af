//! Notes: sets of lines that are exported, and that two devices merge by keeping the lines of both.

use super::keys::NOTES;
use super::ledger::Saves;

impl Saves<'_> {
    pub fn notes(&self, name: &str) -> Vec<String> {
        self.get(&[NOTES, name].concat()).unwrap_or_default().lines().map(str::to_owned).collect()
    }

    /// No lines remove the note.
    pub fn set_notes(&self, name: &str, lines: Vec<String>) {
        self.put([NOTES, name].concat(), joined(lines));
    }

    pub fn note_names(&self, prefix: &str) -> Vec<String> {
        self.keys(&[NOTES, prefix].concat()).into_iter().map(|key| key[NOTES.len()..].to_owned()).collect()
    }
}

/// The same lines give the same text, in whatever order they came.
pub(super) fn joined(mut lines: Vec<String>) -> Option<String> {
    lines.sort_unstable();
    lines.dedup();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
