//! Generated gardens, and the commands in which bots play them.

#![cfg(unix)]

mod support;

use serde_json::{Value, json};
use support::Folder;

fn column(ranking: &Value, key: &str) -> Value {
    ranking["bots"].as_array().unwrap().iter().map(|bot| bot[key].clone()).collect()
}

#[test]
fn a_generated_world_checks_without_a_warning_and_names_its_seed() {
    let made = Folder::new().run("garden generate --difficulty 2");
    let folder = Folder::new().with("w", &made.stdout);
    let checked = folder.run("garden check w --json");
    assert_eq!(
        (&checked.json()["winnable"], made.stderr + &checked.stderr),
        (&json!(true), String::new())
    );
    let command = made.stdout.lines().nth(1).unwrap().strip_prefix("# ").unwrap();
    assert_eq!(folder.shell(command), made.stdout);
    assert_eq!(folder.run("garden generate --difficulty 6").status, 2);
}

#[test]
fn a_bots_run_has_a_scripts_keys_with_steps_and_faults() {
    let on_go = "n=$((n+1)); case $n in 1) echo UP;; 2) echo WAIT;; 3) echo why >&2; echo; echo JUMP; echo UP;; *) echo right;; esac";
    let folder = Folder::new().with("w", "level1=PLH").with_bot("bot", on_go);
    let run = folder.run("garden run w --bot cmd:sh_bot --json");
    let mut expected = folder.run("garden run w --script U_375_R_125_R --json").json();
    (expected["steps"], expected["faults"]) = (2.into(), 1.into());
    assert_eq!(run.json(), expected);
    assert!(run.stderr.contains("1 fault. The first: the bot said 'JUMP'"), "{}", run.stderr);

    for wrong in ["", "--script R --bot blind", "--script R --time-limit 5", "--bot clever"] {
        assert_eq!(folder.run(&format!("garden run w {wrong}")).status, 2, "{wrong}");
    }
    assert_eq!(folder.run("garden run w --bot cmd:no-such-bot").status, 1);
}

#[test]
fn a_game_stops_at_its_time_limit() {
    let folder = Folder::new().with("w", "level1=PTH");
    let state = folder.run("garden run w --bot autopilot --json").json();
    assert_eq!((&state["status"], &state["ms"]), (&json!("playing"), &json!(300_000)));
    let run = folder.run("garden run default --bot blind --time-limit 2");
    assert!(run.stdout.ends_with("Bot: 16 steps, 0 faults. Its time is up.\n"), "{}", run.stdout);
    let dead = folder.with_bot("bot", "exit").run("garden run w --bot cmd:sh_bot").stdout;
    assert!(
        dead.ends_with("40 faults. It kept making faults, and was no longer asked.\n"),
        "{dead}"
    );
}

#[test]
fn a_contest_ranks_by_wins_and_then_time_under_distinct_names() {
    let folder = Folder::new().with_bot("bot", "echo WAIT");
    let bots = "cmd:sh_bot autopilot cmd:sh_bot idle=cmd:env_A=b_sh_bot blind";
    let options = "--gardens 5 --difficulty 1 --seed 10 --time-limit 20 --json";
    let ranking = folder.run(&format!("garden contest {bots} {options}")).json();
    assert_eq!(
        column(&ranking, "name"),
        json!(["blind", "autopilot", "sh bot", "sh bot 2", "idle"])
    );
    assert_eq!(column(&ranking, "place"), json!([1, 2, 3, 3, 3]));
    assert_eq!(column(&ranking, "wins"), json!([5, 5, 0, 0, 0]));
    let means = column(&ranking, "mean_ms");
    assert!(means[0].as_f64().unwrap() < means[1].as_f64().unwrap());
    let [mean, low] =
        ["/bots/0/mean_ms", "/bots/0/mean_ms_interval/0"].map(|at| ranking.pointer(at));
    assert!(low.unwrap().as_f64().unwrap() < mean.unwrap().as_f64().unwrap());
    assert_eq!(ranking["bots"][2]["mean_ms"], Value::Null);
}

#[test]
fn a_contests_record_is_the_game_that_run_plays_on_the_same_seed() {
    let folder = Folder::new();
    let contest = "garden contest ../x=blind --gardens 2 --seed 8 --records kept";
    assert!(folder.run(contest).stdout.starts_with("2 gardens, seed 8\nPlace"));
    folder.shell("hedgerow garden generate --difficulty 2 --seed 9 > w");
    let state = folder.run("garden run w --bot blind --seed 9 --json").json();
    let file = format!("kept/1-x/garden-2-{}.json", state["status"].as_str().unwrap());
    assert_eq!(folder.run(&format!("replay {file} --plain")).status, 0);
    let record: Value = serde_json::from_str(&folder.read(&file)).unwrap();
    let script =
        Vec::from_iter(record["script"].as_array().unwrap().iter().flat_map(Value::as_str));
    let again = folder.run(&format!(
        "garden run w --seed 9 --json --script {}",
        script.join(" ").replace(' ', "_")
    ));
    assert_eq!((&again.json()["ms"], &again.json()["energy"]), (&state["ms"], &state["energy"]));

    let twice = folder.run(contest);
    assert!(twice.status == 1 && twice.stderr.contains("it has files already"));
}

#[test]
fn a_days_line_and_link_print_without_a_terminal() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("garden today 2020-02-29 --share").stdout,
        "Hedgerow, 29 February 2020: can you save the hedgehog?\n\
         http://localhost:4664/#share/1/day/2020-02-29\n"
    );
    let link_in = |zone: &str| folder.shell(&format!("TZ={zone} hedgerow garden today --share"));
    assert_ne!(link_in("EAST-14"), link_in("WEST+12"));
    assert!(folder.run("garden today 9999-01-01").stderr.contains("is not open yet"));
}
