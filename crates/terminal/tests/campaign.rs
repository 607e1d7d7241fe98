//! The campaign, the hint and the demo on the full screen.

mod support;

use garden::{BuiltInWorld, Game, Heading};
use support::Session;

fn campaign() -> Session {
    let mut session = Session::new(terminal::menu);
    session.click("Save the Hedgehog!");
    session
}

fn win_first_world(session: &mut Session) {
    for heading in garden_players::route(&Game::new(&BuiltInWorld::DEFAULT.world(), 0)).unwrap() {
        let key = match heading {
            Heading::Up => "↑",
            Heading::Down => "↓",
            Heading::Left => "←",
            Heading::Right => "→",
        };
        session.keys(key).wait(130);
    }
}

/// Lets time pass until the solver's thread has done its part.
fn wait_for(session: &mut Session, text: &str) {
    while !session.wait(500).text().contains(text) {
        std::thread::yield_now();
    }
}

#[test]
fn a_win_earns_stars_and_leads_to_the_next_world() {
    let mut session = campaign();
    session.shows("Gardener has 0 of 33 stars.").keys("\n").shows("A gentle stroll");
    win_first_world(&mut session);
    session.shows("★ ★ ★").shows("That is your best time, Gardener!");
    session.keys("n").shows("The Muddy Lane").shows("Energy  25").keys("q");
    insta::assert_snapshot!("campaign", session.text());
}

#[test]
fn each_name_has_its_own_stars() {
    let mut session = campaign();
    session.keys("p \n").shows("has 1 to 16 characters").keys("Zoë Q\n").shows("Zoë Q has 0 of");
    win_first_world(session.keys("\n"));
    session.keys("q").shows("Zoë Q has 3 of").keys("pBo\n").shows("Bo has 0 of");
    session.keys("p").shows("Known: Bo, Zoë Q").keys("\t\t\n").shows("Zoë Q has 3 of");
}

#[test]
fn a_hint_lays_arrows_without_starting_the_clock() {
    let mut session = campaign();
    wait_for(session.keys("\nh"), "follow the arrows to the carrots.");
    session.shows("→→").shows("Time 0:00");
}

#[test]
fn a_demo_plays_by_itself_and_earns_nothing() {
    let mut session = campaign();
    wait_for(session.keys("↓d").shows("The autopilot is playing."), "End of the demo");
    session.shows("The hedgehog is saved").keys("r").shows("Time 0:00").shows("H hint");
    session.keys("q").shows("0 of 33 stars");
    assert_eq!(session.1.list().unwrap(), []);
}
