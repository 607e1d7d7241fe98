//! 95% intervals for the results of matches and contests.

/// How many standard errors a 95% interval reaches to either side.
pub const Z: f64 = 1.96;

/// With fewer values, too little is known of their spread.
const FEWEST_VALUES: usize = 5;

/// Wilson's interval for the share of `games` that are won.
pub fn share_interval(wins: u64, games: u64) -> (f64, f64) {
    let (wins, games) = (wins as f64, games as f64);
    let centre = wins + Z * Z / 2.0;
    let reach = Z * (wins * (games - wins) / games.max(1.0) + Z * Z / 4.0).sqrt();
    let share = |wins: f64| (wins / (games + Z * Z)).clamp(0.0, 1.0);
    (share(centre - reach), share(centre + reach))
}

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// Student's interval for the mean.
pub fn mean_interval(values: &[f64]) -> Option<(f64, f64)> {
    let mean = mean(values).filter(|_| values.len() >= FEWEST_VALUES)?;
    let freedom = (values.len() - 1) as f64;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / freedom;
    // The Cornish-Fisher series for the quantile, which is within 0.3% from five values on.
    let t = Z + 2.372 / freedom + 2.823 / freedom.powi(2) + 2.556 / freedom.powi(3);
    let reach = t * (variance / values.len() as f64).sqrt();
    Some((mean - reach, mean + reach))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_has_wilsons_interval() {
        let rounded =
            |wins| <[f64; 2]>::from(share_interval(wins, 100)).map(|end| (end * 1e4).round());
        assert_eq!([90, 10, 0].map(rounded), [[8256., 9448.], [552., 1744.], [0., 370.]]);
    }

    #[test]
    fn a_mean_has_students_interval() {
        // With t = 2.776 it is 3 ± 1.963.
        let (low, high) = mean_interval(&[1.0, 2.0, 3.0, 4.0, 5.0]).unwrap();
        assert!((low - 1.037).abs() < 0.006 && (high - 4.963).abs() < 0.006, "{low} to {high}");
        assert_eq!((mean_interval(&[1.0; 4]), mean(&[])), (None, None));
    }
}
