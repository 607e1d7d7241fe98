//! Weights as bytes: `HRNN`, the format version, the number of players, and then each layer's bias
//! and rows as little-endian 16-bit fixed-point numbers.

use race::PlayerCount;

use super::{Layer, Network};

const MAGIC: [u8; 4] = *b"HRNN";
const VERSION: u8 = 1;
/// The stored value of a weight of 1. Weights stay well inside the ±16 that this allows.
const ONE: f32 = 2048.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("these are not the evaluator's weights")]
    Foreign,
    #[error("the weights are in format {0}, but this program reads format {VERSION}")]
    Version(u8),
    #[error("the weights do not fit the network")]
    Size,
}

impl<const WIDTH: usize> Layer<WIDTH> {
    fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        std::iter::once(&mut self.bias).chain(&mut self.rows).flat_map(|row| &mut row.0)
    }
}

impl Network {
    pub fn into_bytes(mut self) -> Vec<u8> {
        let header = MAGIC.into_iter().chain([VERSION, self.players.get() as u8]);
        let stored = self.weights().map(|weight| (*weight * ONE).round() as i16);
        header.chain(stored.flat_map(i16::to_le_bytes)).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let Some([version, players, body @ ..]) = bytes.strip_prefix(&MAGIC) else {
            return Err(WeightsError::Foreign);
        };
        if *version != VERSION {
            return Err(WeightsError::Version(*version));
        }
        let players = PlayerCount::new((*players).into()).or(Err(WeightsError::Foreign))?;
        let mut network = Self::blank(players);
        if body.len() != network.weights().count() * size_of::<i16>() {
            return Err(WeightsError::Size);
        }
        for (weight, &stored) in network.weights().zip(body.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / ONE;
        }
        Ok(network)
    }

    fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.first.weights().chain(self.second.weights()).chain(self.output.weights())
    }
}
