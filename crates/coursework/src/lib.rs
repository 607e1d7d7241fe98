//! The squirrel as coursework: starter projects, the assignment's rubric, and grading a class.
//!
//! ```
//! use coursework::{Language, Role, Starter};
//!
//! let starter = Starter::new(Role::Squirrel, Language::Java);
//! assert_eq!(starter.own_file().name, "Squirrel.java");
//! ```

mod class;
mod grader;
mod starter;

pub use class::{Recipe, Submission, entries, grade_class, grade_one, spreadsheet, submissions};
pub use grader::{Grade, Rubric, TestResult};
pub use starter::{Language, Role, SourceFile, Starter};
