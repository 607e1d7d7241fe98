//! `hedgerow garden run`

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use common::words::counted;
use garden::{Event, Game, Script, Species, Status};
use garden_players::{Attempt, Bot};
use live::{Budget, tell_garden_event};
use native::fresh_seed;
use serde::Serialize;

use super::lateness::Lateness;
use super::load;
use super::time_limit::TimeLimit;
use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::outside::{self, BotOptions, Gardener};

/// Play a script of steps and waits, or let a bot play, and print the state that it ends in
#[derive(Args)]
#[command(group = ArgGroup::new("player").required(true), after_help = "\
Examples:
  hedgerow garden run default --script \"RRD 5000 L\" --seed 1 --json
  hedgerow garden run hornet-wood --bot \"cmd:python3 main.py\" --seed 1")]
pub(super) struct Arguments {
    /// A world file, or the name of a built-in world
    world: PathBuf,

    /// U, D, L and R are steps; a number waits that many milliseconds
    #[arg(long, group = "player", conflicts_with_all = ["time_limit", "move_time", "start_time", "transcript"])]
    script: Option<Script>,

    /// autopilot, blind or cmd:COMMAND
    #[arg(long, group = "player", value_parser = outside::gardener)]
    bot: Option<Gardener>,

    /// Fix where insects fly and bombs land
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    time_limit: TimeLimit,

    #[command(flatten)]
    bot_options: BotOptions,
}

impl Arguments {
    /// `seed` is one that came before the word `run`.
    pub(super) fn run(self, seed: Option<u64>) -> Outcome {
        let seed = self.seed.or(seed).unwrap_or_else(fresh_seed);
        let game = Game::new(&load(&self.world)?.value, seed);
        tracing::info!(seed, "running");
        let mut outside = self.bot_options.open()?;
        let state = match &self.bot {
            Some(named) => play_bot(game, &outside.gardener(named)?, self.time_limit)?,
            None => play_script(game, &self.script.unwrap_or_default())?,
        };
        Output::with(|output| match self.json {
            true => output.json(&state),
            false => output.line(state.in_words()),
        })
    }
}

fn play_script(mut game: Game, script: &Script) -> Outcome<State> {
    let mut budget = Budget::SCRIPT;
    for &input in script.inputs() {
        budget.play(&mut game, input, log).map_err(|limit| {
            Failure::Unusable(format!("--script: {limit}; wait less, or use fewer nests"))
        })?;
    }
    Ok(State::of(&game))
}

fn play_bot(game: Game, bot: &Bot, time_limit: TimeLimit) -> Outcome<State> {
    let (mut attempt, mut budget, mut steps) =
        (Attempt::new(game, bot, time_limit.ms()), Budget::SCRIPT, 0);
    let mut lateness = Lateness::default();
    while let Some(turn) = attempt.next() {
        lateness.note(&turn, bot.name(), bot);
        steps += usize::from(turn.is_step());
        turn.events.into_iter().for_each(log);
        budget.pay_for_insects(attempt.game()).map_err(|limit| {
            Failure::Unusable(format!("{limit}; lower --time-limit, or use fewer nests"))
        })?;
    }
    let ending = match (attempt.game().status(), attempt.has_given_up(), bot.outside()) {
        (Status::Won, ..) | (Status::Lost, false, _) => "",
        (_, true, Some(_)) => " It kept making faults, and was no longer asked.",
        (_, true, None) => " It finds no way to the hedgehog.",
        (Status::Playing, false, _) => " Its time is up.",
    };
    let effort = Some(Effort { steps, faults: bot.fault_count(), ending });
    Ok(State { effort, ..State::of(attempt.game()) })
}

fn log(event: Event) {
    tracing::debug!("{}", tell_garden_event(event));
}

/// What a bot's run adds to a script's.
#[derive(Serialize)]
struct Effort {
    steps: usize,
    faults: u64,
    #[serde(skip)]
    ending: &'static str,
}

#[derive(Serialize)]
struct State {
    status: &'static str,
    ms: u64,
    level: usize,
    x: usize,
    y: usize,
    energy: u32,
    disease: usize,
    bombs: u32,
    carrots_left: usize,
    wasps: usize,
    hornets: usize,
    bombs_on_ground: usize,
    #[serde(flatten)]
    effort: Option<Effort>,
}

impl State {
    fn of(game: &Game) -> Self {
        let (gardener, level) = (game.gardener(), game.level());
        let count =
            |species| level.insects().iter().filter(|insect| insect.species == species).count();
        Self {
            status: game.status().name(),
            ms: game.clock(),
            level: game.level_number(),
            x: gardener.cell().column,
            y: gardener.cell().row,
            energy: gardener.energy(),
            disease: gardener.disease_level(),
            bombs: gardener.bombs(),
            carrots_left: level.terrain().carrots_left(),
            wasps: count(Species::Wasp),
            hornets: count(Species::Hornet),
            bombs_on_ground: level.terrain().bombs_on_ground(),
            effort: None,
        }
    }

    fn in_words(&self) -> String {
        let Self { status, ms, level, x, y, energy, disease, .. } = self;
        let effort = self.effort.as_ref().map(|&Effort { steps, faults, ending }| {
            format!(
                "\nBot: {}, {}.{ending}",
                counted(steps, "step"),
                counted(faults as usize, "fault")
            )
        });
        format!(
            "Status: {status}, after {ms} ms.\n\
             Gardener: level {level}, x={x}, y={y}, energy {energy}, fatigue {disease}, {}.\n\
             Level: {} left, {}, {}, {} on the ground.{}",
            counted(self.bombs as usize, "bomb"),
            counted(self.carrots_left, "carrot"),
            counted(self.wasps, "wasp"),
            counted(self.hornets, "hornet"),
            counted(self.bombs_on_ground, "bomb"),
            effort.unwrap_or_default(),
        )
    }
}
