//! Turns files as people really save them into plain text, and makes any text safe to show.

mod decode;
mod display;
mod tidy;

pub use decode::{MAX_FILE_BYTES, decode, decode_tidily, encoding_of};
pub use display::{label, printable, quoted};
pub use tidy::{JOINERS, tidy};
