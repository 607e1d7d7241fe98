//! A way to win a world.

use garden::Script;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub steps: usize,
    /// The steps, each after the shortest rest that pays for it.
    pub script: Script,
    /// Whether it is proven that no route has fewer steps.
    pub optimal: bool,
}
