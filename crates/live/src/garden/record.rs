//! A garden game written down, and read back.

use garden::{Compression, Event, Game, Input, Script, Status, World};

use super::{Day, LiveGarden, Move};
use crate::record::embedded_file;
use crate::record_body::{Body, GardenRecord};
use crate::record_error::StepError;
use crate::save::Snapshot;
use crate::summary::{Standing, Subject};
use crate::{Budget, PlayerName, Record, RecordError, Save, Stage, Summary};

/// The longest game that is replayed, in milliseconds: a day.
const LONGEST: u64 = 24 * 60 * 60 * 1000;

const MOVES_A_LINE: usize = 12;

impl LiveGarden {
    pub fn record(&self) -> Record {
        let mut clock = 0;
        let mut wait_until = |time: u64| match time - std::mem::replace(&mut clock, time) {
            0 => String::new(),
            ms => format!("{ms} "),
        };
        let written = |step: &Move| {
            let letter = step.heading.letter();
            format!(
                "{}{}",
                wait_until(step.time),
                if step.only_turned { letter.to_ascii_lowercase() } else { letter }
            )
        };
        let mut words: Vec<String> = self.moves.iter().map(written).collect();
        words.push(wait_until(self.game.clock()));
        Record(Body::Garden(GardenRecord {
            title: self.title.clone(),
            player: self.player().map(ToString::to_string),
            day: self.day().map(|day| day.to_string()),
            run: self.number_in_run(),
            seed: self.seed.to_string(),
            world: self.world.to_file(Compression::Counted).lines().map(str::to_owned).collect(),
            script: words
                .chunks(MOVES_A_LINE)
                .map(|line| line.join(" ").trim_end().to_owned())
                .collect(),
        }))
    }

    pub fn save(&self) -> Save {
        let snapshot = Snapshot::Garden(self.game.snapshot(&self.world));
        Save::new(self.standing().0, self.record(), snapshot)
    }

    pub fn summary(&self) -> Summary {
        let player = self.player.as_ref().map(ToString::to_string);
        let subject =
            Subject::World { title: self.title.clone(), player, run: self.number_in_run() };
        Summary { subject, standing: self.standing().1, series: None }
    }

    fn standing(&self) -> (Stage, Standing) {
        let (number, ms) = (self.game.level_number(), self.game.clock());
        // A run is one saved game, and only a loss ends it.
        let in_run = self.number_in_run();
        match self.game.status() {
            Status::Playing if !self.has_begun() => {
                (if in_run > Some(1) { Stage::Playing } else { Stage::New }, Standing::NotBegun)
            }
            Status::Won if in_run.is_some() => (Stage::Playing, Standing::WonAfterMs(ms)),
            Status::Playing => (Stage::Playing, Standing::Level { number, ms }),
            Status::Won => (Stage::Over, Standing::WonAfterMs(ms)),
            Status::Lost => (Stage::Over, Standing::LostInLevel(number)),
        }
    }

    /// Brings this game, which follows `whole` from its start, up to `time`.
    pub(crate) fn follow(&mut self, whole: &Self, time: u64) -> Vec<Event> {
        let mut events = Vec::new();
        if time < self.game.clock() {
            *self = whole.restart(whole.seed);
        }
        for step in whole.moves[self.moves.len()..].iter().take_while(|step| step.time <= time) {
            events.extend(self.wait_until(step.time));
            events.extend(self.step(step.heading));
        }
        events.extend(self.wait_until(time.min(whole.game.clock())));
        events
    }

    pub(crate) fn unplayed(&self) -> Self {
        self.restart(self.seed)
    }

    fn wait_within(&mut self, time: u64, budget: &mut Budget) -> Result<(), RecordError> {
        budget.pay_for_insects(&self.game)?;
        let wait = Input::Wait(time.saturating_sub(self.game.clock()));
        Ok(budget.play(&mut self.game, wait, drop)?)
    }

