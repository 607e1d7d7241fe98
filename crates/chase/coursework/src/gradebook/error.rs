//! Why a sheet cannot be filled.

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GradebookError {
    #[error("it is larger than the limit of 16 MiB")]
    TooLarge,
    #[error("it is not a text file; save it as CSV")]
    NotText,
    #[error("it has no row of column titles, set apart by commas, semicolons or tabs")]
    NoHeader,
    #[error("it has no student below its column titles")]
    NoStudent,
    #[error("a quote on line {0} is never closed")]
    OpenQuote(usize),
    #[error("it has no column {name}; --column may be {choices}")]
    NoSuchColumn { name: String, choices: String },
    #[error("say with --column which to fill: {0}")]
    WhichColumn(String),
    #[error("its column {0} takes no points")]
    TakesNoPoints(String),
    #[error("its column {column} needs one clear number as its maximum, but has {found}")]
    NoMaximum { column: String, found: String },
}
