//! In a real pseudo-terminal, every way out gives the terminal back.
#![cfg(unix)]

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use ratatui::buffer::Buffer;
use tempfile::TempDir;
use terminal::{App, Flow, Input, Look, Screen};

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    display: vt100::Parser,
    modes_before: String,
    _home: TempDir,
}

impl Terminal {
    fn start(program: &str, arguments: &[&str]) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pair.master.get_termios().unwrap());
        let home = TempDir::new().unwrap();
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env("TERM", "xterm-256color");
        command.env("HEDGEROW_HOME", home.path());
        let child = pair.slave.spawn_command(command).unwrap();

        let (sender, output) = channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        let display = vt100::Parser::default();
        Self { master: pair.master, keyboard, child, output, display, modes_before, _home: home }
    }

    fn hedgerow(arguments: &[&str]) -> Self {
        Self::start(env!("CARGO_BIN_EXE_hedgerow"), arguments)
    }

    fn wait_for(&mut self, text: &str) {
        let deadline = Instant::now() + Duration::from_secs(30);
        while !self.display.screen().contents().contains(text) {
            assert!(Instant::now() < deadline, "{text:?} never showed");
            let bytes = self.output.recv_timeout(Duration::from_secs(30));
            self.display.process(&bytes.unwrap_or_else(|_| panic!("{text:?} never showed")));
        }
    }

    fn wait_for_full_screen(&mut self, text: &str) {
        self.wait_for(text);
        assert!(self.display.screen().alternate_screen());
        assert_ne!(self.modes(), self.modes_before);
    }

    fn modes(&self) -> String {
        format!("{:?}", self.master.get_termios().unwrap())
    }

    /// Waits for the program to end, and gives what is left on the screen.
    fn assert_restored(mut self) -> String {
        self.child.wait().unwrap();
        self.output.iter().for_each(|bytes| self.display.process(&bytes));
        let screen = self.display.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(self.modes(), self.modes_before);
        screen.contents()
    }
}

#[test]
fn quitting_and_ctrl_c_restore_the_terminal() {
    for key in ["q", "\u{3}"] {
        let mut terminal = Terminal::hedgerow(&[]);
        terminal.wait_for_full_screen("What would you like to play?");
        terminal.keyboard.write_all(key.as_bytes()).unwrap();
        terminal.assert_restored();
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in ["TERM", "INT"] {
        let mut terminal = Terminal::hedgerow(&["garden"]);
        terminal.wait_for_full_screen("Energy");
        let kill = format!("kill -{signal} {}", terminal.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        terminal.assert_restored();
    }
}

#[test]
fn closing_the_terminal_ends_the_game_even_if_sighup_is_ignored() {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let home = TempDir::new().unwrap();
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", r#"trap '' HUP; exec "$0" garden"#, env!("CARGO_BIN_EXE_hedgerow")]);
    command.env("TERM", "xterm-256color");
    command.env("HEDGEROW_HOME", home.path());
    let mut child = pair.slave.spawn_command(command).unwrap();
    let (mut display, mut bytes) = (vt100::Parser::default(), [0; 4096]);
    while !display.screen().contents().contains("Energy") {
        let count = pair.master.try_clone_reader().unwrap().read(&mut bytes).unwrap();
        display.process(&bytes[..count]);
    }
    drop(pair);

    let deadline = Instant::now() + Duration::from_secs(30);
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(20));
    }
    let status =
        child.try_wait().unwrap().unwrap_or_else(|| panic!("it runs on: {:?}", child.kill()));
    assert_eq!(status.exit_code(), 1);
}

#[test]
fn the_log_waits_until_the_full_screen_has_closed() {
    let mut terminal = Terminal::hedgerow(&["hedgehogs", "-v"]);
    terminal.wait_for_full_screen("How many players?");
    terminal.keyboard.write_all(b"2\r").unwrap();
    terminal.wait_for_full_screen("Player 1 rolls");
    terminal.keyboard.write_all(b"q").unwrap();
    assert!(terminal.assert_restored().contains("a race begins"));
}

struct Faulty;

impl Screen for Faulty {
    fn draw(&mut self, _: &mut Buffer) {
        panic!("a bug in a screen");
    }

    fn handle(&mut self, _: Input) -> Flow {
        Flow::Close
    }
}

/// The test runs itself again inside a terminal, where it shows the faulty screen.
#[test]
fn a_panic_restores_the_terminal_and_stays_readable() {
    const INSIDE: &str = "INSIDE_TERMINAL";
    if std::env::var_os(INSIDE).is_some() {
        terminal::run(App::new(Box::new(Faulty), Look { colour: true, ascii: false })).unwrap();
    }
    let this = std::env::current_exe().unwrap();
    let arguments = [
        &format!("{INSIDE}=1"),
        "RUST_BACKTRACE=0",
        this.to_str().unwrap(),
        "a_panic",
        "--nocapture",
    ];
    assert!(Terminal::start("env", &arguments).assert_restored().contains("a bug in a screen"));
}
