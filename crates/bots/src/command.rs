//! A command as the user typed it.

use std::fmt;
use std::path::Path;
use std::process::Command;
use std::str::FromStr;

use common::text::printable;

use crate::windows_words;

/// A program and its arguments. It is split into words by the system's rules, and run without a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine(Vec<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommandError {
    #[error("the command is empty")]
    Empty,
    #[error("the command has a quote that is never closed")]
    OpenQuote,
}

impl CommandLine {
    /// What marks a command where a built-in player's name could stand.
    pub const PREFIX: &str = "cmd:";

    pub fn new<'a>(program: &'a str, arguments: impl IntoIterator<Item = &'a str>) -> Self {
        Self([program].into_iter().chain(arguments).map(str::to_owned).collect())
    }

    /// `word` as it is typed on this system, to be read as one word.
    pub fn quote(word: &str) -> String {
        if cfg!(windows) { windows_words::quote(word) } else { shell_words::quote(word).into() }
    }

    /// This command with `placeholder` filled in, in every word.
    #[must_use]
    pub fn filled(&self, placeholder: &str, value: &str) -> Self {
        Self(self.0.iter().map(|word| word.replace(placeholder, value)).collect())
    }

    pub fn program(&self) -> &str {
        &self.0[0]
    }

    pub fn words(&self) -> &[String] {
        &self.0
    }

    pub(crate) fn to_command(&self, folder: Option<&Path>) -> Command {
        // Systems differ on which folder a relative program is looked for in.
        let local = folder
            .filter(|_| Path::new(self.program()).starts_with("."))
            .map(|folder| folder.join(self.program()));
        let mut command = Command::new(local.unwrap_or_else(|| self.program().into()));
        command.args(&self.0[1..]);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        command
    }
}

impl FromStr for CommandLine {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words =
            if cfg!(windows) { windows_words::split(text) } else { shell_words::split(text).ok() };
        let words = words.ok_or(CommandError::OpenQuote)?;
        if words.is_empty() { Err(CommandError::Empty) } else { Ok(Self(words)) }
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<String> = self.0.iter().map(|word| Self::quote(word)).collect();
        f.write_str(&printable(&words.join(" ")))
    }
}
