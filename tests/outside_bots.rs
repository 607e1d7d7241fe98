//! Outside bots in each command that takes one. The kinds of fault are tested in the `bots` crate.

#![cfg(unix)]

mod support;

use std::io::{BufRead, BufReader};
use std::process::Command;

use support::Folder;

const FIRST_LEGAL: &str = "echo \"${legal%%;*}\"";

#[test]
fn a_chase_counts_and_explains_faults_and_keeps_a_transcript() {
    let folder = Folder::new().with_bot("bot", "echo why >&2; echo SIDEWAYS");
    let run = folder.run(
        "squirrels run simple-game --bot cmd:sh_bot --rounds 2 --json --summary --transcript log",
    );
    assert_eq!((run.status, &run.json()["faults"]), (0, &2.into()));
    assert!(run.stderr.contains("2 faults. The first: the bot said 'SIDEWAYS'"), "{}", run.stderr);
    assert!(folder.read("log").starts_with("> hedgerow 1 squirrels\n< ready Shell\n> newgame\n"));

    let missing = folder.run("squirrels run simple-game --bot cmd:no-such-bot");
    assert!(missing.status == 1 && missing.stderr.contains("cannot be started"));
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads() {
    let folder = Folder::new().with_bot("bot", FIRST_LEGAL);
    let [one, three] = [1, 3].map(|threads| {
        let options = format!("--games 6 --seed 1 --json --threads {threads}");
        folder.run(&format!("hedgehogs match cmd:sh_bot greedy {options}")).json()
    });
    assert_eq!(one, three);
    assert_eq!(
        (&one["players"][0]["name"], &one["players"][0]["faults"]),
        (&"Shell".into(), &0.into())
    );
}

#[test]
fn continuing_asks_who_takes_a_bots_seat_and_starts_nothing() {
    let folder = Folder::new().with_bot("bot", &format!("echo asked >> log; {FIRST_LEGAL}"));
    let run = folder.type_into("hedgehogs --seats human,cmd:sh_bot --dice 3,4,1", "no\n");
    assert!(run.stdout.contains("Player 2 rolls 4"), "{}", run.stdout);
    assert!(!folder.run("export").stdout.contains("sh bot"));

    let run = folder.type_into("continue", "easy\nno\n");
    assert!(run.stdout.contains("An outside bot played for Player 2. Who takes its seat?"));
    assert!(run.stdout.contains("Player 2 rolls"), "{}", run.stdout);
    assert_eq!(folder.read("log"), "asked\n");
}

#[test]
fn a_contest_ranks_by_score() {
    let folder = Folder::new().with_bot("bot", "echo STAY");
    let ranking = folder
        .run("squirrels contest cmd:sh_bot handout clever --extra-boards 3 --seed 1 --json")
        .json();
    let names: Vec<_> =
        ranking["bots"].as_array().unwrap().iter().map(|bot| &bot["name"]).collect();
    assert_eq!(names, ["clever", "handout", "Shell"]);
    assert_eq!(ranking["boards"], 7);
}

#[test]
fn ctrl_c_ends_a_bot_and_its_children() {
    ["squirrels run simple-game", "garden run default"].into_iter().for_each(interrupt);
}

fn interrupt(command: &str) {
    // The child holds a pipe open for as long as it lives.
    let folder = Folder::new().with_bot("bot", "(echo alive; exec sleep 60) > pipe & wait");
    folder.shell("mkfifo pipe");
    let mut run =
        folder.command(&format!("{command} --bot cmd:sh_bot --move-time 0")).spawn().unwrap();
    let mut lines =
        BufReader::new(std::fs::File::open(folder.0.path().join("pipe")).unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), "alive");

    Command::new("sh").arg("-c").arg(format!("kill -INT {}", run.id())).status().unwrap();
    assert!(!run.wait().unwrap().success());
    let (sender, closed) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(lines.next().is_none()));
    assert_eq!(closed.recv_timeout(std::time::Duration::from_secs(20)), Ok(true));
}
