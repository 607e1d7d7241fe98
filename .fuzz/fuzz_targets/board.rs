//! A board that is accepted can be written, read back and played.
#![no_main]

use chase::{Board, Chase, Draft};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Draft::read(bytes).map(|draft| (draft.value.check(), draft.value.to_file()));
    let Ok(board) = Board::read(bytes).map(|accepted| accepted.value) else { return };
    let again = Board::read(board.to_string().as_bytes()).unwrap().value;
    assert_eq!(again.pieces(), board.pieces());
    let mut chase = Chase::new(&board, 3);
    while !chase.is_over() {
        chase.play_round(|sight| board.default_instinct().choose(sight));
    }
});
