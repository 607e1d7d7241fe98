//! What your gardener sees. There is no need to change this file.

// Your gardener may not use all of it.
#![allow(dead_code)]

use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
    Left,
    Right,
    Wait,
}

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

/// The level that the gardener is in.
#[derive(Clone, Debug, Default)]
pub struct Garden {
    pub rows: Vec<Vec<char>>,
    pub gardener: Place,
    pub wasps: Vec<Place>,
    pub hornets: Vec<Place>,
    pub energy: i32,
    /// It multiplies what a step costs.
    pub fatigue: i32,
    pub bombs: i32,
    /// Those left in this level.
    pub carrots: i32,
    /// From 1.
    pub level: i32,
    pub levels: i32,
    /// In milliseconds, as is the limit.
    pub time: i32,
    pub time_limit: i32,
    /// Such as "gardenerEnergy".
    pub settings: HashMap<String, i32>,
}

impl Place {
    pub fn after(self, step: Step) -> Self {
        match step {
            Step::Up => Self { y: self.y - 1, ..self },
            Step::Down => Self { y: self.y + 1, ..self },
            Step::Left => Self { x: self.x - 1, ..self },
            Step::Right => Self { x: self.x + 1, ..self },
            Step::Wait => self,
        }
    }
}

impl Garden {
    /// The letter of a cell. Off the map it is a tree.
    ///
    /// ```text
    /// G grass       L dirt         T tree       O flowers     H hedgehog
    /// F carrots     + apple        - core       I bomb        i bomb on dirt
    /// n wasp nest   N hornet nest  > open door  D closed one  < door back
    /// ```
    pub fn at(&self, place: Place) -> char {
        let row = self.rows.get(place.y as usize);
        row.and_then(|row| row.get(place.x as usize)).copied().unwrap_or('T')
    }
}
