//! The commands of `hedgerow garden` that take the full screen.

use live::{Day, LiveGame, LiveGarden};
use session::{Host, Profile, Slot, UnfinishedRun, fragment_of_day};
use store::Store;

use crate::failure::{Failure, Outcome};
use crate::full_screen::FullScreen;
use crate::output::Output;
use crate::saving::saving;

/// Shows the game that `start` makes of a seed.
pub(super) fn show(
    seed: Option<u64>,
    full_screen: FullScreen,
    start: impl FnOnce(u64) -> LiveGarden,
) -> Outcome {
    needs_a_terminal()?;
    full_screen.play(|host| {
        // A restart keeps the user's seed.
        let host = seed.map_or(host.clone(), |seed| host.with_seed(seed));
        let play = start(host.seed()).played_by(host.storage.player().unwrap_or_default());
        terminal::game_screen(LiveGame::Garden(play), Slot::new(&host))
    })
}

/// Goes on with the player's unfinished run, unless a `seed` asks for a certain one.
pub(super) fn endless(seed: Option<u64>, full_screen: FullScreen) -> Outcome {
    needs_a_terminal()?;
    let host = native::host(Store::open());
    let unfinished = UnfinishedRun::of(&host.storage.player().unwrap_or_default(), &*host.storage);
    match unfinished.filter(|_| seed.is_none()) {
        Some(run) => saving(|store| {
            let (game, slot) = Slot::resume(&native::host(store), run.id)?;
            full_screen.show(terminal::game_screen(game, slot)).map(drop)
        }),
        None => show(seed, full_screen, |seed| LiveGarden::of_run(seed, 1)),
    }
}

/// After a win it prints the line to share, which is hard to copy from the full screen.
pub(super) fn today(date: Option<Day>, only_shares: bool, full_screen: FullScreen) -> Outcome {
    let host = native::host(Store::open());
    let day = date.unwrap_or(host.today()).open_on(host.today());
    let day = day.map_err(|early| Failure::Usage(early.to_string()))?;
    if !only_shares {
        show(None, full_screen, |_| LiveGarden::of_day(day))?;
    }
    share(day, only_shares, &host)
}

fn share(day: Day, is_asked_for: bool, host: &Host) -> Outcome {
    let progress = Profile::present(&*host.storage).garden;
    if !is_asked_for && progress.best_of_day(day).is_none() {
        return Ok(());
    }
    Output::with(|output| {
        output.line(progress.line_to_share(day))?;
        output.line(native::usual_link(&fragment_of_day(day)))
    })
}

fn needs_a_terminal() -> Outcome {
    let advice = "playing needs a terminal; without one, try `hedgerow garden run`";
    FullScreen::is_possible().then_some(()).ok_or_else(|| Failure::Usage(advice.to_owned()))
}
