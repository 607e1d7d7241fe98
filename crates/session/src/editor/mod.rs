//! The editor's checks and files. The page keeps the drafts, and sends one along with each request.

mod draft;
mod message;
mod remark;
mod stored;
#[cfg(test)]
mod tests;
mod view;

use chase::BuiltInBoard;
use common::words::sentence;
use common::{Accepted, Rejected, Remark, Subject};
use garden::{BuiltInWorld, Compression};
use garden_generator::Garden;
use live::FileKind;

use crate::finding::Findings;
use crate::link::Links;
use crate::message::Reply;
use draft::Draft;
pub(crate) use draft::{DraftKind, Playable};
pub(crate) use message::{EditorReply, EditorRequest};
use remark::RemarkView;
use stored::{Damage, StoredDraft};
pub(crate) use view::EditorView;

pub(crate) fn run(request: &EditorRequest, name: &str, bytes: &[u8], seed: u64) -> Vec<Reply> {
    let replies = match request {
        EditorRequest::Open { kind } => open(*kind, name, bytes),
        EditorRequest::Copy { kind, name } => copy(*kind, name),
        EditorRequest::Surprise { difficulty } => surprise(difficulty, seed),
        EditorRequest::Restore { kind, key } => Ok(vec![restore(*kind, key.clone(), bytes).into()]),
        EditorRequest::Check => Ok(vec![check(bytes).into()]),
        EditorRequest::Share => StoredDraft::read(bytes).and_then(|(name, draft)| {
            Ok(vec![Reply::Links(Links::of_map(&name, &draft.playable()?))])
        }),
        EditorRequest::Download { is_compressed } => {
            StoredDraft::read(bytes).map(|(name, draft)| {
                let form = if *is_compressed { Compression::Counted } else { Compression::Plain };
                let name = format!("{name}.{}", draft.kind().extension());
                vec![Reply::Download { name, text: draft.to_file(form) }]
            })
        }
    };
    replies.unwrap_or_else(|Rejected { diagnostics }| vec![findings(name, false, diagnostics)])
}

/// The warnings are left out, since the editor has been showing them all along.
pub(crate) fn playable(bytes: &[u8]) -> Result<Accepted<Playable>, Rejected> {
    let (_, draft) = StoredDraft::read(bytes)?;
    Ok(Accepted { value: draft.playable()?, diagnostics: Vec::new() })
}

fn open(kind: DraftKind, file: &str, bytes: &[u8]) -> Result<Vec<Reply>, Rejected> {
    check_kind(kind, bytes)?;
    let Accepted { value: draft, mut diagnostics } = Draft::read(kind, bytes)?;
    // What the map will show needs no dialog.
    let remarks = draft.check();
    diagnostics.retain(|found| !remarks.iter().any(|remark| remark.repeats(found)));

    let name = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let mut replies = vec![EditorReply::Opened { draft: StoredDraft::of(name, &draft) }.into()];
    replies.extend((!diagnostics.is_empty()).then(|| findings(file, true, diagnostics)));
    Ok(replies)
}

fn check_kind(kind: DraftKind, bytes: &[u8]) -> Result<(), Rejected> {
    let mistake = match (FileKind::of(bytes), kind) {
        (Some(FileKind::World), DraftKind::Board) => {
            "this is a garden's world; open it under Draw a garden"
        }
        (Some(FileKind::Board), DraftKind::World) => {
            "this is a chase's board; open it under Draw a board"
        }
        (Some(FileKind::Record), _) => "this looks like a record; open it on the home screen",
        (Some(FileKind::Backup), _) => "this looks like a backup; open it on the home screen",
        _ => return Ok(()),
    };
    Err(Rejected::because(mistake))
}

fn copy(kind: DraftKind, name: &str) -> Result<Vec<Reply>, Rejected> {
    let built_in = match kind {
        DraftKind::World => BuiltInWorld::named(name)
            .map(|world| (world.title, world.world().to_file(Compression::Plain))),
        DraftKind::Board => {
            BuiltInBoard::named(name).map(|board| (board.title, board.board().to_string()))
        }
    };
    let (title, text) = built_in.ok_or_else(|| Rejected::because("there is no such example"))?;
    open_as(title, kind, &text)
}

fn surprise(difficulty: &str, seed: u64) -> Result<Vec<Reply>, Rejected> {
    let garden = Garden::generate(difficulty.parse().map_err(Rejected::because)?, seed);
    // Its own file names the command that made it, which the first stroke would make untrue.
    open_as(garden.title(), DraftKind::World, &garden.world().to_file(Compression::Plain))
}

fn open_as(title: &str, kind: DraftKind, text: &str) -> Result<Vec<Reply>, Rejected> {
    let draft = Draft::read(kind, text.as_bytes())?.value;
    Ok(vec![EditorReply::Opened { draft: StoredDraft::of(title, &draft) }.into()])
}

fn restore(kind: DraftKind, key: String, bytes: &[u8]) -> EditorReply {
    let read = StoredDraft::read(bytes).and_then(|(name, draft)| {
        let stored = (draft.kind() == kind).then(|| StoredDraft::of(&name, &draft));
        stored.ok_or_else(|| Damage::OtherGame.into())
    });
    match read {
        Ok(draft) => EditorReply::Restored { key, draft },
        Err(Rejected { diagnostics }) => {
            EditorReply::Unreadable { key, reason: sentence(&diagnostics[0].message) }
        }
    }
}

/// Always has an answer, since the page waits for one before it asks again.
fn check(bytes: &[u8]) -> EditorReply {
    let remarks = match StoredDraft::read(bytes) {
        Ok((_, draft)) => draft.check(),
        Err(rejected) => Remark::traced::<()>(Err(rejected), |_| Subject::Whole),
    };
    EditorReply::Checked { remarks: remarks.into_iter().map(RemarkView::from).collect() }
}

fn findings(file: &str, accepted: bool, diagnostics: Vec<common::Diagnostic>) -> Reply {
    Reply::Findings(Findings::new(file, accepted, diagnostics))
}

impl From<EditorReply> for Reply {
    fn from(reply: EditorReply) -> Self {
        Self::Editor { reply }
    }
}
