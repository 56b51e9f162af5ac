//! The table of cut bets: for a node and some money, the node with its bets up, and their outlay.

use super::learn::{Facts, Node, Nodes};
use super::memo::Memo;

/// A node whose bets take up to this much gets a slot for each dollar. Larger amounts are few and
/// far between, and are kept by their hash.
const MOST_SLOTS: i32 = 500;
const UNKNOWN: (Node, i32) = (Node::MAX, 0);

/// A seat that is short of cash, and what it has left.
#[derive(Clone, Copy, Default)]
pub struct Short {
    pub seat: u32,
    pub cash: i32,
}

/// A node has a slot for each amount from the outlay that it keeps to the one that it needs.
#[derive(Clone, Copy, Default)]
struct Index {
    needs: i32,
    /// What comes back to the seat's cash first: the outlay that it keeps, if that was set aside.
    set_aside: i32,
    /// Where the slot for no money at all would be. The default leads to the first slot, which is
    /// never filled.
    origin: i32,
}

pub struct Cuts {
    /// Whether earlier parts have had their turn, for which this one's kept bets were set aside.
    is_later: bool,
    /// For each node.
    index: Vec<Index>,
    slots: Vec<(Node, i32)>,
    large: Memo<(Node, i32)>,
}

impl Cuts {
    pub fn new(is_later: bool) -> Self {
        Self { is_later, index: Vec::new(), slots: vec![UNKNOWN], large: Memo::new() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.index[..]) + size_of_val(&self.slots[..]) + self.large.bytes()
    }

    pub fn release(&mut self) {
        self.index.clear();
        self.slots.truncate(1);
        self.slots.shrink_to_fit();
    }

    /// Puts the bets of these seats up as far as their money goes, and takes the cost from it.
    pub fn apply(&mut self, known: &mut Nodes, nodes: &mut [Node], short: &mut [Short]) {
        let mut done = 0;
        loop {
            done += look_up(&self.index, &self.slots, nodes, &mut short[done..]);
            let Some(Short { seat, cash }) = short.get_mut(done) else { return };
            let node = nodes[*seat as usize];
            *cash += self.set_aside(known.facts[node as usize]);
            let (ready, outlay) = self.learn(known, node, *cash);
            (nodes[*seat as usize], *cash) = (ready, *cash - outlay);
            done += 1;
        }
    }

    fn set_aside(&self, facts: Facts) -> i32 {
        if self.is_later { facts.kept } else { 0 }
    }

    fn learn(&mut self, known: &mut Nodes, node: Node, money: i32) -> (Node, i32) {
        let facts @ Facts { kept, wants, .. } = known.facts[node as usize];
        let set_aside = self.set_aside(facts);
        let money = money.min(kept + wants);
        if wants > MOST_SLOTS {
            let key = u64::from(node) << u32::BITS | money as u64;
            return self
                .large
                .get(key)
                .unwrap_or_else(|| self.large.insert(key, known.cut(node, money)));
        }
        self.index.resize(known.facts.len(), Index::default());
        let index = &mut self.index[node as usize];
        if index.needs + index.origin == 0 {
            *index =
                Index { needs: kept + wants, set_aside, origin: self.slots.len() as i32 - kept };
            self.slots.resize(self.slots.len() + wants as usize + 1, UNKNOWN);
        }
        let (ready, outlay) = known.cut(node, money);
        // Cash that was left over made no difference.
        self.slots[(index.origin + outlay) as usize..=(index.origin + money) as usize]
            .fill((ready, outlay));
        (ready, outlay)
    }
}

#[inline(never)]
fn look_up(
    index: &[Index],
    slots: &[(Node, i32)],
    nodes: &mut [Node],
    short: &mut [Short],
) -> usize {
    for (done, Short { seat, cash }) in short.iter_mut().enumerate() {
        let node = &mut nodes[*seat as usize];
        let Some(&Index { needs, set_aside, origin }) = index.get(*node as usize) else {
            return done;
        };
        let money = *cash + set_aside;
        let (ready, outlay) = slots[(origin + needs.min(money)) as usize];
        if ready == UNKNOWN.0 {
            return done;
        }
        (*node, *cash) = (ready, money - outlay);
    }
    short.len()
}
