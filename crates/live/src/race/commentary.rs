//! The race in words.

use race::{Decision, Event, MOST_TURNS, Player};

use super::{LiveRace, TurnLog, Wording};

impl LiveRace {
    pub fn name(&self, player: Player) -> String {
        self.seat(player).name().map_or_else(|| format!("Player {player}"), str::to_owned)
    }

    /// What the race is waiting for.
    pub fn prompt(&self) -> String {
        let mover = self.race.position().mover();
        let (name, tell) = (self.name(mover), |event| self.tell(mover, event, Wording::Plain));
        match self.race.decision() {
            Decision::Over { winner } => {
                self.tell_series_end().unwrap_or_else(|| tell(Event::Won(winner)))
            }
            _ if self.is_over() => format!("Unfinished: nobody has won in {MOST_TURNS} turns."),
            Decision::Roll => format!("{name} shakes the die..."),
            _ if self.waits_for_network() => {
                format!("{name} moves once the computer's part is downloaded...")
            }
            _ if self.can_proceed() && self.race.choices().nth(1).is_some() => {
                format!("{name} is thinking...")
            }
            Decision::Place { .. } if self.can_proceed() => format!("{name} places a hedgehog."),
            Decision::Place { .. } => format!("{name}, where does your next hedgehog start?"),
            Decision::Sidestep { .. } if self.can_proceed() => {
                format!("{name} has no free hedgehog to sidestep.")
            }
            Decision::Sidestep { .. } if self.race.next_in_turn().is_none() => {
                format!("{name}, sidestep to end your turn?")
            }
            Decision::Sidestep { roll } => {
                format!("{name}, sidestep before track {roll} advances?")
            }
            Decision::Advance { roll } => match self.race.steps().len() {
                0 => tell(Event::NoAdvance(roll)),
                1 => format!("Only one hedgehog on track {roll} can advance."),
                _ => format!("{name}, which hedgehog on track {roll} advances?"),
            },
        }
    }

    /// The title of a finished race's ranking.
    pub fn verdict(&self) -> String {
        let winner = self.race.position().winner();
        winner.map_or_else(
            || self.prompt(),
            |winner| format!("{} wins. Congratulations!", self.name(winner)),
        )
    }

    /// `Ada: 2 in the goal`, with the score in a series.
    pub fn tell_standing(&self, player: Player) -> String {
        let in_goal = self.race.position().in_goal(player);
        let score = self
            .series()
            .map(|series| format!("; series score {}", series.scores()[player.index()]));
        format!("{}: {in_goal} in the goal{}", self.name(player), score.unwrap_or_default())
    }

    /// How this race differs from the standard game: a name and a line for each change.
    pub fn rules_in_force(&self, wording: Wording) -> Vec<(String, String)> {
        let rules = self.start().rules();
        let variants =
            rules.variants().map(|variant| (variant.to_string(), variant.rule().to_owned()));
        let named = |flag: String, plain: &str| match wording {
            Wording::Notation => flag,
            Wording::Plain => plain.to_owned(),
        };
        let board = rules.own_fields().map(|fields| {
            let rule = format!("Black fields: {}.", fields.to_string().replace(',', " "));
            (named("black".to_owned(), "own board"), rule)
        });
        let scoring = self.series.map(|series| series.scoring());
        let series = scoring.map(|scoring| (named(scoring.to_string(), "series"), scoring.rule()));
        variants.chain(board).chain(series).collect()
    }

    pub fn tell_turn(&self, turn: &TurnLog) -> String {
        self.tell_all(turn.mover, &turn.events, Wording::Notation)
    }

    /// A sentence for each of `events`, which happened in `mover`'s turn.
    pub fn tell_all(&self, mover: Player, events: &[Event], wording: Wording) -> String {
        let sentences = events.iter().map(|&event| self.tell(mover, event, wording));
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn tell(&self, mover: Player, event: Event, wording: Wording) -> String {
        match event {
            Event::Rolled(roll) => format!("{} rolls {roll}.", self.name(mover)),
            Event::Placed(square) => format!("{} starts one on {square}.", self.name(mover)),
            Event::Sidestepped(step) => format!("Sidestep {}.", wording.step(step)),
            Event::SidestepDeclined => "No sidestep.".to_owned(),
            Event::NoSidestep => "No free hedgehog to sidestep.".to_owned(),
            Event::Advanced { step, owner } if owner == mover => {
                format!("Advance {}.", wording.step(step))
            }
            Event::Advanced { step, owner } => {
                format!("Advance {}, for {}.", wording.step(step), self.name(owner))
            }
            Event::NoAdvance(track) => format!("Nothing on track {track} can advance."),
            Event::Bounced(square) => format!("Boing! On to {square}."),
            Event::SlidBack(square) => format!("Down the slide to {square}!"),
            Event::Swallowed(owner) => format!("A black hole takes one from {}!", self.name(owner)),
            Event::Disqualified(owner) => {
                format!("Doping! {} loses that hedgehog.", self.name(owner))
            }
            Event::Trapped(square) => format!("Trapped on {square}!"),
            Event::Freed(square) => format!("The way is clear for {square}."),
            Event::ReachedGoal(owner) => format!("One in the goal for {}!", self.name(owner)),
            Event::Won(player) => format!("{} wins!", self.name(player)),
        }
    }
}
