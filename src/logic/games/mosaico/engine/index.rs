//! A lexicon as a graph of unaccented letters, built as the engine starts.
//!
//! The lexicon has a branch for each accent, which a board cannot tell apart, so they are merged. Endings that
//! the lexicon shares stay shared. It takes 12 bytes a branch, and holds no words.

use fst::raw::CompiledAddr;
use rustc_hash::FxHashMap;

use crate::logic::games::mosaico::square::members;
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::tree::Graph;

pub struct Index {
    /// The children of a node are side by side, in alphabetical order.
    nodes: Vec<Node>,
    root: Node,
}

/// What may follow the letters so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// The set of next letters.
    pub letters: u32,
    /// The set of the endings' lengths, up to the board's size: 0 is in it if a word ends here.
    pub lengths: u16,
    first_child: u32,
}

impl Node {
    #[inline]
    pub fn ends_word(self) -> bool {
        self.lengths & 1 != 0
    }
}

impl Index {
    pub fn of(lexicon: &Lexicon) -> Index {
        let graph = lexicon.graph();
        let mut builder = Builder {
            graph,
            index: Index { nodes: Vec::new(), root: Node::default() },
            built: vec![Node::default()],
            by_address: vec![0; graph.size()],
            merged: FxHashMap::default(),
            branches: Vec::new(),
            children: Vec::new(),
        };
        let root = builder.single(graph.root().addr());
        builder.index.nodes.shrink_to_fit();
        Index { root, ..builder.index }
    }

    /// Drops the words of a short list, whatever their accents.
    pub fn without(mut self, unwanted: &Lexicon) -> Index {
        let unwanted = Index::of(unwanted);
        self.root = self.subtract(self.root, &unwanted, unwanted.root);
        self
    }

    /// Other words share the nodes on the way, so those are copied and not changed.
    fn subtract(&mut self, node: Node, unwanted: &Index, theirs: Node) -> Node {
        let children = members(node.letters).map(|letter| match (self.child(node, letter), unwanted.follow(theirs, letter)) {
            (child, Some(theirs)) => (letter, self.subtract(child, unwanted, theirs)),
            (child, None) => (letter, child),
        });
        let children: Vec<_> = children.collect();
        self.add(node.ends_word() && !theirs.ends_word(), &children)
    }

    fn add(&mut self, ends_word: bool, children: &[(usize, Node)]) -> Node {
        let mut node = Node { letters: 0, lengths: ends_word.into(), first_child: self.nodes.len() as u32 };
        for &(letter, child) in children.iter().filter(|(_, child)| child.lengths << 1 != 0) {
            node.letters |= 1 << letter;
            node.lengths |= child.lengths << 1;
            self.nodes.push(child);
        }
        node
    }

    pub fn contains(&self, letters: &[Letter]) -> bool {
        letters.iter().try_fold(self.root, |node, letter| self.follow(node, letter.index())).is_some_and(Node::ends_word)
    }

    #[inline]
    pub(super) fn root(&self) -> Node {
        self.root
    }

    /// The letter must be one of the node's.
    #[inline]
    pub(super) fn child(&self, node: Node, letter: usize) -> Node {
        self.nodes[(node.first_child + (node.letters & ((1 << letter) - 1)).count_ones()) as usize]
    }

    #[inline]
    pub(super) fn follow(&self, node: Node, letter: usize) -> Option<Node> {
        (node.letters >> letter & 1 != 0).then(|| self.child(node, letter))
    }
}

struct Builder<'a> {
    graph: &'a Graph,
    index: Index,
    built: Vec<Node>,
    /// For a state of the lexicon, its place in `built`, or 0.
    by_address: Vec<u32>,
    /// The nodes that stand for several states, which are reached by spellings of the same letters.
    merged: FxHashMap<Vec<CompiledAddr>, Node>,
    /// Stacks that every level of the recursion shares, to spare an allocation for each node.
    branches: Vec<(usize, CompiledAddr)>,
    children: Vec<(usize, Node)>,
}

impl Builder<'_> {
    fn single(&mut self, address: CompiledAddr) -> Node {
        if self.by_address[address] == 0 {
            let node = self.build(&[address]);
            self.by_address[address] = self.built.len() as u32;
            self.built.push(node);
        }
        self.built[self.by_address[address] as usize]
    }

    fn several(&mut self, addresses: Vec<CompiledAddr>) -> Node {
        if let Some(&node) = self.merged.get(&addresses) {
            return node;
        }
        let node = self.build(&addresses);
        self.merged.insert(addresses, node);
        node
    }

    fn build(&mut self, addresses: &[CompiledAddr]) -> Node {
        let (first_branch, first_child, mut ends_word) = (self.branches.len(), self.children.len(), false);
        for state in addresses.iter().map(|&address| self.graph.node(address)) {
            ends_word |= state.is_final();
            let steps = state.transitions().filter_map(|step| Some((Letter::from_latin1(step.inp)?.index(), step.addr)));
            self.branches.extend(steps);
        }
        self.branches[first_branch..].sort_unstable();
        let mut next = first_branch;
        while let Some(&(letter, address)) = self.branches.get(next) {
            let same = self.branches[next..].iter().take_while(|branch| branch.0 == letter);
            let count = same.clone().count();
            let child = if count == 1 { self.single(address) } else { self.several(same.map(|branch| branch.1).collect()) };
            self.children.push((letter, child));
            next += count;
        }
        let node = self.index.add(ends_word, &self.children[first_child..]);
        self.branches.truncate(first_branch);
        self.children.truncate(first_child);
        node
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::words::lexicon::lexicon;
    use crate::logic::words::word::word;

    fn known(index: &Index, words: &'static str) -> Vec<&'static str> {
        words.split(' ').filter(|text| index.contains(word(text).letters())).collect()
    }

    #[test]
    fn accents_are_merged_and_words_too_long_for_the_board_are_dropped() {
        let index = Index::of(&lexicon("maca maçã maçante mácula pé inconstitucional desproporcional"));
        let asked = "mac maca macante macula macu pe inconstitucional desproporcional";
        assert_eq!(known(&index, asked), ["maca", "macante", "macula", "pe", "desproporcional"]);
    }

    #[test]
    fn dropping_a_word_spares_those_that_share_its_beginning_or_its_end() {
        let index = Index::of(&lexicon("bat bats cat cats rat rats")).without(&lexicon("cát rats dog"));
        assert_eq!(known(&index, "bat bats cat cats rat rats dog"), ["bat", "bats", "cats", "rat"]);
    }
}
