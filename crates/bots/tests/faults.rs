//! Each kind of fault, with bots that are a line of shell, as squirrels and as gardeners.
#![cfg(unix)]

use std::sync::Arc;
use std::time::{Duration, Instant};

use bots::{Bot, Game, Launch, Problem, Transcript};
use chase::Direction::{self, Left, Right, Stay};
use chase::{Board, Chase};
use garden::{Heading, Status, World};
use garden_players::{Attempt, OutsideGardener};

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

fn in_both_games(test: impl Fn(Game) + Sync) {
    std::thread::scope(|scope| {
        scope.spawn(|| test(Game::Garden));
        test(Game::Chase);
    });
}

/// A gardener's wait counts as staying.
fn play(game: Game, launch: Launch, rounds: u32) -> (Vec<Direction>, Bot) {
    if game == Game::Chase {
        return play_chase(launch, rounds);
    }
    let (bot, garden) = (Bot::start(launch, game).unwrap(), garden("level1=GGGPGGGH"));
    bot.begin_game();
    let moves = (0..rounds).map(|_| match bot.choose_step(&garden, 1000).unwrap_or_default() {
        Some(Heading::Left) => Left,
        Some(_) => Right,
        None => Stay,
    });
    (moves.collect(), bot)
}

fn garden(file: &str) -> garden::Game {
    garden::Game::new(&World::read(file.as_bytes()).unwrap().value, 1)
}

fn attempt(launch: Launch, game: garden::Game, time_limit: u64) -> (Attempt, Bot) {
    let bot = Bot::start(launch, Game::Garden).unwrap();
    let player = garden_players::Bot::Outside(Arc::new(bot.clone()));
    let mut attempt = Attempt::new(game, &player, time_limit);
    attempt.by_ref().for_each(drop);
    (attempt, bot)
}

fn play_chase(launch: Launch, rounds: u32) -> (Vec<Direction>, Bot) {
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
    drop(play_chase(Launch { transcript, ..launch("echo LEFT closest 2 0") }, 1));
    assert_eq!(
        std::fs::read_to_string(file.path()).unwrap(),
        "> hedgerow 1 squirrels\n< READY Tester\n> newgame\n> round 1 1\n> board 3 5\n> --S--\n> FFFFF\n> T---Y\n\
         > terriers 2,0\n> squirrels 0,2\n> squirrel 0 2\n> go 1000\n< LEFT closest 2 0\n> result score=1\n> quit\n"
    );
}

#[test]
fn a_gardeners_conversation_is_as_documented() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let transcript = Some(Transcript::new(file.reopen().unwrap()));
    let mut game = garden("level1=PFLxDTn\nlevel2=<H\nwaspMoveFrequency=0");
    game.step(Heading::Right);
    game.step(Heading::Left);
    game.step(Heading::Right);
    game.wait(10_000);
    drop(attempt(Launch { transcript, ..launch("echo wait") }, game, 10_125));
    assert_eq!(
        std::fs::read_to_string(file.path()).unwrap(),
        "> hedgerow 1 garden\n< READY Tester\n> newgame\n> time 10000 10125\n\
         > settings gardenerEnergy=100 energyBoost=50 energyRecoverDuration=1000 diseaseDuration=5000 \
         waspMoveFrequency=0 hornetMoveFrequency=1\n\
         > level 1 2\n> map 3 2\n> ILi\n> >Tn\n> gardener 1,0\n> energy 100\n> fatigue 1\n> bombs 0\n\
         > carrots 0\n> wasps 2,1 2,1\n> hornets\n> go 1000\n< wait\n> result status=playing ms=10125\n> quit\n"
    );
}

#[test]
fn a_gardener_that_keeps_making_faults_waits_unasked_until_its_time_is_up() {
    let (played, bot) = attempt(launch("echo UP_LEFT; echo RIGHT"), garden("level1=PH"), 60_000);
    assert_eq!((played.game().status(), played.game().clock()), (Status::Playing, 60_000));
    assert_eq!(bot.faults(), 40);

    let on_go = "[ $n = 40 ] || [ $n = 80 ] || echo oops; echo RIGHT";
    let (played, bot) = attempt(launch(on_go), garden("level1=PGH"), 60_000);
    assert_eq!((played.game().status(), bot.faults()), (Status::Won, 78));
}

#[test]
#[ignore = "slow"]
fn a_gardener_is_not_asked_after_its_tenth_late_answer() {
    let launch = hasty("[ $((n % 2)) = 0 ] && sleep 0.5; echo WAIT");
    let (played, bot) = attempt(launch, garden("level1=PH"), 60_000);
    assert_eq!((played.has_given_up(), bot.faults()), (true, 10));
}

