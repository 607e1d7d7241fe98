//! The race as a dialogue of lines, for any terminal, pipe or screen reader.

mod answer;

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use answer::Request;
use common::text::printable;
use common::words::{listed, sentence};
use live::{LiveRace, Vacancy, Wording};
use race::{Decision, Event, PlayerCount, Race, Step, Way};
use session::{RaceController, RaceRefusal};

/// Bytes of an answer that are read. The rest of a longer line is skipped.
const LONGEST_ANSWER: u64 = 1024;

const HELP: &str = "\
Name a square by letter and track (a3), or by track and column (3,1).
  To sidestep   a3 up, 3,1 down, 3 1 u or a3-a2. Up is towards track 1.
  To decline    no, n or an empty line
  To advance    the column (4), or 3,4 or d3 or d3-e3
  hint          ranks the best turns by your chance of winning
  undo          goes back to the last question answered, with the same dice
  quit          leaves the game";

enum Reply {
    Chose(Vec<Event>),
    TookBack,
    Left,
}

pub struct Console<I, O> {
    input: I,
    output: O,
    /// Whether to print each answer, as a terminal would and a pipe does not.
    echo: bool,
    /// Gets what goes wrong with saving, which is no part of the dialogue.
    warn: fn(&dyn Display),
    is_warned: bool,
}

impl<I: BufRead, O: Write> Console<I, O> {
    pub fn new(input: I, output: O, echo: bool, warn: fn(&dyn Display)) -> Self {
        Self { input, output, echo, warn, is_warned: false }
    }

    /// The number of players, or `None` when the user leaves instead.
    pub fn ask_players(&mut self) -> io::Result<Option<PlayerCount>> {
        loop {
            let Some(answer) = self.ask("How many players? Type 2, 3, 4, 5 or 6.")? else {
                return Ok(None);
            };
            match (answer::request(&answer), answer.parse()) {
                (_, Ok(players)) => return Ok(Some(players)),
                (Some(Request::Quit), _) => return Ok(None),
                (Some(Request::Undo), _) => writeln!(self.output, "There is nothing to undo.")?,
                (Some(Request::Help | Request::Hint), _) => {
                    writeln!(self.output, "Type a number, or quit.")?
                }
                (None, Err(reason)) => writeln!(self.output, "{}", sentence(reason))?,
            }
        }
    }

    /// Plays until the race or its series is over, or the user leaves.
    pub fn play(&mut self, race: &mut RaceController) -> io::Result<()> {
        writeln!(
            self.output,
            "Hedgehogs in a Hurry. At any question, type help, hint, undo or quit."
        )?;
        writeln!(self.output, "{}", live::RACE_PICTURE_KEY)?;
        for (name, rule) in race.game().rules_in_force(Wording::Notation) {
            writeln!(self.output, "{name}: {rule}")?;
        }
        while let Some(Vacancy { question, offers }) = race.game().vacancy() {
            let answer = self.ask(&format!("{question} Type {}.", listed(offers, "or")))?;
            match answer.filter(|answer| answer::request(answer) != Some(Request::Quit)) {
                Some(answer) => race
                    .fill(&answer)
                    .or_else(|reason| writeln!(self.output, "{}", sentence(reason)))?,
                None => return Ok(()),
            }
        }
        race.save();
        loop {
            self.play_race(race)?;
            if !race.game().has_sequel() {
                return Ok(());
            }
            race.rematch();
        }
    }

    fn play_race(&mut self, race: &mut RaceController) -> io::Result<()> {
        let mut drawn = None;
        loop {
            self.warn_of_trouble(race);
            if race.game().is_over() {
                return self.congratulate(race.game());
            }
            let before = *race.game().race();
            let is_drawn = drawn.replace(*before.position()) == Some(*before.position());
            let lesson = race.game().lesson().filter(|_| race.game().can_proceed());
            lesson.map_or(Ok(()), |lesson| writeln!(self.output, "{}", lesson.text))?;
            if let Some(events) = race.proceed() {
                self.report(race.game(), &before, &events)?;
                continue;
            }
            if !is_drawn {
                self.draw(&before)?;
            }
            match self.consult(race)? {
                Reply::Chose(events) => self.report(race.game(), &before, &events)?,
                Reply::TookBack => writeln!(self.output, "Taken back.")?,
                Reply::Left => return Ok(()),
            }
        }
    }

