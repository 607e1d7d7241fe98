//! What the page asks of the editor, and its answers.

use serde::{Deserialize, Serialize};

use super::draft::DraftKind;
use super::remark::RemarkView;
use super::stored::StoredDraft;

/// What to do with the bytes that follow.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum EditorRequest {
    /// Makes a draft of a user's file.
    Open {
        kind: DraftKind,
    },
    /// Makes a draft of the built-in world or board with this name. No bytes follow.
    Copy {
        kind: DraftKind,
        name: String,
    },
    /// Makes a draft of a newly generated garden. No bytes follow.
    Surprise {
        difficulty: String,
    },
    /// Reads a draft that the browser has kept under `key`, perhaps since an older release.
    Restore {
        kind: DraftKind,
        key: String,
    },
    Check,
    Share,
    Download {
        is_compressed: bool,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum EditorReply {
    Opened { draft: StoredDraft },
    Restored { key: String, draft: StoredDraft },
    Unreadable { key: String, reason: String },
    Checked { remarks: Vec<RemarkView> },
}
