//! `hedgerow new`

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use coursework::{Language, Role, Starter};
use ground::text::printable;

use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::Output;

/// Make a starter project for a bot of your own
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow new squirrel --lang java my-squirrel
  hedgerow new racer --lang python my-racer")]
pub(crate) struct Arguments {
    /// What the bot plays
    bot: Bot,

    /// The language to write it in
    #[arg(long)]
    lang: Lang,

    /// The folder for its files, of which none is ever overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Bot {
    Squirrel,
    Racer,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Lang {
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

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let role = match self.bot {
            Bot::Squirrel => Role::Squirrel,
            Bot::Racer => Role::Racer,
        };
        let starter = Starter::new(role, self.lang.into());
        let shown = |name: &str| printable(&self.folder.join(name).to_string_lossy());
        if let Some(file) = starter
            .files()
            .iter()
            .find(|file| self.folder.join(file.name).symlink_metadata().is_ok())
        {
            return Err(Failure::Unusable(format!(
                "{} exists already, so nothing was written",
                shown(file.name)
            )));
        }
        starter
            .files()
            .iter()
            .try_for_each(|file| files::create(&self.folder.join(file.name), file.text))?;
        Output::with(|output| {
            output.line(format_args!("Write your code in {}.", shown(starter.own_file().name)))?;
            next_steps(starter, role, self.lang, &self.folder).into_iter().try_for_each(
                |(purpose, command)| {
                    output.line(format_args!("\n{purpose}:\n  {}", printable(&command)))
                },
            )
        })
    }
}

fn next_steps(
    starter: Starter,
    role: Role,
    lang: Lang,
    folder: &Path,
) -> Vec<(&'static str, String)> {
    let quoted = |before: &str| {
        shell_words::quote(&format!("{before}cmd:{}", starter.run_command(folder))).into_owned()
    };
    let (bot, seats) = (quoted(""), quoted("human,"));
    let build =
        starter.build_command(folder).map(|command| ("Build it after each change", command));
    let lang = lang.to_possible_value().expect("no language is hidden");
    let source =
        format!("{} --lang {}", shell_words::quote(&folder.to_string_lossy()), lang.get_name());
    let uses = match role {
        Role::Squirrel => [
            ("Watch it", format!("hedgerow squirrels simple-game --bot {bot}")),
            ("Grade it", format!("hedgerow squirrels grade {source}")),
        ],
        Role::Racer => [
            ("Race against it", format!("hedgerow hedgehogs --seats {seats}")),
            ("Measure it", format!("hedgerow hedgehogs match {bot} greedy")),
        ],
    };
    build.into_iter().chain(uses).collect()
}
