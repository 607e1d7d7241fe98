//! A finding about a draft, as the page shows it.

use common::words::sentence;
use common::{Remark, Subject};
use serde::Serialize;

use crate::spot::Spot;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RemarkView {
    #[cfg_attr(feature = "typescript", ts(type = "'error' | 'warning' | 'note'"))]
    severity: &'static str,
    text: String,
    about: About,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum About {
    Whole,
    Level {
        index: usize,
        cells: Vec<Spot>,
    },
    /// With no key, about one of the keys that no game reads.
    Settings {
        key: Option<&'static str>,
    },
}

impl From<Remark> for RemarkView {
    fn from(Remark { severity, message, subject, .. }: Remark) -> Self {
        let (text, about) = match subject {
            Subject::Whole => (sentence(message), About::Whole),
            Subject::Map { index, cells } => {
                let cells = cells.into_iter().map(Spot::from).collect();
                (sentence(message), About::Level { index, cells })
            }
            // The message starts with the key, which keeps its small letter.
            Subject::Setting(key) => (message + ".", About::Settings { key: Some(key) }),
            Subject::OtherKey => (sentence(message), About::Settings { key: None }),
        };
        Self { severity: severity.name(), text, about }
    }
}
