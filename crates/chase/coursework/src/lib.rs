//! The squirrel as coursework: starter projects, and grading a program or a class.
//!
//! ```
//! use coursework::{Language, Role, Starter};
//!
//! let starter = Starter::new(Role::Squirrel, Language::Java);
//! assert_eq!(starter.own_file().name, "Squirrel.java");
//! ```

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($text).expect("it is well formed"));
        &*PATTERN
    }};
}

mod autograder;
mod building;
mod class;
mod download;
mod error;
mod gradebook;
mod grading;
mod results;
mod sources;
mod starter;
#[cfg(test)]
mod tests;

pub use autograder::{Autograder, Program};
pub use building::{BotBuilder, Built, Setup, remove_scratch_folders};
pub use class::{Graded, grade_class, grade_one};
pub use download::{Download, Site, Submission, entries};
pub use error::{BuildError, BuildFailure, NotBuilt, SetupError};
pub use gradebook::{Filled, Gradebook, GradebookError};
pub use grader::Rubric;
pub use grading::{Grade, TestResult};
pub use results::{report_names, spreadsheet};
pub use starter::{Language, Role, SourceFile, Starter};
