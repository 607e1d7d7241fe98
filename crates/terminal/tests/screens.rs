//! The full screens, driven by keys, clicks and time.

mod support;

use chase::{Board, Instinct};
use garden::{BuiltInWorld, Compression, World};
use live::{Dice, LiveChase, LiveGame, LiveGarden, LiveRace, Replay};
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::style::Color;
use store::Store;
use support::{Opener, Session};
use terminal::{Look, ReplayScreen, Screen, game_screen};

const MIDDLE: &str = "players=3 turn=1 a2=132 b3=21 c3=3 d1=21 g5=31 i4=32";

fn playing(game: LiveGame) -> impl Opener {
    |store: Store| game_screen(game, store.new_slot())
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
    let mut session = Session::new(terminal::menu);
    insta::assert_snapshot!("menu", session.text());
    session.keys("\n").shows("How many players?").keys("4\n").wait(700).shows("Player 1 rolls");
    session.keys("q↓\n").click("Two Terriers").shows("Round 0/100");
    session.keys("qq").click("Save the Hedgehog!").keys("\n").shows("Energy").keys("qqq");
    assert!(!session.0.is_open());
}

#[test]
fn a_race_by_keys() {
    let mut session = Session::new(race(MIDDLE, &["3", "5"]));
    insta::assert_snapshot!("sidestep", session.wait(700).text());
    insta::assert_snapshot!("advance", session.keys("→↓").text());
    session.keys("→\n").shows("Sidestep g5-g6. Advance c3-d3, for Player 3.");
    session.wait(700).shows("Player 2 rolls 5.");
    session
        .keys("uu")
        .shows("Player 1, sidestep before track 3")
        .keys("u")
        .shows("nothing to undo");
}

#[test]
fn a_race_by_mouse() {
    let mut session = Session::new(race(MIDDLE, &["3"]));
    session.wait(700).click("stuck ░").shows("d1 is trapped until columns 1-3 are empty.");
    session.click("3▟1►").click("○░").shows("Sidestep g5-g6.").click("undo");
    session.click("no sidestep").click("▟3►").shows("Advance c3-d3");
    session.click("undo").click("undo").click("↓ ]").shows("Sidestep b3-b4.");
}

#[test]
fn a_turn_without_a_choice_takes_a_visible_beat() {
    let mut session = Session::new(race("players=2 turn=1 a1=11112222", &["4"]));
    session.wait(700).shows("Player 1 has no free hedgehog to sidestep.");
    session.wait(700).shows("1  Nothing on track 4 can advance.");
    session.wait(700).shows("Player 2 shakes the die");
    session.shows("a1 from the bottom: 11112222");
}

#[test]
fn a_race_ends_with_the_ranking_and_a_rematch() {
    let mut session = Session::new(race("players=2 turn=1 a1=1222 h3=1 i1=112", &["3"]));
    insta::assert_snapshot!("ranking", session.wait(700).keys("\n").wait(700).text());
    session.keys("r").shows("Player 1 shakes the die");
}

#[test]
fn the_viewer_plays_a_round_every_two_seconds_and_winds_both_ways() {
    let mut session = Session::new(chase("TS-------\n---------\n----F--Y-\n--S----ST\n"));
    session.wait(1990).shows("Round 0/").wait(10).shows("Round 1/");
    session.keys("+").wait(1000).shows("Round 2/");
    insta::assert_snapshot!("chase", session.text());
    session.keys("←").wait(9000).shows("Round 1/").shows("paused").keys("→→").shows("Round 3/");
    session.keys(" +++++").wait(9000).shows("the end").shows("Score: ").keys("r").shows("Round 0/");
}

#[test]
fn the_garden_shows_its_map_and_legend() {
    let mut session =
        Session::new(garden(&BuiltInWorld::DEFAULT.world().to_file(Compression::Plain)));
    insta::assert_snapshot!("garden", session.text());
    insta::assert_snapshot!("legend", session.keys("?").text());
}

#[test]
fn the_garden_waits_for_the_first_step_and_pauses_and_restarts() {
    let mut session = Session::new(garden("level1=PLTxGGH"));
    session
        .wait(3000)
        .shows("Time 0:00")
        .keys("D")
        .shows("Energy  98")
        .wait(1000)
        .shows("Time 0:01");
    session.keys("→").shows("A tree is in the way.");
    session.keys(" ").wait(5000).keys(" ").shows("Time 0:01");
    session.keys("↓→").wait(200).shows("You win").keys("r").shows("Energy 100");
}

#[test]
fn the_view_follows_the_gardener_on_a_big_level() {
    let mut session = Session::new(garden("level1=PG98Hx\ngardenerEnergy=999"));
    assert!(!session.text().contains("M>"));
    for _ in 0..90 {
        session.keys("→").wait(130).shows("P>");
    }
    session.shows("M>");
}

#[test]
fn a_released_key_does_nothing_and_ctrl_c_leaves() {
    let mut session = Session::new(terminal::menu);
    let release =
        KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, KeyEventKind::Release);
    session.0.handle(&Event::Key(release));
    session.shows("What would you like").keys("3");
    session.0.handle(&Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(!session.0.is_open());
}

