//! Asks a language's tools where they really are, behind any shim, and what they need to read.

use std::path::{Path, PathBuf};

use bots::{CommandLine, Launch, quote_stderr};
use common::text::printable;
use walkdir::WalkDir;

use super::scratch::Scratch;
use super::step::run_to_end;
use crate::starter::PYTHONS;
use crate::{Language, SetupError};

/// Prints the interpreter and then what it reads, in the form of Java's settings.
const PYTHON_PATHS: &str = "\
import os, sys
assert sys.version_info >= (3, 8), 'Python 3.8 or later is needed'
sys.stdout.reconfigure(encoding='utf-8')
print('program = ' + sys.executable)
modules = [getattr(module, '__file__', None) for module in sys.modules.values()]
parts = [os.path.join(root, part) for root in (sys.prefix, sys.base_prefix) for part in ('lib', 'pyvenv.cfg')]
for path in sys.path + modules + parts:
    print('path = ' + (path or ''))";

pub(super) struct Tool {
    pub(super) program: String,
    pub(super) readable: Vec<PathBuf>,
}

impl Tool {
    /// `name` is the program of one of the language's usual commands.
    pub(super) fn find(language: Language, name: &str) -> Result<Self, SetupError> {
        match language {
            Language::Java => Self::java(name),
            Language::Python => {
                let first = Self::python(PYTHONS[0]);
                PYTHONS[1..].iter().fold(first, |found, name| {
                    found.or_else(|error| Self::python(name).or(Err(error)))
                })
            }
            Language::Rust => Self::rustc(name),
        }
    }

    fn java(name: &str) -> Result<Self, SetupError> {
        let show = if name == "javac" {
            "-J-XshowSettings:properties"
        } else {
            "-XshowSettings:properties"
        };
        let answer = Answer::of(name, &[show, "-version"])?;
        let home = answer.values("java.home = ").next().ok_or_else(|| answer.broken_tool())?;
        // Java 8 runs from a folder within its kit.
        let kit = home.parent().filter(|kit| home.ends_with("jre") && kit.join("bin").is_dir());
        let home = kit.unwrap_or(&home);
        // Distributions link a part of it into /etc.
        let links =
            WalkDir::new(home).into_iter().flatten().filter(|found| found.path_is_symlink());
        let links = links.map(walkdir::DirEntry::into_path).filter(|link| link.is_file());
        Ok(answer.into_tool(&home.join("bin").join(name), links.chain([home.to_owned()])))
    }

    fn python(name: &str) -> Result<Self, SetupError> {
        let answer = Answer::of(name, &["-c", PYTHON_PATHS])?;
        let program = answer.values("program = ").next().ok_or_else(|| answer.broken_tool())?;
        let paths: Vec<PathBuf> = answer.values("path = ").collect();
        Ok(answer.into_tool(&program, paths))
    }

    fn rustc(name: &str) -> Result<Self, SetupError> {
        let answer = Answer::of(name, &["--print", "sysroot"])?;
        let root = answer.values("").find(|root| root.join("lib/rustlib").is_dir());
        let root = root.ok_or_else(|| answer.broken_tool())?;
        let linker = which::which("cc").ok().and_then(|linker| linker.canonicalize().ok());
        let roots = [Some(&*root), linker.as_deref().and_then(|linker| linker.parent()?.parent())];
        let folders = roots
            .into_iter()
            .flatten()
            .flat_map(|root| ["bin", "lib", "libexec"].map(|name| root.join(name)));
        Ok(answer.into_tool(&root.join("bin").join(name), folders))
    }
}

pub(super) fn must_be_installed(program: &str) -> Result<(), SetupError> {
    which::which(program).map(drop).map_err(|_| SetupError::NotInstalled(printable(program)))
}

/// What a tool printed when it was asked about itself.
struct Answer {
    name: String,
    printed: String,
    /// The folders of the shared libraries that it loaded.
    libraries: Vec<PathBuf>,
}

impl Answer {
    fn of(name: &str, arguments: &[&str]) -> Result<Self, SetupError> {
        must_be_installed(name)?;
        let scratch = Scratch::new()?;
        // glibc's loader then writes down each library, in a file for each process.
        let loader = ["LD_DEBUG=libs", "LD_DEBUG_OUTPUT=loaded", name];
        let command = match cfg!(target_os = "linux") {
            true => CommandLine::new(
                "/usr/bin/env",
                loader.into_iter().chain(arguments.iter().copied()),
            ),
            false => CommandLine::new(name, arguments.iter().copied()),
        };
        let launch = Launch { folder: Some(scratch.path().to_owned()), ..Launch::new(command) };
        let (succeeded, printed) =
            run_to_end(&launch, 1 << 20).map_err(|error| SetupError::file(name, error))?;
        let answer =
            Self { name: name.to_owned(), printed, libraries: libraries_in(scratch.path()) };
        if succeeded == Some(true) { Ok(answer) } else { Err(answer.broken_tool()) }
    }

    /// The absolute paths on the lines that begin with `key`.
    fn values(&self, key: &str) -> impl Iterator<Item = PathBuf> {
        let values =
            self.printed.lines().filter_map(move |line| line.trim_start().strip_prefix(key));
        values.map(PathBuf::from).filter(|path| path.is_absolute())
    }

    fn broken_tool(&self) -> SetupError {
        let lines: Vec<&str> = self.printed.lines().take(10).collect();
        let output = quote_stderr("Asked where it is installed, it said:", &lines.join("\n"));
        SetupError::BrokenTool { program: self.name.clone(), output }
    }

    fn into_tool(self, program: &Path, paths: impl IntoIterator<Item = PathBuf>) -> Tool {
        let readable =
            paths.into_iter().chain(self.libraries).chain([program.to_owned()]).collect();
        Tool { program: program.to_string_lossy().into_owned(), readable }
    }
}

fn libraries_in(logs: &Path) -> Vec<PathBuf> {
    let logs = crate::entries(logs).unwrap_or_default();
    let text: String = logs.iter().filter_map(|log| std::fs::read_to_string(log).ok()).collect();
    let libraries =
        text.lines().filter_map(|line| Some(Path::new(line.split_once("calling init: ")?.1)));
    libraries
        .filter(|library| library.is_absolute())
        .filter_map(|library| Some(library.parent()?.to_owned()))
        .collect()
}
