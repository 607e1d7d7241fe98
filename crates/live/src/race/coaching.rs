//! The coach's view of a race in play, and its words.

use race::{Action, Turn};
use race_players::Chances;
use race_players::coach;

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
        race_players::evaluator::lacks_network()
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

    /// The three best in one line, `a3-a4 a4-b4 (63.1%), a3-b3 (61.0%)`.
    pub fn tell_advice(&self, advice: &[Advice]) -> String {
        let told = |advice: &Advice| format!("{} ({:.1}%)", advice.rest, 100.0 * advice.chance);
        format!("Best: {}", advice.iter().take(3).map(told).collect::<Vec<_>>().join(", "))
    }

    /// The best way in plain words, and how much better it is than the next.
    pub fn tell_best(&self, advice: &[Advice]) -> Option<String> {
        let (best, others) = advice.split_first()?;
        let chances = others.first().map(|next| {
            let [best, next] = [best, next].map(|advice| 100.0 * advice.chance);
            format!(" ({best:.1}% to win; next best {next:.1}%)")
        });
        let way = Wording::Plain.turn(self.race, best.rest);
        Some(format!("Best: {way}{}.", chances.unwrap_or_default()))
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
}

/// `63%`
pub fn tell_chance(chance: f32) -> String {
    format!("{:.0}%", 100.0 * chance)
}
