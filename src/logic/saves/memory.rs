//! A storage in memory, with a quota, for tests.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::store::Storage;

/// Its clones share their entries, as tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
}

impl Memory {
    /// From `key<tab>value` lines.
    pub fn holding(text: &str) -> Memory {
        let memory = Memory::default();
        text.lines().map(|line| line.split_once('\t').unwrap()).for_each(|(key, value)| _ = memory.set(key, value));
        memory
    }

    /// Leaves room for so many more characters, or for any number.
    pub fn leave_room(&self, room: Option<usize>) {
        self.quota.set(room.map(|room| self.used() + room));
    }

    fn used(&self) -> usize {
        self.entries.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = self.quota.get().is_none_or(|quota| self.used() - freed + key.len() + value.len() <= quota);
        if fits {
            self.entries.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        // Backwards, so that nothing comes to rely on the order.
        self.entries.borrow().keys().rev().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}
