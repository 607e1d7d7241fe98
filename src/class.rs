//! The options that say how a class's submissions are found and built.

use std::path::Path;

use bots::CommandLine;
use clap::{Args, ValueEnum};
use common::words::counted;
use coursework::{Download, Role, Setup, Site};

use crate::failure::Outcome;
use crate::source::Lang;
use crate::stderr::complain;

#[derive(Args)]
#[command(next_help_heading = "The class")]
pub(crate) struct ClassOptions {
    /// Build each submission against a fresh harness for this language
    #[arg(long)]
    lang: Option<Lang>,

    /// Whose way of naming files to expect [default: told from the names]
    #[arg(long)]
    site: Option<SiteName>,

    /// The command that builds a submission, in a copy of it; {file} is its file's name
    #[arg(long, value_name = "COMMAND")]
    build: Option<CommandLine>,

    /// The command that runs it there
    #[arg(long, value_name = "COMMAND")]
    run: Option<CommandLine>,

    /// Build and run submissions with your own rights
    #[arg(long)]
    no_sandbox: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum SiteName {
    Canvas,
    Moodle,
    Blackboard,
    Brightspace,
    /// Each file or folder is one student's, and has their name
    None,
}

impl From<SiteName> for Site {
    fn from(name: SiteName) -> Self {
        match name {
            SiteName::Canvas => Self::Canvas,
            SiteName::Moodle => Self::Moodle,
            SiteName::Blackboard => Self::Blackboard,
            SiteName::Brightspace => Self::Brightspace,
            SiteName::None => Self::Plain,
        }
    }
}

impl ClassOptions {
    /// `None` without a language or a command to run.
    pub(crate) fn setup(&self, role: Role) -> Option<Setup> {
        (self.lang.is_some() || self.run.is_some()).then(|| Setup {
            role,
            language: self.lang.map(Into::into),
            build: self.build.clone(),
            run: self.run.clone(),
            confine: !self.no_sandbox,
        })
    }

    /// What to check when not one submission has started.
    pub(crate) fn suspects(&self) -> &'static str {
        if self.lang.is_some() { "--lang" } else { "--build and --run" }
    }

    /// Says what it has found. The teacher's `own` paths are no submissions.
    pub(crate) fn open(&self, path: &Path, own: &[&Path]) -> Outcome<Download> {
        let download = Download::open(path, self.site.map(Into::into), own)?;
        let how = match download.site {
            Site::Plain => "each named by its file or folder".to_owned(),
            site => format!("named by {}", site.name()),
        };
        let advice = if self.site.is_none() { " (if that is wrong, give --site)" } else { "" };
        complain(format_args!(
            "{}, {how}{advice}.",
            counted(download.submissions.len(), "submission")
        ));
        download.notes.iter().for_each(|note| complain(format_args!("note: {note}")));
        Ok(download)
    }
}
