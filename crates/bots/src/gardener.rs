//! What a garden asks and tells a bot.

use std::sync::Arc;

use common::Cell;
use garden::{Game, Heading, Setting, Species};
use garden_players::{Fault, OutsideGardener};

use crate::protocol::NEW_GAME;
use crate::{Bot, Problem};

impl OutsideGardener for Bot {
    fn own_name(&self) -> &str {
        self.name()
    }

    fn restarted(&self) -> Arc<dyn OutsideGardener> {
        Arc::new(self.afresh())
    }

    fn begin_game(&self) {
        // What crashes it in one garden may not be there in the next.
        self.reset_restarts();
        self.begin(NEW_GAME.to_owned());
    }

    fn choose_step(&self, game: &Game, time_limit: u64) -> Result<Option<Heading>, Fault> {
        let answer = self.ask(&request(game, time_limit), read_answer);
        answer.map_err(|fault| if fault.is_timeout() { Fault::Late } else { Fault::Other })
    }

    fn end_game(&self, game: &Game) {
        self.tell(&format!("result status={} ms={}", game.status().name(), game.clock()));
    }

    fn take_output(&self) -> String {
        self.take_printed()
    }

    fn fault_count(&self) -> u64 {
        self.faults()
    }

    fn tell_faults(&self) -> Option<String> {
        self.complaint()
    }
}

fn request(game: &Game, time_limit: u64) -> String {
    let (gardener, level) = (game.gardener(), game.level());
    let (terrain, tiles) = (level.terrain(), level.terrain().tiles());
    let settings =
        Setting::ALL.map(|setting| format!("{}={}", setting.key(), game.settings()[setting]));
    let place = |cell: Cell| format!(" {},{}", cell.column, cell.row);
    let places = |species| {
        let insects = level.insects().iter().filter(|insect| insect.species == species);
        String::from_iter(insects.map(|insect| place(insect.cell)))
    };

    let mut lines = vec![
        format!("time {} {time_limit}", game.clock()),
        format!("settings {}", settings.join(" ")),
        format!("level {} {}", game.level_number(), game.level_count()),
        format!("map {} {}", tiles.width(), tiles.height()),
    ];
    lines.extend(terrain.letters().rows().map(String::from_iter));
    lines.extend([
        format!("gardener{}", place(gardener.cell())),
        format!("energy {}", gardener.energy()),
        format!("fatigue {}", gardener.disease_level()),
        format!("bombs {}", gardener.bombs()),
        format!("carrots {}", terrain.carrots_left()),
        format!("wasps{}", places(Species::Wasp)),
        format!("hornets{}", places(Species::Hornet)),
    ]);
    lines.join("\n") + "\n"
}

fn read_answer(line: &str) -> Result<Option<Heading>, Problem> {
    match Heading::ALL.into_iter().find(|heading| heading.name().eq_ignore_ascii_case(line)) {
        Some(heading) => Ok(Some(heading)),
        None if line.eq_ignore_ascii_case("wait") => Ok(None),
        None => Err(Problem::Unreadable {
            line: line.to_owned(),
            expected: "UP, DOWN, LEFT, RIGHT or WAIT",
        }),
    }
}
