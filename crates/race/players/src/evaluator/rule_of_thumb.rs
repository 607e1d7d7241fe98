//! The evaluator for rules that would mislead the networks: whoever has the least way to go leads.
//!
//! It learns what a black field does by asking the rules, so it suits any board.

use race::{Column, Hedgehog, Player, Position, Square, Way};

use crate::Chances;

// Costs are counted in columns still to go.
const FROM_THE_START: f32 = Column::GOAL.index() as f32;
const GONE: f32 = 14.0;
const NOT_HOME: f32 = 1.0;
const EACH_ABOVE: f32 = 0.6;
const EACH_COLUMN_TO_WAIT: f32 = 0.8;
const DETOUR: f32 = 3.0;
/// The share of hedgehogs that meet what lies just ahead before their owner steps aside.
const RISK: f32 = 0.3;
/// The weight of a hedgehog that its owner can win without.
const SPARE: f32 = 0.25;
/// The lead that multiplies a player's odds by e.
const LEAD_SCALE: f32 = 3.5;

pub(super) fn chances(position: &Position) -> Chances {
    if let Some(winner) = position.winner() {
        return Chances::certain(winner);
    }
    let (rules, mut costs) = (position.rules(), costs(position));
    let mut odds = Chances::default();
    for player in position.players().iter() {
        let own = &mut costs[player.index()][..rules.hedgehogs_each()];
        own.sort_by(f32::total_cmp);
        let (needed, spare) = own.split_at(rules.needed_to_win());
        let cost = needed.iter().sum::<f32>() + SPARE * spare.iter().sum::<f32>();
        odds.0[player.index()] = libm::expf(-cost / LEAD_SCALE);
    }
    odds * (1.0 / odds.0.iter().sum::<f32>())
}

/// What it costs to bring each of each player's hedgehogs home.
fn costs(position: &Position) -> [[f32; Hedgehog::EACH]; Player::MOST] {
    let absent = if position.is_setting_up() { FROM_THE_START } else { GONE };
    let (mut costs, mut found) = ([[absent; Hedgehog::EACH]; Player::MOST], [0; Player::MOST]);
    let board = position.board();
    for square in board.occupied() {
        let untrapped = board.height(square) - position.trapped_on(square);
        for (above, hedgehog) in board.stack(square).enumerate() {
            let owner = hedgehog.owner().index();
            costs[owner][found[owner]] = match square.column() {
                Column::GOAL => 0.0,
                _ => {
                    let wait = if above < untrapped { 0.0 } else { wait_on(square, position) };
                    let delays = wait + EACH_ABOVE * above as f32;
                    NOT_HOME + to_go(square) + delays + RISK * harm_ahead(square, position)
                }
            };
            found[owner] += 1;
        }
    }
    costs
}

/// How much worse a step forward from `square` is than one onto an ordinary square.
fn harm_ahead(square: Square, position: &Position) -> f32 {
    let (rules, ahead) = (position.rules(), Way::Forward.step_from(square).to);
    match rules.landing(ahead) {
        _ if rules.walls().contains(ahead) => DETOUR,
        None => GONE - to_go(ahead),
        Some(landing) if rules.traps().contains(landing) => wait_on(landing, position),
        Some(landing) => to_go(landing) - to_go(ahead),
    }
}

fn to_go(square: Square) -> f32 {
    FROM_THE_START - square.column().index() as f32
}

fn wait_on(trap: Square, position: &Position) -> f32 {
    EACH_COLUMN_TO_WAIT * (trap.column().index() - position.rearmost_column().index()) as f32
}
