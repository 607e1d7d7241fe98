//! `hedgerow replay`

use std::path::PathBuf;

use clap::Args;
use live::{LiveGame, Replay, tell_summary};
use terminal::ReplayScreen;

use crate::failure::Outcome;
use crate::files;
use crate::full_screen::FullScreen;
use crate::output::Output;

/// Step through the record of a game
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow replay final.json           Watch it
  hedgerow replay final.json --plain   Check it, and print what happened")]
pub(crate) struct Arguments {
    /// A record, from `hedgerow export` or the page
    file: PathBuf,

    /// Print what happened, as happens anyway without a terminal
    #[arg(long)]
    plain: bool,
}

impl Arguments {
    pub(crate) fn run(self, full_screen: FullScreen) -> Outcome {
        let mut replay = files::reported(files::load(&self.file, Replay::read))?.value;
        if !self.plain && FullScreen::is_possible() {
            return full_screen.show(Box::new(ReplayScreen::new(replay))).map(drop);
        }
        Output::with(|output| {
            output.line(replay.shown().kind().title())?;
            for moment in 1..=replay.last_moment() {
                replay.seek(moment);
                replay.caption().map_or(Ok(()), |caption| output.line(caption))?;
            }
            match replay.shown() {
                LiveGame::Chase(chase) => output.line(tell_summary(chase.chase())),
                LiveGame::Race(_) | LiveGame::Garden(_) => Ok(()),
            }
        })
    }
}
