//! The full screens, driven by keys, clicks and time.

use chase::{Board, Instinct};
use garden::{BuiltInWorld, Compression, World};
use live::{Dice, LiveChase, LiveGame, LiveGarden, LiveRace, Replay};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::style::Color;
use session::{Host, Slot, Storage};
use store::Store;
use terminal::{Look, ReplayScreen, Screen, game_screen};

use crate::support::{Driver, Opener};

const MIDDLE: &str = "players=3 turn=1 a2=132 b3=21 c3=3 d1=21 g5=31 i4=32";

fn playing(game: LiveGame) -> impl Opener {
    |host: Host| game_screen(game, Slot::new(&host))
}

fn race(position: &str, rolls: &[&str]) -> impl Opener {
    let dice = Dice::new(1, rolls.iter().map(|roll| roll.parse().unwrap()).collect());
    playing(LiveGame::Race(LiveRace::new(position.parse().unwrap(), dice)))
}

fn chase(board: &str) -> impl Opener {
    let board = Board::read(board.as_bytes()).unwrap().value;
    playing(LiveGame::Chase(LiveChase::new(
        "Park",
        board,
        live::Strategy::Instinct(Instinct::Handout),
        100,
    )))
}

fn garden(file: &str) -> impl Opener {
    playing(LiveGame::Garden(LiveGarden::new(
        "Plot",
        World::read(file.as_bytes()).unwrap().value,
        1,
    )))
}

#[test]
fn the_menu_leads_to_each_game_and_back() {
    let mut app = Driver::new(terminal::menu);
    insta::assert_snapshot!("menu", app.text());
    app.keys("\n").shows("How many players?").keys("4\n").wait(700).shows("Player 1 rolls");
    app.keys("q↓\n").click("Two Terriers").shows("Round 0/100");
    app.keys("qq").click("Save the Hedgehog!").keys("\n").shows("Energy").keys("qqq");
    assert!(!app.0.is_open());
}

#[test]
fn a_race_by_keys() {
    let mut app = Driver::new(race(MIDDLE, &["3", "5"]));
    insta::assert_snapshot!("sidestep", app.wait(700).text());
    insta::assert_snapshot!("advance", app.keys("→↓").text());
    app.keys("→\n").shows("Sidestep g5-g6. Advance c3-d3, for Player 3.");
    app.wait(700).shows("Player 2 rolls 5.");
    app.keys("uu").shows("Player 1, sidestep before track 3").keys("u").shows("nothing to undo");
}

#[test]
fn a_race_by_mouse() {
    let mut app = Driver::new(race(MIDDLE, &["3"]));
    app.wait(700).click("stuck ░").shows("d1 is trapped until columns 1-3 are empty.");
    app.click("3▟1►").click("○░").shows("Sidestep g5-g6.").click("undo");
    app.click("no sidestep").click("▟3►").shows("Advance c3-d3");
    app.click("undo").click("undo").click("↓ ]").shows("Sidestep b3-b4.");
}

#[test]
fn a_turn_without_a_choice_takes_a_visible_beat() {
    let mut app = Driver::new(race("players=2 turn=1 a1=11112222", &["4"]));
    app.wait(700).shows("Player 1 has no free hedgehog to sidestep.");
    app.wait(1000).shows("1  Nothing on track 4 can advance.");
    app.wait(1000).shows("Player 2 shakes the die");
    app.shows("a1 from the bottom: 11112222");
}

#[test]
fn a_race_ends_with_the_ranking_and_a_rematch() {
    let mut app = Driver::new(race("players=2 turn=1 a1=1222 h3=1 i1=112", &["3"]));
    insta::assert_snapshot!("ranking", app.wait(700).keys("\n").wait(1000).text());
    app.keys("r").shows("Player 1 shakes the die");
}

#[test]
fn the_viewer_plays_a_round_every_two_seconds_and_winds_both_ways() {
    let mut app = Driver::new(chase("TS-------\n---------\n----F--Y-\n--S----ST\n"));
    app.wait(1990).shows("Round 0/").wait(10).shows("Round 1/");
    app.keys("+").wait(1000).shows("Round 2/");
    insta::assert_snapshot!("chase", app.text());
    app.keys("←").wait(9000).shows("Round 1/").shows("paused").keys("→→").shows("Round 3/");
    app.keys(" +++++").wait(9000).shows("the end").shows("Score: ").keys("r").shows("Round 0/");
}

