//! Each kind of fault, with bots that are a line of shell.
#![cfg(unix)]

use std::time::{Duration, Instant};

use bots::{Bot, Game, Launch, Problem, Transcript};
use chase::Direction::{self, Left, Right, Stay};
use chase::{Board, Chase};

/// `on_go` runs at each request, with `$n` counting them from 1.
fn launch(on_go: &str) -> Launch {
    let script = format!(
        "read l; echo READY Tester; n=0; while read l; do case $l in go*) n=$((n+1)); {on_go};; esac; done"
    );
    Launch::new(shell_words::join(["sh", "-c", &script]).parse().unwrap())
}

fn hasty(on_go: &str) -> Launch {
    Launch { move_time: Duration::from_millis(400), ..launch(on_go) }
}

fn play(launch: Launch, rounds: u32) -> (Vec<Direction>, Bot) {
    let bot = Bot::start(launch, Game::Chase).unwrap();
    let mut chase = Chase::new(&Board::read(b"--S--\nFFFFF\nT---Y").unwrap().value, rounds);
    let mut moves = Vec::new();
    bot.new_chase();
    while !chase.is_over() {
        chase.play_round(|sight| {
            *moves.push_mut(bot.ask_squirrel(sight).map_or(Stay, |answer| answer.direction))
        });
    }
    bot.chase_ended(&chase);
    (moves, bot)
}

fn problem(bot: &Bot) -> Problem {
    bot.first_fault().unwrap().problem
}

#[test]
fn the_conversation_is_as_documented() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let transcript = Some(Transcript::new(file.reopen().unwrap()));
    drop(play(Launch { transcript, ..launch("echo LEFT closest 2 0") }, 1));
    assert_eq!(
        std::fs::read_to_string(file.path()).unwrap(),
        "> hedgerow 1 squirrels\n< READY Tester\n> newgame\n> round 1 1\n> board 3 5\n> --S--\n> FFFFF\n> T---Y\n\
         > terriers 2,0\n> squirrels 0,2\n> squirrel 0 2\n> go 1000\n< LEFT closest 2 0\n> result score=1\n> quit\n"
    );
}

#[test]
fn case_line_ends_comments_and_a_noisy_stderr_are_no_fault() {
    let (moves, bot) =
        play(launch(r"head -c 300000 /dev/zero >&2; printf '\n# hm\r\n  left \r'"), 3);
    assert_eq!((moves, bot.faults(), bot.name()), (vec![Left; 3], 0, "Tester"));
}

#[test]
fn a_late_answer_is_never_taken_for_the_next() {
    let (moves, bot) =
        play(hasty("if [ $n = 1 ]; then sleep 0.8; echo LEFT; else echo RIGHT; fi"), 3);
    assert_eq!((moves, bot.faults()), (vec![Stay, Right, Right], 1));
    assert!(problem(&bot).to_string().contains("did you flush stdout?"));
}

#[test]
fn a_debugging_line_is_a_fault_and_the_answer_after_it_is_dropped() {
    let (moves, bot) = play(
        launch("if [ $n = 1 ]; then echo hello; sleep 0.1; echo LEFT; else echo RIGHT; fi"),
        2,
    );
    assert_eq!((moves, bot.faults()), (vec![Stay, Right], 1));
    assert!(problem(&bot).to_string().starts_with("the bot said 'hello'"));
}

#[test]
fn lines_before_the_greeting_and_beside_prefixed_answers_are_no_fault() {
    let script = r#"echo '[warning] no huge pages'; read l; echo "${HEDGEROW_PREFIX}ready Tester"
        while read l; do case $l in go*) printf 'RIGHT\nhalf a line'; echo "${HEDGEROW_PREFIX}LEFT";; esac; done"#;
    let (moves, bot) = play(Launch::new(bots::CommandLine::new("sh", ["-c", script])), 2);
    assert_eq!((moves, bot.faults(), bot.name()), (vec![Left; 2], 0, "Tester"));
    assert_eq!(bot.take_printed(), "RIGHT\nhalf a line\n".repeat(2));
}

#[test]
fn a_crash_shows_its_stderr_and_the_bot_is_started_again() {
    let (moves, bot) =
        play(launch(r"if [ $n = 2 ]; then printf 'boom\033[2J' >&2; exit 3; fi; echo LEFT"), 3);
    assert_eq!((moves, bot.faults()), (vec![Left, Stay, Left], 1));
    let told = bot.first_fault().unwrap().to_string();
    assert!(told.contains("exit status: 3") && told.ends_with("| boom\u{fffd}[2J"), "{told}");
}

#[test]
#[ignore = "slow"]
fn a_bot_that_hangs_or_floods_is_given_up_on() {
    std::thread::scope(|scope| {
        for on_go in ["sleep 600", "yes '# more'", "tr -d '\\n' < /dev/zero"] {
            scope.spawn(move || {
                let (moves, bot) = play(hasty(on_go), 500);
                assert_eq!(
                    (moves, bot.faults(), problem(&bot)),
                    (vec![Stay; 500], 500, Problem::Late(400))
                );
            });
        }
    });
}

#[test]
fn a_bot_that_does_not_greet_cannot_be_used() {
    let refusal = |command: &str| {
        Bot::start(Launch::new(command.parse().unwrap()), Game::Chase).unwrap_err().problem
    };
    assert!(matches!(refusal("./nowhere"), Problem::NoStart(_)));
    assert!(matches!(refusal("true"), Problem::Exited(_)));
    assert!(matches!(refusal("echo hello"), Problem::Unreadable { .. }));
}

#[test]
fn an_illegal_turn_becomes_the_first_legal_one() {
    let bot = Bot::start(
        launch("if [ $n = 1 ]; then echo A2-A3  a3-b3; else echo a3-i3; fi"),
        Game::Race,
    )
    .unwrap();
    let position = race::Position::opening("2".parse().unwrap());
    let turns = [(); 2].map(|()| bot.race_turn(&position, "3".parse().ok()).0.to_string());
    assert_eq!(turns, ["a2-a3 a3-b3", "a3-b3"]);
    assert_eq!(problem(&bot), Problem::Illegal("a3-i3".to_owned()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_bots_children_end_with_it_even_in_a_session_of_their_own() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let note = format!("echo $! >> {}", file.path().display());
    drop(play(
        launch(&format!("sleep 600 & {note}; setsid sleep 600 & {note}; sleep 0.2; echo LEFT")),
        1,
    ));
    let children = std::fs::read_to_string(file.path()).unwrap();
    assert_eq!(children.lines().count(), 2);
    let is_alive =
        |id| std::fs::read(format!("/proc/{id}/cmdline")).is_ok_and(|words| !words.is_empty());
    let deadline = Instant::now() + Duration::from_secs(20);
    while children.lines().any(is_alive) {
        assert!(Instant::now() < deadline, "a child outlived its bot");
        std::thread::yield_now();
    }
}
