//! The starters and the rubric, with the languages' real tools.
//!
//! Tests that need Java or Python are left out unless `-- --include-ignored` is given.

#![cfg(unix)]

mod support;

use serde_json::Value;
use support::{Folder, JAVA, PYTHON, RUST};

const BOARDS: [&str; 4] = ["simple-game", "two-terriers", "three-squirrels", "squirrel-nightmare"];

/// The commands that `new` prints, by their headings.
fn started(folder: &Folder, bot: &str, lang: &str) -> impl Fn(&str) -> Option<String> + use<> {
    let printed = folder.run(&format!("new {bot} --lang {lang} my_bot")).stdout;
    move |heading| {
        let mut lines = printed.lines().skip_while(|line| !line.starts_with(heading));
        lines.nth(1).map(str::to_owned)
    }
}

fn the_starters_work(lang: &str, file: &str, model: &str) {
    let folder = Folder::new();
    let command = started(&folder, "squirrel", lang);
    let build = |folder: &Folder, line: Option<String>| line.map(|line| folder.shell(&line));
    build(&folder, command("Build"));
    let watched = folder.shell(&command("Watch").unwrap());
    assert!(watched.starts_with("Round 1: squirrels (4, 4)"), "it goes left: {watched}");
    let grade = folder.shell(&command("Grade").unwrap());
    assert!(grade.contains("always goes LEFT") && grade.contains("Score: 0 of 100"), "{grade}");

    let folder = folder.with(&format!("my bot/{file}"), model);
    build(&folder, command("Build"));
    assert!(folder.shell(&command("Grade").unwrap()).contains("Score: 100 of 100"));
    let again = folder.run(&format!("new squirrel --lang {lang} my_bot"));
    assert!(again.status == 1 && again.stderr.contains("exists already"));
    assert_eq!(folder.read(&format!("my bot/{file}")), model);

    let folder = Folder::new();
    let command = started(&folder, "racer", lang);
    build(&folder, command("Build"));
    let played = folder.shell(&(command("Measure").unwrap() + " --games 4 --json"));
    let played: Value = serde_json::from_str(&played).unwrap();
    assert_eq!((&played["games"], &played["players"][0]["faults"]), (&4.into(), &0.into()));
    assert!(folder.shell(&command("Race").unwrap()).contains("Player 1 rolls"));

    let folder = Folder::new();
    let command = started(&folder, "gardener", lang);
    build(&folder, command("Build"));
    let options = " --gardens 2 --difficulty 1 --seed 1 --json";
    let played = folder.shell(&(command("Measure").unwrap() + options));
    let played: Value = serde_json::from_str(&played).unwrap();
    let is_own = |bot: &&Value| bot["name"].as_str().unwrap().ends_with("gardener");
    let own = played["bots"].as_array().unwrap().iter().find(is_own).unwrap();
    assert_eq!((&own["wins"], &own["faults"]), (&2.into(), &0.into()));
}

#[test]
fn the_rust_starters_work() {
    the_starters_work("rust", "squirrel.rs", RUST);
}

#[test]
#[ignore = "needs Java"]
fn the_java_starters_work() {
    the_starters_work("java", "Squirrel.java", JAVA);
}

#[test]
#[ignore = "needs Python"]
fn the_python_starters_work() {
    the_starters_work("python", "squirrel.py", PYTHON);
}

fn python_with(right: &str, wrong: &str) -> String {
    assert!(PYTHON.contains(right));
    PYTHON.replace(right, wrong)
}

