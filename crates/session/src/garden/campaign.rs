//! The campaign's screen: today's garden, the endless run and each world, with a player's results.

use garden::BuiltInWorld;
use garden_generator::Garden;
use live::{Day, LiveGarden, Progress, tell_time};
use serde::{Deserialize, Serialize};

use super::ending::Rating;
use super::postcard::Postcard;
use super::unfinished_run::UnfinishedRun;
use crate::host::Host;
use crate::players::PlayersView;
use crate::profile::Profile;

/// The seed of the run whose fifth garden stands for them all.
const RUN_ON_THE_POSTCARD: u64 = 6;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CampaignRequest {
    Show,
    /// With no world, the player's next one.
    Play {
        world: Option<String>,
    },
    /// `world` is a built-in one's name, or a saved game's number. With no bot, the command line's
    /// plays, or else the autopilot.
    Demo {
        world: String,
        bot: Option<String>,
    },
    Today,
    ShareToday,
    /// The player's unfinished run, or else a new one.
    Run,
    NewRun,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CampaignView {
    players: PlayersView,
    /// All the player's stars, in words.
    tally: String,
    today: TodayView,
    run: EndlessView,
    worlds: Vec<WorldView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct TodayView {
    date: String,
    about: String,
    rating: Rating,
    best_time: Option<String>,
    streak: Option<String>,
    postcard: Postcard,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct EndlessView {
    best: Option<String>,
    /// The garden that an unfinished run has come to.
    goes_on_at: Option<u32>,
    postcard: Postcard,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct WorldView {
    name: &'static str,
    title: &'static str,
    idea: &'static str,
    rating: Rating,
    best_time: Option<String>,
    is_next: bool,
    postcard: Postcard,
}

impl CampaignView {
    pub(crate) fn of(profile: &Profile, host: &Host) -> Self {
        let progress = &profile.garden;
        let run = EndlessView {
            best: progress.tell_longest_run(),
            goes_on_at: UnfinishedRun::of(&progress.player, &*host.storage).map(|run| run.garden),
            postcard: Postcard::wide(&Garden::of_run(RUN_ON_THE_POSTCARD, 5).world()),
        };
        Self {
            players: PlayersView::of(profile),
            tally: progress.tell_stars(),
            today: TodayView::of(host.today(), progress),
            run,
            worlds: BuiltInWorld::ALL.map(|world| WorldView::of(world, progress)).into(),
        }
    }
}

impl TodayView {
    fn of(today: Day, progress: &Progress) -> Self {
        let (play, best) = (LiveGarden::of_day(today), progress.best_of_day(today));
        Self {
            date: today.in_words(),
            about: play.idea().unwrap_or_default(),
            rating: Rating::of(best.map_or(0, |best| best.stars)),
            best_time: best.map(|best| tell_time(best.ms)),
            streak: progress.tell_streak(today),
            postcard: Postcard::wide(play.world()),
        }
    }
}

impl WorldView {
    fn of(world: BuiltInWorld, progress: &Progress) -> Self {
        Self {
            name: world.name,
            title: world.title,
            idea: world.idea,
            rating: Rating::of(progress.stars(world)),
            best_time: progress.best(world).map(|best| tell_time(best.ms)),
            is_next: progress.next_world().name == world.name,
            postcard: Postcard::of(world),
        }
    }
}
