//! Runs the real binary in a folder of its own.

// Each test file uses a part of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// Squirrels that earn full marks.
pub(crate) const PYTHON: &str = include_str!("../../crates/chase/coursework/models/squirrel.py");
pub(crate) const JAVA: &str = include_str!("../../crates/chase/coursework/models/Squirrel.java");
pub(crate) const RUST: &str = include_str!("../../crates/chase/coursework/models/squirrel.rs");

/// `source` with `code` put before the text `at`.
pub(crate) fn inserted(source: &str, at: &str, code: &str) -> String {
    assert!(source.contains(at), "{at}");
    source.replacen(at, &format!("{code}{at}"), 1)
}

pub(crate) struct Folder(pub(crate) TempDir);

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    pub(crate) fn of(output: std::process::Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with(self, name: &str, content: &(impl AsRef<[u8]> + ?Sized)) -> Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    /// Adds a shell script that greets, and runs `on_go` for each request.
    pub(crate) fn with_bot(self, name: &str, on_go: &str) -> Self {
        let cases = format!(
            "hedgerow) echo ready Shell;; board) rows=${{rest% *}} columns=${{rest#* }};; legal) legal=$rest;; go) {on_go};;"
        );
        self.with(name, &format!("while read -r word rest; do case $word in {cases} esac; done"))
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs a line as a user would type it. It must succeed.
    pub(crate) fn shell(&self, line: &str) -> String {
        let binary = Path::new(env!("CARGO_BIN_EXE_hedgerow"));
        let path =
            format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
        let mut shell = Command::new("sh");
        shell
            .args(["-c", line])
            .current_dir(self.0.path())
            .env("PATH", path)
            .env("HEDGEROW_HOME", self.0.path());
        let output = shell.output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// `arguments` are split at spaces; a `_` is a space inside one.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
        command.args(arguments.split_whitespace().map(|argument| argument.replace('_', " ")));
        command.current_dir(self.0.path()).env("HEDGEROW_HOME", self.0.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Run {
        self.type_into(arguments, "")
    }

    pub(crate) fn type_into(&self, arguments: &str, typed: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        // The command may end without reading.
        _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
        Run::of(child.wait_with_output().unwrap())
    }
}