#[test]
#[ignore = "needs Python"]
fn each_slip_is_named_and_costs_only_the_tests_that_it_affects() {
    let distance = "(r - row) ** 2 + (c - column) ** 2";
    let mistakes = [
        (distance, "abs(r - row) + abs(c - column)", 0, "Manhattan"),
        (distance, "max(abs(r - row), abs(c - column))", 0, "number of steps"),
        ("distance < least", "distance <= least", 0, "the last of equally close"),
        ("[down + 1][right + 1]", "[right + 1][down + 1]", 1, "Rows and columns are swapped"),
        ("    if column == 0", "    elif column == 0", 2, "else-if"),
        (distance, "(row - r) ^ 2 + (column - c) ^ 2", 0, "^ is no power"),
        ("len(field) - 1", "len(field)", 2, "the length minus 1"),
    ];
    let scores = mistakes.map(|(right, wrong, test, hint)| {
        let mut code = python_with(right, wrong);
        if hint == "else-if" {
            code = code.replace("    if row == 0", "    elif row == 0");
            code = code.replace("    if column == len", "    elif column == len");
        }
        let folder = Folder::new();
        folder.run("new squirrel --lang python .");
        let folder = folder.with("squirrel.py", &code);
        let bot = "--bot cmd:python3_main.py";
        let grade = folder.run(&format!("squirrels grade {bot} --seed 1 --json")).json();
        let tests = &grade["tests"].as_array().unwrap()[1..];
        let passed: Vec<bool> = tests.iter().map(|test| test["score"] != 0).collect();

        // Running the wrong way also changes what the edge rules are given.
        assert_eq!(passed[..3], [test != 0, test != 1, test == 0], "{wrong}");
        assert!(tests[test]["output"].as_str().unwrap().contains(hint), "{}", tests[test]);
        let game = |board, bot| folder.run(&format!("squirrels run {board} {bot}")).stdout;
        assert_eq!(passed[3..], BOARDS.map(|board| game(board, bot) == game(board, "")), "{wrong}");
        grade["score"].clone()
    });
    assert_eq!(scores, [55, 40, 55, 20, 50, 40, 40]);
}

#[test]
fn a_failure_shows_the_smallest_board_in_every_format() {
    let folder = Folder::new().with_bot("left", "echo 'LEFT closest 0 0'");
    let run =
        folder.run("squirrels grade --bot cmd:sh_left --seed 1 --preliminary --junit out.xml");
    assert_eq!(run.status, 0);
    insta::assert_snapshot!(run.stdout.split("FAIL  test3").next().unwrap());
    assert!(run.stdout.ends_with("Score: 0 of 85 (with --seed 1)\n"));
    assert!(folder.read("out.xml").contains(
        r#"?>
<testsuite name="squirrel" tests="7" skipped="0" errors="0" failures="6">"#
    ));

    let folder = folder.with("mute", "echo '<oops> & \x1b[2J' >&2");
    let grade = folder.run("squirrels grade --bot cmd:sh_mute --json --junit out.xml").json();
    assert_eq!((&grade["score"], &grade["tests"][0]["name"]), (&0.into(), &"compileTest".into()));
    let xml = folder.read("out.xml");
    assert!(xml.contains("&lt;oops&gt; &amp;") && !xml.contains('\x1b'), "{xml}");
}

#[test]
fn a_student_sees_what_their_squirrel_prints() {
    let folder = Folder::new().with_bot("bot", "echo \"$rows by $columns\" >&2; echo LEFT");
    let grade = folder.run("squirrels grade --bot cmd:sh_bot --seed 1 --json").json();
    let lesson = grade["tests"][4]["output"].as_str().unwrap();
    let [_, printed] = lesson.split("Here it printed:\n").collect::<Vec<_>>()[..] else {
        panic!("{lesson}")
    };
    assert!(printed.starts_with("  | ") && printed.lines().count() == 1, "{printed}");

    let run = folder.with("b", "T-S").run("squirrels run b --bot cmd:sh_bot --rounds 1");
    assert_eq!(run.stderr, "sh bot printed, at the end:\n  | 1 by 3\n");
}

#[test]
fn boards_named_like_built_in_ones_keep_their_tests() {
    let names = ["SimpleGame", "TwoTerriers", "TwoSquirrels", "SquirrelNightmare"];
    let folder = names
        .iter()
        .fold(Folder::new(), |folder, name| folder.with(&format!("own/{name}.txt"), "T-S-Y"));
    let report = folder
        .with_bot("bot", "echo STAY")
        .run("squirrels grade --bot cmd:sh_bot --boards own")
        .stdout;
    assert!(names.map(|name| report.find(name).unwrap()).is_sorted(), "{report}");
}