    /// Warns as soon as saving fails, and again only if it has worked in between.
    fn warn_of_trouble(&mut self, race: &RaceController) {
        let trouble = race.slot().trouble();
        let was_warned = std::mem::replace(&mut self.is_warned, trouble.is_some());
        trouble.filter(|_| !was_warned).inspect(|trouble| (self.warn)(trouble));
        race.slot().take_notice().inspect(|notice| (self.warn)(notice));
    }

    /// Asks the present question until it has an answer that can be used.
    fn consult(&mut self, race: &mut RaceController) -> io::Result<Reply> {
        race.game().lesson().map_or(Ok(()), |lesson| writeln!(self.output, "{}", lesson.text))?;
        loop {
            let Some(answer) = self.ask(&question(race.game()))? else { return Ok(Reply::Left) };
            let response = match answer::request(&answer) {
                Some(Request::Quit) => return Ok(Reply::Left),
                Some(Request::Help) => format!("{HELP}\n{}", live::RACE_PICTURE_KEY),
                Some(Request::Hint) if race.cursor().may_ask_for_hint() => {
                    race.game().tell_advice(&race.game().advice())
                }
                Some(Request::Hint) => sentence(RaceRefusal::Lesson),
                Some(Request::Undo) => match race.undo() {
                    Ok(()) => return Ok(Reply::TookBack),
                    Err(refusal) => sentence(refusal),
                },
                None => {
                    match answer::step(&answer, race.game().race()).map(|step| race.choose(step)) {
                        Ok(Ok(events)) => return Ok(Reply::Chose(events)),
                        Ok(Err(refusal)) => sentence(refusal),
                        Err(unclear) => sentence(unclear),
                    }
                }
            };
            writeln!(self.output, "{response}")?;
        }
    }

    fn report(&mut self, game: &LiveRace, before: &Race, events: &[Event]) -> io::Result<()> {
        let news: Vec<Event> =
            events.iter().copied().filter(|e| !matches!(e, Event::Won(_))).collect();
        let told = game.tell_all(before.position().mover(), &news, Wording::Notation);
        if before.decision() == Decision::Roll {
            write!(self.output, "\n==== {told} ====\n")?;
            self.draw(game.race())
        } else {
            writeln!(self.output, "{told}")
        }
    }

    fn congratulate(&mut self, game: &LiveRace) -> io::Result<()> {
        self.draw(game.race())?;
        writeln!(self.output, "{}", game.verdict())?;
        for standing in game.race().position().ranking() {
            writeln!(self.output, "  {}. {}", standing.place, game.tell_standing(standing.player))?;
        }
        if let Some(told) = game.tell_series() {
            writeln!(self.output, "{told}.")?;
        }
        Ok(())
    }

    fn draw(&mut self, race: &Race) -> io::Result<()> {
        writeln!(self.output, "\n{}\n", live::race_picture(race))
    }

    /// The squeezed answer, or `None` at the end of the input.
    fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        write!(self.output, "{question}\n> ")?;
        self.output.flush()?;
        let mut line = Vec::new();
        if self.input.by_ref().take(LONGEST_ANSWER).read_until(b'\n', &mut line)? == 0 {
            writeln!(self.output)?;
            return Ok(None);
        }
        if line.len() as u64 == LONGEST_ANSWER && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
        }
        let typed = String::from_utf8_lossy(&line).replace('\u{feff}', "");
        if self.echo {
            writeln!(self.output, "{}", printable(typed.trim()))?;
        }
        Ok(Some(answer::squeeze(&typed)))
    }
}

fn question(game: &LiveRace) -> String {
    let race = game.race();
    let name = game.name(race.position().mover());
    let mut steps: Vec<Step> = race.steps().collect();
    steps.sort();
    match race.decision() {
        Decision::Place { .. } => {
            let answers = steps.iter().map(|step| format!("{} ({step})", step.to.track()));
            format!("{} Type its track:\n  {}", game.prompt(), listed(answers, "or"))
        }
        Decision::Sidestep { .. } => {
            let answers = steps.iter().map(|step| match step.way() {
                Some(Way::Up) => format!("{} up", step.from),
                _ => format!("{} down", step.from),
            });
            let answers = listed(answers.chain(["no".to_owned()]), "or");
            format!("{} Type one of:\n  {answers}", game.prompt())
        }
        _ => {
            let answers =
                steps.iter().map(|step| format!("{} ({step})", step.from.column().number()));
            format!(
                "{name}, which hedgehog advances? Type its column:\n  {}",
                listed(answers, "or")
            )
        }
    }
}
