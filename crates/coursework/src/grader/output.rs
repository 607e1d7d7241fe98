//! A grade, for people, for Gradescope and for JUnit.

use std::fmt;

use serde_json::{Value, json};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    /// `compileTest` first.
    pub tests: Vec<TestResult>,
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
    pub fn why_not_started(&self) -> Option<&str> {
        self.tests.first().filter(|start| !start.passed)?.output.lines().next()
    }

    /// In the shape of Gradescope's `results.json`.
    pub fn to_json(&self) -> Value {
        let tests = self.tests.iter().map(|test| {
            let TestResult { name, max_score, output, .. } = test;
            let status = if test.passed { "passed" } else { "failed" };
            json!({"name": name, "score": test.score(), "max_score": max_score, "status": status, "output": output})
        });
        json!({"score": self.score(), "output": self.total(), "tests": tests.collect::<Vec<_>>()})
    }

    pub fn to_junit(&self) -> String {
        let case = |test: &TestResult| {
            let failure = format!(
                "<failure message=\"{}\">{}</failure>",
                xml(&test.title),
                xml(&test.output)
            );
            let body = if test.passed { "" } else { &failure };
            format!("  <testcase classname=\"squirrel\" name=\"{}\">{body}</testcase>\n", test.name)
        };
        let (count, failures) =
            (self.tests.len(), self.tests.iter().filter(|test| !test.passed).count());
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <testsuite name=\"squirrel\" tests=\"{count}\" failures=\"{failures}\">\n{}</testsuite>\n",
            self.tests.iter().map(case).collect::<String>()
        )
    }

    fn total(&self) -> String {
        format!("Score: {} of {} (with --seed {})", self.score(), self.max_score(), self.seed)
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
        f.write_str(&self.total())
    }
}

/// Text from a bot is printable already, but XML also forbids two noncharacters.
fn xml(text: &str) -> String {
    let text =
        text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
