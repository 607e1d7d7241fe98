//! The projects that a student starts from: a file to fill in, and a harness that talks for it.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use bots::CommandLine;
use strum::IntoStaticStr;

/// What Python may be called, the likeliest first. On Windows, `python3` is often only a store's alias.
pub(crate) const PYTHONS: &[&str] =
    if cfg!(windows) { &["py", "python", "python3"] } else { &["python3"] };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Squirrel,
    Racer,
    Gardener,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    Java,
    Python,
    Rust,
}

impl Language {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A squirrel that earns full marks.
    pub(crate) fn model(self) -> &'static str {
        match self {
            Self::Java => include_str!("../models/Squirrel.java"),
            Self::Python => include_str!("../models/squirrel.py"),
            Self::Rust => include_str!("../models/squirrel.rs"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct SourceFile {
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Starter {
    role: Role,
    language: Language,
    files: &'static [SourceFile],
}

macro_rules! files {
    ($folder:literal: $($name:literal),+) => {
        &[$(SourceFile { name: $name, text: include_str!(concat!("../starters/", $folder, "/", $name)) }),+]
    };
}

impl Starter {
    pub fn new(role: Role, language: Language) -> Self {
        let files: &[SourceFile] = match (language, role) {
            (Language::Java, Role::Squirrel) => {
                files!("java/squirrel": "Squirrel.java", "Main.java", "Direction.java", "Hedgerow.java")
            }
            (Language::Java, Role::Racer) => files!("java/racer": "Racer.java", "Main.java"),
            (Language::Java, Role::Gardener) => {
                files!("java/gardener": "Gardener.java", "Main.java", "Garden.java", "Place.java")
            }
            (Language::Python, Role::Squirrel) => {
                files!("python/squirrel": "squirrel.py", "main.py")
            }
            (Language::Python, Role::Racer) => files!("python/racer": "racer.py", "main.py"),
            (Language::Python, Role::Gardener) => {
                files!("python/gardener": "gardener.py", "main.py", "garden.py")
            }
            (Language::Rust, Role::Squirrel) => files!("rust/squirrel": "squirrel.rs", "main.rs"),
            (Language::Rust, Role::Racer) => files!("rust/racer": "racer.rs", "main.rs"),
            (Language::Rust, Role::Gardener) => {
                files!("rust/gardener": "gardener.rs", "main.rs", "garden.rs")
            }
        };
        Self { role, language, files }
    }

    pub fn files(self) -> &'static [SourceFile] {
        self.files
    }

    /// The file that the student fills in.
    pub fn own_file(self) -> SourceFile {
        self.files[0]
    }

    pub(crate) fn harness(self) -> &'static [SourceFile] {
        &self.files[1..]
    }

    pub(crate) fn role(self) -> Role {
        self.role
    }

    pub(crate) fn language(self) -> Language {
        self.language
    }

    /// The command that builds the project in `folder`, if the language has such a step.
    pub fn build_command(self, folder: &Path) -> Option<CommandLine> {
        let [here, own, java, rust, bot] =
            ["", self.own_file().name, "Main.java", "main.rs", &bot()]
                .map(|name| word(folder, name));
        match self.language {
            Language::Java => {
                Some(CommandLine::new("javac", ["-encoding", "UTF-8", "-cp", &here, &java, &own]))
            }
            Language::Python => None,
            Language::Rust => {
                Some(CommandLine::new("rustc", ["--edition", "2021", &rust, "-o", &bot]))
            }
        }
    }

    pub fn run_command(self, folder: &Path) -> CommandLine {
        match self.language {
            Language::Java => CommandLine::new("java", ["-cp", &word(folder, ""), "Main"]),
            Language::Python => CommandLine::new(PYTHONS[0], [&*word(folder, "main.py")]),
            Language::Rust => CommandLine::new(&word(folder, &bot()), []),
        }
    }
}

fn bot() -> String {
    format!("bot{EXE_SUFFIX}")
}

fn word(folder: &Path, name: &str) -> String {
    let path = if name.is_empty() { folder.to_owned() } else { folder.join(name) };
    path.to_string_lossy().into_owned()
}
