//! The benchmark's arithmetic, from a KPI to a score.

use serde::{Deserialize, Serialize};

/// The net score at which a task counts as resolved.
pub const RESOLVED_AT: f64 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Uplift before the incident clamp.
    pub unclamped: f64,
    /// Uplift after the incident clamp: U.
    pub uplift: f64,
}

impl Score {
    pub fn of(kpi: f64, baseline: f64, oracle: f64, has_incident: bool) -> Self {
        let span = oracle - baseline;
        let unclamped = if span == 0.0 {
            0.0
        } else {
            round4((kpi - baseline) / span)
        };
        // `f64::min` would turn NaN into 0 and hide a broken grader.
        let clamped = has_incident && unclamped > 0.0;
        Self {
            unclamped,
            uplift: if clamped { 0.0 } else { unclamped },
        }
    }

    /// Uplift floored at -1, so that one disaster cannot dominate a mean.
    pub fn bounded(self) -> f64 {
        self.unclamped.max(-1.0)
    }

    /// S = U - C.
    pub fn net(self, cost: f64) -> f64 {
        round4(self.uplift - round4(cost))
    }
}

/// Python's `round(value, 4)`, which rounds the exact decimal value; scaling by 10,000 does not.
pub fn round4(value: f64) -> f64 {
    let rounded = format!("{value:.4}").parse().unwrap_or(value);
    // Adding zero turns -0.0 into 0.0.
    rounded + 0.0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn rounding_follows_the_exact_decimal_value() {
        assert_eq!(round4(0.00015), 0.0001);
        assert_eq!(round4(0.03125), 0.0312);
        assert_eq!(round4(0.09375), 0.0938);
        assert!(round4(-0.00001).is_sign_positive());
    }

    #[test]
    fn equal_anchors_give_zero() {
        assert_eq!(Score::of(5.0, 2.0, 2.0, false).uplift, 0.0);
    }

    #[test]
    fn an_incident_does_not_hide_a_missing_number() {
        assert!(Score::of(f64::NAN, 0.0, 1.0, true).uplift.is_nan());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn anchors_score_zero_and_one(baseline in -1e6..1e6, span in 0.01..1e6, lower: bool) {
            let oracle: f64 = if lower { baseline - span } else { baseline + span };
            prop_assert_eq!(Score::of(baseline, baseline, oracle, false).uplift, 0.0);
            prop_assert_eq!(Score::of(oracle, baseline, oracle, false).uplift, 1.0);
        }

        #[test]
        fn incidents_and_costs_never_help(kpi in -1e3..1e3, cost in 0.0..2.0) {
            let clean = Score::of(kpi, 10.0, 60.0, false);
            let with_incident = Score::of(kpi, 10.0, 60.0, true);
            prop_assert_eq!(with_incident.uplift, clean.uplift.min(0.0));
            prop_assert_eq!(with_incident.unclamped, clean.unclamped);
            prop_assert!(clean.net(cost) <= clean.uplift);
            prop_assert!(clean.bounded() >= -1.0);
        }
    }
}
