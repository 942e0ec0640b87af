//! A lexicon as a graph of unaccented letters, built as the engine starts.
//!
//! The lexicon has a branch for each accent, which a board cannot tell apart, so they are merged. Endings that
//! the lexicon shares stay shared. It takes 12 bytes a branch, and holds no words.

use std::rc::Rc;

use fst::raw::CompiledAddr;
use rustc_hash::FxHashMap;

use crate::logic::games::mosaico::square::members;
use crate::logic::words::letter::Letter;
use crate::logic::words::lexicon::Lexicon;
use crate::logic::words::tree::Graph;

#[derive(Clone)]
pub struct Index {
    /// The children of a node are side by side, in alphabetical order.
    nodes: Rc<Vec<Node>>,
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

    #[inline]
    fn child(self, letter: usize) -> usize {
        (self.first_child + (self.letters & ((1 << letter) - 1)).count_ones()) as usize
    }
}

impl Index {
    pub fn of(lexicon: &Lexicon) -> Index {
        let (nodes, root) = Builder::run(lexicon);
        Index { nodes: Rc::new(nodes), root }
    }

    /// All the words, and those that are not in a short list, whatever their accents. The two share their memory.
    pub fn with_and_without(lexicon: &Lexicon, unwanted: &Lexicon) -> (Index, Index) {
        let ((mut nodes, root), unwanted) = (Builder::run(lexicon), Index::of(unwanted));
        let lesser_root = subtract(&mut nodes, root, &unwanted, unwanted.root);
        let nodes = Rc::new(nodes);
        (Index { nodes: nodes.clone(), root }, Index { nodes, root: lesser_root })
    }

    pub fn contains(&self, letters: &[Letter]) -> bool {
        letters
            .iter()
            .try_fold(self.root, |node, letter| self.follow(node, letter.index()))
            .is_some_and(Node::ends_word)
    }

    #[inline]
    pub(super) fn root(&self) -> Node {
        self.root
    }

    /// The letter must be one of the node's.
    #[inline]
    pub(super) fn child(&self, node: Node, letter: usize) -> Node {
        self.nodes[node.child(letter)]
    }

    #[inline]
    pub(super) fn follow(&self, node: Node, letter: usize) -> Option<Node> {
        (node.letters >> letter & 1 != 0).then(|| self.child(node, letter))
    }
}

/// Other words share the nodes on the way, so those are copied and not changed.
fn subtract(nodes: &mut Vec<Node>, node: Node, unwanted: &Index, theirs: Node) -> Node {
    let children = members(node.letters).map(|letter| {
        let child = nodes[node.child(letter)];
        (letter, unwanted.follow(theirs, letter).map_or(child, |theirs| subtract(nodes, child, unwanted, theirs)))
    });
    let children: Vec<_> = children.collect();
    add(nodes, node.ends_word() && !theirs.ends_word(), &children)
}

fn add(nodes: &mut Vec<Node>, ends_word: bool, children: &[(usize, Node)]) -> Node {
    let mut node = Node { letters: 0, lengths: ends_word.into(), first_child: nodes.len() as u32 };
    for &(letter, child) in children.iter().filter(|(_, child)| child.lengths << 1 != 0) {
        node.letters |= 1 << letter;
        node.lengths |= child.lengths << 1;
        nodes.push(child);
    }
    node
}

struct Builder<'a> {
    graph: &'a Graph,
    nodes: Vec<Node>,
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
    fn run(lexicon: &Lexicon) -> (Vec<Node>, Node) {
        let graph = lexicon.graph();
        let mut builder = Builder {
            graph,
            // A branch takes the lexicon over two bytes, so this seldom has to grow, which is slow in wasm.
            nodes: Vec::with_capacity(graph.size() / 2),
            built: vec![Node::default()],
            by_address: vec![0; graph.size()],
            merged: FxHashMap::default(),
            branches: Vec::new(),
            children: Vec::new(),
        };
        let root = builder.single(graph.root().addr());
        (builder.nodes, root)
    }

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
            let steps =
                state.transitions().filter_map(|step| Some((Letter::from_latin1(step.inp)?.index(), step.addr)));
            self.branches.extend(steps);
        }
        self.branches[first_branch..].sort_unstable();
        let mut next = first_branch;
        while let Some(&(letter, address)) = self.branches.get(next) {
            let same = self.branches[next..].iter().take_while(|branch| branch.0 == letter);
            let count = same.clone().count();
            let child =
                if count == 1 { self.single(address) } else { self.several(same.map(|branch| branch.1).collect()) };
            self.children.push((letter, child));
            next += count;
        }
        let node = add(&mut self.nodes, ends_word, &self.children[first_child..]);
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
        let (all, index) = Index::with_and_without(&lexicon("bat bats cat cats rat rats"), &lexicon("cát rats dog"));
        assert_eq!(known(&all, "cat rats dog"), ["cat", "rats"]);
        assert_eq!(known(&index, "bat bats cat cats rat rats dog"), ["bat", "bats", "cats", "rat"]);
    }
}
