//! `hedgerow completions` and `hedgerow man-pages`

use std::path::PathBuf;

use clap::Subcommand;
use clap_complete::Shell;

use crate::failure::{Failure, Outcome};
use crate::output::Output;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the tab completions for a shell
    #[command(after_help = "\
Examples:
  hedgerow completions bash > hedgerow.bash")]
    Completions { shell: Shell },

    /// Write a man page for each command
    #[command(after_help = "\
Examples:
  hedgerow man-pages man/man1")]
    ManPages { folder: PathBuf },
}

impl Command {
    pub(crate) fn run(self, mut program: clap::Command) -> Outcome {
        match self {
            Self::Completions { shell } => {
                // Written straight to a closed pipe, the generator would panic.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut program, "hedgerow", &mut script);
                Output::with(|output| output.line(String::from_utf8_lossy(&script).trim_end()))
            }
            Self::ManPages { folder } => std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(program, &folder))
                .map_err(|error| {
                    Failure::Unusable(format!("cannot write to {}: {error}", folder.display()))
                }),
        }
    }
}
