//! `hedgerow saves`, `continue`, `export`, `forget`, `backup` and `restore`

use std::path::{Path, PathBuf};

use clap::Subcommand;
use common::Accepted;
use live::{Backup, LiveGame};
use session::{Host, Listing, RaceController, Slot, Storage, backup};
use store::Store;

use super::race::console;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::full_screen::FullScreen;
use crate::output::Output;
use crate::saving::saving;
use crate::stderr::complain;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// List the saved games, the latest first
    #[command(after_help = "\
Examples:
  hedgerow saves

Every game saves itself, in the folder HEDGEROW_HOME or else the system's data folder.")]
    Saves,

    /// Go on with a saved game
    #[command(after_help = "\
Examples:
  hedgerow continue             The latest unfinished game
  hedgerow continue 3 --plain   Race number 3, by typing answers")]
    Continue {
        /// Its number in `hedgerow saves`
        game: Option<i64>,

        /// Play a race in lines of text, as happens anyway without a terminal
        #[arg(long)]
        plain: bool,
    },

    /// Print a saved game's record, for `hedgerow replay`
    #[command(after_help = "\
Examples:
  hedgerow export > last-game.json
  hedgerow export 3 > final.json")]
    Export {
        /// Its number in `hedgerow saves`; the latest if left out
        game: Option<i64>,
    },

    /// Delete a saved game
    #[command(after_help = "\
Examples:
  hedgerow forget 3")]
    Forget {
        /// Its number in `hedgerow saves`
        game: i64,
    },

    /// Write all saved games, stars and solved puzzles to one new file
    #[command(after_help = "\
Examples:
  hedgerow backup my-games.json

`hedgerow restore` reads it, and so does the page under Your games.")]
    Backup {
        /// It is never overwritten
        file: PathBuf,
    },

    /// Add the games, stars and solved puzzles of a backup
    #[command(after_help = "\
Examples:
  hedgerow restore hedgerow-backup.json

Nothing is taken away, and a game that is here already is not added again.")]
    Restore {
        /// From `hedgerow backup`, or from the page under Your games
        file: PathBuf,
    },
}

impl Command {
    pub(crate) fn run(self, full_screen: FullScreen) -> Outcome {
        match self {
            Self::Saves => list(&Store::open().list()?),
            Self::Continue { game, plain } => resume(game, plain, full_screen),
            Self::Export { game } => {
                let store = Store::open();
                let record =
                    store.record(chosen(&store, game, |_| true, "there is no saved game")?)?;
                Output::with(|output| output.line(record.trim_end()))
            }
            Self::Forget { game } => Ok(Store::open().delete(game)?),
            Self::Backup { file } => back_up(&file),
            Self::Restore { file } => restore(&file),
        }
    }
}

fn list(games: &[Listing]) -> Outcome {
    Output::with(|output| {
        if games.is_empty() {
            return output.line("No game has been saved yet.");
        }
        games.iter().try_for_each(|Listing { id, kind, description, local_time, .. }| {
            let kind = kind.map_or("?".to_owned(), |kind| kind.to_string());
            output.line(format_args!("{id:>4}  {local_time}  {kind:<9}  {description}"))
        })
    })
}

fn back_up(file: &Path) -> Outcome {
    let made =
        backup::make(&Store::open()).map_err(|error| Failure::Unusable(error.to_string()))?;
    made.left_out.iter().for_each(|damage| complain(format_args!("warning: left out: {damage}")));
    files::create(file, made.text)
}

fn restore(file: &Path) -> Outcome {
    let read = |bytes: &[u8]| Ok(Accepted { value: Backup::read(bytes)?, diagnostics: Vec::new() });
    let restored =
        backup::restore(&files::reported(files::load(file, read))?.value, &Store::open())?;
    restored.left_out.iter().for_each(|damage| complain(format_args!("warning: {damage}")));
    Output::with(|output| output.line(restored))
}

fn resume(game: Option<i64>, plain: bool, full_screen: FullScreen) -> Outcome {
    let open = |host: Host| {
        let id = chosen(&*host.storage, game, Listing::can_go_on, "there is no unfinished game")?;
        Outcome::Ok(Slot::resume(&host, id)?)
    };
    if !plain && FullScreen::is_possible() {
        return saving(|store| {
            let (game, slot) = open(native::host(store))?;
            full_screen.show(terminal::game_screen(game, slot)).map(drop)
        });
    }
    match open(native::host(Store::open()))? {
        (LiveGame::Race(race), slot) => Ok(console().play(&mut RaceController::new(race, slot))?),
        (game, _) => Err(Failure::Usage(format!(
            "{} needs the full screen of a terminal",
            game.kind().title()
        ))),
    }
}

/// The game that the user named, or else the latest one that `suits`.
fn chosen(
    store: &dyn Storage,
    named: Option<i64>,
    suits: fn(&Listing) -> bool,
    otherwise: &str,
) -> Outcome<i64> {
    match named {
        Some(id) => Ok(id),
        None => {
            let latest = store.list()?.into_iter().find(suits);
            latest.map(|game| game.id).ok_or_else(|| Failure::Unusable(otherwise.to_owned()))
        }
    }
}
