//! Runs a screen in a test: a device with its storage, its clock and the committed word data.

use std::fs;
use std::rc::Rc;

use super::preferences::Preferences;
use super::shelf::{Shelf, Waiting};
use super::world::{Effect, Now, Screen, World};
use crate::logic::calendar::Date;
use crate::logic::link::Address;
use crate::logic::random::Random;
use crate::logic::saves::{Memory, Saves, Store};
use crate::logic::words::meaning::embedded::PIECES;

const DAY_MILLIS: u64 = 86_400_000;
/// Midnight at the start of the first puzzle's day. The rig lives in UTC.
const FIRST_MIDNIGHT: u64 = 1_796_083_200_000;

pub struct Rig {
    pub memory: Memory,
    pub store: Store,
    /// By the device's own clock, which a test may set to anything.
    pub millis: u64,
    steady_millis: u64,
    pub is_visible: bool,
    /// What the screen last put in the address bar.
    pub address: Option<Address>,
    shelf: Shelf,
    /// Stems of the files whose download fails.
    refused: Vec<String>,
    random: Random,
}

impl Rig {
    /// A new device, at noon on a date.
    pub fn on(date: &str) -> Rig {
        let days = u64::from(Date::parse(date).unwrap().puzzle().unwrap() - 1);
        Rig::with(Memory::default(), FIRST_MIDNIGHT + days * DAY_MILLIS + DAY_MILLIS / 2)
    }

    fn with(memory: Memory, millis: u64) -> Rig {
        Rig {
            store: Store::new(memory.clone()),
            memory,
            millis,
            steady_millis: 0,
            is_visible: true,
            address: None,
            shelf: Shelf::default(),
            refused: Vec::new(),
            random: Random::new(millis),
        }
    }

    /// Another tab of the same device, which is also what a reload gives.
    pub fn other_tab(&self) -> Rig {
        Rig::with(self.memory.clone(), self.millis)
    }

    pub fn wait(&mut self, seconds: u64) {
        self.millis += seconds * 1000;
        self.steady_millis += seconds * 1000;
    }

    pub fn wait_until_seconds_to_midnight(&mut self, seconds: u64) {
        self.wait((DAY_MILLIS - self.millis % DAY_MILLIS) / 1000 - seconds);
    }

    /// Makes a file's download fail, as in `pt-short`.
    pub fn refuse(&mut self, stem: &str) {
        self.refused.push(stem.to_owned());
    }

    /// The network is back, and every failed download arrives.
    pub fn reconnect(&mut self) {
        self.refused.clear();
        self.shelf.failed().iter().for_each(|stem| self.download(stem));
    }

    /// Stands in for a committed file, for a test that needs words of its own.
    pub fn supply(&mut self, stem: &str, bytes: &[u8]) {
        self.shelf.put(stem, Ok(bytes.into()));
    }

    pub fn open<S: Screen>(&mut self, input: &S::Input) -> S {
        let mut screen = self.run(|world| S::open(input, world));
        self.refresh(&mut screen);
        screen
    }

    /// Refreshes until the screen asks for no more files.
    pub fn refresh<S: Screen>(&mut self, screen: &mut S) {
        let asks_for_more = |screen: &mut S, world: &mut World| {
            screen.refresh(world);
            world.effects.iter().any(|effect| matches!(effect, Effect::Download(_)))
        };
        while self.run(|world| asks_for_more(screen, world)) {}
    }

    pub fn act<S: Screen>(&mut self, screen: &mut S, action: S::Action) {
        self.run(|world| {
            screen.refresh(world);
            screen.act(action, world);
        });
        self.refresh(screen);
    }

    /// Takes one step, and carries out what it asks for.
    pub fn run<T>(&mut self, step: impl FnOnce(&mut World) -> T) -> T {
        self.store.catch_up();
        let today = Date::FIRST.plus((self.millis as i64 - FIRST_MIDNIGHT as i64).div_euclid(DAY_MILLIS as i64) as i32);
        let saves = Saves::new(&self.store, today);
        let mut world = World {
            now: Now { millis: self.millis, steady_millis: self.steady_millis, today, is_visible: self.is_visible },
            random: Random::new(self.random.next_u64()),
            preferences: Preferences::read(&saves, None, None),
            saves,
            saves_data: false,
            shelf: &self.shelf,
            effects: Vec::new(),
        };
        let result = step(&mut world);
        let effects = world.effects;
        self.store.commit(world.saves.close().0);
        for effect in effects {
            match effect {
                Effect::Download(stem) => self.download(&stem),
                Effect::RetryDownloads => self.shelf.failed().iter().for_each(|stem| self.download(stem)),
                Effect::Remember(address) | Effect::Show(address) => self.address = Some(address),
            }
        }
        result
    }

    fn download(&mut self, stem: &str) {
        let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap().flatten();
        let mut paths = folders
            .flat_map(|folder| ["fst", "roster", "txt"].map(|kind| folder.path().join(format!("{stem}.{kind}"))));
        let piece = PIECES.iter().find(|piece| piece.0 == stem).map(|piece| piece.1.into());
        let bytes = piece.or_else(|| paths.find_map(|path| fs::read(path).ok()));
        let bytes = bytes.filter(|_| !self.refused.iter().any(|other| other == stem));
        self.shelf.put(stem, bytes.map(Rc::from).ok_or(Waiting::Failed));
    }
}
