//! `hedgerow web`

use std::io::ErrorKind;

use clap::Args;
use live::Brain;
use web::Server;

use crate::failure::{Failure, Outcome};
use crate::output::{Output, complain};
use crate::outside::{self, BotOptions, Named};
use crate::saving::saving;

/// A fixed port lets a bookmark, and a tab left open, find the server again.
const USUAL_PORT: u16 = 4664;

/// Play in the browser, from a server that only this computer can reach
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow web                      Start the server and open the page
  hedgerow web --port 0 --no-open   Only print the address of a free port
  hedgerow web --bot \"cmd:python3 main.py\"")]
pub(crate) struct Arguments {
    /// The port; 0 picks a free one [default: 4664, or a free one if that is taken]
    #[arg(long)]
    port: Option<u16>,

    /// Print the address without opening the browser
    #[arg(long)]
    no_open: bool,

    /// The squirrel of the page's chases: handout, dodger, clever or cmd:COMMAND
    #[arg(long, value_parser = outside::squirrel)]
    bot: Option<Named<Brain>>,

    #[command(flatten)]
    bot_options: BotOptions,
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let mut outside = self.bot_options.open()?;
        let squirrel = self.bot.map(|named| outside.brain(&named)).transpose()?;
        serve(self.port, !self.no_open, squirrel)
    }
}

pub(crate) fn serve(
    chosen_port: Option<u16>,
    opens_browser: bool,
    squirrel: Option<Brain>,
) -> Outcome {
    let port = chosen_port.unwrap_or(USUAL_PORT);
    let server = match Server::bind(port) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && chosen_port.is_none() => {
            Server::bind(0)
        }
        bound => bound,
    };
    let server = server
        .map_err(|error| Failure::Unusable(format!("cannot listen on port {port}: {error}")))?;
    let address = server.address();
    Output::with(|output| output.line(&address))?;
    complain("Hedgerow is running at this address. Ctrl-C stops it.");
    if opens_browser {
        // A text browser does not return until it is closed.
        std::thread::spawn(move || {
            if let Err(error) = webbrowser::open(&address) {
                complain(format_args!(
                    "warning: no browser opened ({error}); open the address yourself"
                ));
            }
        });
    }
    Ok(saving(|store| server.run(store, squirrel))?)
}
