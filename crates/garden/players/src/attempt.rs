//! One game of a bot, a turn at a time.

use std::sync::Arc;

use garden::{Event, Game, Heading, Status};

use crate::blind::Blind;
use crate::{Autopilot, Bot, Fault, OutsideGardener};

/// A game has thousands of turns, and a late answer takes seconds. So past either of these a bot
/// is not asked again in that game.
const MOST_FAULTS_IN_A_ROW: u32 = 40;
const MOST_LATE_ANSWERS: u32 = 10;

/// Iterating plays it, until the game is over or its time is up.
///
/// ```
/// use garden::{BuiltInWorld, Game, Status};
/// use garden_players::{Attempt, Bot};
///
/// let game = Game::new(&BuiltInWorld::DEFAULT.world(), 1);
/// let mut attempt = Attempt::new(game, &Bot::Blind, Attempt::USUAL_TIME_LIMIT);
/// assert_eq!(attempt.by_ref().filter(|turn| turn.is_step()).count(), 68);
/// assert_eq!(attempt.game().status(), Status::Won);
/// ```
pub struct Attempt {
    game: Game,
    player: Player,
    time_limit: u64,
}

enum Player {
    Autopilot(Autopilot),
    Blind(Blind),
    Outside { program: Arc<dyn OutsideGardener>, faults_in_a_row: u32, late_answers: u32 },
}

pub struct Turn {
    /// `None` for a wait.
    pub choice: Option<Heading>,
    pub fault: Option<Fault>,
    pub events: Vec<Event>,
}

impl Turn {
    /// Whether the gardener moved, rather than waited or was refused.
    pub fn is_step(&self) -> bool {
        self.choice.is_some() && !matches!(self.events.first(), Some(Event::Refused(_)))
    }
}

impl Attempt {
    /// In milliseconds of the game's clock.
    pub const USUAL_TIME_LIMIT: u64 = 5 * 60 * 1000;

    pub fn new(game: Game, bot: &Bot, time_limit: u64) -> Self {
        let player = match bot {
            Bot::Autopilot => Player::Autopilot(Autopilot::new(&game)),
            Bot::Blind => Player::Blind(Blind::new(&game)),
            Bot::Outside(program) => {
                program.begin_game();
                Player::Outside {
                    program: Arc::clone(program),
                    faults_in_a_row: 0,
                    late_answers: 0,
                }
            }
        };
        Self { game, player, time_limit }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing || self.game.clock() >= self.time_limit
    }

    /// Whether it will only wait from now on: it knows no way to win, or keeps making faults.
    pub fn has_given_up(&self) -> bool {
        match &self.player {
            Player::Autopilot(autopilot) => !autopilot.has_route(),
            Player::Blind(blind) => !blind.has_route(),
            Player::Outside { faults_in_a_row, late_answers, .. } => {
                *faults_in_a_row >= MOST_FAULTS_IN_A_ROW || *late_answers >= MOST_LATE_ANSWERS
            }
        }
    }

    fn choose(&mut self) -> Result<Option<Heading>, Fault> {
        match &mut self.player {
            Player::Autopilot(autopilot) => Ok(autopilot.choose(&self.game)),
            Player::Blind(blind) => Ok(blind.choose(&self.game)),
            Player::Outside { program, faults_in_a_row, late_answers } => {
                let answer = program.choose_step(&self.game, self.time_limit);
                *faults_in_a_row = if answer.is_err() { *faults_in_a_row + 1 } else { 0 };
                *late_answers += u32::from(answer == Err(Fault::Late));
                answer
            }
        }
    }
}

impl Iterator for Attempt {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        if self.is_over() {
            return None;
        }
        let answer = if self.has_given_up() { Ok(None) } else { self.choose() };
        let choice = answer.unwrap_or_default();
        let events = self.game.play_turn(choice);
        if let Player::Outside { program, .. } = &self.player
            && self.is_over()
        {
            program.end_game(&self.game);
        }
        Some(Turn { choice, fault: answer.err(), events })
    }
}
