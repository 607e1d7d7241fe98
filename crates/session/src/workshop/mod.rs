//! The workshop's side of the session: it plays runs back, and reads boards and code for the page.
//!
//! The page holds the code, and the `workshop` crate runs it elsewhere.

mod code;
mod controller;
mod view;

pub(crate) use code::Code;
pub(crate) use controller::WorkshopController;
pub(crate) use view::WorkshopView;
