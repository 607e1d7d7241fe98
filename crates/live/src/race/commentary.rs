//! The race in words.

use race::{Decision, Event, MOST_TURNS, Player, Standing};

use super::{LiveRace, TurnLog};

impl LiveRace {
    pub fn name(&self, player: Player) -> String {
        self.seat(player).name().map_or_else(|| format!("Player {player}"), str::to_owned)
    }

    /// What the race is waiting for.
    pub fn prompt(&self) -> String {
        let name = self.name(self.race.position().mover());
        match self.race.decision() {
            Decision::Over { winner } => self.tell(winner, Event::Won(winner)),
            _ if self.is_over() => format!("Unfinished: nobody has won in {MOST_TURNS} turns."),
            Decision::Roll => format!("{name} shakes the die..."),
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
                0 => self.tell(self.race.position().mover(), Event::NoAdvance(roll)),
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
    pub fn tell_standing(&self, Standing { player, in_goal, .. }: Standing) -> String {
        let score = self
            .series()
            .map(|series| format!("; series score {}", series.scores()[player.index()]));
        format!("{}: {in_goal} in the goal{}", self.name(player), score.unwrap_or_default())
    }

    /// How this race differs from the standard game: a name and a line for each change.
    pub fn rules_in_force(&self) -> Vec<(String, String)> {
        let rules = self.start().rules();
        let variants =
            rules.variants().map(|variant| (variant.to_string(), variant.rule().to_owned()));
        let board = rules.own_fields().map(|fields| {
            ("black".to_owned(), format!("Black fields: {}.", fields.to_string().replace(',', " ")))
        });
        let series =
            self.series.map(|series| (series.scoring().to_string(), series.scoring().rule()));
        variants.chain(board).chain(series).collect()
    }

    pub fn tell_turn(&self, turn: &TurnLog) -> String {
        self.tell_all(turn.mover, &turn.events)
    }

    /// A sentence for each of `events`, which happened in `mover`'s turn.
    pub fn tell_all(&self, mover: Player, events: &[Event]) -> String {
        let sentences: Vec<String> = events.iter().map(|&event| self.tell(mover, event)).collect();
        sentences.join(" ")
    }

    fn tell(&self, mover: Player, event: Event) -> String {
        match event {
            Event::Rolled(roll) => format!("{} rolls {roll}.", self.name(mover)),
            Event::Placed(square) => format!("{} starts one on {square}.", self.name(mover)),
            Event::Sidestepped(step) => format!("Sidestep {step}."),
            Event::SidestepDeclined => "No sidestep.".to_owned(),
            Event::NoSidestep => "No free hedgehog to sidestep.".to_owned(),
            Event::Advanced { step, owner } if owner == mover => format!("Advance {step}."),
            Event::Advanced { step, owner } => format!("Advance {step}, for {}.", self.name(owner)),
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
