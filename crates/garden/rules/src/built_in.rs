//! The worlds that ship with the program.

use common::Cell;

use crate::World;

#[derive(Clone, Copy, Debug)]
pub struct BuiltInWorld {
    /// What to type on the command line.
    pub name: &'static str,
    pub title: &'static str,
    /// One sentence for the player on what is new in it.
    pub idea: &'static str,
    /// The level and the top left cell of the part that stands for it in a menu.
    pub postcard: (usize, Cell),
    file: &'static str,
}

impl BuiltInWorld {
    pub const DEFAULT: Self = Self {
        name: "default",
        title: "Three Gardens",
        idea: "A gentle stroll that shows a little of everything.",
        postcard: (1, Cell::new(0, 9)),
        file: include_str!("../worlds/default.properties"),
    };

    /// In the order of play.
    pub const CAMPAIGN: [Self; 10] = [
        Self {
            name: "muddy-lane",
            title: "The Muddy Lane",
            idea: "Dirt is twice as tiring as grass. Stand still to catch your breath.",
            postcard: (4, Cell::new(3, 17)),
            file: include_str!("../worlds/muddy-lane.properties"),
        },
        Self {
            name: "kitchen-garden",
            title: "The Kitchen Garden",
            idea: "Pick every carrot in a garden, and its door will open.",
            postcard: (1, Cell::new(3, 16)),
            file: include_str!("../worlds/kitchen-garden.properties"),
        },
        Self {
            name: "old-orchard",
            title: "The Old Orchard",
            idea: "Apples give energy. Rotten cores make every step harder.",
            postcard: (1, Cell::new(1, 3)),
            file: include_str!("../worlds/old-orchard.properties"),
        },
        Self {
            name: "wasp-meadow",
            title: "Wasp Meadow",
            idea: "Wasps sting! Carry a bomb, and it deals with one for you.",
            postcard: (1, Cell::new(2, 9)),
            file: include_str!("../worlds/wasp-meadow.properties"),
        },
        Self {
            name: "rose-walk",
            title: "The Rose Walk",
            idea: "Flower bushes stop you, but wasps fly straight through them.",
            postcard: (2, Cell::new(1, 1)),
            file: include_str!("../worlds/rose-walk.properties"),
        },
        Self {
            name: "hornet-wood",
            title: "Hornet Wood",
            idea: "Hornets sting twice and hard. It takes two bombs to stop one.",
            postcard: (1, Cell::new(1, 8)),
            file: include_str!("../worlds/hornet-wood.properties"),
        },
        Self {
            name: "there-and-back",
            title: "There and Back",
            idea: "Door in the way? Go through, come back, and step off its far side.",
            postcard: (2, Cell::new(4, 10)),
            file: include_str!("../worlds/there-and-back.properties"),
        },
        Self {
            name: "hedge-maze",
            title: "The Hedge Maze",
            idea: "Wasps, hornets and cores, all in one maze. Mind the dead ends!",
            postcard: (1, Cell::new(3, 9)),
            file: include_str!("../worlds/hedge-maze.properties"),
        },
        Self {
            name: "bramble-marsh",
            title: "Bramble Marsh",
            idea: "Mud drains you just where the nests are. Rest before you wade in.",
            postcard: (1, Cell::new(1, 7)),
            file: include_str!("../worlds/bramble-marsh.properties"),
        },
        Self {
            name: "midsummer-night",
            title: "Midsummer Night",
            idea: "Everything at once. Take your time, and bring the hedgehog home!",
            postcard: (4, Cell::new(6, 11)),
            file: include_str!("../worlds/midsummer-night.properties"),
        },
    ];

    /// The default world, then the campaign.
    pub const ALL: [Self; 1 + Self::CAMPAIGN.len()] = {
        let mut all = [Self::DEFAULT; _];
        all.split_at_mut(1).1.copy_from_slice(&Self::CAMPAIGN);
        all
    };

    /// By its name, or by its title with hyphens.
    pub fn named(name: &str) -> Option<Self> {
        let is_titled = |world: &Self| world.title.replace(' ', "-").eq_ignore_ascii_case(name);
        Self::ALL
            .into_iter()
            .find(|world| world.name.eq_ignore_ascii_case(name) || is_titled(world))
    }

    pub fn world(self) -> World {
        World::read(self.file.as_bytes()).expect("a test reads every built-in world").value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_loads_without_a_warning_and_its_words_fit_a_menu() {
        for built_in in BuiltInWorld::ALL {
            assert_eq!(World::read(built_in.file.as_bytes()).unwrap().diagnostics, []);
            assert_eq!(BuiltInWorld::named(built_in.name).unwrap().title, built_in.title);
            assert!(built_in.title.len() <= 24 && built_in.idea.len() <= 70, "{}", built_in.name);
        }
    }
}
