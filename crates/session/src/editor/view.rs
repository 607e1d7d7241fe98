//! The editor's view: what can be painted and set in a game, and what a draft starts from.

use chase::{BuiltInBoard, Lettering, Piece};
use common::Sketch;
use garden::{BuiltInWorld, Ground, Setting, Tile};
use garden_generator::Difficulty;
use serde::Serialize;

use super::draft::{Draft, DraftKind};
use super::stored::{HANDOUT, LATER, LETTERING, LONGEST_NAME, StoredDraft};
use crate::garden::picture;

const NEW_WORLD: &str = "level1 = G12x GPG10x G12x G12x G12x G12x G10HGx G12x";
const NEW_LEVEL: &str = "level1 = G12x G12x G12x <G11x G12x G12x G12x G12x";
const NEW_BOARD: &str = "\
    ------------\n----------T-\n------------\n------------\n\
    ----S-------\n------------\n------------\n------------";

const WORLD_BRUSHES: [(char, &str, &str); 15] = [
    ('G', "Grass", "A step costs 1 energy."),
    ('L', "Dirt", "A step costs 2 energy."),
    ('T', "Tree", "Nobody gets past."),
    ('O', "Flowers", "Only insects get past."),
    (Tile::START, "Start", "Where the gardener begins, in level 1."),
    ('H', "Hedgehog", "Reaching it wins."),
    ('D', "Closed door", "Leads on once the level's carrots are picked."),
    ('>', "Open door", "Leads to the next level."),
    ('<', "Door back", "Where the gardener arrives from the level before."),
    ('F', "Carrots", "They keep the level's closed doors shut."),
    ('+', "Apple", "Gives energy, and cures."),
    ('-', "Rotten core", "Makes each step dearer for a while."),
    ('n', "Wasp nest", "Makes wasps, and a bomb with each."),
    ('N', "Hornet nest", "Makes hornets, and two bombs with each."),
    ('I', "Bomb", "Wounds an insect."),
];

const BOARD_BRUSHES: [(Piece, &str, &str, Option<&str>); 5] = [
    (Piece::Empty, "Grass", "An empty cell.", None),
    (Piece::Squirrel, "Squirrel", "Runs from the closest terrier.", Some("squirrel")),
    (Piece::Terrier, "Terrier", "Chases the closest squirrel.", Some("terrier")),
    (Piece::Tree, "Tree", "A squirrel that reaches it is safe.", Some("oak")),
    (Piece::Fence, "Fence", "Hides a squirrel, and stops terriers.", Some("fence")),
];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    kind: DraftKind,
    brushes: Vec<Brush>,
    /// The letter that erases.
    blank: char,
    fields: Vec<Field>,
    new_draft: StoredDraft,
    /// The rows of an added level, where there can be several.
    new_level: Option<Vec<String>>,
    /// The name and title of each built-in world or board.
    examples: Vec<(&'static str, &'static str)>,
    /// The number and name of each difficulty that a draft can be generated at.
    difficulties: Vec<(String, &'static str)>,
    most_levels: usize,
    longest_side: usize,
    longest_name: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Brush {
    letter: char,
    name: &'static str,
    hint: &'static str,
    picture: Option<String>,
    is_on_dirt: bool,
    /// Whether a draft has only one, so that painting it moves it.
    is_unique: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Field {
    key: &'static str,
    label: &'static str,
    hint: &'static str,
    picture: &'static str,
    /// Each value and its title, or none for a number.
    choices: Vec<(&'static str, &'static str)>,
}

impl EditorView {
    pub(crate) fn of(kind: DraftKind) -> Self {
        match kind {
            DraftKind::World => Self::of_worlds(),
            DraftKind::Board => Self::of_boards(),
        }
    }

    fn of_worlds() -> Self {
        let draft =
            |text: &str| garden::Draft::read(text.as_bytes()).expect("a test reads it").value;
        Self {
            kind: DraftKind::World,
            brushes: WORLD_BRUSHES.map(world_brush).into(),
            blank: garden::Draft::BLANK,
            fields: Setting::ALL.map(world_field).into(),
            new_draft: StoredDraft::of("My garden", &Draft::World(draft(NEW_WORLD))),
            new_level: Some(draft(NEW_LEVEL).levels[0].rows()),
            examples: BuiltInWorld::ALL.map(|world| (world.name, world.title)).into(),
            difficulties: Difficulty::ALL.map(|one| (one.to_string(), one.name())).into(),
            most_levels: garden::Draft::MOST_LEVELS,
            longest_side: Sketch::LONGEST_SIDE,
            longest_name: LONGEST_NAME,
        }
    }

    fn of_boards() -> Self {
        let draft = chase::Draft::read(NEW_BOARD.as_bytes()).expect("a test reads it").value;
        let lettering = Field {
            key: LETTERING,
            label: "The file's letters",
            hint: "They also choose the squirrel that runs by default.",
            picture: "chase/terrier",
            choices: vec![
                (HANDOUT, "T terrier, Y tree (handout)"),
                (LATER, "D terrier, T tree (dodger)"),
            ],
        };
        Self {
            kind: DraftKind::Board,
            brushes: BOARD_BRUSHES.map(board_brush).into(),
            blank: chase::Draft::BLANK,
            fields: vec![lettering],
            new_draft: StoredDraft::of("My board", &Draft::Board(draft)),
            new_level: None,
            examples: BuiltInBoard::ALL.map(|board| (board.name, board.title)).into(),
            difficulties: Vec::new(),
            most_levels: 1,
            longest_side: Sketch::LONGEST_SIDE,
            longest_name: LONGEST_NAME,
        }
    }
}

fn world_brush((letter, name, hint): (char, &'static str, &'static str)) -> Brush {
    let tile = Tile::lettered(letter).expect("every brush has a map letter");
    let is_start = letter == Tile::START;
    let picture = if is_start { Some("gardener-down") } else { picture(tile, false) };
    Brush {
        letter,
        name,
        hint,
        picture: picture.map(|name| format!("garden/{name}")),
        is_on_dirt: tile.ground == Ground::Dirt,
        is_unique: is_start,
    }
}

fn board_brush(
    (piece, name, hint, picture): (Piece, &'static str, &'static str, Option<&str>),
) -> Brush {
    Brush {
        letter: Lettering::Handout.letter(piece),
        name,
        hint,
        picture: picture.map(|name| format!("chase/{name}")),
        is_on_dirt: false,
        is_unique: false,
    }
}

fn world_field(setting: Setting) -> Field {
    let (label, hint, picture) = match setting {
        Setting::GardenerEnergy => ("Energy", "At the start, and at most", "icons/energy"),
        Setting::EnergyBoost => ("Apple", "The energy that it gives", "garden/apple"),
        Setting::EnergyRecoverDuration => ("Rest", "Milliseconds for each point", "icons/clock"),
        Setting::DiseaseDuration => ("Rotten core", "Milliseconds that it lasts", "garden/core"),
        Setting::WaspMoveFrequency => ("Wasps", "Moves a second", "garden/wasp-right"),
        Setting::HornetMoveFrequency => ("Hornets", "Moves a second", "garden/hornet-right"),
    };
    Field { key: setting.key(), label, hint, picture, choices: Vec::new() }
}
