//! A race looked back on: its mistakes, and what the coach says of them.

use race::{Action, Player, Race, Turn, Variant};
use race_players::coach::{self, Change, RatedTurn, Reason, Review, ReviewedTurn, State};

use super::{Dice, LiveRace, Seat, Wording, tell_chance};

/// So many of the costliest mistakes are shown, and more of those that cost at least `GRAVE`.
const USUAL_MISTAKES: usize = 5;
const MOST_MISTAKES: usize = 12;
const GRAVE: f32 = 0.04;
const MOST_REASONS: usize = 2;

impl LiveRace {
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
        let has_people = self.has_people();
        let mut mistakes = review.mistakes();
        mistakes.retain(|(_, turn)| !has_people || self.seat(turn.mover).computer().is_none());
        let grave = mistakes.partition_point(|(_, turn)| turn.cost >= GRAVE);
        mistakes.truncate(grave.clamp(USUAL_MISTAKES, MOST_MISTAKES));
        mistakes
    }

    /// A race of its own, in which a person has rolled as before `mistake` and has the turn to make.
    pub fn before_mistake(&self, mistake: &ReviewedTurn) -> Self {
        let seats = self.start().players().iter().map(|player| Seat::new(&self.name(player), None));
        let dice = Dice::new(0, mistake.roll.into_iter().collect());
        let mut race =
            Self { is_exercise: true, ..Self::new(mistake.before, dice).with_seats(seats) };
        while race.proceed().is_some() {}
        race
    }

    /// The turn with index `nth`, which was a mistake.
    pub fn tell_mistake(&self, nth: usize, mistake: &ReviewedTurn, wording: Wording) -> String {
        let better = tell_rated(mistake, &mistake.best, wording);
        let colon = if wording == Wording::Plain { ":" } else { "" };
        format!("{} Better was{colon} {better}.", self.tell_played(nth, mistake, wording))
    }

    /// The same without giving the better turn away.
    pub fn tell_played(&self, nth: usize, mistake: &ReviewedTurn, wording: Wording) -> String {
        let played = tell_rated(mistake, &mistake.played(), wording);
        let rolled = mistake.roll.map(|roll| format!("rolled {roll} and ")).unwrap_or_default();
        let colon = if wording == Wording::Plain { ":" } else { "" };
        format!("Turn {}: {} {rolled}played{colon} {played}.", nth + 1, self.name(mistake.mover))
    }

    /// A sentence for each of the weightiest reasons, if any is true.
    pub fn tell_why(&self, mistake: &ReviewedTurn) -> Vec<String> {
        let reasons = coach::reasons(mistake).into_iter().take(MOST_REASONS);
        reasons.map(|reason| self.tell_reason(reason)).collect()
    }

    fn tell_reason(&self, Reason { is_credit, state, change, owner, square }: Reason) -> String {
        let (name, rules) = (self.name(owner), self.start().rules());
        let one = format!("{name}'s hedgehog on {square}");
        let deed = match (state, change) {
            (State::Won, _) => format!("wins the race for {name}"),
            (State::Removed, _) => format!("puts {one} out of the race"),
            (State::SentBack, _) => format!("sends {one} back to the start"),
            (State::Trapped, Change::Begins) => format!("traps {one}"),
            (State::Trapped, Change::Ends) => format!("frees {one}"),
            (State::Home, _) => format!("brings a hedgehog home for {name}"),
            (State::Covered, Change::Begins) => format!("covers {one}"),
            (State::Covered, Change::Ends) => format!("uncovers {one}"),
            (State::InDanger, _) if rules.has(Variant::Slide) => {
                format!("leaves {one} right before a slide")
            }
            (State::InDanger, _) if rules.has(Variant::BlackHole) => {
                format!("leaves {one} right before a black hole")
            }
            (State::InDanger, _) => format!("leaves {one} right before a pit"),
        };
        format!("{} {deed}.", if is_credit { "The better turn" } else { "The mistake" })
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

/// `a3-a4, for 63%`, of a turn that could be made in the place of `mistake`.
pub fn tell_rated(mistake: &ReviewedTurn, rated: &RatedTurn, wording: Wording) -> String {
    format!(
        "{}, for {}",
        tell_turn(mistake, rated.turn, wording),
        tell_chance(rated.chances[mistake.mover])
    )
}

fn tell_turn(mistake: &ReviewedTurn, turn: Turn, wording: Wording) -> String {
    let mut race = Race::new(mistake.before);
    _ = mistake.roll.map(|roll| race.play(Action::Roll(roll)));
    wording.turn(race, turn)
}
