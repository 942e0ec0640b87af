//! Results of slow steps, kept from one build to the next, so that what hasn't changed costs nothing.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::Result;

use crate::files::short_hash;

pub struct Cache {
    folder: PathBuf,
    used: Mutex<BTreeSet<PathBuf>>,
}

impl Cache {
    pub fn open(folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(&folder)?;
        Ok(Self { folder, used: Mutex::default() })
    }

    /// What `make` gives, which must depend on nothing but `step` and `input`.
    pub fn get(&self, step: &str, input: &[u8], make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        let path = self.folder.join(short_hash(step.as_bytes()) + &short_hash(input));
        self.used.lock().expect("no thread panics with the lock").insert(path.clone());
        if let Ok(kept) = fs::read(&path) {
            return Ok(kept);
        }
        let made = make()?;
        // An interrupted build must not leave half a result.
        let unfinished = path.with_extension("tmp");
        fs::write(&unfinished, &made)?;
        fs::rename(unfinished, path)?;
        Ok(made)
    }

    /// Removes what this build didn't ask for.
    pub fn prune(self) -> Result<()> {
        let used = self.used.into_inner()?;
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            if !used.contains(&path) {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_made_again_only_for_another_step_or_input_or_after_a_build_without_it() -> Result<()> {
        let folder = std::env::temp_dir().join(format!("pecinhas-cache-{}", std::process::id()));
        let get = |cache: &Cache, step, input, fresh| cache.get(step, &[input], || Ok(vec![fresh])).unwrap()[0];
        let first = Cache::open(folder.clone())?;
        assert_eq!([get(&first, "a", 0, 1), get(&first, "b", 0, 2), get(&first, "a", 1, 3)], [1, 2, 3]);
        let second = Cache::open(folder.clone())?;
        assert_eq!(get(&second, "a", 0, 4), 1);
        second.prune()?;
        let third = Cache::open(folder.clone())?;
        assert_eq!([get(&third, "a", 0, 5), get(&third, "b", 0, 6)], [1, 6]);
        Ok(fs::remove_dir_all(folder)?)
    }
}