#[test]
fn a_gardener_that_crashed_all_through_one_garden_is_started_for_the_next() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let on_go = format!("[ -s {} ] || exit 1; echo RIGHT", file.path().display());
    let (_, bot) = attempt(launch(&on_go), garden("level1=PH"), 1000);
    assert_eq!(bot.faults(), 8);
    std::fs::write(file.path(), "mended").unwrap();
    bot.begin_game();
    assert_eq!(bot.choose_step(&garden("level1=PH"), 1000), Ok(Some(Heading::Right)));
}

#[test]
fn case_line_ends_comments_and_a_noisy_stderr_are_no_fault() {
    in_both_games(|game| {
        let (moves, bot) =
            play(game, launch(r"head -c 300000 /dev/zero >&2; printf '\n# hm\r\n  left \r'"), 3);
        assert_eq!((moves, bot.faults(), bot.name()), (vec![Left; 3], 0, "Tester"));
    });
}

#[test]
fn a_late_answer_is_never_taken_for_the_next() {
    in_both_games(|game| {
        let (moves, bot) =
            play(game, hasty("if [ $n = 1 ]; then sleep 0.8; echo LEFT; else echo RIGHT; fi"), 3);
        assert_eq!((moves, bot.faults()), (vec![Stay, Right, Right], 1));
        assert!(problem(&bot).to_string().contains("did you flush stdout?"));
    });
}

#[test]
fn a_debugging_line_is_a_fault_and_the_answer_after_it_is_dropped() {
    in_both_games(|game| {
        let (moves, bot) = play(
            game,
            launch("if [ $n = 1 ]; then echo hello; sleep 0.1; echo LEFT; else echo RIGHT; fi"),
            2,
        );
        assert_eq!((moves, bot.faults()), (vec![Stay, Right], 1));
        assert!(problem(&bot).to_string().starts_with("the bot said 'hello'"));
    });
}

#[test]
fn lines_before_the_greeting_and_beside_prefixed_answers_are_no_fault() {
    in_both_games(|game| {
        let script = r#"echo '[warning] no huge pages'; read l; echo "${HEDGEROW_PREFIX}ready Tester"
            while read l; do case $l in go*) printf 'RIGHT\nhalf a line'; echo "${HEDGEROW_PREFIX}LEFT";; esac; done"#;
        let (moves, bot) = play(game, Launch::new(bots::CommandLine::new("sh", ["-c", script])), 2);
        assert_eq!((moves, bot.faults(), bot.name()), (vec![Left; 2], 0, "Tester"));
        assert_eq!(bot.take_printed(), "RIGHT\nhalf a line\n".repeat(2));
    });
}

#[test]
fn a_crash_shows_its_stderr_and_the_bot_is_started_again() {
    in_both_games(|game| {
        let (moves, bot) = play(
            game,
            launch(r"if [ $n = 2 ]; then printf 'boom\033[2J' >&2; exit 3; fi; echo LEFT"),
            3,
        );
        assert_eq!((moves, bot.faults()), (vec![Left, Stay, Left], 1));
        let told = bot.first_fault().unwrap().to_string();
        assert!(told.contains("exit status: 3") && told.ends_with("| boom\u{fffd}[2J"), "{told}");
    });
}

#[test]
#[ignore = "slow"]
fn a_bot_that_hangs_or_floods_is_given_up_on() {
    in_both_games(|game| {
        std::thread::scope(|scope| {
            for on_go in ["sleep 600", "yes '# more'", "tr -d '\\n' < /dev/zero"] {
                scope.spawn(move || {
                    let (moves, bot) = play(game, hasty(on_go), 500);
                    assert_eq!(
                        (moves, bot.faults(), problem(&bot)),
                        (vec![Stay; 500], 500, Problem::Late(400))
                    );
                });
            }
        });
    });
}

#[test]
fn a_bot_that_does_not_greet_cannot_be_used() {
    in_both_games(|game| {
        let refusal = |command: &str| {
            Bot::start(Launch::new(command.parse().unwrap()), game).unwrap_err().problem
        };
        assert!(matches!(refusal("./nowhere"), Problem::NoStart(_)));
        assert!(matches!(refusal("true"), Problem::Exited(_)));
        assert!(matches!(refusal("echo hello"), Problem::Unreadable { .. }));
    });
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
    in_both_games(|game| {
        let file = tempfile::NamedTempFile::new().unwrap();
        let note = format!("echo $! >> {}", file.path().display());
        drop(play(
            game,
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
    });
}
