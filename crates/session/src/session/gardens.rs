//! Starts what the campaign's screen offers: its worlds, demos, a day's garden and endless runs.

use garden::BuiltInWorld;
use garden_players::Bot;
use live::{Day, LiveGame, LiveGarden, OUTSIDE};

use super::Session;
use super::opening::Opened;
use crate::activity::Activity;
use crate::error::RequestError;
use crate::garden::{CampaignRequest, UnfinishedRun};
use crate::link::Links;
use crate::message::Reply;
use crate::profile::Profile;
use crate::slot::Slot;

impl Session {
    /// Gives no replies when the answer is the view.
    pub(super) fn answer_campaign(
        &mut self,
        request: CampaignRequest,
    ) -> Result<Vec<Reply>, RequestError> {
        let progress = Profile::present(&*self.host.storage).garden;
        match request {
            CampaignRequest::Show => self.open(Activity::Campaign, None),
            CampaignRequest::Play { world } => {
                let world = world.as_deref().map_or(Ok(progress.next_world()), built_in)?;
                self.start_garden(self.game_of(world))?;
            }
            CampaignRequest::Demo { world, bot } => self.start_demo(world, bot.as_deref())?,
            CampaignRequest::Today => self.start_day(self.host.today())?,
            CampaignRequest::ShareToday => {
                return Ok(vec![Reply::Links(Links::of_day(self.host.today(), &progress))]);
            }
            CampaignRequest::Run
                if let Some(run) = UnfinishedRun::of(&progress.player, &*self.host.storage) =>
            {
                self.resume(run.id)?;
            }
            CampaignRequest::Run | CampaignRequest::NewRun => {
                self.start_garden(LiveGarden::of_run(self.host.seed(), 1))?
            }
        }
        Ok(Vec::new())
    }

    pub(super) fn start_day(&mut self, day: Day) -> Opened {
        self.start_garden(LiveGarden::of_day(day.open_on(self.host.today())?))
    }

    fn start_demo(&mut self, world: String, bot: Option<&str>) -> Opened {
        let bot = match bot.filter(|&name| name != OUTSIDE) {
            Some(name) => name.parse()?,
            None => self.bots.gardener.as_ref().map_or(Bot::Autopilot, Bot::afresh),
        };
        let saved = world.parse().ok().map(|id| Slot::resume(&self.host, id)).transpose()?;
        let play = match saved {
            Some((LiveGame::Garden(play), _)) => play,
            _ => self.game_of(built_in(&world)?),
        };
        self.start_garden(play.demo_by(bot))?;
        self.demo_of = Some(world);
        Ok(())
    }

    fn game_of(&self, world: BuiltInWorld) -> LiveGarden {
        LiveGarden::new(world.title, world.world(), self.host.seed())
    }

    /// For the present player.
    fn start_garden(&mut self, play: LiveGarden) -> Opened {
        let player = self.host.storage.player().unwrap_or_default();
        self.start(LiveGame::Garden(play.played_by(player)), None)
    }
}

fn built_in(name: &str) -> Result<BuiltInWorld, RequestError> {
    BuiltInWorld::named(name).ok_or_else(|| RequestError::NoSuchWorld(name.to_owned()))
}
