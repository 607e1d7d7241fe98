//! The projects that a student starts from: a file to fill in, and a harness that talks for it.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Squirrel,
    Racer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Java,
    Python,
    Rust,
}

#[derive(Clone, Copy, Debug)]
pub struct SourceFile {
    pub name: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Starter {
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
                files!("java/squirrel": "Squirrel.java", "Main.java", "Direction.java")
            }
            (Language::Java, Role::Racer) => files!("java/racer": "Racer.java", "Main.java"),
            (Language::Python, Role::Squirrel) => {
                files!("python/squirrel": "squirrel.py", "main.py")
            }
            (Language::Python, Role::Racer) => files!("python/racer": "racer.py", "main.py"),
            (Language::Rust, Role::Squirrel) => files!("rust/squirrel": "squirrel.rs", "main.rs"),
            (Language::Rust, Role::Racer) => files!("rust/racer": "racer.rs", "main.rs"),
        };
        Self { language, files }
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

    /// An IDE puts Java classes in a package, where the harness would not find them. The line stays
    /// as an empty one, so that the compiler's line numbers hold.
    pub(crate) fn fitted_to_the_harness(self, source: &str) -> String {
        let is_package =
            |line: &&str| line.starts_with("package ") && line.trim_end().ends_with(';');
        match source.lines().find(is_package) {
            Some(line) if self.language == Language::Java => source.replacen(line, "", 1),
            _ => source.to_owned(),
        }
    }

    /// The command that builds the project in `folder`, if the language has such a step.
    pub fn build_command(self, folder: &Path) -> Option<String> {
        let [here, java, rust, binary] =
            ["", "Main.java", "main.rs", "bot"].map(|name| word(folder, name));
        match self.language {
            Language::Java => Some(format!(
                "javac -encoding UTF-8 -cp {here} {java} {}",
                word(folder, self.own_file().name)
            )),
            Language::Python => None,
            Language::Rust => Some(format!("rustc --edition 2021 {rust} -o {binary}")),
        }
    }

    pub fn run_command(self, folder: &Path) -> String {
        match self.language {
            Language::Java => format!("java -cp {} Main", word(folder, "")),
            Language::Python => format!("python3 {}", word(folder, "main.py")),
            Language::Rust => word(folder, "bot"),
        }
    }
}

/// A path as one word of a command.
fn word(folder: &Path, name: &str) -> String {
    let path = if name.is_empty() { folder.to_owned() } else { folder.join(name) };
    shell_words::quote(&path.to_string_lossy()).into_owned()
}
