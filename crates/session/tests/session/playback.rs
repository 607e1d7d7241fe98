//! Play, pause, step and speed, alike for a chase and for its replay.

use chase::Board;
use live::{LiveChase, Replay, Strategy};
use session::PlaybackRequest::{self, Back, Faster, Pause, Restart, Restore, Seek, Slower, Speed};
use session::PlaybackRequest::{Step, Toggle};
use session::{ChaseController, ReplayController, Slot};

use crate::memory::Memory;

const LAST: u64 = 5;

/// After each request its milliseconds pass. Gives the round, and whether it is playing.
#[track_caller]
fn after(requests: &[(PlaybackRequest, u64)]) -> (u64, bool) {
    let board = Board::read(b"-S-").unwrap().value;
    let mut game =
        LiveChase::new("Park", board.clone(), Strategy::default_for(&board), LAST as u32);
    game.seek(LAST as u32);
    let mut replay =
        ReplayController::new(Replay::read(game.record().to_file().as_bytes()).unwrap().value);
    game.seek(0);
    let mut chase = ChaseController::new(game, Slot::new(&Memory::default().host()));
    for &(request, ms) in requests {
        chase.handle(request);
        replay.handle(request);
        // A replay's natural speed is twice the chase's.
        (0..ms / 10).for_each(|_| _ = (chase.tick(10), replay.tick(5)));
    }
    let outcome = (u64::from(chase.game().chase().round()), chase.playback().is_playing());
    assert_eq!(outcome, (replay.replay().moment(), replay.playback().is_playing()));
    outcome
}

#[test]
fn a_round_takes_two_seconds_at_the_natural_speed() {
    assert_eq!([1990, 2000].map(|ms| after(&[(Restart, ms)]).0), [0, 1]);
    assert_eq!(after(&[(Faster, 0), (Faster, 1000)]), (2, true));
    assert_eq!(after(&[(Slower, 0), (Slower, 4000)]), (1, true));
    assert_eq!(after(&[(Speed { percent: 0 }, 2000)]), (1, true));
}

#[test]
fn stepping_and_seeking_pause_and_stay_within_the_game() {
    assert_eq!(after(&[(Step, 9000)]), (1, false));
    assert_eq!(after(&[(Back, 9000)]), (0, false));
    assert_eq!(after(&[(Seek { to: u64::MAX }, 0), (Step, 0), (Back, 0)]), (LAST - 1, false));
}

#[test]
fn play_steps_at_once_stops_at_the_end_and_then_starts_over() {
    assert_eq!(after(&[(Pause, 9000), (Toggle, 0)]), (1, true));
    assert_eq!(after(&[(Restart, 60_000)]), (LAST, false));
    assert_eq!(after(&[(Restart, 60_000), (Toggle, 0)]), (0, true));
}

#[test]
fn a_reload_comes_back_to_its_round() {
    assert_eq!(after(&[(Restore { at: 3, is_playing: true }, 2000)]), (4, true));
    assert_eq!(after(&[(Restore { at: 3, is_playing: false }, 2000)]), (3, false));
}
