//! What is kept of an outside squirrel's answers, with bots that are a line of shell.
#![cfg(unix)]

use std::sync::Arc;

use bots::{Bot, Game, Launch};
use chase::Board;
use live::{LiveChase, LiveGame, Strategy};

/// The squirrel is as far from one terrier as from the other, and the third is further off.
const BOARD: &[u8] = b"T----S----T\n-----------\n----------T";

/// `on_go` runs at each request, with `$n` counting them from 1.
fn strategy(on_go: &str) -> Strategy {
    let script = format!(
        "read l; echo ready; n=0; while read l; do case $l in go*) n=$((n+1)); {on_go};; esac; done"
    );
    let launch = Launch::new(format!("sh -c '{script}'").parse().unwrap());
    Strategy::outside(Arc::new(Bot::start(launch, Game::Chase).unwrap()))
}

fn played(strategy: &Strategy, rounds: u32) -> LiveChase {
    let mut game = LiveChase::new("", Board::read(BOARD).unwrap().value, strategy.afresh(), 100);
    game.keep_reports();
    game.seek(rounds);
    game
}

#[test]
fn the_terrier_that_the_bot_named_is_told_and_judged() {
    for (answer, is_wrong, told) in [
        ("STAY closest 0 0", false, "it rightly named (0, 0) as the closest terrier"),
        ("STAY closest 2 10", true, "it named (2, 10), which is wrong: the closest was at (0, 0)"),
        ("STAY closest 0 10", true, "wrong: a tie goes to the first in reading order, so the"),
        ("STAY closest -1 99", true, "(-1, 99), which is wrong: no terrier stood there, and the"),
        ("STAY", false, "it named no terrier; the closest was at (0, 0). It chose STAY."),
        ("SIDEWAYS", true, "it stayed after a fault: the bot said 'SIDEWAYS'"),
    ] {
        let game = played(&strategy(&format!("echo {answer}")), 1);
        let (squirrel, answer) = (game.chase().squirrels()[0], &game.report().unwrap().answers[0]);
        let why = answer.tell(squirrel.intent.unwrap(), squirrel.cell, game.chase());
        assert!(why.contains(told), "{why}");
        assert_eq!(answer.is_wrong(squirrel.intent.unwrap()), is_wrong, "{why}");
    }
}

#[test]
fn each_round_keeps_its_own_prints_through_a_save() {
    let chatty = strategy(r##"echo "thought $n" >&2; echo "# note $n"; echo STAY"##);
    let LiveGame::Chase(mut game) = played(&chatty, 3).save().resume().unwrap().game else {
        panic!()
    };
    game.seek(2);
    assert_eq!(game.report().unwrap().printed, "# note 2\nthought 2");
    assert!(game.vacancy().is_some());
    game.reseat_bot(chatty.afresh());
    game.seek(4);
    assert_eq!(game.report().unwrap().printed, "# note 1\nthought 1");
}

#[test]
fn each_game_has_a_process_and_faults_of_its_own() {
    let crashes_once = strategy("[ $n = 2 ] && { echo Traceback >&2; exit 1; }; echo STAY");
    let mut first = played(&crashes_once, 3);
    assert_eq!(Vec::from_iter(first.faults()), [2]);
    assert_eq!(first.report().unwrap().printed, "");
    first.seek(2);
    assert_eq!(first.report().unwrap().printed, "Traceback");
    assert_eq!(played(&crashes_once, 1).faults().count(), 0);
}
