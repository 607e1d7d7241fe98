//! Records and saves: what is written comes back, and what is tampered with does not.

use chase::{Board, Instinct};
use garden::{Heading, World};
use live::{Dice, LiveChase, LiveGame, LiveGarden, LiveRace, Replay, Resumed, Save, Seat, Stage};
use race::Position;

/// Files of record version 1. They must open in every later release, so they are never rewritten.
const RACE: &str = include_str!("../fixtures/race-1.json");
const CHASE: &str = include_str!("../fixtures/chase-1.json");
const GARDEN: &str = include_str!("../fixtures/garden-1.json");

fn race(actions: usize) -> LiveRace {
    let seats = [Seat::new("Zoë \"Z\" <b>", None), Seat::new("", None)];
    let mut game = LiveRace::new(Position::opening("2".parse().unwrap()), Dice::new(7, vec![]))
        .with_seats(seats);
    for nth in 0..actions {
        if game.proceed().is_none() {
            let steps: Vec<_> = game.race().steps().collect();
            let declines = game.race().may_pass() && nth % 2 == 0;
            _ = game.choose(steps.get(nth % steps.len().max(1)).copied().filter(|_| !declines));
        }
    }
    game
}

fn chase(round: u32) -> LiveChase {
    let board = Board::read(b"T--S--\n------\n-S-F-Y").unwrap().value;
    let mut chase = LiveChase::new("Park", board, live::Strategy::Instinct(Instinct::Dodger), 20);
    chase.seek(round);
    chase
}

fn garden() -> LiveGarden {
    let world = World::read(b"level1=PFIGnxTG-GD\nlevel2=<GH").unwrap().value;
    let mut play = LiveGarden::new("Plot", world, u64::MAX);
    for (heading, ms) in
        [(Heading::Down, 40), (Heading::Right, 10), (Heading::Right, 11_300), (Heading::Down, 700)]
    {
        play.press(heading);
        play.advance(ms);
    }
    play
}

fn replayed(file: &str) -> Replay {
    let mut replay = Replay::read(file.as_bytes()).unwrap().value;
    replay.seek(u64::MAX);
    replay
}

fn refusal(file: &str) -> String {
    Replay::read(file.as_bytes()).err().expect("it should be refused").diagnostics.remove(0).message
}

#[test]
fn version_1_records_open_to_their_known_ends() {
    for (file, summary) in [
        (RACE, "Zoë \"Z\" <b> and Player 2, won by Zoë \"Z\" <b>"),
        (CHASE, "Park, score 21"),
        (GARDEN, "Plot, level 1 at 0:12"),
    ] {
        let told = match replayed(file).shown() {
            LiveGame::Race(race) => race.summary(),
            LiveGame::Chase(chase) => chase.summary(),
            LiveGame::Garden(play) => play.summary(),
        };
        assert_eq!(told.to_string(), summary);
    }
}

#[test]
fn a_record_replays_to_the_same_record() {
    for record in [race(9).record(), race(2000).record(), chase(20).record(), garden().record()] {
        assert_eq!(replayed(&record.to_file()).shown().record(), record);
    }
    let replay = replayed(&garden().record().to_file());
    assert!(matches!(replay.shown(), LiveGame::Garden(again) if again.game() == garden().game()));
}

#[test]
fn a_replay_winds_back_and_forth() {
    for file in [RACE, CHASE, GARDEN] {
        let mut replay = replayed(file);
        let moments: Vec<u64> = (0..=replay.last_moment()).collect();
        let mut show = |moment: &u64| {
            replay.seek(*moment);
            replay.shown().clone()
        };
        let forwards: Vec<LiveGame> = moments.iter().map(&mut show).collect();
        assert!(moments.iter().rev().map(show).eq(forwards.into_iter().rev()));
    }
}