    fn play_written(&mut self, step: Move) -> Result<(), StepError> {
        if self.game.status() != Status::Playing {
            return Err(StepError::Over);
        } else if step.time < self.game.next_step_time() {
            return Err(StepError::TooSoon);
        }
        match (&self.step(step.heading)[..], step.only_turned) {
            ([Event::Refused(_)], true) => Ok(()),
            (&[Event::Refused(refusal)], false) => Err(StepError::Refused(refusal)),
            (_, true) => Err(StepError::NotRefused),
            (_, false) => Ok(()),
        }
    }
}

impl GardenRecord {
    /// The game at its end, or what is wrong with the first illegal step.
    pub(crate) fn play(&self, mut budget: Budget) -> Result<LiveGarden, RecordError> {
        let mut game = self.start()?;
        let (moves, end) = self.moves()?;
        if end > LONGEST {
            return Err(RecordError::TooLong);
        }
        for (number, step) in (1..).zip(moves) {
            let (letter, ms) = (step.heading.letter(), step.time);
            game.wait_within(ms, &mut budget)?;
            game.play_written(step).map_err(|cause| RecordError::Step {
                number,
                letter,
                ms,
                cause,
            })?;
        }
        game.wait_within(end, &mut budget)?;
        Ok(game)
    }

    /// Trusts the snapshot, so that neither a long game nor a changed rule stands in the way.
    pub(crate) fn resume(&self, snapshot: garden::Snapshot) -> Result<LiveGarden, RecordError> {
        let game = self.start()?;
        let (moves, end) = self.moves()?;
        let Some(mut state) =
            Game::restore(&game.world, snapshot).filter(|state| state.clock() == end)
        else {
            return self.play(Budget::RECORD);
        };
        let last_step = moves.iter().rfind(|step| !step.only_turned);
        last_step.into_iter().for_each(|step| state.note_step_at(step.time));
        Ok(LiveGarden { game: state, moves, ..game })
    }

    /// Each step with its time, and the time at which the script ends.
    pub(crate) fn timed_steps(&self) -> Option<(Vec<String>, u64)> {
        let (moves, end) = self.moves().ok()?;
        let written = |step: &Move| format!("{} {}", step.time, step.heading.letter());
        Some((moves.iter().map(written).collect(), end))
    }

    pub(crate) fn start(&self) -> Result<LiveGarden, RecordError> {
        let seed = self.seed.parse().or(Err(RecordError::Seed))?;
        let world = embedded_file("world", &self.world, World::read)?;
        let player = self.player.as_deref().map(PlayerName::stored).transpose()?;
        let game = LiveGarden { player, ..LiveGarden::new(&self.title, world, seed) };
        let claimed = match (&self.day, self.run) {
            (Some(day), _) => Some(LiveGarden::of_day(day.parse::<Day>()?)),
            (None, Some(number @ 1..)) => Some(LiveGarden::of_run(seed, number)),
            (None, _) => None,
        };
        // Like a built-in world, one that has been changed earns nothing.
        let origin =
            claimed.filter(|claimed| claimed.world == game.world).map(|claimed| claimed.origin);
        Ok(LiveGarden { origin: origin.unwrap_or(game.origin), ..game })
    }

    /// The moves, and the time at which the script ends.
    fn moves(&self) -> Result<(Vec<Move>, u64), RecordError> {
        let text = self.script.join(" ");
        let script: Script = text.parse()?;
        let mut letters = text.chars().filter(char::is_ascii_alphabetic);
        let (mut moves, mut time) = (Vec::new(), 0);
        for &input in script.inputs() {
            match input {
                Input::Wait(ms) => time += ms,
                Input::Step(heading) => {
                    let only_turned = letters.next().is_some_and(char::is_lowercase);
                    moves.push(Move { time, heading, only_turned });
                }
            }
        }
        Ok((moves, time))
    }
}
