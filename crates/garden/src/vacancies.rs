//! A set of cell numbers that finds its n-th member without a scan: a Fenwick tree.

/// Entry `i`, counted from 1, holds how many of the `lowest_bit(i)` numbers below `i` are members.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Vacancies {
    partial_counts: Vec<u32>,
    count: usize,
}

fn lowest_bit(entry: usize) -> usize {
    entry & entry.wrapping_neg()
}

impl Vacancies {
    /// `is_member` tells for each number from 0 whether it is in the set.
    pub(crate) fn new(is_member: impl Iterator<Item = bool>) -> Self {
        let mut partial_counts: Vec<u32> = is_member.map(u32::from).collect();
        let count = partial_counts.iter().sum::<u32>() as usize;
        for entry in 1..=partial_counts.len() {
            let own = partial_counts[entry - 1];
            if let Some(parent) = partial_counts.get_mut(entry + lowest_bit(entry) - 1) {
                *parent += own;
            }
        }
        Self { partial_counts, count }
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// Adds a number that is not in the set, or removes one that is.
    pub(crate) fn change(&mut self, number: usize, is_member: bool) {
        let change: i8 = if is_member { 1 } else { -1 };
        self.count = self.count.strict_add_signed(change.into());
        let mut entry = number + 1;
        while let Some(count) = self.partial_counts.get_mut(entry - 1) {
            *count = count.strict_add_signed(change.into());
            entry += lowest_bit(entry);
        }
    }

    /// The member that has `rank` smaller ones.
    pub(crate) fn nth(&self, mut rank: usize) -> usize {
        debug_assert!(rank < self.count);
        let mut number = 0;
        for power in (0..=self.partial_counts.len().ilog2()).rev() {
            let stride = 1 << power;
            if let Some(&count) = self.partial_counts.get(number + stride - 1)
                && count as usize <= rank
            {
                number += stride;
                rank -= count as usize;
            }
        }
        number
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn it_lists_the_same_members_as_a_scan(
            mut members in proptest::collection::vec(any::<bool>(), 1..70),
            flips: Vec<usize>,
        ) {
            let mut vacancies = Vacancies::new(members.iter().copied());
            for flip in flips {
                let number = flip % members.len();
                members[number] ^= true;
                vacancies.change(number, members[number]);
            }
            let listed: Vec<usize> = (0..vacancies.count()).map(|rank| vacancies.nth(rank)).collect();
            prop_assert_eq!(listed, (0..members.len()).filter(|&n| members[n]).collect::<Vec<_>>());
        }
    }
}
