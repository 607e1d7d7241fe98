//! How a submission becomes a program that is ready to run.

mod scratch;
mod step;
mod toolchain;

use std::path::Path;

use bots::{CommandLine, Launch, Protection, Sandbox};
use scratch::Scratch;
pub use scratch::remove_scratch_folders;
use toolchain::{Tool, must_be_installed};

use crate::download::File;
use crate::sources::{Sources, with_harness};
use crate::{Language, NotBuilt, Role, SetupError, Starter, Submission};

const BUILD_MIB: u64 = 4096;
const RUN_MIB: u64 = 1024;

/// A JVM sizes itself by the whole machine, and writes to /tmp.
const CONFINED_JVM: [&str; 5] =
    ["-Xms32m", "-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Djava.io.tmpdir=."];

/// What the teacher asks for. It needs a `language` or a `run`.
pub struct Setup {
    pub role: Role,
    /// With one, only the student's own sources are taken, and put beside a fresh harness.
    pub language: Option<Language>,
    /// These replace the language's usual commands. In both, `{file}` is the name of the main file.
    pub build: Option<CommandLine>,
    pub run: Option<CommandLine>,
    /// Whether to confine the usual commands, where the system can.
    pub confine: bool,
}

/// Builds each submission in a scratch folder, with the commands of a [`Setup`].
pub struct BotBuilder {
    starter: Option<Starter>,
    build: Option<Launch>,
    run: Launch,
    /// What the confined commands are kept from.
    pub protection: Protection,
}

/// A program in its scratch folder, which is removed with this.
pub struct Built {
    pub launch: Launch,
    _scratch: Scratch,
}

impl BotBuilder {
    /// Finds the tools. `launch` gives a command its time limit and transcript.
    pub fn new(setup: Setup, launch: impl Fn(CommandLine) -> Launch) -> Result<Self, SetupError> {
        let starter = setup.language.map(|language| Starter::new(setup.role, language));
        let protection =
            if setup.confine { Protection::of_this_system() } else { Protection::None };
        let step = |own: Option<CommandLine>, usual: Option<CommandLine>, memory_mib| {
            let (command, sandbox) = match (own, usual.zip(setup.language)) {
                (Some(own), _) => (installed(own)?, None),
                (None, Some((usual, language))) => locate(
                    &usual,
                    language,
                    (protection != Protection::None).then_some(memory_mib),
                )?,
                (None, None) => return Ok::<_, SetupError>(None),
            };
            Ok(Some(Launch { sandbox, ..launch(command) }))
        };
        let here = Path::new(".");
        let build =
            step(setup.build, starter.and_then(|starter| starter.build_command(here)), BUILD_MIB)?;
        let run = step(setup.run, starter.map(|starter| starter.run_command(here)), RUN_MIB)?;
        Ok(Self { starter, build, run: run.expect("there is a language or a command"), protection })
    }

    /// Whether the build, if there is one, and the run are confined.
    pub fn confined(&self) -> (Option<bool>, bool) {
        (self.build.as_ref().map(|build| build.sandbox.is_some()), self.run.sandbox.is_some())
    }

    /// Whether `path` lies within a toolchain, where a confined submission can read it.
    pub fn exposes(&self, path: &Path) -> bool {
        self.launches()
            .filter_map(|launch| launch.sandbox.as_ref())
            .any(|sandbox| sandbox.can_read(path))
    }

    /// `notes` gains each choice among the submission's files.
    pub fn build(
        &self,
        submission: &Submission,
        notes: &mut Vec<String>,
    ) -> Result<Built, NotBuilt> {
        notes.extend_from_slice(&submission.notes);
        self.build_sources(&self.sources(submission, notes)?)
    }

    pub(crate) fn sources(
        &self,
        submission: &Submission,
        notes: &mut Vec<String>,
    ) -> Result<Sources, NotBuilt> {
        let mut words = self.launches().flat_map(|launch| launch.command.words());
        let wants_the_zip = self.starter.is_none() && words.any(|word| word.contains("unzip"));
        Sources::of(submission, self.starter, !wants_the_zip, notes)
    }

    /// The sources of the model answer, if the language is known.
    pub(crate) fn model(&self) -> Option<Sources> {
        let starter = self.starter?;
        let (path, bytes) = (starter.own_file().name.into(), starter.language().model().into());
        with_harness(&[File { path, bytes, ..File::default() }], starter).ok()?
    }

    pub(crate) fn build_sources(&self, sources: &Sources) -> Result<Built, NotBuilt> {
        let scratch = Scratch::new()?;
        scratch.fill(&sources.files)?;
        let in_scratch = |launch: &Launch| Launch {
            command: launch.command.filled("{file}", &sources.main),
            folder: Some(scratch.path().to_owned()),
            ..launch.clone()
        };
        self.build.iter().try_for_each(|build| step::build(&in_scratch(build)))?;
        Ok(Built { launch: in_scratch(&self.run), _scratch: scratch })
    }

    fn launches(&self) -> impl Iterator<Item = &Launch> {
        self.build.iter().chain([&self.run])
    }
}

/// Whether the program is one that a submission brings or builds.
fn is_the_students(program: &str) -> bool {
    program.contains('{') || Path::new(program).is_relative() && program.contains(['/', '\\'])
}

fn installed(command: CommandLine) -> Result<CommandLine, SetupError> {
    if !is_the_students(command.program()) {
        must_be_installed(command.program())?;
    }
    Ok(command)
}

/// A usual command with its real program, and its sandbox if it has a memory limit.
fn locate(
    usual: &CommandLine,
    language: Language,
    memory_mib: Option<u64>,
) -> Result<(CommandLine, Option<Sandbox>), SetupError> {
    let name = usual.program();
    let tool = match is_the_students(name) {
        true => Tool { program: name.to_owned(), readable: Vec::new() },
        false => Tool::find(language, name)?,
    };
    let options =
        CONFINED_JVM.iter().filter(|_| language == Language::Java && memory_mib.is_some());
    let options =
        options.map(|option| format!("{}{option}", if name == "javac" { "-J" } else { "" }));
    let arguments: Vec<String> = options.chain(usual.words()[1..].iter().cloned()).collect();
    let command = CommandLine::new(&tool.program, arguments.iter().map(String::as_str));
    Ok((command, memory_mib.map(|memory_mib| Sandbox::new(&tool.readable, memory_mib))))
}
