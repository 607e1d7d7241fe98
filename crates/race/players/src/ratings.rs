//! Ratings on Elo's scale from the results of every pair, by the Bradley-Terry model.

use common::statistics::Z;

/// The mean rating of a tournament.
const MEAN: f64 = 1500.0;
/// A lead of 400 stands for odds of ten to one.
const POINTS_A_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;
/// Each player also gets this many drawn games, spread over the rivals. Without them, winning or
/// losing everything would have no finite rating.
const DRAWN_GAMES: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub rating: f64,
    /// 95%, for the distance from the mean.
    pub interval: (f64, f64),
}

type Matrix = Vec<Vec<f64>>;

/// The ratings that make the results likeliest. `points[a][b]` is what `a` won against `b`.
///
/// # Panics
/// With fewer than two players.
pub fn rate(points: &[Vec<f64>]) -> Vec<Rating> {
    let count = points.len();
    assert!(count >= 2);
    let extra = DRAWN_GAMES / 2.0 / (count - 1) as f64;
    let mut strengths = vec![0.0_f64; count];
    // Newton's method. Only differences show in the results; the constant that is added to the
    // information holds the mean at 0.
    let constant = 1.0 / count as f64;
    loop {
        let mut surplus = vec![0.0; count];
        let mut information = vec![vec![constant; count]; count];
        for one in 0..count {
            for other in (0..count).filter(|&other| other != one) {
                let games = points[one][other] + points[other][one] + 2.0 * extra;
                let chance = 1.0 / (1.0 + libm::exp(strengths[other] - strengths[one]));
                surplus[one] += points[one][other] + extra - games * chance;
                information[one][one] += games * chance * (1.0 - chance);
                information[one][other] -= games * chance * (1.0 - chance);
            }
        }
        let covariance = inverse(information);
        let step = |row: &Vec<f64>| row.iter().zip(&surplus).map(|(a, b)| a * b).sum::<f64>();
        let steps: Vec<f64> = covariance.iter().map(step).collect();
        let longest = steps.iter().fold(0.0, |longest, step| step.abs().max(longest));
        if longest < 1e-6 {
            let rating = |nth: usize| {
                let rating = MEAN + POINTS_A_LOG_ODDS * strengths[nth];
                let reach = Z * POINTS_A_LOG_ODDS * (covariance[nth][nth] - constant).sqrt();
                Rating { rating, interval: (rating - reach, rating + reach) }
            };
            return (0..count).map(rating).collect();
        }
        // A long step may overshoot, so it is shortened.
        for (strength, step) in strengths.iter_mut().zip(steps) {
            *strength += step / (1.0 + longest);
        }
    }
}

/// By Gauss and Jordan, in place. A positive definite matrix needs no choice of pivots.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let divisor = std::mem::replace(&mut matrix[pivot][pivot], 1.0);
        let scaled: Vec<f64> = matrix[pivot].iter().map(|cell| cell / divisor).collect();
        for row in &mut matrix {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&scaled).for_each(|(cell, above)| *cell -= factor * above);
        }
        matrix[pivot] = scaled;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use common::{Random, Stream};

    use super::*;

    #[test]
    fn three_wins_to_one_are_191_points() {
        let [one, other] = rate(&[vec![0.0, 3000.0], vec![1000.0, 0.0]])[..] else { panic!() };
        assert_eq!([one.rating, other.rating].map(f64::round), [1595.0, 1405.0]);
        // Half of 1.96 * 173.7 * sqrt(1/3000 + 1/1000).
        assert!((one.interval.1 - one.rating - 6.216).abs() < 0.01, "{one:?}");
    }

    #[test]
    fn winning_or_losing_everything_has_a_finite_rating() {
        let wins = |one: usize| (0..60).map(|other| if one < other { 1e5 } else { 0.0 }).collect();
        let ratings = rate(&Vec::from_iter((0..60).map(wins)));
        assert!(ratings.is_sorted_by(|one, other| one.rating > other.rating));
        assert!(ratings.iter().all(|rated| rated.interval.0 < rated.interval.1));
    }

    #[test]
    fn nineteen_intervals_in_twenty_hold_the_truth() {
        let (truth, mut random) = ([1200.0, 1450.0, 1550.0, 1800.0], Random::new(1, Stream::Dice));
        let mut held = 0;
        for _ in 0..500 {
            let mut points = vec![vec![0.0; 4]; 4];
            for (one, other) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
                let chance = 1.0 / (1.0 + 10_f64.powf((truth[other] - truth[one]) / 400.0));
                let wins =
                    (0..100).filter(|_| (random.below(10_000) as f64) < 1e4 * chance).count();
                (points[one][other], points[other][one]) = (wins as f64, (100 - wins) as f64);
            }
            let holds = |(rated, truth): &(Rating, f64)| {
                (rated.interval.0..rated.interval.1).contains(truth)
            };
            held += rate(&points).into_iter().zip(truth).filter(holds).count();
        }
        assert!((1860..1940).contains(&held), "{held} of 2000");
    }
}