#[test]
fn a_record_as_an_editor_saves_it_reads_alike() {
    let utf16: Vec<u8> = format!("\u{feff}{}", RACE.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(Replay::read(&utf16).unwrap().value.whole(), replayed(RACE).whole());
}

#[test]
fn a_race_record_tells_no_coming_roll() {
    let file = race(4).record().to_file();
    assert_eq!(file.matches(": a").count() + file.matches(": pass").count(), 1, "{file}");
    assert!(!file.contains("seed"));
}

#[test]
fn a_tampered_record_is_refused_at_its_first_illegal_move() {
    let race = |turns: &str| {
        format!(
            r#"{{"format": "hedgerow-record", "version": 1, "game": "hedgehogs", "seats": [{{"name": ""}}, {{"name": ""}}],
                "start": "players=2 turn=1 a1=12 a2=21 a3=1 a4=2 a5=1 a6=2", "turns": ["3: a3-b3", {turns}, "nonsense"]}}"#
        )
    };
    for (file, reason) in [
        (
            race(r#""4: a5-a6 a4-b4""#),
            "turn 2, '4: a5-a6 a4-b4', is illegal: the top hedgehog on a5 is player 1's",
        ),
        (race(r#""4: pass""#), "is illegal: a hedgehog on track 4 can advance, so one must"),
        (race(r#""4: a4-c4""#), "is illegal: a4-c4 is not one square"),
        (race(r#""4: a4-b4 b4-c4""#), "is illegal: b4-c4 comes after the end of the turn"),
        (race(r#""7: pass""#), "is illegal: the tracks and the die's faces are 1 to 6"),
        (race("4"), "at line 2"),
        (RACE.replace("\"version\": 1", "\"version\": 2"), "this record has version 2"),
        (CHASE.replacen("\"RIGHT ", "\"JUMP ", 1), "round 1 is illegal: 'JUMP' is not a direction"),
        (CHASE.replacen("\"RIGHT ", "\"", 1), "round 1 is illegal: it has 1 move for 2 squirrels"),
        (CHASE.replace("T--S", "T-QS"), "in the board, unknown letter 'Q'"),
        (GARDEN.replace("\"d ", "\"D "), "step 1, D at 0 ms, is illegal: a tree is in the way"),
        (
            GARDEN.replace("125 R", "124 R"),
            "step 3, R at 164 ms, is illegal: it comes less than 125 ms",
        ),
        (GARDEN.replace("125 R", "99999999 R"), "longer than the limit of 24 hours"),
        ("[1, 2".to_owned(), "this is not a readable record"),
        ("{}".to_owned(), "this is not a record"),
    ] {
        assert!(refusal(&file).contains(reason), "{reason:?} is not in {:?}", refusal(&file));
    }
}

#[test]
fn a_race_resumes_at_every_point_of_a_turn_with_the_same_dice() {
    for actions in (0..40).chain([2000]) {
        let game = race(actions);
        let LiveGame::Race(mut again) = game.save().resume().unwrap().game else { panic!() };
        assert_eq!(
            (again.race(), again.turns(), again.save()),
            (game.race(), game.turns(), game.save())
        );
        assert_eq!(again.proceed(), game.clone().proceed());
    }
}

#[test]
fn a_chase_and_a_garden_resume_where_they_stood() {
    let mut wound_back = chase(4);
    wound_back.seek(2);
    assert_eq!(wound_back.save().resume().unwrap().game, LiveGame::Chase(wound_back));

    let mut play = garden();
    let LiveGame::Garden(mut again) = play.save().resume().unwrap().game else { panic!() };
    assert_eq!(again.advance(30_000), play.advance(30_000));
    assert_eq!(again.save(), play.save());
}

#[test]
fn a_chase_that_is_wound_back_stays_begun_or_finished() {
    for (played, stage, words) in
        [(2, Stage::Playing, "Park, round 0"), (20, Stage::Over, "Park, score 21")]
    {
        let mut game = chase(played);
        game.seek(0);
        let LiveGame::Chase(again) = game.save().resume().unwrap().game else { panic!() };
        assert_eq!((again.save().stage, again.summary().to_string()), (stage, words.to_owned()));
    }
}

#[test]
fn a_damaged_snapshot_is_not_blamed_on_the_record() {
    let refusal = Save { snapshot: "x".into(), ..race(9).save() }.resume().err().unwrap();
    assert!(refusal.to_string().starts_with("its snapshot is damaged"), "{refusal}");
}

#[test]
fn a_save_whose_moves_are_no_longer_legal_goes_on_from_its_snapshot() {
    let outdate = |save: Save, old: &str, new: &str| {
        assert!(save.record.contains(old));
        Save { record: save.record.replacen(old, new, 1), ..save }.resume().unwrap()
    };
    let mut game = race(30);
    let Resumed { game: LiveGame::Race(mut again), lost_history: Some(cause) } =
        outdate(game.save(), "-b", "-h")
    else {
        panic!()
    };
    assert!(cause.to_string().contains("is illegal"), "{cause}");
    assert_eq!((again.race(), again.finished_turns()), (game.race(), 0));
    assert_eq!(again.proceed(), game.proceed());

    let LiveGame::Garden(again) = outdate(garden().save(), "\"d ", "\"D ").game else { panic!() };
    assert_eq!(again.save().snapshot, garden().save().snapshot);
    assert_eq!(outdate(chase(3).save(), "\"RIGHT ", "\"").game, LiveGame::Chase(chase(3)));
}

#[test]
fn a_garden_snapshot_that_does_not_fit_gives_way_to_the_record() {
    let save = garden().save();
    let broken = Save { snapshot: save.snapshot.replace("\"row\":", "\"row\":9"), ..save.clone() };
    assert_eq!(broken.resume().unwrap().game.save(), save);
}

#[test]
fn a_name_cannot_steer_a_terminal_or_fill_a_screen() {
    assert_eq!(
        Seat::new(" \u{1b}[2Jan extremely long name", None).name(),
        Some("\u{fffd}[2Jan extremely")
    );
}

#[test]
fn any_name_comes_back_from_its_record_as_it_was_shown() {
    let (persian, family) = ("علی\u{200c}رضا", "👩\u{200d}👧");
    for name in ["A\u{2028}B", "A\u{2029}B", "A\u{85}B", "A\u{a0}B", "“A” – B", persian, family]
    {
        let game = race(9).with_seats([Seat::new(name, None), Seat::new("", None)]);
        let first = game.start().mover();
        let LiveGame::Race(again) = replayed(&game.record().to_file()).whole().clone() else {
            panic!()
        };
        assert_eq!(again.name(first), game.name(first), "{name:?}");
    }
    for name in [persian, family] {
        assert_eq!(Seat::new(name, None).name(), Some(name));
    }
}

#[test]
fn a_name_of_which_nothing_shows_is_no_name() {
    for name in ["\u{200b}", " \u{200d}\u{feff} ", "\u{3164}"] {
        assert_eq!(Seat::new(name, None).name(), None, "{name:?}");
    }
}

/// These are in users' stores, so they are only ever added to.
#[test]
fn every_stored_summary_is_read() {
    let told = |standing: &str, series: &str| {
        let json =
            format!(r#"{{"subject":{{"board":"B"}},"standing":{standing},"series":{series}}}"#);
        serde_json::from_str::<live::Summary>(&json).unwrap().to_string()
    };
    for (standing, words) in [
        (r#""not_begun""#, "not begun"),
        (r#""unfinished""#, "unfinished"),
        (r#"{"lost_in_round":3}"#, "lost in round 3"),
        (r#"{"score":21}"#, "score 21"),
        (r#"{"won_after_ms":61000}"#, "won in 1:01"),
        (r#"{"lost_in_level":2}"#, "lost in level 2"),
    ] {
        assert_eq!(told(standing, "null"), format!("B, {words}"));
    }
    for (series, words) in [
        (r#"{"sets":{"game":2,"wins":3}}"#, "Game 2, first to 3"),
        (r#"{"won_by":"Ada"}"#, "The series goes to Ada"),
        (r#"{"shared_by":["Ada","Bo"]}"#, "Ada and Bo share the series"),
    ] {
        assert_eq!(told(r#"{"turn":1}"#, series), format!("B, turn 1. {words}"));
    }
}

#[test]
fn a_jump_to_the_end_of_a_garden_tells_how_it_ended() {
    let mut play = LiveGarden::new("Lane", World::read(b"level1=PGGH").unwrap().value, 1);
    (0..3).for_each(|_| play.play_turn(Some(Heading::Right)));
    let news = replayed(&play.record().to_file()).garden_news();
    assert_eq!(news.unwrap(), "You have found the hedgehog!");
}
