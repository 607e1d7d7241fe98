//! What the games share: grids, seeded randomness, text decoding and diagnostics.
//!
//! ```
//! use common::{Cell, Grid};
//!
//! let lawn = Grid::filled(2, 3, "grass");
//! assert_eq!(lawn.shifted(Cell::new(0, 0), (1, 1)), Some(Cell::new(1, 1)));
//! assert_eq!(lawn.shifted(Cell::new(0, 0), (-1, 0)), None);
//! ```

mod diagnostic;
mod finding_id;
mod grid;
mod random;
mod remark;
mod report;
mod sketch;
pub mod statistics;
pub mod text;
pub mod time_limits;
pub mod words;

pub use diagnostic::{Diagnostic, Place, Severity};
pub use finding_id::FindingId;
pub use grid::{Cell, Grid, usual_width};
pub use random::{Random, Stream};
pub use remark::{Remark, Subject};
pub use report::{Accepted, Rejected, Report};
pub use sketch::{Sketch, SketchError};