#[test]
fn every_screen_draws_plainly_and_at_any_size() {
    let plain = Look { colour: false, ascii: true };
    for keys in ["", "1", "1\n\nc", "1\n\n?", "2", "24→→", "3", "3p", "3\n", "3\n?"] {
        let (mut rich, mut session) =
            (Session::new(terminal::menu), Session::with_look(terminal::menu, plain));
        let marks = rich.keys(keys).text().matches('?').count();
        assert_eq!(
            session.keys(keys).text().matches('?').count(),
            marks,
            "a symbol has no ASCII form"
        );
        for (width, height) in [(80, 24), (0, 0), (1, 1), (79, 24), (80, 23), (81, 25), (300, 90)] {
            for cell in session.buffer(width, height).content {
                assert!(
                    cell.symbol().is_ascii() && (cell.fg, cell.bg) == (Color::Reset, Color::Reset)
                );
            }
        }
    }
}

#[test]
fn a_game_waits_while_the_window_is_too_small() {
    let mut session = Session::new(garden("level1=PGH"));
    session.keys("→").buffer(40, 10);
    session.wait(5000).shows("Time 0:00");
}

#[test]
fn the_menu_continues_each_game_where_it_was_left() {
    let mut session = Session::new(terminal::menu);
    let race = session.keys("1↓↓←←\n").wait(700).keys("↓\n\n").text();
    session.keys("q21").wait(4000).keys("qq3\n→").wait(2000).keys("qq");
    assert_eq!(session.click("Continue Hedgehogs").text(), race);
    session.keys("q").click("Continue Terriers").shows("Round 2/");
    session.keys("q").click("Continue Save").shows("Time 0:02");
}

#[test]
fn a_replay_steps_through_a_saved_game() {
    let mut played = Session::new(garden("level1=PG+H"));
    played.keys("→").wait(500).keys("→").wait(500).keys("→");
    let record = played.1.export(1).unwrap();
    let replay = Replay::read(record.as_bytes()).unwrap().value;
    let mut session = Session::new(|_| -> Box<dyn Screen> { Box::new(ReplayScreen::new(replay)) });
    session
        .shows("Replay 0/9")
        .keys("→")
        .shows("Energy  99")
        .keys(" ")
        .wait(600)
        .shows("A crisp apple!");
    session.wait(1000).shows("You have found the hedgehog!").keys("r").shows("Energy 100");
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_goes_on() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut session = Session::new(|_| garden("level1=PGH")(Store::in_folder(not_a_folder.path())));
    session.keys("→").shows("Energy  99").shows("NOT SAVED");
}

#[test]
fn the_setup_offers_the_computer_which_then_plays_by_itself() {
    let mut session = Session::new(terminal::menu);
    session.keys("13").shows("Player 3").click("medium computer").shows("hard computer");
    insta::assert_snapshot!("setup", session.keys("↑↑→").text());
    session.keys("\n").wait(700).shows("Player 1 is thinking...").wait(60_000);
    assert!(!session.text().contains("Turn 1\n"));
}

#[test]
fn the_coach_hints_shows_the_chances_and_reviews() {
    let mut session = Session::new(race("players=2 turn=1 h2=1 g3=1 h4=22 i1=1122", &["3", "4"]));
    session.wait(700).keys("h").shows("Best: h2-h3 h3-i3 (100.0%), ").shows("try ↓");
    session.keys("c").shows("%").keys("\n").wait(1400).keys("\n").wait(700).shows("Player 2 wins");
    session.shows("●●●100%").keys("v").shows("mistake 1 of 1").shows("Better was h2-h3 h3-i3,");
    session.shows("try →").shows("█ luck").keys("q").shows("Congratulations");
}

#[test]
fn a_puzzle_is_steered_taken_back_and_solved() {
    let mut session = Session::new(terminal::puzzle_picker);
    insta::assert_snapshot!("puzzle", session.keys("1").text());
    session.keys(" ").shows("Round 1").keys("u").shows("Round 0");
    session.keys("2478").shows("par").keys("n").shows("Over the Fence");
}

#[test]
fn a_solve_outlasts_a_restart_and_is_marked_for_its_player() {
    let mut session = Session::new(terminal::puzzle_picker);
    session.keys("\n2478").keys("r").shows("Round 0").shows("Your best 4");
    session.keys("q").shows("Gardener? 1 of 12 solved, 1 in par").shows("★ First Steps");
    session.shows("► 2    Over the Fence").click("Change player").keys("Bo\n");
    session.shows("Bo? 0 of 12 solved").shows("► 1    First Steps");
    assert!(session.1.list().unwrap()[0].summary.ends_with("solved in 4 rounds"));
}

#[test]
fn the_setup_offers_variants_and_refuses_those_that_clash() {
    let dice = Dice::new(1, Vec::new());
    let mut session = Session::new(|store| -> Box<dyn Screen> {
        Box::new(terminal::RaceSetup::new(dice, race::Rules::STANDARD, None, store))
    });
    session.click("Black fields").keys("→").shows("bounces a hedgehog");
    session.click("Goal").keys("←←").keys("\n").shows("Lazy cannot go with trampoline");
    session.keys("→").click("Setup").keys("\n").shows("where does your next hedgehog start?");
    insta::assert_snapshot!("placing", session.keys("→\n").wait(1500).text());
}
