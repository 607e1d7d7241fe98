//! What signals do to a command.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Once};

use crate::stderr::complain;

/// Makes a write past `ulimit -f` fail as on a full disk, rather than end the program.
pub(crate) fn survive_the_file_size_limit() {
    // If this fails, the signal only keeps its usual effect.
    #[cfg(unix)]
    let _ =
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::new(AtomicBool::new(false)));
}

/// Ends bots and removes scratch folders when a signal ends the command. Call it before the first.
pub(crate) fn watch() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        if start_watching().is_err() {
            complain("warning: signals cannot be watched, so a bot may outlive a Ctrl-C");
        }
    });
}

/// Bots have process groups of their own, which a Ctrl-C does not reach.
#[cfg(unix)]
fn start_watching() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, TERM_SIGNALS};
    use signal_hook::low_level::emulate_default_handler;

    let mut signals = signal_hook::iterator::Signals::new(TERM_SIGNALS.iter().chain(&[SIGHUP]))?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            bots::end_all(|| {
                // The full screen ends by itself, once it has restored the terminal.
                if signal == SIGHUP || !crate::full_screen::is_showing() {
                    coursework::remove_scratch_folders(|| _ = emulate_default_handler(signal));
                }
            });
        }
    });
    Ok(())
}

/// Here a handler can only raise a flag.
#[cfg(not(unix))]
fn start_watching() -> std::io::Result<()> {
    use std::sync::atomic::Ordering;

    let is_raised = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(signal_hook::consts::SIGINT, Arc::clone(&is_raised))?;
    std::thread::spawn(move || {
        while !is_raised.load(Ordering::Relaxed) {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        bots::end_all(|| coursework::remove_scratch_folders(|| std::process::exit(130)));
    });
    Ok(())
}