#[test]
fn fail_under_sets_the_exit_status_and_still_reports() {
    let folder = Folder::new().with_bot("bot", "echo LEFT").with("own/simple-game.txt", "Y-S-T");
    let grade = |least| {
        folder.run(&format!(
            "squirrels grade --bot cmd:sh_bot --boards own --json --fail-under {least}"
        ))
    };
    let (enough, short) = (grade(10), grade(11));
    assert_eq!((enough.status, short.status, &short.json()["score"]), (0, 1, &10.into()));
    assert_eq!(short.stderr, "error: the score of 10 is under 11\n");
}

#[test]
fn each_board_of_a_report_can_be_pasted_into_a_file() {
    let folder = Folder::new().with_bot("bot", "echo STAY");
    let report = folder.run("squirrels grade --bot cmd:sh_bot --seed 1").stdout;
    let pasted: Vec<&str> =
        report.split("FAIL").skip(1).map(|test| test.split_once('\n').unwrap().1).collect();
    assert_eq!(pasted.len(), 7);
    let export = |text: &str| Folder::new().with("b", text).run("squirrels export b").stdout;
    assert_eq!(export(pasted[0]), "1\n3\nTST\n");
    for (text, name) in pasted[3..].iter().zip(BOARDS) {
        assert_eq!(export(text), folder.run(&format!("squirrels export {name}")).stdout);
    }
}

/// A fault goes into each of `methods` in turn, which are the starts of their bodies.
fn scores_with(lang: &str, file: &str, model: &str, methods: [&str; 3], fault: &str) -> [Value; 3] {
    methods.map(|method| {
        let folder = Folder::new().with(file, &support::inserted(model, method, fault));
        folder.run(&format!("squirrels grade {file} --lang {lang} --seed 1 --json")).json()["score"]
            .clone()
    })
}

const PYTHON_METHODS: [&str; 3] =
    ["    closest, least = None", "    if terrier is None", "    if row == len"];
const JAVA_METHODS: [&str; 3] =
    ["int[] closest = null", "if (terrier == null)", "if (row == field.length"];

#[test]
#[ignore = "needs Python and Java"]
fn a_fault_in_one_method_costs_only_the_tests_that_need_it() {
    for fault in ["    1 / 0\n", "    exit()\n"] {
        assert_eq!(scores_with("python", "s.py", PYTHON, PYTHON_METHODS, fault), [30, 30, 40]);
    }
    assert_eq!(scores_with("java", "S.java", JAVA, JAVA_METHODS, "System.exit(0);"), [30, 30, 40]);
    let bodies = ["find_closest", "choose_direction", "stay_on_board"].map(|name| {
        let body = RUST.split_once(&format!("fn {name}")).unwrap().1.split_once("{\n").unwrap().1;
        body.lines().next().unwrap()
    });
    assert_eq!(scores_with("rust", "s.rs", RUST, bodies, "assert!(false);"), [30, 30, 40]);

    let endless = support::inserted(PYTHON, PYTHON_METHODS[2], "    while True: pass\n");
    let grade =
        Folder::new().with("s.py", &endless).run("squirrels grade s.py --lang python").stdout;
    assert!(
        grade.contains("Note: test0 and test1 passed on a second try")
            && grade.contains("Score: 40")
    );
}

#[test]
#[ignore = "needs Python and Java"]
fn a_leftover_input_is_named() {
    let scanner =
        support::inserted(JAVA, JAVA_METHODS[2], "new java.util.Scanner(System.in).next();");
    let folder = Folder::new()
        .with("s.py", &format!("{PYTHON}input('Press Enter')"))
        .with("S.java", &scanner);
    assert!(folder.run("squirrels grade s.py --lang python").stdout.contains("remove input()"));
    assert!(
        folder
            .run("squirrels grade S.java --lang java")
            .stdout
            .contains("remove the input from System.in")
    );
}

