//! The clever squirrel against brute force and `handout`, and what makes the puzzles good.

use chase::{Board, Chase, Direction, Instinct, Piece, Sight, Summary};
use chase_players::{Plan, Population, Puzzle, quickest_escape, seeded_board};
use common::{Random, Stream};

fn played(board: &Board, limit: u32, mut choose: impl FnMut(&Sight) -> Direction) -> Summary {
    let mut chase = Chase::new(board, limit);
    while !chase.is_over() {
        chase.play_round(&mut choose);
    }
    chase.summary()
}

fn clever(board: &Board, limit: u32) -> u64 {
    let mut plan = Plan::best_for(&Chase::new(board, limit));
    played(board, limit, |sight| plan.next_move(sight)).score
}

fn brute_force(chase: &Chase) -> u64 {
    let after = |direction| {
        let mut next = chase.clone();
        next.play_round(|_| direction);
        brute_force(&next)
    };
    if chase.is_over() {
        chase.summary().score
    } else {
        Direction::ALL.map(after).into_iter().max().unwrap()
    }
}

#[test]
fn a_lone_clever_squirrel_lasts_as_long_as_any_could() {
    let mut random = Random::new(1, Stream::Boards);
    let scores = (0..60).map(|nth| {
        let population = Population {
            squirrels: 1,
            terriers: 1 + nth % 4,
            fences: nth % 3 / 2,
            trees: nth % 5 / 4,
        };
        let board = seeded_board(2 + nth % 3, 5, population, &mut random);
        assert_eq!(clever(&board, 5), brute_force(&Chase::new(&board, 5)), "{board}");
        clever(&board, 5)
    });
    assert!(
        scores.collect::<std::collections::HashSet<_>>().len() >= 4,
        "the boards are too alike"
    );
}

#[test]
fn a_plan_that_comes_round_again_lasts_for_ever() {
    assert_eq!(clever(&Board::read(b"T--S\n--F-").unwrap().value, 5000), 5000);
}

#[test]
fn with_many_squirrels_clever_never_does_worse_than_handout_and_mostly_better() {
    let mut random = Random::new(2, Stream::Boards);
    let better = (0..20).filter(|nth| {
        let population = Population {
            squirrels: 2 + nth % 4,
            terriers: 1 + nth % 6,
            fences: nth % 2,
            trees: nth % 3,
        };
        let board = seeded_board(9, 18, population, &mut random);
        let (clever, handout) =
            (clever(&board, 30), played(&board, 30, |sight| Instinct::Handout.choose(sight)).score);
        assert!(clever >= handout, "{board}");
        clever > handout
    });
    assert!(better.count() >= 15);
}

#[test]
fn a_dozen_puzzles_need_a_detour_defeat_both_instincts_and_get_longer() {
    let pars = Puzzle::all().map(|puzzle| {
        let cell_of =
            |kind| puzzle.board.pieces().cells_where(move |&piece| piece == kind).next().unwrap();
        let (squirrel, tree, _) =
            (cell_of(Piece::Squirrel), cell_of(Piece::Tree), cell_of(Piece::Fence));
        assert!(
            puzzle.par()
                >= 2 + squirrel.row.abs_diff(tree.row).max(squirrel.column.abs_diff(tree.column))
        );
        for instinct in Instinct::ALL {
            assert_eq!(
                played(&puzzle.board, 100, |sight| instinct.choose(sight)).safe,
                0,
                "{}",
                puzzle.title
            );
        }
        let mut moves = quickest_escape(&puzzle.board).unwrap().into_iter();
        assert_eq!(played(&puzzle.board, 100, |_| moves.next().unwrap()).safe, 1);
        puzzle.par()
    });
    let pars: Vec<usize> = pars.collect();
    assert!(pars.len() == 12 && pars.is_sorted(), "{pars:?}");
}
