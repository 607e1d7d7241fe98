//! Tells files apart by what is in them, since their names say little.

use chase::Board;
use common::text::decode_tidily;
use garden::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Board,
    World,
    Record,
    Backup,
}

impl FileKind {
    /// What `bytes` were meant to be, whatever their faults, if that shows.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let text = decode_tidily(bytes).ok()?;
        // The records within a backup have their quotes escaped.
        let is_backup = text.contains(&format!("\"{}\"", crate::backup::FORMAT))
            && !text.contains(&format!("\"{}\"", crate::record_error::FORMAT));
        let json = Some(if is_backup { Self::Backup } else { Self::Record });
        match () {
            () if text.trim_start().starts_with('{') => json,
            // A board's title may begin with a world's key: "Level1 of the park".
            () if World::is_meant_by(&text) && Board::read(bytes).is_err() => Some(Self::World),
            () if Board::is_meant_by(&text) => Some(Self::Board),
            () if is_backup || text.contains(crate::record_error::FORMAT) => json,
            () => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::FileKind::{Backup, Board, Record, World};
    use super::*;

    #[test]
    fn sound_and_faulty_files_are_told_by_their_content() {
        for (text, kind) in [
            ("level1 = PGGH", Some(World)),
            ("# homework\r\nLEVEL1: \\\r\n PGQ", Some(World)),
            ("energyBoost=lots", Some(World)),
            ("playerLives=3", Some(World)),
            ("-S-\n<T-\n", Some(Board)),
            ("Level1 of the park\n-S-T\n", Some(Board)),
            ("S;;\n;;T\n", Some(Board)),
            ("\u{feff}\n{\"format\":", Some(Record)),
            ("```json\n{\"format\": \"hedgerow-record\"", Some(Record)),
            (r#"{"format": "hedgerow-backup", "games": ["\"hedgerow-record\"#, Some(Backup)),
            (r#"{"format": "hedgerow-record", "title": "hedgerow-backup"}"#, Some(Record)),
            ("Shopping\n---\nmilk\n", None),
            ("", None),
            ("PK\u{3}\u{4}\0\0binary", None),
        ] {
            assert_eq!(FileKind::of(text.as_bytes()), kind, "{text}");
        }
    }
}
