//! A world, a board, a record or a squirrel's code as the fragment of an address: `share/1/world/DATA`.
//!
//! `DATA` is a title, a line break and the file, packed with zlib, whose checksum shows any damage,
//! and written in base64url. A day's garden needs only its date: `share/1/day/2026-12-30`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use common::Rejected;
use common::text::label;
use common::words::sentence;
use garden::Compression;
use live::{Budget, Day, LiveGame, Progress, Record, Replay};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::Serialize;
use strum::{Display, EnumString};

use crate::editor::Playable;

const PREFIX: &str = "share/";
const VERSION: u32 = 1;

/// In characters.
const LONGEST: usize = 64_000;
const MOST_UNPACKED_BYTES: usize = 1024 * 1024;

#[derive(Clone, Copy, Serialize, Display, EnumString)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum LinkKind {
    World,
    Board,
    Game,
    Squirrel,
    Day,
}

/// What a link holds.
pub(crate) struct Linked {
    pub(crate) kind: LinkKind,
    pub(crate) title: String,
    pub(crate) text: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum LinkError {
    #[error("this is not a link from Hedgerow's Share by link; those have #{PREFIX} in them")]
    Foreign,
    #[error("this link has version {0}, and this Hedgerow reads version {VERSION}")]
    Version(u32),
    #[error("this link is damaged; it may have been cut short on its way, so ask for it again")]
    Damaged,
    #[error("a link has at most 64,000 characters, and this one has more")]
    TooLong,
    #[error("a link unpacks to at most {} KiB, and this one has more", .0 / 1024)]
    TooBig(usize),
}

/// The links that can be made of what is open.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Links {
    links: Vec<Link>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Link {
    kind: LinkKind,
    fragment: Option<String>,
    /// Why there is no fragment.
    refusal: Option<String>,
    /// What to send along with it.
    line: Option<String>,
}

impl Linked {
    /// Reads a whole address, or only its fragment. It unpacks no more than `most_bytes`.
    pub(crate) fn read(link: &str, most_bytes: usize) -> Result<Self, LinkError> {
        let most_bytes = most_bytes.min(MOST_UNPACKED_BYTES);
        // A mail may have broken it into lines.
        let fragment: String = link.rsplit('#').next().unwrap_or(link).split_whitespace().collect();
        let mut parts = fragment.strip_prefix(PREFIX).ok_or(LinkError::Foreign)?.splitn(3, '/');
        let mut part = || parts.next().ok_or(LinkError::Damaged);
        match part()?.parse().or(Err(LinkError::Damaged))? {
            VERSION if fragment.len() > LONGEST => return Err(LinkError::TooLong),
            VERSION => {}
            other => return Err(LinkError::Version(other)),
        }
        let kind = part()?.parse().or(Err(LinkError::Damaged))?;
        if matches!(kind, LinkKind::Day) {
            // A sentence may go on after a link.
            let text = part()?.chars().take("2026-12-30".len()).collect();
            return Ok(Self { kind, title: String::new(), text });
        }
        let packed = leading_base64(part()?);
        let bytes =
            decompress_to_vec_zlib_with_limit(&packed, most_bytes).map_err(|error| match error
                .status
            {
                TINFLStatus::HasMoreOutput => LinkError::TooBig(most_bytes),
                _ => LinkError::Damaged,
            })?;
        let content = str::from_utf8(&bytes).ok().and_then(|content| content.split_once('\n'));
        let (title, text) = content.ok_or(LinkError::Damaged)?;
        let title = if title.trim().is_empty() { "Untitled" } else { title };
        Ok(Self { kind, title: title.to_owned(), text: text.to_owned() })
    }
}

impl Links {
    /// The game to watch, and its world or board to play.
    pub fn of_record(record: &Record) -> Self {
        let text = record.to_file();
        // Read as its receiver will, so that no link is given out that would be refused.
        let game = match Replay::read_within(text.as_bytes(), Budget::STRANGER) {
            Ok(_) => Link::new(LinkKind::Game, "", &text),
            Err(_) => Link::too_big(LinkKind::Game),
        };
        let map = match record.start() {
            Ok(LiveGame::Chase(chase)) => {
                Some(Link::of_map(chase.title(), &Playable::Board(chase.board().clone())))
            }
            Ok(LiveGame::Garden(play)) => {
                Some(Link::of_map(&play.title_of_world(), &Playable::World(play.world().clone())))
            }
            Ok(LiveGame::Race(_)) | Err(_) => None,
        };
        Self { links: [game].into_iter().chain(map).collect() }
    }

    pub(crate) fn of_day(day: Day, progress: &Progress) -> Self {
        let (fragment, line) = (Some(fragment_of_day(day)), Some(progress.line_to_share(day)));
        Self { links: vec![Link { kind: LinkKind::Day, fragment, refusal: None, line }] }
    }

    /// The day's link comes first, and in place of its world's, which would earn nothing.
    pub(crate) fn with_day(self, day: Day, progress: &Progress) -> Self {
        let others = self.links.into_iter().filter(|link| !matches!(link.kind, LinkKind::World));
        Self { links: Self::of_day(day, progress).links.into_iter().chain(others).collect() }
    }

    pub(crate) fn of_code(code: &str) -> Self {
        Self { links: vec![Link::new(LinkKind::Squirrel, "squirrel.py", code)] }
    }

    pub(crate) fn of_map(title: &str, map: &Playable) -> Self {
        Self { links: vec![Link::of_map(title, map)] }
    }
}

impl Link {
    fn of_map(title: &str, map: &Playable) -> Self {
        match map {
            Playable::Board(board) => Self::new(LinkKind::Board, title, &board.to_string()),
            Playable::World(world) => {
                Self::new(LinkKind::World, title, &world.to_file(Compression::Counted))
            }
        }
    }

    fn new(kind: LinkKind, title: &str, text: &str) -> Self {
        let content = format!("{}\n{text}", label(title, usize::MAX));
        let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(content.as_bytes(), 9));
        let fragment = format!("{PREFIX}{VERSION}/{kind}/{data}");
        match content.len() <= MOST_UNPACKED_BYTES && fragment.len() <= LONGEST {
            true => Self { kind, fragment: Some(fragment), refusal: None, line: None },
            false => Self::too_big(kind),
        }
    }

    fn too_big(kind: LinkKind) -> Self {
        let refusal = sentence(format!("this {kind} is too big for a link; send it as a file"));
        Self { kind, fragment: None, refusal: Some(refusal), line: None }
    }
}

pub fn fragment_of_day(day: Day) -> String {
    format!("{PREFIX}{VERSION}/{}/{day}", LinkKind::Day)
}

/// A sentence may go on after a link. zlib knows where its data ends, and ignores the rest.
fn leading_base64(text: &str) -> Vec<u8> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    let mut digits: Vec<u8> = text.bytes().take_while(is_digit).collect();
    digits.resize(digits.len().next_multiple_of(4), b'A');
    URL_SAFE_NO_PAD.decode(digits).expect("they are whole groups of digits")
}

impl From<LinkError> for Rejected {
    fn from(error: LinkError) -> Self {
        Self::because(error)
    }
}
