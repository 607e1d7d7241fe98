//! A grade, for people, for Gradescope and for JUnit.

use std::fmt;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    /// `compileTest` first.
    pub tests: Vec<TestResult>,
    /// What the grader chose, each in one line.
    pub(crate) notes: Vec<String>,
    pub(crate) why_not_started: Option<String>,
    pub(crate) seed: u64,
    /// Whether a busy machine could be to blame for a failure.
    pub(crate) timed_out: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestResult {
    pub name: String,
    pub title: String,
    pub max_score: u32,
    pub passed: bool,
    pub output: String,
}

impl TestResult {
    pub(super) fn failed(name: String, title: String, max_score: u32, output: &str) -> Self {
        Self { name, title, max_score, passed: false, output: output.to_owned() }
    }

    pub(super) fn pass(&mut self, output: String) {
        (self.passed, self.output) = (true, output);
    }

    pub fn score(&self) -> u32 {
        if self.passed { self.max_score } else { 0 }
    }
}

impl Grade {
    pub fn score(&self) -> u32 {
        self.tests.iter().map(TestResult::score).sum()
    }

    pub fn max_score(&self) -> u32 {
        self.tests.iter().map(|test| test.max_score).sum()
    }

    /// In one line.
    pub fn why_not_started(&self) -> Option<String> {
        self.why_not_started.clone()
    }

    /// In the shape of Gradescope's `results.json`, where test6 may wait until grades are published.
    pub fn to_json(&self, hide_test6: bool) -> Value {
        let tests = self.tests.iter().map(|test| {
            let TestResult { name, max_score, output, .. } = test;
            let status = if test.passed { "passed" } else { "failed" };
            let mut test =
                json!({"name": name, "score": test.score(), "max_score": max_score, "status": status, "output": output});
            if hide_test6 && name == "test6" {
                test["visibility"] = "after_published".into();
            }
            test
        });
        json!({"score": self.score(), "output": self.summary(!hide_test6), "tests": tests.collect::<Vec<_>>()})
    }

    pub fn to_junit(&self) -> String {
        // XML forbids these two, which the library lets through.
        let text = |text: &str| text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
        let case = |test: &TestResult| {
            let mut failure = TestCaseStatus::non_success(NonSuccessKind::Failure);
            failure.set_message(text(&test.title)).set_description(text(&test.output));
            let mut case = TestCase::new(
                &test.name,
                if test.passed { TestCaseStatus::success() } else { failure },
            );
            case.set_classname("squirrel");
            case
        };
        let (mut report, mut suite) = (Report::unnamed(), TestSuite::new("squirrel"));
        suite.add_test_cases(self.tests.iter().map(case));
        let xml = report.add_test_suite(suite).to_string().expect("it goes to memory");
        // The suite is the root. The element round it has a `skipped` that Jenkins' schema refuses.
        pattern!(r"(?m)^</?testsuites.*\n? *").replace_all(&xml, "").into_owned()
    }

    /// The notes, and then the seed, with the total unless that would give away a hidden test.
    fn summary(&self, has_total: bool) -> String {
        let notes: String = self.notes.iter().map(|note| format!("Note: {note}\n")).collect();
        let (score, most, seed) = (self.score(), self.max_score(), self.seed);
        match has_total {
            true => format!("{notes}Score: {score} of {most} (with --seed {seed})"),
            false => format!("{notes}Graded with --seed {seed}"),
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for test in &self.tests {
            let verdict = if test.passed { "PASS" } else { "FAIL" };
            writeln!(
                f,
                "{verdict}  {:<11} {:>2}/{:<2}  {}",
                test.name,
                test.score(),
                test.max_score,
                test.title
            )?;
            if !test.passed {
                test.output.lines().try_for_each(|line| writeln!(f, "      {line}"))?;
                writeln!(f)?;
            }
        }
        if self.tests[0].passed && self.tests.iter().any(|test| !test.passed) {
            writeln!(
                f,
                "To watch a board, paste it into a file: hedgerow squirrels FILE --bot LANG:SOURCE"
            )?;
        }
        f.write_str(&self.summary(true))
    }
}
