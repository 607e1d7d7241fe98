//! What holds on every board, checked on random ones.

use chase::{Board, Chase, Instinct};
use common::Cell;
use proptest::prelude::*;

use crate::scan;

/// Rows of letters, from nearly empty to crowded.
fn boards() -> impl Strategy<Value = String> {
    (1..16usize, 1..16usize, 0..40usize).prop_flat_map(|(height, width, emptiness)| {
        let row =
            proptest::sample::select(format!("SSSTTFY{}", "-".repeat(emptiness)).into_bytes());
        proptest::collection::vec(row, height * width).prop_map(move |mut letters| {
            letters[height * width / 2] = b'S';
            String::from_utf8(letters.chunks(width).collect::<Vec<_>>().join(&b'\n')).unwrap()
        })
    })
}

fn spot(cell: Cell) -> scan::Spot {
    (cell.row as i32, cell.column as i32)
}

proptest! {
    #[test]
    fn the_engine_agrees_with_the_whole_board_scan(text in boards(), dodge: bool) {
        let instinct = if dodge { Instinct::Dodger } else { Instinct::Handout };
        let mut chase = Chase::new(&Board::read(text.as_bytes()).unwrap().value, 30);
        let mut oracle = scan::Scan::new(&text);
        while !chase.is_over() {
            chase.play_round(|sight| instinct.choose(sight));
            oracle.play_round(dodge);
            let squirrels = chase.squirrels().iter().map(|squirrel| squirrel.running_at().map(spot));
            let terriers = chase.terriers().iter().map(|terrier| spot(terrier.cell));
            prop_assert_eq!(&squirrels.collect::<Vec<_>>(), &oracle.squirrels);
            prop_assert_eq!(&terriers.collect::<Vec<_>>(), &oracle.terriers);
        }
        let summary = chase.summary();
        prop_assert_eq!(summary.eaten + summary.safe + summary.left, text.matches('S').count());
    }

    #[test]
    fn boards_round_trip(text in boards(), later: bool) {
        let text = if later { text.replace('T', "D") } else { text };
        let board = Board::read(text.as_bytes()).unwrap().value;
        prop_assert_eq!(Board::read(board.to_string().as_bytes()).unwrap().value, board);
    }

    #[test]
    fn any_file_is_read_or_refused_with_a_reason(
        bytes in prop_oneof![any::<Vec<u8>>(), "[-STDé#0-3x,;\" \t\n\n\r]{0,30}".prop_map(String::into_bytes)],
    ) {
        match Board::read(&bytes) {
            Ok(accepted) => prop_assert!(!Chase::new(&accepted.value, 1).is_over()),
            Err(rejected) => {
                let shown: String = rejected.diagnostics.iter().map(|d| d.render("board")).collect();
                prop_assert!(shown.contains("error"));
            }
        }
    }
}
