//! The coach's view of a race in play, and its words.

use race::{Action, Player, Race, Turn};
use race_players::Chances;
use race_players::coach::{self, RatedTurn, Review, ReviewedTurn};

use super::{LiveRace, Wording};

/// One way to finish the present turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The steps that are still to make.
    pub rest: Turn,
    /// The mover's chance of winning after them.
    pub chance: f32,
}

impl LiveRace {
    /// Whether the coach and the computers must wait for a network that the host has to fetch.
    pub fn lacks_network(&self) -> bool {
        race_players::evaluator::lacks_network(self.start())
    }

    /// Each player's chance of winning, as it stood after the last finished turn.
    pub fn chances(&self) -> Chances {
        coach::chances(self.turn_start())
    }

    /// The ways to finish the present turn, best first. There are none before the roll.
    pub fn advice(&self) -> Vec<Advice> {
        let rated = coach::hint(self.turn_start(), self.race.decision().roll()).into_iter();
        let open = rated.filter_map(|rated| {
            Some(Advice {
                rest: self.rest_of(rated.turn)?,
                chance: rated.chances[self.race.position().mover()],
            })
        });
        open.collect()
    }

    /// What to say beside any chances, when the rules in force make them guesses.
    pub fn caveat(&self) -> Option<&'static str> {
        let is_rough = !coach::is_calibrated(self.start().rules());
        is_rough.then_some("Under variants, the chances are only rough guesses.")
    }

    /// The three best in one line, `a3-a4 a4-b4 (63.1%), a3-b3 (61.0%)`, but without guessed chances.
    pub fn tell_advice(&self, advice: &[Advice]) -> String {
        let told = advice.iter().take(3).map(|advice| match self.caveat() {
            None => format!("{} ({:.1}%)", advice.rest, 100.0 * advice.chance),
            Some(_) => advice.rest.to_string(),
        });
        format!("Best: {}", told.collect::<Vec<_>>().join(", "))
    }

    /// The best way in plain words, and how much better it is than the next.
    pub fn tell_best(&self, advice: &[Advice]) -> Option<String> {
        let (best, others) = advice.split_first()?;
        let chances = others.first().filter(|_| self.caveat().is_none()).map(|next| {
            let [best, next] = [best, next].map(|advice| 100.0 * advice.chance);
            format!(" ({best:.1}% to win; next best {next:.1}%)")
        });
        let way = Wording::Plain.turn(self.race, best.rest);
        Some(format!("Best: {way}{}.", chances.unwrap_or_default()))
    }

    /// What a lesson dictated is nobody's mistake.
    pub fn review(&self) -> Review {
        let turns = self.turns().into_iter().take(self.finished_turns());
        let turns: Vec<_> = turns.map(|log| (log.roll, log.turn)).collect();
        let mut review = coach::review(self.start(), &turns);
        for dictated in review.turns.iter_mut().take(self.dictated_turns()) {
            let ReviewedTurn { turn, after, chances, .. } = *dictated;
            (dictated.cost, dictated.best) = (0.0, RatedTurn { turn, after, chances });
        }
        review
    }

    /// The costliest mistakes of the people at the table, or of everyone if there are none.
    pub fn mistakes<'a>(&self, review: &'a Review) -> Vec<(usize, &'a ReviewedTurn)> {
        const MOST: usize = 5;
        let has_people = self.has_people();
        let mut mistakes = review.mistakes();
        mistakes.retain(|(_, turn)| !has_people || self.seat(turn.mover).computer().is_none());
        mistakes.truncate(MOST);
        mistakes
    }

    /// `turn` without the steps already made, or `None` when the mover has gone another way.
    pub(super) fn rest_of(&self, turn: Turn) -> Option<Turn> {
        let mut steps = turn.steps().peekable();
        for &(before, action) in self.unfinished_turn().iter().skip(1) {
            if before.action_towards(steps.peek().copied()) != action {
                return None;
            }
            steps.next_if(|&step| action == Action::Step(step));
        }
        Some(steps.fold(Turn::default(), |rest, step| rest.then(Action::Step(step))))
    }

    /// The turn with index `nth`, which was a mistake.
    pub fn tell_mistake(&self, nth: usize, mistake: &ReviewedTurn, wording: Wording) -> String {
        let ReviewedTurn { mover, before, roll, turn, chances, best, .. } = mistake;
        let mut race = Race::new(*before);
        _ = roll.map(|roll| race.play(Action::Roll(roll)));
        let [turn, best_turn] = [*turn, best.turn].map(|turn| wording.turn(race, turn));
        let rolled = roll.map(|roll| format!("rolled {roll} and ")).unwrap_or_default();
        let [played, better] = [chances, &best.chances].map(|chances| match self.caveat() {
            None => format!(", for {}", tell_chance(chances[*mover])),
            Some(_) => String::new(),
        });
        let (number, name) = (nth + 1, self.name(*mover));
        let colon = if wording == Wording::Plain { ":" } else { "" };
        format!(
            "Turn {number}: {name} {rolled}played{colon} {turn}{played}. \
             Better was{colon} {best_turn}{better}."
        )
    }

    /// What the dice gave a player, and what their own choices cost.
    pub fn tell_fortune(&self, review: &Review, player: Player) -> [String; 2] {
        [review.luck(player), -review.cost(player)].map(|change| {
            match (100.0 * change).round() as i32 {
                0 => "0".to_owned(),
                points => format!("{points:+}"),
            }
        })
    }
}

/// `63%`
pub fn tell_chance(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}
