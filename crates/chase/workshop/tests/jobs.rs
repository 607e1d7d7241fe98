//! The three jobs, with Python's outcomes made up. The browser tests have the real one.

use chase::Board;
use live::{Budget, Run};
use serde_json::{Value, json};
use workshop::{Job, Question};

fn outcome(ending: Value, line: Option<u32>, returned: &[&str]) -> Value {
    let functions = ["find_closest", "choose_direction", "stay_on_board"].into_iter().zip(returned);
    let calls = functions.zip([10, 20, 30]).map(|((function, returned), line)| {
        json!({"function": function, "line": line, "returned": (!returned.is_empty()).then_some(returned)})
    });
    json!({"ending": ending, "line": line, "calls": calls.collect::<Vec<_>>(), "printed": "", "linesLeftOut": 0})
}

fn answered(answer: &str, returned: &[&str]) -> Value {
    outcome(json!({"type": "answered", "answer": answer}), None, returned)
}

fn raised(error: &str, line: Option<u32>, returned: &[&str]) -> Value {
    outcome(json!({"type": "raised", "error": error}), line, returned)
}

/// The program starts, and `at_a_move` is given each question's JSON.
fn finish(job: Value, mut at_a_move: impl FnMut(Value) -> Value) -> Value {
    let mut python = |question: &Question| {
        let is_start = *question == Question::Start;
        let outcome = if is_start { answered("ready", &[]) } else { at_a_move(json!(question)) };
        serde_json::from_value(outcome).unwrap()
    };
    json!(serde_json::from_value::<Job>(job).unwrap().run(&mut python).unwrap())
}

fn run_on(board: &str) -> Value {
    let board = Board::read(board.as_bytes()).unwrap().value;
    json!({"type": "run", "board": Run::on("park", &board).to_text()})
}

#[test]
fn a_run_keeps_each_rounds_prints_and_ends_before_the_round_of_its_first_fault() {
    let mut moves = 0;
    let finished = finish(run_on("S-------T\nS--------"), |question| {
        moves += 1;
        let mut outcome = answered("STAY closest 0 8", &[]);
        outcome["printed"] = format!("row {}\u{1b}\n", question["row"]).into();
        if moves == 4 { raised("KeyError: 3", Some(7), &[]) } else { outcome }
    });
    let (run, stop) = (finished["run"]["run"].as_str().unwrap(), &finished["run"]["stop"]);
    assert_eq!(stop["place"], "In round 2, squirrel 2 at row 1, column 0");
    assert_eq!((&stop["squirrel"], &stop["fault"]["line"], moves), (&json!(1), &json!(7), 4));
    let game = Run::read(run.as_bytes(), Budget::RECORD).unwrap();
    assert_eq!(game.known_rounds(), 1);
    assert_eq!(
        game.report().unwrap().printed,
        "── squirrel 1 at row 0, column 0\nrow 0\u{fffd}\n── squirrel 2 at row 1, column 0\nrow 1\u{fffd}"
    );
}

#[test]
fn a_useless_answer_is_traced_to_the_function_that_gave_it() {
    for (outcome, line, problem, advice) in [
        (
            answered("None", &["None", "None", "None"]),
            20,
            "choose_direction returned None",
            "return",
        ),
        (answered("None", &["None", "'UP'", "None"]), 30, "stay_on_board returned None", "return"),
        (answered("NORTH", &["None", "'NORTH'", "'NORTH'"]), 20, "returned 'NORTH'", "UP_RIGHT"),
        (answered("UP closest 1.5 2", &["(1.5, 2)", "'UP'", "'UP'"]), 10, "(1.5, 2)", "whole"),
        (raised("TypeError: int", None, &["5", "'UP'", "'UP'"]), 10, "closest returned 5", "whole"),
        (raised("TypeError: takes 2", None, &["None", ""]), 20, "takes 2", "the parameters"),
        (raised("NameError: name 'UP' is not", Some(21), &["None", ""]), 21, "'UP'", "quotes"),
    ] {
        let fault = &finish(run_on("S-T"), |_| outcome.clone())["run"]["stop"]["fault"];
        let says = |key: &str, words| fault[key].as_str().unwrap().contains(words);
        assert!(
            fault["line"] == line && says("problem", problem) && says("advice", advice),
            "{fault}"
        );
    }
}

#[test]
fn a_failed_test_has_its_board_with_both_moves() {
    let grade = finish(json!({"type": "grade", "seed": 1}), |_| answered("LEFT", &[]));
    let [closest, away] = [0, 1].map(|nth| &grade["grade"]["tests"][nth]["failure"]);
    assert_eq!(closest["scene"]["closestTerrier"], json!([0, 0]));
    assert_eq!(closest["scene"]["chosenMove"], Value::Null);
    assert_eq!(away["scene"]["rows"], json!(["-T-", "-S-", "---"]));
    assert_eq!(
        [&away["scene"]["expectedMove"], &away["scene"]["chosenMove"]],
        [&json!([2, 1]), &json!([1, 0])]
    );
    assert_eq!(away["cause"]["hint"], "Your squirrel always goes LEFT, as the starter does.");
}

#[test]
fn a_job_that_is_done_again_asks_the_same_questions() {
    for job in [json!({"type": "grade", "seed": 7}), json!({"type": "contest"})] {
        let questions = || {
            let mut asked = Vec::new();
            finish(job.clone(), |question| {
                asked.push(question);
                match asked.len() % 40 {
                    0 => outcome(json!({"type": "late"}), None, &[]),
                    _ => answered("UP", &[]),
                }
            });
            asked
        };
        let first = questions();
        assert!(first.len() >= 40 && first == questions());
    }
}
