//! The campaign, the hint and the demo on the full screen.

use garden::{BuiltInWorld, Game, Heading};
use live::LiveGarden;
use session::Storage;

use crate::support::Driver;

fn campaign() -> Driver {
    let mut app = Driver::new(terminal::menu);
    app.click("Save the Hedgehog!");
    app
}

fn win_first_world(app: &mut Driver) {
    walk(app, &Game::new(&BuiltInWorld::DEFAULT.world(), 0));
}

fn walk(app: &mut Driver, start: &Game) {
    for heading in garden_players::route(start).unwrap() {
        let key = match heading {
            Heading::Up => "↑",
            Heading::Down => "↓",
            Heading::Left => "←",
            Heading::Right => "→",
        };
        app.keys(key).wait(130);
    }
}

/// Lets time pass until the solver's thread has done its part.
fn wait_for(app: &mut Driver, text: &str) {
    while !app.wait(500).text().contains(text) {
        std::thread::yield_now();
    }
}

#[test]
fn a_win_earns_stars_and_leads_to_the_next_world() {
    let mut app = campaign();
    app.shows("Gardener has 0 of 33 stars.").keys("\n").shows("A gentle stroll");
    win_first_world(&mut app);
    app.shows("★ ★ ★").shows("That is your best time, Gardener!");
    app.keys("n").shows("The Muddy Lane").shows("Energy  25").keys("q");
    insta::assert_snapshot!("campaign", app.text());
}

#[test]
fn each_name_has_its_own_stars() {
    let mut app = campaign();
    app.keys("p \n").shows("has 1 to 16 characters").keys("Zoë Q\n").shows("Zoë Q has 0 of");
    win_first_world(app.keys("\n"));
    app.keys("q").shows("Zoë Q has 3 of").keys("pBo\n").shows("Bo has 0 of");
    app.keys("p").shows("Known: Bo, Zoë Q").keys("\t\t\n").shows("Zoë Q has 3 of");
    app.keys("pBo\n").keys("pZOË Q\u{200b}\n").shows("Zoë Q has 3 of");
}

#[test]
fn a_hint_lays_arrows_without_starting_the_clock() {
    let mut app = campaign();
    wait_for(app.keys("\nh"), "follow the arrows to the carrots.");
    app.shows("→→").shows("Time 0:00");
}

#[test]
fn a_demo_plays_by_itself_and_earns_nothing() {
    let mut app = campaign();
    wait_for(app.keys("↓d").shows("The autopilot is playing."), "End of the demo");
    app.shows("The hedgehog is saved").keys("r").shows("Time 0:00").shows("H hint");
    app.keys("q").shows("0 of 33 stars");
    assert_eq!(app.1.list().unwrap(), []);
}

#[test]
fn todays_garden_earns_stars_a_streak_and_a_line_to_share() {
    let mut app = campaign();
    app.keys("↑↑").shows("on 28 December 2026, and gentle.").keys("\n").shows("Par is");
    walk(&mut app, LiveGarden::of_day("2026-12-28".parse().unwrap()).game());
    app.shows("Hedgerow, 28 December 2026: ★★★ in 0:").shows("/#share/1/day/2026-12-28");
    app.keys("q").shows("Your streak: 1 day in a row.").shows("0 of 33 stars");
}

#[test]
fn a_run_goes_on_where_it_was_left() {
    let mut app = Driver::new(|host| terminal::menu(host.with_seed(1)));
    app.click("Save the Hedgehog!").click("Endless run").shows("R new run");
    walk(&mut app, LiveGarden::of_run(1, 1).game());
    app.shows("That makes 1 garden in this run.").keys("q").shows("best 1 garden");
    app.shows("Your run goes on at garden 2.").keys("\nn").shows("(run, garden 2)");
}
