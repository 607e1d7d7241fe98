//! One to three stars for a win, by how near it came to the solver's count of steps.

/// The most steps that still earn each rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StarLimits {
    pub two: usize,
    pub three: usize,
}

impl StarLimits {
    /// Par ignores insects, so even three stars leave room to dodge them.
    pub fn for_par(par_steps: usize) -> Self {
        let over_par = |percent: usize| par_steps + (par_steps * percent).div_ceil(100);
        Self { two: over_par(60), three: over_par(20) }
    }
}

/// The stars for a game that was won in `steps_taken`.
pub fn stars(steps_taken: usize, par_steps: usize) -> u8 {
    let limits = StarLimits::for_par(par_steps);
    1 + u8::from(steps_taken <= limits.two) + u8::from(steps_taken <= limits.three)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_is_lost_one_step_past_each_limit() {
        assert_eq!(StarLimits::for_par(100), StarLimits { two: 160, three: 120 });
        let ratings = [100, 120, 121, 160, 161, 9999].map(|steps| stars(steps, 100));
        assert_eq!(ratings, [3, 3, 2, 2, 1, 1]);
    }
}
