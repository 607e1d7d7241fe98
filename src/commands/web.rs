//! `hedgerow web`

use std::io::ErrorKind;
use std::net::Ipv4Addr;

use clap::Args;
use native::USUAL_PORT;
use server::{Event, Location, PublicUrl, Server, Sharing};
use session::OwnBots;
use store::Store;

use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::outside::{self, BotOptions, Gardener, Squirrel};
use crate::saving::{saving, warn};
use crate::stderr::complain;

/// Play in the browser, alone or with friends on their own phones
#[derive(Args)]
#[command(after_help = "\
Examples:
  hedgerow web                      Start the server and open the page
  hedgerow web --share              Let friends on your network join a race
  hedgerow web --port 0 --no-open   Only print the address of a free port
  hedgerow web --bot \"cmd:python3 main.py\"
  hedgerow web --gardener \"cmd:python3 main.py\"")]
pub(crate) struct Arguments {
    /// The port; 0 picks a free one [default: 4664, or a free one if that is taken]
    #[arg(long)]
    port: Option<u16>,

    /// Print the address without opening the browser
    #[arg(long)]
    no_open: bool,

    /// Listen on the local network, and offer rooms. The page can do so later too
    #[arg(long)]
    share: bool,

    /// Share on this address only, such as 127.0.0.1 behind a proxy
    #[arg(long, value_name = "IP", requires = "share", default_value_t = Ipv4Addr::UNSPECIFIED)]
    listen: Ipv4Addr,

    /// Where guests find the shared server [default: this computer's address on the network]
    #[arg(long, requires = "share")]
    url: Option<PublicUrl>,

    /// The squirrel of the page's chases: handout, dodger, clever or cmd:COMMAND
    #[arg(long, value_parser = outside::squirrel)]
    bot: Option<Squirrel>,

    /// Who plays the page's garden demos: autopilot, blind or cmd:COMMAND
    #[arg(long, value_name = "BOT", value_parser = outside::gardener)]
    gardener: Option<Gardener>,

    #[command(flatten)]
    bot_options: BotOptions,
}

impl Arguments {
    pub(crate) fn run(self) -> Outcome {
        let mut outside = self.bot_options.open()?;
        let squirrel = self.bot.map(|named| outside.strategy(&named)).transpose()?;
        let gardener = self.gardener.map(|named| outside.gardener(&named)).transpose()?;
        // Each game starts the bot again, and so sees the latest edits.
        outside.stop_all();
        saving(|store| {
            let sharing = self.share.then(|| Sharing {
                listen: self.listen,
                url: self.url,
                owner: store.owner_token(),
            });
            serve(self.port, !self.no_open, sharing, store, OwnBots { squirrel, gardener })
        })
    }
}

/// As the menu starts it.
pub(crate) fn serve_as_usual() -> Outcome {
    saving(|store| serve(None, true, None, store, OwnBots::default()))
}

fn serve(
    chosen_port: Option<u16>,
    opens_browser: bool,
    sharing: Option<Sharing>,
    store: Store,
    bots: OwnBots,
) -> Outcome {
    let bind = |port| match sharing.clone() {
        Some(sharing) => Server::share(port, sharing),
        None => Server::bind(port),
    };
    let port = chosen_port.unwrap_or(USUAL_PORT);
    let server = match bind(port) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && chosen_port.is_none() => bind(0),
        bound => bound,
    };
    let server = server
        .map_err(|error| Failure::Unusable(format!("cannot listen on port {port}: {error}")))?;
    let address = server.location().address();
    Output::with(|output| output.line(&address))?;
    explain(server.location());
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
    Ok(server.run(store, bots, |event| match event {
        Event::Shared(location) => {
            complain(location.address());
            explain(location);
        }
        Event::NotRestored(error) => warn(&error),
    })?)
}

/// Follows the owner's link.
fn explain(location: &Location) {
    match location.shared_at() {
        Some(url) => complain(format_args!(
            "That link is yours alone: it opens your saved games.\n\
             Hedgerow is shared on {}. Whoever can reach it may play, at {url}\n\
             Ctrl-C stops it.",
            location.listening_on
        )),
        None => complain("Hedgerow is running at this address. Ctrl-C stops it."),
    }
}