#[test]
#[ignore = "needs Python and Java"]
fn what_a_runtime_or_a_child_prints_costs_nothing() {
    let child = r#"try { new ProcessBuilder("printf", "ready\\nUP").inheritIO().start().waitFor(); } catch (Exception e) {}"#;
    let java = support::inserted(JAVA, "    public int[] find", &format!("static {{ {child} }}"));
    let java = support::inserted(
        &java,
        JAVA_METHODS[2],
        &format!("if (field.length == 2) {{ {child} }} System.gc();"),
    );
    let python =
        support::inserted(PYTHON, PYTHON_METHODS[2], "    __import__('os').write(1, b'UP')\n");
    let folder = Folder::new();
    folder.run("new squirrel --lang java .");
    let folder = folder
        .with("Squirrel.java", &java)
        .with("s.py", &format!("{python}__import__('os').system('echo ready')"));
    for line in [
        "javac *.java && hedgerow squirrels grade --bot 'cmd:java -verbose:gc Main'",
        "hedgerow squirrels grade s.py --lang python",
    ] {
        assert!(folder.shell(line).contains("Score: 100 of 100"), "{line}");
    }
}

#[test]
#[ignore = "needs Java"]
fn the_assignments_own_class_is_graded_and_watched() {
    let right = format!(
        "package myPackage;\nimport myPackage.Interface.eMove;\n{}",
        include_str!("assignment/Squirrel.java")
    );
    let folder = Folder::new()
        .with("in/right/src/myPackage/Squirrel.java", &right)
        .with("in/right/src/myPackage/Interface.java", "replaced")
        .with("in/setter.java", &right.replace("{ currentRow = row; }", "{}"))
        .with(
            "in/throws.java",
            &support::inserted(&right, "String down", "if (true) throw new ArithmeticException();"),
        );
    let run = folder.run("squirrels grade-class in --lang java");
    assert!(run.stdout.starts_with("100  right\n 50  setter\n 20  throws: "), "{}", run.stdout);
    let game = |bot| folder.run(&format!("squirrels run squirrel-nightmare --bot {bot}")).stdout;
    assert_eq!(game("java:in/right"), game("handout"));
}

#[test]
#[ignore = "needs Python and Java"]
fn starters_of_earlier_releases_keep_working() {
    let folder = Folder::new()
        .with("Main.java", include_str!("released-starters/java/Main.java"))
        .with(
            "Direction.java",
            include_str!("../crates/chase/coursework/starters/java/squirrel/Direction.java"),
        )
        .with("Squirrel.java", JAVA)
        .with("main.py", include_str!("released-starters/python/main.py"))
        .with("squirrel.py", PYTHON)
        .with("main.rs", include_str!("released-starters/rust/main.rs"))
        .with("squirrel.rs", RUST);
    folder.shell("javac Main.java && rustc --edition 2021 main.rs -o bot");
    for squirrel in
        ["--bot cmd:java_Main", "--bot cmd:python3_main.py", "--bot cmd:./bot", ". --lang java"]
    {
        assert_eq!(
            folder.run(&format!("squirrels grade {squirrel} --fail-under 100")).status,
            0,
            "{squirrel}"
        );
    }
}

#[test]
#[ignore = "needs Python and Java"]
fn ordinary_habits_do_not_trip_over_the_harness_or_the_sandbox() {
    let java = JAVA.replace(
        "int[] terrier) {",
        "int[] terrier) throws Exception { java.io.File.createTempFile(\"log\", null).delete();",
    );
    let python = PYTHON.replace("    return direction", "    return Move[direction]")
        + "import enum\nMove = enum.Enum('Move', {name: name for row in NAMES for name in row}, type=str)";
    let folder = Folder::new().with("S.java", &java).with("s.py", &python);
    for squirrel in ["S.java --lang java", "s.py --lang python"] {
        assert_eq!(folder.run(&format!("squirrels grade {squirrel} --fail-under 100")).status, 0);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_line_end_in_a_direction_does_not_split_the_answer() {
    let python = python_with("    return direction", "    return direction + '\\n'");
    let run = Folder::new().with("s.py", &python).run("squirrels grade s.py --lang python --json");
    assert_eq!(run.json()["score"], 100);
}
