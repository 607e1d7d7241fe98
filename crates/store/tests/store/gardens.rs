//! What today's garden and an endless run leave in the store.

use std::sync::Arc;

use garden::{STEP_PAUSE, Status};
use garden_players::{Attempt, Bot};
use live::{Backup, LiveGame, LiveGarden, Record};
use session::GardenRequest::{Next, Restart, Resume, Step};
use session::{
    GardenController, Host, Job, Profile, Slot, Storage, UnfinishedRun, Workers, backup,
};
use store::Store;

use crate::support::{empty, ids, name, resumed};

/// It has a day's garden and a run, and must open in every later release.
const BACKUP: &str = include_str!("../../../session/tests/fixtures/backup-1-days-and-runs.json");

struct Busy;

impl Workers for Busy {
    fn start(&self, job: Job) -> Result<(), Job> {
        Err(job)
    }
}

fn open(play: LiveGarden, store: &Store, today: &'static str) -> GardenController {
    let host = Host {
        storage: Arc::new(store.clone()),
        seeds: Arc::new(|| 2),
        calendar: Arc::new(|| today.parse().unwrap()),
        workers: Arc::new(Busy),
    };
    GardenController::new(play.played_by(name("Ada")), Slot::new(&host))
}

fn play_as(bot: &Bot, garden: &mut GardenController) -> Status {
    for turn in Attempt::new(garden.play().game().clone(), bot, Attempt::USUAL_TIME_LIMIT) {
        garden.handle(turn.choice.map_or(Resume, |heading| Step { heading }));
        garden.tick(STEP_PAUSE);
    }
    garden.play().game().status()
}

/// Gives the lines at its end.
fn win(garden: &mut GardenController) -> String {
    assert_eq!(play_as(&Bot::Autopilot, garden), Status::Won);
    garden.ending().unwrap().0.lines.join(" ")
}

fn win_day(date: &str, store: &Store, today: &'static str) -> String {
    win(&mut open(LiveGarden::of_day(date.parse().unwrap()), store, today))
}

#[test]
fn a_days_win_counts_until_the_next_day_ends_and_adds_no_campaign_star() {
    let (_folder, store) = empty();
    assert!(win_day("2026-12-28", &store, "2026-12-30").ends_with("only practice."));
    assert!(win_day("2026-12-29", &store, "2026-12-30").ends_with("1 day in a row."));
    assert!(win_day("2026-12-30", &store, "2026-12-30").ends_with("2 days in a row."));
    let progress = Profile::of(name("Ada"), &store).garden;
    assert_eq!(Vec::from_iter(progress.bests.keys()), ["2026-12-29", "2026-12-30"]);
    assert_eq!(progress.tell_stars(), "0 of 33 stars");
}

#[test]
fn a_run_is_one_saved_game_until_it_is_lost_and_its_best_is_kept() {
    let (_folder, store) = empty();
    let unfinished = || UnfinishedRun::of(&name("ada"), &store).map(|run| (run.id, run.garden));
    let mut garden = open(LiveGarden::of_run(1, 1), &store, "2026-12-30");
    assert!(win(&mut garden).starts_with("That makes 1 garden in this run."));
    assert_eq!((unfinished(), store.longest_run(&name("Ada")).unwrap()), (Some((1, 2)), 1));
    let earlier = Backup::read(backup::make(&store).unwrap().text.as_bytes()).unwrap();

    garden.handle(Next);
    assert_eq!((ids(&store), unfinished()), (vec![1], Some((1, 2))));
    assert_eq!(resumed(&store, 1), LiveGame::Garden(garden.play().clone()));
    assert_eq!(UnfinishedRun::of(&name("Bo"), &store), None);
    backup::restore(&earlier, &store).unwrap();
    assert_eq!(ids(&store), [1]);

    while play_as(&Bot::Blind, &mut garden) == Status::Won {
        garden.handle(Next);
    }
    assert_eq!(garden.ending().unwrap().0.lines[0], "Your run ends with 3 gardens won.");
    assert_eq!(unfinished(), None);

    garden.handle(Restart);
    assert!(win(&mut garden).ends_with("Your best run is 3 gardens."));
    assert_eq!(ids(&store), [2, 1]);
}

#[test]
fn days_and_runs_go_through_a_backup() {
    let (_folder, store) = empty();
    backup::restore(&Backup::read(BACKUP.as_bytes()).unwrap(), &store).unwrap();
    assert_eq!(backup::make(&store).unwrap().text, BACKUP);
    let origins = ids(&store).into_iter().map(|id| match resumed(&store, id) {
        LiveGame::Garden(play) => (play.day().map(|day| day.to_string()), play.number_in_run()),
        _ => panic!("both are gardens"),
    });
    assert_eq!(Vec::from_iter(origins), [(None, Some(2)), (Some("2026-12-30".to_owned()), None)]);
}

#[test]
fn a_days_or_a_runs_world_that_has_been_changed_earns_nothing() {
    for game in Backup::read(BACKUP.as_bytes()).unwrap().games {
        let changed = game.save.record.replace("gardenerEnergy = 80", "gardenerEnergy = 800");
        let Ok(LiveGame::Garden(play)) = Record::parse(&changed).unwrap().start() else { panic!() };
        assert_eq!((play.day(), play.number_in_run()), (None, None));
    }
}
