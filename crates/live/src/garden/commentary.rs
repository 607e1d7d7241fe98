//! The garden in words.

use garden::{Bonus, Event};

pub fn tell_garden_event(event: Event) -> String {
    match event {
        Event::Refused(refusal) => common::words::sentence(refusal),
        Event::PickedUp(Bonus::Carrots) => "Carrots picked.".to_owned(),
        Event::PickedUp(Bonus::Apple) => "A crisp apple! You feel fresh again.".to_owned(),
        Event::PickedUp(Bonus::Core) => {
            "A rotten core! Every step costs more for a while.".to_owned()
        }
        Event::PickedUp(Bonus::Bomb) => {
            "A bomb. It goes off when an insect reaches you.".to_owned()
        }
        Event::DoorsOpened => "That was the last carrot: the door is open!".to_owned(),
        Event::Entered(level) => format!("You are in level {level}."),
        Event::Recovered => "You feel well again.".to_owned(),
        Event::Appeared { species, .. } => format!("A {} leaves its nest.", species.name()),
        Event::Wounded { species, killed: true, .. } => {
            format!("A bomb stops a {}.", species.name())
        }
        Event::Wounded { species, killed: false, .. } => {
            format!("A bomb hurts a {}.", species.name())
        }
        Event::Stung { species, damage } => {
            format!("Ouch! A {} stings you for {damage} energy.", species.name())
        }
        Event::Won => "You have found the hedgehog!".to_owned(),
        Event::Lost => "That sting was too much for you.".to_owned(),
    }
}

/// Minutes and seconds: `1:05`.
pub fn tell_time(ms: u64) -> String {
    let seconds = ms / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
