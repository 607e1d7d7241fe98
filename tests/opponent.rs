//! `hedgehogs match`, `hint` and `review`, through the real binary.

mod support;

use serde_json::{Value, json};
use support::Folder;

fn printed(arguments: &str) -> String {
    let run = Folder::new().run(&format!("hedgehogs {arguments}"));
    assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{arguments}");
    run.stdout
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --json"))).unwrap()
}

#[test]
fn a_match_reports_each_seat_in_the_order_given() {
    let summary = json("match random hard random --games 30 --seed 1 --threads 1");
    let wins = [0, 1, 2].map(|seat| summary["players"][seat]["wins"].as_u64().unwrap());
    let seat = |name, wins| json!({"name": name, "wins": wins, "faults": 0});
    let players = [seat("random", wins[0]), seat("hard", wins[1]), seat("random", wins[2])];
    assert_eq!(
        summary,
        json!({"games": 30, "turns": summary["turns"], "unfinished": 0, "tied": 0, "seed": "1", "players": players})
    );
    assert!(wins.iter().sum::<u64>() == 30 && wins[1] > 24);
    assert!(summary["turns"].as_u64().unwrap() > 30 * 24);
    assert_eq!(json("match random hard random --games 30 --seed 1 --threads 2"), summary);
}

#[test]
fn a_match_in_words_has_intervals_and_the_seed_that_repeats_it() {
    let table = printed("match greedy random --games 20");
    let seed = table.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_eq!(printed(&format!("match greedy random --games 20 --seed {seed}")), table);
    let table = printed("match greedy random --games 1 --seed 1");
    assert!(table.contains("greedy           1  100.0%   20.7 to 100.0%       0"), "{table}");
}

#[test]
fn a_hint_ranks_the_turns_with_everyones_chances() {
    let hint = "hint --position players=2_turn=1_a3=2222_b3=1_h2=1_i1=11 --roll 3";
    let after = "players=2 turn=2 a3=2222 b3=1 i1=11 i3=1";
    let win = json!({"turn": "h2-h3 h3-i3", "after": after, "chances": [1.0, 0.0]});
    assert_eq!(json(hint)["turns"][0], win);
    assert_eq!(printed(hint).lines().nth(2), Some("h2-h3 h3-i3    100.0%      0.0%"));
}

#[test]
fn rollouts_rank_the_same_turns_with_a_margin() {
    let hint = "hint --position players=2_turn=1_a3=2222_b3=1_h2=1_i1=11 --roll 3";
    let (plain, rolled_out) = (json(hint), json(&format!("{hint} --rollouts 20")));
    let count = |hint: &Value| hint["turns"].as_array().unwrap().len();
    assert_eq!((count(&rolled_out), &rolled_out["rollouts"]), (count(&plain), &json!(20)));
    assert_eq!(rolled_out["turns"][0]["turn"], plain["turns"][0]["turn"]);
    assert!(rolled_out["turns"][1]["margin"].as_f64().unwrap() > 0.0);
    assert!(!printed(&format!("{hint} --rollouts 1")).contains("Margin"));
}

#[test]
fn a_review_gives_each_turns_position_best_turn_cost_and_luck() {
    let folder = Folder::new();
    let start = "players=2 turn=1 g3=1 h3=1 h4=22 i1=1122";
    let play = format!(
        "hedgehogs --position {} --seats Ann=human,expert --dice 3,4",
        start.replace(' ', "_")
    );
    folder.type_into(&play, "no\ng3\n");
    let record = folder.run("export").stdout;
    let folder = folder.with("race.json", &record);
    let review = folder.run("hedgehogs review race.json --json").json();
    let [missed, won] = &review["turns"].as_array().unwrap()[..] else { panic!("{review}") };
    assert_eq!(
        [&missed["position"], &missed["roll"], &missed["turn"]],
        [&json!(start), &json!(3), &json!("g3-h3")]
    );
    assert!(missed["best"].as_str().unwrap().ends_with("h3-i3"));
    assert!(missed["cost"].as_f64().unwrap() > 0.1 && missed["luck"].as_f64().unwrap() > 0.0);
    assert_eq!([&missed["reasons"][0]["of"], &missed["reasons"][0]["state"]], ["best", "won"]);
    assert_eq!(
        [&won["cost"], &won["chances"], &review["winner"]],
        [&json!(0.0), &json!([0.0, 1.0]), &json!(2)]
    );
    assert_eq!(
        [&review["players"][0]["name"], &review["players"][0]["cost"]],
        [&json!("Ann"), &missed["cost"]]
    );
    assert!(
        folder
            .run("hedgehogs review race.json")
            .stdout
            .contains("\n  The better turn wins the race for Ann.")
    );

    folder.run("garden contest blind --gardens 1 --difficulty 1 --seed 1 --records gardens");
    let garden = folder.run("hedgehogs review gardens/1-blind/garden-1-won.json");
    assert!(
        garden.status == 1 && garden.stderr.contains("only a race has a review"),
        "{}",
        garden.stderr
    );
}

#[test]
fn a_finished_game_has_no_hint() {
    let hint = "hint --position players=2_turn=2_a1=12222_i1=111 --roll 1";
    assert_eq!([&json(hint)["winner"], &json(hint)["turns"]], [&json!(1), &json!([])]);
    assert_eq!(printed(hint), "Player 1 has won, so there are no turns.\n");
}

#[test]
fn bad_arguments_are_explained() {
    for (arguments, reason) in [
        ("match", "<SEAT>"),
        ("match expert", "2 to 6 players"),
        ("match easy easy easy easy easy easy easy", "2 to 6 players"),
        ("match expert human", "hard or expert, or cmd:COMMAND"),
        ("match easy easy --games 0", "--games"),
        ("match easy easy --threads 0", "--threads"),
        ("hint --players 2 --roll 3 --rollouts 0", "--rollouts"),
        ("hint --roll 3", "--players"),
        ("hint --players 2 --roll 7", "1 to 6"),
        ("hint --position players=2_turn=1_a1=12 --roll 1", "needs 4"),
    ] {
        let run = Folder::new().run(&format!("hedgehogs {arguments}"));
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{arguments}");
        assert!(run.stderr.contains(reason), "{arguments}: {}", run.stderr);
    }
}
