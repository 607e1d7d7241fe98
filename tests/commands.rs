//! What each command prints, and its exit status.

mod support;

use serde_json::{Value, json};
use support::Folder;

fn json_lines(folder: &Folder, arguments: &str) -> Vec<Value> {
    let run = folder.run(arguments);
    assert_eq!((run.status, &*run.stderr), (0, ""));
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn turns_and_perft() {
    let folder = Folder::new();
    assert_eq!(folder.run("hedgehogs perft --players 2 --depth 2").stdout, "1374\n");
    assert_eq!(
        json_lines(
            &folder,
            "hedgehogs turns --position players=2_turn=1_a1=11112222 --roll 1 --json"
        ),
        [json!({
            "position": "players=2 turn=1 a1=11112222",
            "winner": null,
            "turns": {"a1-b1": "players=2 turn=2 a1=1111222 b1=2"},
        })]
    );
    let over = json_lines(
        &folder,
        "hedgehogs turns --position players=2_turn=1_a1=11112_i1=222 --roll 1 --json",
    );
    assert_eq!((&over[0]["winner"], &over[0]["turns"]), (&json!(2), &json!({})));
}

#[test]
fn without_a_terminal_the_race_is_the_console() {
    let run = Folder::new().type_into("hedgehogs --dice 4", "3\n");
    assert_eq!(run.status, 0);
    assert!(
        run.stdout.starts_with("How many players?") && run.stdout.contains("Player 1 rolls 4.")
    );
}

#[test]
fn squirrels_run_in_json_and_in_words() {
    let folder = Folder::new().with("park.txt", "T-S\n");
    let summary = json!({"rounds": 2, "eaten": 1, "safe": 0, "left": 0, "score": 1});
    assert_eq!(
        json_lines(&folder, "squirrels run park.txt --json"),
        [
            json!({"round": 1, "squirrels": [[0, 2]], "terriers": [[0, 1]]}),
            json!({"round": 2, "squirrels": [null], "terriers": [[0, 2]]}),
            summary.clone(),
        ]
    );
    assert_eq!(
        json_lines(&folder, "squirrels run park.txt --json --summary --bot dodger"),
        [summary]
    );
    assert_eq!(
        folder.run("squirrels run park.txt --rounds 1").stdout,
        "Round 1: squirrels (0, 2); terriers (0, 1).\nAfter 1 round: 0 eaten, 0 safe, 1 left. Score: 1.\n"
    );
}

#[test]
fn squirrels_check_export_and_list() {
    let folder = Folder::new().with("park.csv", "s,.,y,f\r\nf,t,t,.\r\n").with("later", "SD");
    assert_eq!(
        json_lines(&folder, "squirrels check park.csv --json"),
        [json!({
            "height": 2, "width": 4, "squirrels": 1, "terriers": 2, "trees": 1, "fences": 2,
            "bot": "handout",
        })]
    );
    assert_eq!(
        folder.run("squirrels check later").stdout,
        "1 row of 2, with 1 squirrel, 1 terrier, 0 trees and 0 fences.\n\
         Without --bot, its squirrel is dodger.\n"
    );
    assert_eq!(folder.run("squirrels export park.csv").stdout, "2\n4\nS-YF\nFTT-\n");
    assert_eq!(
        json_lines(&folder, "squirrels list --json"),
        [json!(["simple-game", "two-terriers", "three-squirrels", "squirrel-nightmare"])]
    );
}

#[test]
fn garden_check_run_and_export() {
    let folder = Folder::new().with("plot", "level1=PBLFxG3H\ngardenerEnergy=50");
    let checked = json_lines(&folder, "garden check plot --json");
    assert_eq!(
        (&checked[0]["levels"], &checked[0]["winnable"]),
        (&json!([["PILF", "GGGH"]]), &json!(true))
    );
    assert_eq!(checked[0]["settings"]["gardenerEnergy"], 50);
    assert_eq!(
        json_lines(&folder, "garden run plot --script RR_1000 --json"),
        [json!({
            "status": "playing", "ms": 1000, "level": 1, "x": 2, "y": 0, "energy": 48, "disease": 1,
            "bombs": 1, "carrots_left": 1, "wasps": 0, "hornets": 0, "bombs_on_ground": 0,
        })]
    );
    let exported = folder.run("garden export plot --compress").stdout;
    assert!(exported.contains("G3Hx"));
    assert_eq!(json_lines(&folder.with("copy", &exported), "garden check copy --json"), checked);
}

#[test]
fn warnings_and_the_log_go_to_stderr() {
    let run = Folder::new().with("plot", "level1=PTH").run("garden check plot --json -v");
    assert_eq!(run.status, 0);
    assert!(
        run.stderr.contains("warning: plot:1:10: this world cannot be won")
            && run.stderr.contains("INFO")
    );
    assert_eq!(serde_json::from_str::<Value>(&run.stdout).unwrap()["winnable"], false);
}

#[test]
fn an_unusable_file_exits_1_and_a_bad_argument_2() {
    let folder = Folder::new().with("bad", "level1=PQH");
    for (arguments, status, reason) in [
        ("garden check bad", 1, "bad:1:9: unknown letter 'Q' in level 1"),
        ("garden check .", 1, "cannot read ."),
        ("squirrels check bad", 1, "error: bad"),
        ("squirrels run nowhere", 1, "there is no file nowhere; built in: simple-game"),
        ("squirrels run simple-game --bot cat", 2, "the squirrels are handout"),
        ("squirrels run simple-game --rounds 0", 2, "--rounds"),
        ("hedgehogs --players 7", 2, "2 to 6 players"),
        ("hedgehogs --dice 3,7", 2, "1 to 6"),
        ("hedgehogs perft --depth 1", 2, "--players"),
        ("hedgehogs perft --depth 1 --position players=2_turn=1", 2, "player 1 has 0 hedgehogs"),
        ("garden run default --script RX", 2, "'X' at character 2"),
        ("garden demo", 2, "needs a terminal"),
        ("garden", 2, "needs a terminal"),
    ] {
        let run = folder.run(arguments);
        assert_eq!((run.status, &*run.stdout), (status, ""), "{arguments}");
        assert!(run.stderr.contains(reason), "{arguments}: {}", run.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let folder = Folder::new().with("lonely", "S");
    let mut child = folder.command("squirrels run lonely --rounds 1000000").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_script_is_refused_once_the_insects_pass_their_limit() {
    let nests = format!("level1=PHT998xT1000x{}", "n1000x".repeat(998));
    let run = Folder::new().with("nests", &nests).run("garden run nests --script 600000");
    assert_eq!((run.status, &*run.stdout), (1, ""));
    assert!(run.stderr.contains("the limit of a million insects"), "{}", run.stderr);
}

#[test]
fn a_port_that_is_taken_is_named() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    let run = Folder::new().run(&format!("web --no-open --port {port}"));
    assert!(run.status == 1 && run.stderr.contains(&format!("cannot listen on port {port}")));
}

#[test]
fn seats_put_computers_in_the_console() {
    let folder = Folder::new();
    let run = folder.type_into("hedgehogs --seats Expert,human --dice 1,4", "hint\n");
    assert!(
        run.stdout.contains("Player 2, sidestep before track 4") && run.stdout.contains("\nBest: ")
    );
    assert!(
        folder.run("hedgehogs --seats easy,hard,greedy").stdout.contains("wins. Congratulations!")
    );
    for arguments in ["--seats human", "--seats human,cat", "--seats human,easy --players 3"] {
        assert_eq!(folder.run(&format!("hedgehogs {arguments}")).status, 2, "{arguments}");
    }
}

#[test]
fn a_match_keeps_records_that_replay_and_overwrites_none() {
    let folder = Folder::new();
    let arguments = "hedgehogs match greedy random --games 10 --seed 1 --records kept";
    assert_eq!(folder.run(arguments).status, 0);
    assert!(folder.run("replay kept/game-10.json").stdout.ends_with(" wins!\n"));
    let again = folder.run(arguments);
    assert!(again.status == 1 && again.stderr.contains("exists already"));
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_finished_is_not_left_behind() {
    let folder = Folder::new();
    let no_room = "ulimit -f 0; hedgerow new squirrel --lang java bot; echo $?; ls bot";
    assert_eq!(folder.shell(no_room), "1\n");
}
