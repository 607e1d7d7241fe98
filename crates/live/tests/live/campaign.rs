//! Players' names, the campaign's order, hints and demos.

use garden::{BuiltInWorld, Heading, STEP_PAUSE, Status, World};
use garden_players::Bot;
use live::{Guide, Job, LiveGame, LiveGarden, PlayerName, Progress, Replay, Score, Workers};

struct AtOnce;

impl Workers for AtOnce {
    fn start(&self, job: Job) -> Result<(), Job> {
        job.run();
        Ok(())
    }
}

fn plot(file: &str) -> LiveGarden {
    LiveGarden::new("Plot", World::read(file.as_bytes()).unwrap().value, 1)
}

fn hinted(play: &mut LiveGarden) -> Guide {
    let mut guide = Guide::new(play);
    guide.ask_for_hint(play);
    while guide.is_thinking() {
        guide.advance(play, 0, &AtOnce);
    }
    guide
}

fn follow_hints(mut play: LiveGarden) -> LiveGarden {
    while play.game().status() == Status::Playing {
        let mut guide = hinted(&mut play);
        while let Some(&(_, heading)) = guide.arrows().first() {
            play.press(heading);
            guide.advance(&mut play, STEP_PAUSE, &AtOnce);
        }
    }
    play
}

#[test]
fn a_name_is_trimmed_and_has_1_to_16_characters() {
    assert_eq!(" Zoë ".parse::<PlayerName>().unwrap().to_string(), "Zoë");
    let is_name = |text: &str| text.parse::<PlayerName>().is_ok();
    assert_eq!(
        ["", " ", "\u{200b}", "\u{200d} \u{2800}", &"é".repeat(16), &"é".repeat(17)].map(is_name),
        [false, false, false, false, true, false]
    );
}

#[test]
fn the_next_world_follows_the_furthest_win_and_then_has_the_fewest_stars() {
    let mut progress = Progress { player: PlayerName::default(), bests: [].into(), longest_run: 0 };
    let mut next_after = |worlds: &[BuiltInWorld], stars| {
        let bests = worlds.iter().map(|world| (world.name.to_owned(), Score { stars, ms: 1 }));
        progress.bests.extend(bests);
        progress.next_world().name
    };
    let worlds = BuiltInWorld::ALL;
    assert_eq!(next_after(&[], 3), worlds[0].name);
    assert_eq!(next_after(&worlds[4..5], 2), worlds[5].name);
    assert_eq!(next_after(&[&worlds[..4], &worlds[5..]].concat(), 3), worlds[4].name);
}

#[test]
fn hints_lead_to_three_stars_which_a_save_keeps_for_its_player() {
    let ada: PlayerName = "Ada".parse().unwrap();
    let won = follow_hints(LiveGarden::of_campaign(BuiltInWorld::DEFAULT, ada.clone(), 1));
    let LiveGame::Garden(resumed) = won.save().resume().unwrap().game else {
        panic!("it was a garden")
    };
    let victory = resumed.victory().unwrap();
    assert_eq!((victory.player, victory.score.stars), (ada, 3));
    assert_eq!(resumed.next_world().unwrap().name, "muddy-lane");
}

#[test]
fn hints_lead_through_a_door_and_back_and_an_own_world_earns_nothing() {
    let won = follow_hints(plot("level1=P>H\nlevel2=G<").played_by(PlayerName::default()));
    assert_eq!(won.game().status(), Status::Won);
    assert!(won.victory().is_none());
}

#[test]
fn a_hint_and_a_demo_say_when_there_is_no_way() {
    let mut play = plot("level1=PTH");
    assert_eq!(hinted(&mut play).tell().unwrap(), "No way leads to the hedgehog from here.");
    let mut demo = play.demo_by(Bot::Autopilot);
    let mut guide = Guide::new(&demo);
    while guide.tell().unwrap() == "The autopilot is playing." {
        guide.advance(&mut demo, STEP_PAUSE, &AtOnce);
    }
    assert_eq!(guide.tell().unwrap(), "The autopilot finds no way to the hedgehog.");
}

#[test]
fn a_demo_takes_no_keys_and_is_the_same_legal_game_however_time_is_cut() {
    let [short, long] = [7, 1000].map(|frame| {
        let world = BuiltInWorld::named("wasp-meadow").unwrap();
        let mut demo =
            LiveGarden::of_campaign(world, PlayerName::default(), 3).demo_by(Bot::Autopilot);
        let mut guide = Guide::new(&demo);
        while demo.game().status() == Status::Playing {
            assert_eq!(demo.press(Heading::Left), []);
            guide.advance(&mut demo, frame, &AtOnce);
        }
        assert_eq!(demo.game().status(), Status::Won);
        assert!(demo.victory().is_none());
        demo.record().to_file()
    });
    assert_eq!(short, long);
    Replay::read(short.as_bytes()).unwrap();
}
