//! A set of cell numbers that changes in constant time and finds its n-th member without a scan.

const WORD: usize = 64;
const WORDS_A_BLOCK: usize = 32;

/// A bit for each number, and a count for each block of bits, so that a search skips whole blocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Vacancies {
    words: Vec<u64>,
    block_counts: Vec<usize>,
    count: usize,
}

impl Vacancies {
    /// An empty set with room for the numbers below `size`.
    pub(crate) fn new(size: usize) -> Self {
        let words = vec![0; size.div_ceil(WORD)];
        Self { block_counts: vec![0; words.len().div_ceil(WORDS_A_BLOCK)], words, count: 0 }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn set(&mut self, number: usize, is_member: bool) {
        let (word, bit) = (number / WORD, number % WORD);
        let change = isize::from(is_member) - (self.words[word] >> bit & 1) as isize;
        self.words[word] = self.words[word] & !(1 << bit) | u64::from(is_member) << bit;
        for count in [&mut self.count, &mut self.block_counts[word / WORDS_A_BLOCK]] {
            *count = count.wrapping_add_signed(change);
        }
    }

    /// The member that has `rank` smaller ones.
    pub(crate) fn nth(&self, mut rank: usize) -> usize {
        let first_word = WORDS_A_BLOCK * skip(&mut rank, self.block_counts.iter().copied());
        let word_counts = self.words[first_word..].iter().map(|word| word.count_ones() as usize);
        let word = first_word + skip(&mut rank, word_counts);
        let without_lower_members = (0..rank).fold(self.words[word], |bits, _| bits & (bits - 1));
        word * WORD + without_lower_members.trailing_zeros() as usize
    }
}

/// Which of the groups with these `sizes` holds the member of `rank`, which becomes its rank there.
fn skip(rank: &mut usize, sizes: impl Iterator<Item = usize>) -> usize {
    sizes.map_while(|size| rank.checked_sub(size).map(|rest| *rank = rest)).count()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_lists_the_same_members_as_a_scan(
            changes in proptest::collection::vec((0..5000usize, any::<bool>()), 0..2000),
        ) {
            let (mut vacancies, mut members) = (Vacancies::new(5000), [false; 5000]);
            for (number, is_member) in changes {
                members[number] = is_member;
                vacancies.set(number, is_member);
            }
            let listed = (0..vacancies.count()).map(|rank| vacancies.nth(rank));
            prop_assert!(listed.eq((0..5000).filter(|&number| members[number])));
        }
    }
}
