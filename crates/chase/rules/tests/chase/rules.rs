//! Each rule, on a board small enough to check by eye. Rows are written with `/` between them.

use chase::Direction::{self, *};
use chase::{Board, BuiltInBoard, Chase, Instinct, Piece, Summary};
use common::Cell;

fn chase(rows: &str) -> Chase {
    Chase::new(&Board::read(rows.replace('/', "\n").as_bytes()).unwrap().value, 10)
}

/// The board after a round for each of `moves`, which every squirrel makes. `H` is a hidden one.
fn after(rows: &str, moves: &[Direction]) -> String {
    let mut chase = chase(rows);
    moves.iter().for_each(|&direction| chase.play_round(|_| direction));
    let mut letters = chase.scenery().map(|piece| match piece {
        Piece::Fence => 'F',
        Piece::Tree => 'Y',
        _ => '-',
    });
    for cell in chase.squirrels().iter().filter_map(|squirrel| squirrel.running_at()) {
        letters[cell] = if chase.hides(cell) { 'H' } else { 'S' };
    }
    chase.terriers().iter().for_each(|terrier| letters[terrier.cell] = 'T');
    letters.rows().map(String::from_iter).collect::<Vec<_>>().join("/")
}

fn first_intent(rows: &str, instinct: Instinct) -> (Option<Cell>, Direction) {
    let mut chase = chase(rows);
    chase.play_round(|sight| instinct.choose(sight));
    let intent = chase.squirrels()[0].intent.unwrap();
    (intent.closest, intent.direction)
}

fn played_out(mut chase: Chase, instinct: Instinct) -> Summary {
    while !chase.is_over() {
        chase.play_round(|sight| instinct.choose(sight));
    }
    chase.summary()
}

#[test]
fn closest_is_by_straight_line() {
    let closest = |rows| first_intent(rows, Instinct::Handout).0;
    assert_eq!(closest("S---T/-----/-----/---T-"), Some(Cell::new(0, 4)), "not by steps");
    assert_eq!(closest("S--T/----/--T-"), Some(Cell::new(2, 2)), "not by rows plus columns");
}

#[test]
fn the_first_in_present_reading_order_wins_a_tie() {
    assert_eq!(first_intent("--T/---/T-S", Instinct::Handout).0, Some(Cell::new(0, 2)));
    // The squirrel that started second is now the first in reading order.
    let mut chase = chase("----S/S----/-----/--T--");
    let mut moves = [Down, Stay].into_iter();
    chase.play_round(|_| moves.next().unwrap());
    assert_eq!(chase.terriers()[0].intent.unwrap().closest, Some(Cell::new(1, 0)));
}

#[test]
fn an_animal_with_nobody_to_chase_or_flee_stays() {
    assert_eq!(Instinct::ALL.map(|instinct| first_intent("-S-", instinct)), [(None, Stay); 2]);
    assert_eq!(after("FS--T", &[Left]), "H---T");
}

#[test]
fn a_terrier_sweeps_clockwise_past_trees_fences_and_terriers() {
    assert_eq!(after("-----/S--YT/-----", &[Stay]), "---T-/S--Y-/-----");
    assert_eq!(after("---F-/S--YT/-----", &[Stay]), "---FT/S--Y-/-----");
    assert_eq!(after("FYF--/TT--S/-----", &[Stay]), "FYF--/--T-S/-T---");
}

#[test]
fn the_sweep_runs_out_instead_of_coming_round() {
    assert_eq!(after("-T-/-F-/---/-S-", &[Stay]), "---/TF-/---/-S-");
    assert_eq!(after("-T-/FF-/---/-S-", &[Stay]), "-T-/FF-/---/-S-");
}

#[test]
fn a_terrier_munches_until_its_next_move() {
    let mut chase = chase("TS---S");
    chase.play_round(|_| Stay);
    assert!(chase.terriers()[0].munching);
    chase.play_round(|_| Stay);
    assert!(!chase.terriers()[0].munching);
}

#[test]
fn a_later_terrier_does_not_chase_an_eaten_squirrel() {
    assert_eq!(after("TS-T--S", &[Stay]), "-T--T-S");
}

#[test]
fn a_squirrel_stays_rather_than_leave_the_board_or_hit_an_animal() {
    assert_eq!(after("SS-", &[Left]), "SS-");
    assert_eq!(after("SS-", &[Right]), "S-S");
    assert_eq!(after("FSS", &[Left, Left]), "HS-");
    assert_eq!(after("ST", &[Right]), "T-");
}

#[test]
fn a_tree_takes_any_number_of_squirrels() {
    assert_eq!(after("YSS", &[Left, Left]), "Y--");
}

#[test]
fn a_hidden_squirrel_is_passed_over_for_a_further_one() {
    assert_eq!(after("FS-T----S", &[Left]), "H---T--S-");
}

#[test]
fn handout_runs_straight_away_and_clockwise_along_the_edges() {
    for (rows, direction) in [
        ("T--/-S-/---", DownRight),
        ("T--/-S-", Left),
        ("-T/S-/--", Up),
        ("-S-/--T", Right),
        ("--/-S/T-", Down),
        ("T-/S-", Up),
        ("ST/--", Right),
        ("-S/-T", Down),
        ("-T/-S", Left),
    ] {
        assert_eq!(first_intent(rows, Instinct::Handout).1, direction, "{rows}");
    }
}

#[test]
fn in_the_faulty_corner_handout_points_off_the_board_and_stays() {
    assert_eq!(first_intent("---/T-S", Instinct::Handout).1, Down);
    assert_eq!(after("---/T-S", &[Down]), "---/-TS");
}

#[test]
fn dodger_sweeps_past_the_edge_and_animals_but_not_scenery() {
    assert_eq!(first_intent("---/S-T/---", Instinct::Dodger).1, Up);
    assert_eq!(first_intent("TSS/---", Instinct::Dodger).1, DownRight);
    assert_eq!(first_intent("TSF/---", Instinct::Dodger).1, Right);
}

#[test]
fn the_score_counts_rounds_survived() {
    let summary = |rows| played_out(chase(rows), Instinct::Handout);
    assert_eq!(summary("T--S"), Summary { rounds: 3, eaten: 1, safe: 0, left: 0, score: 2 });
    assert_eq!(summary("T-SY"), Summary { rounds: 1, eaten: 0, safe: 1, left: 0, score: 10 });
    assert_eq!(summary("TF-S"), Summary { rounds: 10, eaten: 0, safe: 0, left: 1, score: 10 });
}

#[test]
fn terriers_stay_when_the_last_squirrel_has_just_gone() {
    assert_eq!(after("T-SY", &[Right]), "T--Y");
}

#[test]
fn built_in_boards_get_harder_and_avoid_the_faulty_corner() {
    let rounds_a_squirrel = BuiltInBoard::ALL.map(|built_in| {
        let mut chase = Chase::new(&built_in.board(), Chase::DEFAULT_ROUNDS);
        while !chase.is_over() {
            chase.play_round(|sight| {
                let direction = Instinct::Handout.choose(sight);
                let stays_on =
                    sight.chase.scenery().shifted(sight.cell, direction.offset()).is_some();
                assert!(stays_on, "{}", built_in.name);
                direction
            });
        }
        chase.summary().score / chase.squirrels().len() as u64
    });
    assert!(rounds_a_squirrel.is_sorted_by(|a, b| a > b), "{rounds_a_squirrel:?}");
}
