//! A lexicon as a tree of letters, for the search to walk: in place, or through an index.
//!
//! In place costs nothing to prepare, and suits a game's small rack. The index lets a walk jump
//! straight to the branches that it has tiles for, and tells it what lies further down.

use std::borrow::Cow;

use fst::raw::{CompiledAddr, Fst};

use super::letter::Letter;

/// A lexicon's words, in the bytes that are shipped.
pub type Graph = Fst<Cow<'static, [u8]>>;

pub trait Tree {
    type Node: Copy;

    fn root(&self) -> Self::Node;
    fn ends_word(&self, node: Self::Node) -> bool;
    /// The byte and the node of each branch that is among `wanted`, in byte order.
    fn branches(&self, node: Self::Node, wanted: Bytes) -> impl Iterator<Item = (u8, Self::Node)>;
    fn reach(&self, node: Self::Node) -> Reach;
}

/// A set of the bytes that keys are made of. Lower-case Latin-1 has room for 32 plain letters and 32 accented.
pub type Bytes = u64;

#[inline]
pub fn bit(byte: u8) -> Bytes {
    1 << (byte & 31 | byte >> 2 & 32)
}

#[inline]
fn lowest_byte(bytes: Bytes) -> u8 {
    let index = bytes.trailing_zeros() as u8;
    0x60 | index & 31 | (index & 32) << 2
}

/// The letters, and the greatest length, of the endings that follow a node.
#[derive(Clone, Copy, Default)]
pub struct Reach(u32);

impl Reach {
    /// Any letters, and any length.
    const UNKNOWN: Reach = Reach(u32::MAX);
    /// The greatest length that fits beside the letters; it stands for "or more".
    const ENDLESS: u32 = 63;

    #[inline]
    pub fn letters(self) -> u32 {
        self.0 & ((1 << Letter::COUNT) - 1)
    }

    #[inline]
    pub fn longest(self) -> usize {
        match self.0 >> Letter::COUNT {
            Self::ENDLESS => usize::MAX,
            length => length as usize,
        }
    }

    fn with_branch(self, letter: Letter, below: Reach) -> Reach {
        let longest = (self.0 >> Letter::COUNT).max((below.0 >> Letter::COUNT) + 1).min(Self::ENDLESS);
        Reach(self.letters() | letter.bit() | below.letters() | longest << Letter::COUNT)
    }
}

impl<'a> Tree for &'a Graph {
    type Node = fst::raw::Node<'a>;

    fn root(&self) -> Self::Node {
        Fst::root(self)
    }

    fn ends_word(&self, node: Self::Node) -> bool {
        node.is_final()
    }

    fn branches(&self, node: Self::Node, wanted: Bytes) -> impl Iterator<Item = (u8, Self::Node)> {
        let steps = (0..node.len()).map(move |branch| node.transition(branch));
        steps.filter(move |step| wanted & bit(step.inp) != 0).map(|step| (step.inp, self.node(step.addr)))
    }

    fn reach(&self, _: Self::Node) -> Reach {
        Reach::UNKNOWN
    }
}

/// A lexicon's nodes, decoded once, with the root first and each node's children side by side.
/// Endings that the lexicon shares stay shared, so it takes 16 bytes a branch and holds no words.
pub struct Index(Vec<Entry>);

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// The bytes of its branches, and [`ENDS_WORD`].
    bytes: Bytes,
    first_child: u32,
    reach: Reach,
}

/// No letter has this bit.
const ENDS_WORD: Bytes = 1;

impl Index {
    pub fn of(graph: &Graph) -> Index {
        let mut index = Index(vec![Entry::default()]);
        index.fill(0, graph, Fst::root(graph).addr(), &mut vec![0; graph.size()]);
        index
    }

    /// `filled` gives, by a node's address, the slot that already holds it, or 0.
    fn fill(&mut self, slot: usize, graph: &Graph, address: CompiledAddr, filled: &mut [u32]) {
        if filled[address] != 0 {
            self.0[slot] = self.0[filled[address] as usize];
            return;
        }
        let (node, first_child) = (graph.node(address), self.0.len());
        self.0.resize(first_child + node.len(), Entry::default());
        let (mut bytes, mut reach) = (if node.is_final() { ENDS_WORD } else { 0 }, Reach::default());
        let steps = node.transitions().filter_map(|step| Some((step, Letter::from_latin1(step.inp)?)));
        for (child, (step, letter)) in (first_child..).zip(steps) {
            self.fill(child, graph, step.addr, filled);
            bytes |= bit(step.inp);
            reach = reach.with_branch(letter, self.0[child].reach);
        }
        self.0[slot] = Entry { bytes, first_child: first_child as u32, reach };
        filled[address] = slot as u32;
    }
}

impl Tree for Index {
    type Node = Entry;

    fn root(&self) -> Entry {
        self.0[0]
    }

    #[inline]
    fn ends_word(&self, node: Entry) -> bool {
        node.bytes & ENDS_WORD != 0
    }

    #[inline]
    fn branches(&self, node: Entry, wanted: Bytes) -> impl Iterator<Item = (u8, Entry)> {
        let all = node.bytes & !ENDS_WORD;
        let mut rest = all & wanted;
        std::iter::from_fn(move || {
            let byte = (rest != 0).then(|| lowest_byte(rest))?;
            let earlier = all & (rest - 1) & !rest;
            rest &= rest - 1;
            Some((byte, self.0[(node.first_child + earlier.count_ones()) as usize]))
        })
    }

    #[inline]
    fn reach(&self, node: Entry) -> Reach {
        node.reach
    }
}
