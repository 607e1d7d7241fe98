//! The words with which version 1 of the protocol begins a conversation and a game.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Game {
    #[strum(to_string = "hedgehogs")]
    Race,
    #[strum(to_string = "squirrels")]
    Chase,
    #[strum(to_string = "garden")]
    Garden,
}

pub(crate) const NEW_GAME: &str = "newgame";
