//! Grades 200 confined Python submissions with the real binary, and tells the grader's CPU from the bots'.
//! It reads /proc, so it runs on Linux only.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SUBMISSIONS: usize = 200;
const MODEL: &str = include_str!("../crates/chase/coursework/models/squirrel.py");

fn main() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("class"))?;
    for nth in 0..SUBMISSIONS {
        // A correct squirrel is the dearest to grade, as it plays every game to its end.
        fs::write(folder.path().join(format!("class/student-{nth}.py")), MODEL)?;
    }

    let start = Instant::now();
    let grader = Command::new(env!("CARGO_BIN_EXE_hedgerow"))
        .args(["squirrels", "grade-class", "class", "--lang", "python", "--seed", "1"])
        .current_dir(folder.path())
        .stdout(Stdio::piped())
        .spawn()?;
    let (own, bots) = final_cpu_ticks(grader.id())?;
    let seconds = start.elapsed().as_secs_f64();

    let printed = grader.wait_with_output()?.stdout;
    let full_marks = printed.split(|&byte| byte == b'\n').filter(|line| line.starts_with(b"100"));
    assert_eq!(full_marks.count(), SUBMISSIONS);
    println!("{SUBMISSIONS} submissions in {seconds:.1} s (target: under 10)");
    println!(
        "the grader's share of the CPU: {:.1}% (target: under 20)",
        100.0 * own / (own + bots)
    );
    Ok(())
}

/// A process's own and its children's. They can be read once it has ended, until it is waited for.
fn final_cpu_ticks(process: u32) -> std::io::Result<(f64, f64)> {
    loop {
        let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
        let fields: Vec<&str> = stat.rsplit(')').next().unwrap().split_whitespace().collect();
        if fields[0] == "Z" {
            let ticks = |nth: usize| fields[nth].parse::<f64>().unwrap();
            return Ok((ticks(11) + ticks(12), ticks(13) + ticks(14)));
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}
