//! Builds a squirrel from its source, and says how far it is confined.

use std::path::Path;

use bots::{CommandLine, Launch, Protection};
use clap::ValueEnum;
use common::text::printable;
use coursework::{BotBuilder, Language, Setup};

use crate::failure::Outcome;
use crate::stderr::complain;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Lang {
    Java,
    Python,
    Rust,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::Java => Self::Java,
            Lang::Python => Self::Python,
            Lang::Rust => Self::Rust,
        }
    }
}

/// It warns if the sandbox cannot hide one of the `private` paths.
pub(crate) fn builder<'a>(
    setup: Setup,
    launch: impl Fn(CommandLine) -> Launch,
    private: impl IntoIterator<Item = &'a Path>,
) -> Outcome<BotBuilder> {
    crate::signals::watch();
    let is_wanted = setup.confine;
    let builder = BotBuilder::new(setup, launch)?;
    let own_commands = "as --build and --run keep your own rights";
    complain(match (builder.confined(), builder.protection) {
        _ if !is_wanted => {
            "Not confined: --no-sandbox gives submissions your own rights.".to_owned()
        }
        (_, Protection::None) => {
            "Not confined: this system has no Landlock, so submissions have your own rights."
                .to_owned()
        }
        ((None | Some(false), false), _) => format!("Not confined, {own_commands}."),
        ((Some(true), false), _) => format!("Only builds are confined, {own_commands}."),
        ((Some(false), true), _) => format!("Only runs are confined, {own_commands}."),
        (_, Protection::Files) => {
            "Confined by Landlock to a scratch folder, but this kernel leaves the network open."
                .to_owned()
        }
        (_, Protection::FilesAndTcp) => {
            "Confined by Landlock to a scratch folder, with no TCP.".to_owned()
        }
    });
    let scratch = std::env::temp_dir();
    for path in private
        .into_iter()
        .map(Path::to_owned)
        .chain([scratch])
        .filter(|path| builder.exposes(path))
    {
        let path = printable(&path.to_string_lossy());
        complain(format_args!(
            "warning: submissions can read {path}, as it lies among the toolchain's files"
        ));
    }
    Ok(builder)
}
