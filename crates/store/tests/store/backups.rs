//! Games and results from one store to another.

use garden::{Heading, STEP_PAUSE, World};
use live::{Backup, DatedSave, LiveGame, LiveGarden, Score};
use session::{Storage, backup};
use store::Store;
use tempfile::TempDir;

use crate::support::{ids, write};

const VERSION_1: &str = include_str!("../../../session/tests/fixtures/backup-1.json");

fn fixture() -> Backup {
    Backup::read(VERSION_1.as_bytes()).unwrap()
}

fn with_store(test: impl FnOnce(&Store)) {
    test(&Store::in_folder(TempDir::new().unwrap().path()));
}

fn restore(backup: &Backup, store: &Store) -> String {
    backup::restore(backup, store).unwrap().to_string()
}

fn played(dated: &DatedSave, play: impl FnOnce(&mut LiveGame)) -> DatedSave {
    let mut game = dated.save.resume().unwrap().game;
    play(&mut game);
    DatedSave { save: game.save(), ..*dated }
}

fn walk(heading: Heading) -> impl Fn(&mut LiveGame) {
    move |game| match game {
        LiveGame::Garden(garden) => _ = (garden.press(heading), garden.advance(STEP_PAUSE)),
        LiveGame::Race(race) => _ = race.choose(None).unwrap(),
        LiveGame::Chase(_) => {}
    }
}

#[test]
fn a_backup_of_version_1_comes_back_byte_for_byte_however_often_it_is_restored() {
    with_store(|store| {
        assert_eq!(
            restore(&fixture(), store),
            "3 games are new. The stars and puzzles of Zoë and Bo are here."
        );
        assert!(restore(&fixture(), store).starts_with("3 games are here already."));
        assert_eq!(backup::make(store).unwrap().text, VERSION_1);
    });
}

#[test]
fn a_game_is_brought_up_to_date_never_set_back_and_kept_twice_once_its_copies_part() {
    let gone_on = |heading| Backup {
        games: fixture().games.iter().map(|game| played(game, walk(heading))).collect(),
        ..Backup::default()
    };
    with_store(|store| {
        restore(&fixture(), store);
        assert_eq!(
            restore(&gone_on(Heading::Down), store),
            "2 games are brought up to date; 1 is here already."
        );
        assert!(restore(&fixture(), store).starts_with("3 games are here already"));
        assert_eq!(restore(&gone_on(Heading::Left), store), "1 game is new; 2 are here already.");
        assert_eq!(store.list().unwrap().len(), 4);
    });
}

#[test]
fn like_games_of_one_backup_are_all_kept() {
    let garden = fixture().games.remove(0);
    let further = played(&garden, walk(Heading::Down));
    with_store(|store| {
        restore(&Backup { games: vec![further.clone()], ..Backup::default() }, store);
        let both = Backup { games: vec![garden, further], ..Backup::default() };
        assert_eq!(restore(&both, store), "1 game is new; 1 is here already.");
        assert_eq!(restore(&both, store), "2 games are here already.");
    });
}

#[test]
fn the_better_results_are_kept() {
    with_store(|store| {
        let zoe = "ZOË".parse().unwrap();
        store.credit_win(&zoe, "default", Score { stars: 1, ms: 30_000 }).unwrap();
        restore(&fixture(), store);
        assert_eq!((store.player().unwrap(), store.players().unwrap().len()), (zoe.clone(), 2));
        assert_eq!(store.best_scores(&zoe).unwrap()["default"], Score { stars: 3, ms: 30_000 });
    });
}

#[test]
fn a_damaged_game_is_named_and_spoils_no_other() {
    let mut damaged = fixture();
    damaged.games[1].save.record.truncate(50);
    with_store(|store| {
        let restored = backup::restore(&damaged, store).unwrap();
        assert!(restored.left_out[0].to_string().starts_with("game 2 of the backup is left out"));
        assert_eq!((restored.left_out.len(), store.list().unwrap().len()), (1, 2));
    });
}

#[test]
fn a_file_that_no_hedgerow_wrote_is_refused_whole() {
    for (from, to, refusal) in [
        ("\"version\": 1", "\"version\": 2", "has version 2, and this Hedgerow reads version 1"),
        ("\n  ]\n}\n", "", "it stops short in line 53"),
        ("hedgerow-backup", "other", "this is not a backup"),
        ("\"stars\": 2", "\"stars\": 4", "that this backup has for 'Zoë'"),
        ("\"1\": 4", "\"1\": 0", "that this backup has for 'Zoë'"),
        ("\"Bo\"", "\"\"", "a player's name has 1 to 16 characters at line 22"),
    ] {
        let rejected = Backup::read(VERSION_1.replacen(from, to, 1).as_bytes()).unwrap_err();
        assert!(rejected.diagnostics[0].message.contains(refusal), "{rejected:?}");
    }
}

/// A backup may have been through anybody's hands.
#[test]
fn no_number_in_a_snapshot_makes_a_game_panic_or_hang() {
    let world = World::read(b"level1 = PG-GGNGxGGnG+GGxGGGGGGH").unwrap().value;
    let mut busy = LiveGarden::new("Busy", world, 1);
    for _ in 0..2 {
        busy.advance(6000);
        busy.press(Heading::Right);
    }
    let saves = fixture().games.into_iter().map(|game| game.save).chain([busy.save()]);
    for save in saves {
        let text = &save.snapshot;
        let is_digit = |letter: char| letter.is_ascii_digit();
        let starts =
            text.match_indices(is_digit).filter(|&(at, _)| !text[..at].ends_with(is_digit));
        for (start, _) in starts {
            let rest = text[start..].trim_start_matches(is_digit);
            for number in [0, 1, 999, u32::MAX.into(), i64::MAX as u64, u64::MAX] {
                let snapshot = format!("{}{number}{rest}", &text[..start]);
                let Ok(resumed) = (live::Save { snapshot, ..save.clone() }).resume() else {
                    continue;
                };
                let mut game = resumed.game;
                match &mut game {
                    LiveGame::Garden(garden) => {
                        for heading in [Heading::Down, Heading::Right] {
                            garden.advance(6000);
                            garden.press(heading);
                        }
                    }
                    LiveGame::Race(race) => _ = (race.choose(None), race.proceed(), race.proceed()),
                    LiveGame::Chase(chase) => chase.seek(0),
                }
                assert!(game.save().resume().is_ok());
            }
        }
    }
}

#[test]
fn restored_games_take_their_places_by_date() {
    with_store(|store| {
        let mut dated = fixture();
        for (game, saved_at) in dated.games.iter_mut().zip([u32::MAX, 2000, 1000]) {
            game.saved_at = saved_at;
        }
        write(store, None, 1).unwrap();
        restore(&dated, store);
        write(store, None, 2).unwrap();
        assert_eq!(ids(store), [5, 4, 1, 3, 2]);
    });
}
