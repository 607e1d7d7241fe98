//! A draft as the page edits it and the browser keeps it: one shape for both games.

use std::collections::BTreeMap;

use chase::Lettering;
use common::text::label;
use common::{Rejected, Sketch, SketchError};
use garden::Setting;
use serde::{Deserialize, Serialize};

use super::draft::{Draft, DraftKind, limited};

/// A change to the shape raises this, and adds a migration and a fixture.
const VERSION: u32 = 1;

pub(super) const LONGEST_NAME: usize = 40;

/// A board's one setting, and its values.
pub(super) const LETTERING: &str = "lettering";
pub(super) const HANDOUT: &str = "handout";
pub(super) const LATER: &str = "later";

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct StoredDraft {
    version: u32,
    kind: DraftKind,
    name: String,
    /// Each level as rows of letters. A board has one.
    levels: Vec<Vec<String>>,
    settings: BTreeMap<String, String>,
    other_keys: Vec<String>,
    comments: Vec<String>,
}

/// Read first, since a newer draft may differ in everything else.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Damage {
    // The parser quotes what it did not expect, however long that is.
    #[error("{}", label(&.0.to_string(), 200))]
    Json(serde_json::Error),
    #[error("it belongs to the other game")]
    OtherGame,
    #[error("a level or a setting stands among its unknown keys")]
    OtherKeys,
    #[error("something else stands among its comments")]
    Comments,
    #[error("its {LETTERING} is neither {HANDOUT} nor {LATER}")]
    Lettering,
    #[error("it has {count} levels, and may have 1 to {most}")]
    LevelCount { count: usize, most: usize },
    #[error("level {level} {fault}")]
    Level { level: usize, fault: SketchError },
}

impl StoredDraft {
    pub(super) fn of(name: &str, draft: &Draft) -> Self {
        let (levels, settings, other_keys, comments) = match draft {
            Draft::World(world) => {
                let keys = Setting::ALL.map(|setting| setting.key().to_owned());
                let settings = keys.into_iter().zip(world.settings.clone()).collect();
                (
                    world.levels.iter().map(Sketch::rows).collect(),
                    settings,
                    world.other_keys.clone(),
                    world.comments.clone(),
                )
            }
            Draft::Board(board) => {
                let lettering = match board.lettering {
                    Lettering::Handout => HANDOUT,
                    Lettering::Later => LATER,
                };
                let settings = [(LETTERING.to_owned(), lettering.to_owned())].into();
                (vec![board.sketch.rows()], settings, Vec::new(), Vec::new())
            }
        };
        let (kind, name) = (draft.kind(), shown_name(name));
        Self { version: VERSION, kind, name, levels, settings, other_keys, comments }
    }

    /// The draft in `bytes`, and its name.
    pub(super) fn read(bytes: &[u8]) -> Result<(String, Draft), Rejected> {
        let Versioned { version } =
            serde_json::from_slice(limited(bytes)?).map_err(Damage::Json)?;
        if version > VERSION {
            return Err(Rejected::because(format!(
                "a newer Hedgerow made this draft: it has version {version}, and this one reads \
                 up to {VERSION}"
            )));
        }
        let stored: Self = serde_json::from_slice(bytes).map_err(Damage::Json)?;
        let draft = match stored.kind {
            DraftKind::World => stored.world().map(Draft::World),
            DraftKind::Board => stored.board().map(Draft::Board),
        };
        Ok((shown_name(&stored.name), draft?))
    }

    fn world(&self) -> Result<garden::Draft, Damage> {
        if !garden::Draft::are_other_keys(&self.other_keys) {
            return Err(Damage::OtherKeys);
        }
        if !garden::Draft::are_comments(&self.comments) {
            return Err(Damage::Comments);
        }
        let typed = |setting: Setting| self.settings.get(setting.key()).cloned();
        Ok(garden::Draft {
            levels: self.sketches(garden::Draft::MOST_LEVELS, garden::Draft::BLANK)?,
            settings: Setting::ALL.map(|setting| typed(setting).unwrap_or_default()),
            other_keys: self.other_keys.clone(),
            comments: self.comments.clone(),
        })
    }

    fn board(&self) -> Result<chase::Draft, Damage> {
        let lettering = match self.settings.get(LETTERING).map(String::as_str) {
            Some(HANDOUT) => Lettering::Handout,
            Some(LATER) => Lettering::Later,
            _ => return Err(Damage::Lettering),
        };
        let sketch = self.sketches(1, chase::Draft::BLANK)?.remove(0);
        Ok(chase::Draft { sketch, lettering })
    }

    /// At least one, and at most `most`.
    fn sketches(&self, most: usize, blank: char) -> Result<Vec<Sketch>, Damage> {
        let count = self.levels.len();
        if !(1..=most).contains(&count) {
            return Err(Damage::LevelCount { count, most });
        }
        let sketch = |(level, rows): (usize, &Vec<String>)| {
            Sketch::new(rows, blank).map_err(|fault| Damage::Level { level, fault })
        };
        (1..).zip(&self.levels).map(sketch).collect()
    }
}

fn shown_name(name: &str) -> String {
    let name = label(name, LONGEST_NAME);
    if name.is_empty() { "Untitled".to_owned() } else { name }
}

impl From<Damage> for Rejected {
    fn from(damage: Damage) -> Self {
        Self::because(format!("the draft is damaged: {damage}"))
    }
}
