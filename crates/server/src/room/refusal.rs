//! Why something cannot be done in a room.

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("rooms are closed until this server is shared, under Race your friends")]
    NotShared,
    #[error("only whoever runs Hedgerow can share it")]
    NotOwner,
    #[error("Hedgerow cannot listen on the network: {0}")]
    CannotShare(std::io::Error),
    #[error("there is no such room; it may have closed")]
    NoSuchRoom,
    #[error("the server has its limit of {0} rooms")]
    TooManyRooms(usize),
    #[error("you host {0} rooms already; close one first")]
    HostsTooMany(usize),
    #[error("this room has its limit of {0} visitors")]
    RoomFull(usize),
    #[error("give a name first")]
    NoName,
    #[error("somebody here has that name already")]
    NameTaken,
    #[error("all the seats are taken, but you can watch")]
    NoSeatLeft,
    #[error("there would be more people than seats")]
    TooFewSeats,
    #[error("you have no seat in this race")]
    NotSeated,
    #[error("only the host can do that")]
    NotHost,
    #[error("only whoever made the room can close it")]
    NotMaker,
    #[error("that seat has no absent player")]
    NotAbsent,
    #[error("the race has not begun")]
    NotBegun,
    #[error("the race has begun")]
    Begun,
    #[error("the race is not over yet")]
    NotOver,
    #[error("it is not your move")]
    NotYourMove,
    #[error("in a room you can take back only your own unfinished turn")]
    NoUndo,
    #[error("this room plays without hints")]
    NoHints,
    #[error("the computer has no such level")]
    NoSuchLevel,
    #[error(transparent)]
    Rules(#[from] race::Refusal),
    #[error(transparent)]
    Setup(#[from] session::SetupError),
    #[error(transparent)]
    Request(#[from] session::RequestError),
}
