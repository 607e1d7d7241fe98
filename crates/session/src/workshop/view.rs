//! The workshop's view.

use serde::Serialize;

use super::Code;
use crate::chase::ChaseView;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WorkshopView {
    pub(super) chase: ChaseView,
    /// As a [`live::Run`] with no round.
    pub(super) new_board: Option<String>,
    pub(super) opened_code: Option<Code>,
}
