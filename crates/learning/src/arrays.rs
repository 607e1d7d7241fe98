//! What a batch gives back, in the form of NumPy's arrays.

use crate::environment::{Layout, Observation, Outcome};

/// Each member's values, one member after another.
pub struct Observations {
    pub planes: Vec<u8>,
    pub numbers: Vec<f32>,
    pub masks: Vec<bool>,
    pub info: Vec<i64>,
}

pub struct Outcomes {
    pub rewards: Vec<f64>,
    pub terminated: Vec<bool>,
    pub truncated: Vec<bool>,
}

impl Observations {
    pub(crate) fn blank(layout: &Layout, size: usize) -> Self {
        Self {
            planes: Vec::with_capacity(size * layout.plane_values()),
            numbers: vec![0.0; size * layout.numbers],
            masks: vec![false; size * layout.mask_values()],
            info: vec![0; size * layout.info.len()],
        }
    }

    /// Room for each member in turn.
    pub(crate) fn of(&mut self, member: usize, layout: &Layout) -> Observation<'_> {
        let part = |length: usize| member * length..(member + 1) * length;
        // Zeroing all at the start would bring each byte to the processor twice.
        self.planes.resize(part(layout.plane_values()).end, 0);
        Observation {
            planes: &mut self.planes[part(layout.plane_values())],
            numbers: &mut self.numbers[part(layout.numbers)],
            mask: &mut self.masks[part(layout.mask_values())],
            info: &mut self.info[part(layout.info.len())],
        }
    }
}

impl Outcomes {
    pub(crate) fn blank(size: usize) -> Self {
        Self {
            rewards: vec![0.0; size],
            terminated: vec![false; size],
            truncated: vec![false; size],
        }
    }

    pub(crate) fn set(&mut self, member: usize, outcome: Outcome) {
        self.rewards[member] = outcome.reward;
        self.terminated[member] = outcome.is_terminated;
        self.truncated[member] = outcome.is_truncated;
    }
}