#[test]
fn the_garden_shows_its_map_and_legend() {
    let mut app = Driver::new(garden(&BuiltInWorld::DEFAULT.world().to_file(Compression::Plain)));
    insta::assert_snapshot!("garden", app.text());
    insta::assert_snapshot!("legend", app.keys("?").text());
}

#[test]
fn the_garden_waits_for_the_first_step_and_pauses_and_restarts() {
    let mut app = Driver::new(garden("level1=PLTxGGH"));
    app.wait(3000).shows("Time 0:00").keys("D").shows("Energy  98").wait(1000).shows("Time 0:01");
    app.keys("→").shows("A tree is in the way.");
    app.keys(" ").wait(5000).keys(" ").shows("Time 0:01");
    app.keys("↓→").wait(200).shows("You win").keys("r").shows("Energy 100");
}

#[test]
fn the_view_follows_the_gardener_on_a_big_level() {
    let mut app = Driver::new(garden("level1=PG98Hx\ngardenerEnergy=999"));
    assert!(!app.text().contains("M>"));
    for _ in 0..90 {
        app.keys("→").wait(130).shows("P>");
    }
    app.shows("M>");
}

#[test]
fn a_released_key_does_nothing_and_ctrl_c_leaves() {
    let mut app = Driver::new(terminal::menu);
    let release =
        KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
    app.0.handle(&Event::Key(release));
    app.shows("What would you like").keys("3");
    app.0.handle(&Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(!app.0.is_open());
}

#[test]
fn every_screen_draws_plainly_and_at_any_size() {
    let plain = Look { colour: false, ascii: true };
    for keys in ["", "1", "1\n\nc", "1\n\n?", "2", "24→→", "3", "3p", "3\n", "3\n?"] {
        let (mut rich, mut app) =
            (Driver::new(terminal::menu), Driver::with_look(terminal::menu, plain));
        let marks = rich.keys(keys).text().matches('?').count();
        assert_eq!(app.keys(keys).text().matches('?').count(), marks, "a symbol has no ASCII form");
        for (width, height) in [(80, 24), (0, 0), (1, 1), (79, 24), (80, 23), (81, 25), (300, 90)] {
            for cell in app.buffer(width, height).content {
                assert!(
                    cell.symbol().is_ascii() && (cell.fg, cell.bg) == (Color::Reset, Color::Reset)
                );
            }
        }
    }
}

#[test]
fn a_game_waits_while_the_window_is_too_small() {
    let mut app = Driver::new(garden("level1=PGH"));
    app.keys("→").buffer(40, 10);
    app.wait(5000).shows("Time 0:00");
}

#[test]
fn the_menu_continues_each_game_where_it_was_left() {
    let mut app = Driver::new(terminal::menu);
    let race = app.keys("1↓↓←←\n").wait(700).keys("↓\n\n").text();
    app.keys("q21").wait(4000).keys("qq3\n→").wait(2000).keys("qq");
    assert_eq!(app.click("Continue Hedgehogs").text(), race);
    app.keys("q").click("Continue Terriers").shows("Round 2/");
    app.keys("q").click("Continue Save").shows("Time 0:02");
}

#[test]
fn the_menu_tells_in_full_why_a_game_cannot_be_opened() {
    let mut app = Driver::new(terminal::menu);
    app.keys("21").wait(4000).keys("qq");
    let (save, revision) = app.1.read(1).unwrap();
    let LiveGame::Chase(game) = save.resume().unwrap().game else { panic!("not a chase") };
    let damaged = live::Save { record: "x".into(), snapshot: "y".into(), ..save };
    app.1.write(Some(revision), &damaged, &game.summary()).unwrap();
    app.click("Continue Terriers").shows("game 1 cannot be opened").shows("line 1 column 1");
    assert!(!app.keys("\n").text().contains("cannot be opened"));
}

#[test]
fn a_replay_steps_through_a_saved_game() {
    let mut played = Driver::new(garden("level1=PG+H"));
    played.keys("→").wait(500).keys("→").wait(500).keys("→");
    let record = played.1.record(1).unwrap();
    let replay = Replay::read(record.as_bytes()).unwrap().value;
    let mut app = Driver::new(|_| -> Box<dyn Screen> { Box::new(ReplayScreen::new(replay)) });
    app.shows("Replay 0/9")
        .keys("→")
        .shows("Energy  99")
        .keys(" ")
        .wait(600)
        .shows("A crisp apple!");
    app.wait(1000).shows("You have found the hedgehog!").keys("r").shows("Energy 100");
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut app =
        Driver::new(|_| garden("level1=PGH")(native::host(Store::in_folder(not_a_folder.path()))));
    app.keys("→").shows("Energy  99").shows("NOT SAVED");
}

#[test]
fn the_setup_offers_the_computer_which_then_plays_by_itself() {
    let mut app = Driver::new(terminal::menu);
    app.keys("13").shows("Player 3").click("medium computer").shows("hard computer");
    insta::assert_snapshot!("setup", app.keys("↑↑→").text());
    app.keys("\n").wait(700).shows("Player 1 is thinking...").wait(60_000);
    assert!(!app.text().contains("Turn 1\n"));
}

#[test]
fn the_coach_hints_shows_the_chances_and_reviews() {
    let mut app = Driver::new(race("players=2 turn=1 h2=1 g3=1 h4=22 i1=1122", &["3", "4"]));
    app.wait(700).keys("h").shows("Best: h2-h3 h3-i3 (100.0%), ").shows("try ↓");
    app.keys("c").shows("%").keys("\n").wait(1700).keys("\n").wait(1000).shows("Player 2 wins");
    app.shows("●●●100%").keys("v").shows("mistake 1 of 1").shows("Better was h2-h3 h3-i3,");
    app.shows("try →").shows("was →").shows("wins the race for Player 1").shows("█ luck");
    app.keys("q")
        .shows("Congratulations")
        .keys("t")
        .shows("Try again: 1 of 1")
        .shows("Find a better");
    app.keys("\n")
        .shows("the same again")
        .keys("→↓")
        .shows("which hedgehog")
        .keys("→\n")
        .shows("Yes!");
    app.keys("\n")
        .shows("Yes!")
        .keys("n")
        .shows("for 1 of 1 mistake")
        .keys("q")
        .shows("Congratulations");
}

#[test]
fn a_puzzle_is_steered_taken_back_and_solved() {
    let mut app = Driver::new(terminal::puzzle_picker);
    insta::assert_snapshot!("puzzle", app.keys("1").text());
    app.keys(" ").shows("Round 1").keys("u").shows("Round 0");
    app.keys("2478").shows("par").keys("n").shows("Over the Fence");
}

#[test]
fn a_solve_outlasts_a_restart_and_is_marked_for_its_player() {
    let mut app = Driver::new(terminal::puzzle_picker);
    app.keys("\n2478").keys("r").shows("Round 0").shows("Your best 4");
    app.keys("q").shows("Gardener? 1 of 12 solved, 1 in par").shows("★ First Steps");
    app.shows("► 2    Over the Fence").click("Change player").keys("Bo\n");
    app.shows("Bo? 0 of 12 solved").shows("► 1    First Steps");
    assert!(app.1.list().unwrap()[0].description.to_string().ends_with("solved in 4 rounds"));
}

#[test]
fn the_setup_offers_variants_and_refuses_those_that_clash() {
    let dice = Dice::new(1, Vec::new());
    let mut app = Driver::new(|host| -> Box<dyn Screen> {
        Box::new(terminal::RaceSetup::new(dice, race::Rules::STANDARD, None, host))
    });
    app.click("Black fields").keys("→").shows("bounces a hedgehog");
    app.click("Goal").keys("←←").keys("\n").shows("Lazy cannot go with trampoline");
    app.keys("→").click("Setup").keys("\n").shows("where does your next hedgehog start?");
    insta::assert_snapshot!("placing", app.keys("→\n").wait(1500).text());
}
