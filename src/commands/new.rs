//! `hedgerow new`

use std::path::{Path, PathBuf};

use bots::CommandLine;
use clap::{Args, ValueEnum};
use common::text::printable;
use coursework::{Autograder, Language, Program, Role, Starter};

use super::chase::rubric::own_boards;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::output::Output;
use crate::source::Lang;

/// Make a starter project for a bot of your own, or a Gradescope autograder
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow new squirrel --lang java my-squirrel
  hedgerow new racer --lang python my-racer
  hedgerow new gardener --lang rust my-gardener
  hedgerow new autograder --lang java autograder.zip")]
pub(crate) struct Arguments {
    /// What to make
    #[arg(value_name = "WHAT")]
    kind: Kind,

    /// The language to write it in
    #[arg(long)]
    lang: Lang,

    /// The folder for a starter, or the autograder's zip; no file is ever overwritten
    path: PathBuf,

    /// Have the autograder play test3 to test6 on the boards in this folder
    #[arg(long, value_name = "DIR")]
    boards: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Squirrel,
    Racer,
    Gardener,
    Autograder,
}

impl Arguments {
    pub(crate) fn run(self, python_module: Option<&Path>) -> Outcome {
        match self.kind {
            Kind::Autograder => self.write_autograder(python_module),
            _ if self.boards.is_some() => {
                Err(Failure::Usage("--boards is for an autograder".to_owned()))
            }
            Kind::Squirrel => self.write_starter(Role::Squirrel),
            Kind::Racer => self.write_starter(Role::Racer),
            Kind::Gardener => self.write_starter(Role::Gardener),
        }
    }

    fn write_autograder(&self, python_module: Option<&Path>) -> Outcome {
        let read = |path: &Path| std::fs::read(path).map_err(|error| Failure::of_file(path, error));
        let mut boards = Vec::new();
        if let Some(folder) = &self.boards {
            own_boards(folder, false)?;
            for path in coursework::entries(folder)? {
                boards.push((
                    path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
                    read(&path)?,
                ));
            }
        }
        let runs_on_gradescope = cfg!(all(target_os = "linux", target_arch = "x86_64"));
        let program = match python_module {
            _ if !runs_on_gradescope => None,
            Some(module) => Some(Program::PythonModule(read(module)?)),
            None => Some(Program::Binary(read(&std::env::current_exe()?)?)),
        };
        let autograder =
            Autograder { language: self.lang.into(), seed: native::fresh_seed(), boards, program };
        files::create(&self.path, autograder.to_zip()?)?;
        let name = printable(&self.path.to_string_lossy());
        Output::with(|output| {
            if !runs_on_gradescope {
                output.line(
                    "First add a Linux build of Hedgerow to the zip, as the README.txt in it says.",
                )?;
            }
            output.line(format_args!(
                "Upload {name} to Gradescope, under Configure Autograder. It gives 100 points."
            ))
        })
    }

    fn write_starter(&self, role: Role) -> Outcome {
        let starter = Starter::new(role, self.lang.into());
        let shown = |name: &str| printable(&self.path.join(name).to_string_lossy());
        if let Some(file) =
            starter.files().iter().find(|file| self.path.join(file.name).symlink_metadata().is_ok())
        {
            return Err(Failure::Unusable(format!(
                "{} exists already, so nothing was written",
                shown(file.name)
            )));
        }
        starter
            .files()
            .iter()
            .try_for_each(|file| files::create(&self.path.join(file.name), file.text))?;
        Output::with(|output| {
            output.line(format_args!("Write your code in {}.", shown(starter.own_file().name)))?;
            next_steps(starter, role, self.lang, &self.path).into_iter().try_for_each(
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
    let quoted =
        |before: &str| CommandLine::quote(&format!("{before}cmd:{}", starter.run_command(folder)));
    let (bot, seats) = (quoted(""), quoted("human,"));
    let build = starter
        .build_command(folder)
        .map(|command| ("Build it after each change", command.to_string()));
    let source = format!(
        "{} --lang {}",
        CommandLine::quote(&folder.to_string_lossy()),
        Language::from(lang).name()
    );
    let uses = match role {
        Role::Squirrel => vec![
            ("Watch it", format!("hedgerow squirrels simple-game --bot {bot}")),
            ("Grade it", format!("hedgerow squirrels grade {source}")),
        ],
        Role::Racer => vec![
            ("Race against it", format!("hedgerow hedgehogs --seats {seats}")),
            ("Measure it", format!("hedgerow hedgehogs match {bot} greedy")),
        ],
        Role::Gardener => vec![
            ("Watch it", format!("hedgerow garden demo wasp-meadow --bot {bot}")),
            ("Watch it in the browser", format!("hedgerow web --gardener {bot}")),
            ("Measure it", format!("hedgerow garden contest {bot} autopilot blind")),
        ],
    };
    build.into_iter().chain(uses).collect()
}
