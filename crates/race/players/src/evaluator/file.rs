//! Weights as bytes: `HRNN`, the format version, the first layer's rows as signed bytes, and then
//! the heads as little-endian 16-bit fixed-point numbers.

use super::Network;

const MAGIC: [u8; 4] = *b"HRNN";
const VERSION: u8 = 2;
/// The stored value of a head's weight of 1.
const HEAD_ONE: f32 = 1024.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("these are not the evaluator's weights")]
    Foreign,
    #[error("the weights are in format {0}, but this program reads format {VERSION}")]
    Version(u8),
    #[error("the weights do not fit the network")]
    Size,
}

impl Network {
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &[VERSION]].concat();
        bytes.extend(self.first_weights().map(|weight| weight.cast_unsigned()));
        let stored = self.head_weights().map(|weight| (*weight * HEAD_ONE).round() as i16);
        bytes.extend(stored.flat_map(i16::to_le_bytes));
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let Some([version, body @ ..]) = bytes.strip_prefix(&MAGIC) else {
            return Err(WeightsError::Foreign);
        };
        if *version != VERSION {
            return Err(WeightsError::Version(*version));
        }
        let mut network = Self::blank();
        let first = network.first_weights().count();
        if body.len() != first + network.head_weights().count() * size_of::<i16>() {
            return Err(WeightsError::Size);
        }
        for (weight, stored) in network.first_weights().zip(body) {
            *weight = stored.cast_signed();
        }
        for (weight, &stored) in network.head_weights().zip(body[first..].as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / HEAD_ONE;
        }
        Ok(network)
    }

    fn first_weights(&mut self) -> impl Iterator<Item = &mut i8> {
        let of_players =
            self.player_facts.iter_mut().flat_map(|rows| [&mut rows.own, &mut rows.all]);
        self.game_facts.iter_mut().chain(of_players).flat_map(|row| &mut row.0)
    }

    fn head_weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let rows = self
            .heads
            .iter_mut()
            .flat_map(|head| head.rows.iter_mut().chain([&mut head.bias, &mut head.output]));
        rows.flat_map(|row| &mut row.0)
    }
}
