//! The last thing that a screen had to say. The note is data, and the page puts it into words.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status<Note> {
    pub note: Option<Note>,
    pub is_refusal: bool,
    /// Counts the notes, so that a repeated one is announced, and shakes, again.
    pub count: usize,
}

impl<Note> Default for Status<Note> {
    fn default() -> Self {
        Status { note: None, is_refusal: false, count: 0 }
    }
}

impl<Note> Status<Note> {
    pub fn say(&mut self, note: Note) {
        *self = Status { note: Some(note), is_refusal: false, count: self.count + 1 };
    }

    pub fn refuse(&mut self, note: Note) {
        *self = Status { note: Some(note), is_refusal: true, count: self.count + 1 };
    }

    pub fn clear(&mut self) {
        (self.note, self.is_refusal) = (None, false);
    }

    /// Takes back a refusal, once the player has moved on.
    pub fn settle(&mut self) {
        if self.is_refusal {
            self.clear();
        }
    }

    pub fn map<Other>(&self, convert: impl FnOnce(&Note) -> Other) -> Status<Other> {
        Status { note: self.note.as_ref().map(convert), is_refusal: self.is_refusal, count: self.count }
    }
}
