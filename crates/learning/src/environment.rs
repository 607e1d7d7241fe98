//! What a batch needs of each game.

use common::Random;
use live::Record;

use crate::prefetch::Stage;

pub trait Environment: Send + Sync {
    fn layout(&self) -> Layout;

    /// Begins an episode, and takes all of its chance from `random`.
    fn reset(&mut self, random: &mut Random);

    /// Why the environment refuses `action`, which is within the layout's, if it does.
    fn refusal(&self, _action: usize) -> Option<String> {
        None
    }

    /// Takes an action that it does not refuse, in an episode that has not ended.
    fn step(&mut self, action: usize) -> Outcome;

    /// Asks for the memory that the next step will read. `action` may be any number.
    fn prefetch(&self, _stage: Stage, _action: usize) {}

    fn observe(&self, observation: Observation<'_>);

    fn render(&self) -> String;

    /// The episode so far.
    fn record(&self) -> Record;

    /// Roughly the memory of one copy, as [`live::Footprint`] counts it.
    fn footprint(&self) -> usize;

    fn copy(&self) -> Box<dyn Environment>;
}

/// The sizes of an environment's actions and observations, which never change.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub actions: usize,
    pub has_mask: bool,
    /// Rows, columns, and planes for each cell.
    pub planes: [usize; 3],
    /// The greatest value in a plane.
    pub highest: u8,
    /// How many numbers from 0 to 1 follow the planes.
    pub numbers: usize,
    /// The names of the whole numbers that are meant for people rather than the agent.
    pub info: &'static [&'static str],
}

/// Room for one observation, all zero.
pub struct Observation<'a> {
    pub planes: &'a mut [u8],
    pub numbers: &'a mut [f32],
    pub mask: &'a mut [bool],
    pub info: &'a mut [i64],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    pub reward: f64,
    /// The game has been decided.
    pub is_terminated: bool,
    /// A limit has been reached.
    pub is_truncated: bool,
}

impl Layout {
    pub fn plane_values(&self) -> usize {
        self.planes.iter().product()
    }

    pub(crate) fn mask_values(&self) -> usize {
        if self.has_mask { self.actions } else { 0 }
    }
}
