//! Tells quickly that a cell is not among a few others.

const WORDS: usize = 8;
const WORD: usize = 64;

/// A bit for each cell number. In a large level several cells share one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellFilter([u64; WORDS]);

impl CellFilter {
    pub(crate) fn may_contain(&self, number: usize) -> bool {
        self.0[number / WORD % WORDS] >> (number % WORD) & 1 == 1
    }
}

impl FromIterator<usize> for CellFilter {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        let mut words = [0; WORDS];
        numbers.into_iter().for_each(|number| words[number / WORD % WORDS] |= 1 << (number % WORD));
        Self(words)
    }
}
