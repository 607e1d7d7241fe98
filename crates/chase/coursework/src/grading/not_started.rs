//! Why a bot never ran, as its grade tells it.

use bots::Fault;
use common::text::label;

pub(crate) struct NotStarted {
    /// One line, for the class's spreadsheet.
    pub(crate) summary: String,
    /// For the student's report.
    pub(crate) details: String,
    /// Whether a busy machine could be to blame.
    pub(crate) timed_out: bool,
}

impl NotStarted {
    pub(crate) fn because(reason: String) -> Self {
        Self { summary: reason.clone(), details: reason, timed_out: false }
    }
}

impl From<Fault> for NotStarted {
    /// The summary ends with the last unindented line of stderr, which usually names the exception.
    fn from(fault: Fault) -> Self {
        let summary = match fault.stderr.lines().rfind(|line| line.starts_with(char::is_alphabetic))
        {
            Some(last) => format!("{}: {}", fault.problem, label(last, 200)),
            None => fault.problem.to_string(),
        };
        Self { summary, details: fault.to_string(), timed_out: fault.is_timeout() }
    }
}

#[cfg(test)]
mod tests {
    use bots::Problem;

    use super::*;

    #[test]
    fn the_summary_names_the_exception() {
        let stderr = "Traceback:\n  File 1\nNameError: x\n\tat Main\n".to_owned();
        let why = NotStarted::from(Fault { problem: Problem::Exited("1".into()), stderr });
        assert_eq!(why.summary, "the bot has exited (1): NameError: x");
        assert!(why.details.contains("File 1"));
    }
}
