//! The compiled module of the Python package. It turns Python's values into Rust's and back.
//! `python/_hedgerow/native.pyi` has its types.

mod arguments;
mod batch;
mod command;
mod environments;
mod files;
mod position;
mod records;
mod turn_based;

use pyo3::prelude::*;

#[pymodule(name = "native")]
mod module {
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::command::main;
    #[pymodule_export]
    use crate::environments::{
        generated_gardens, given_board, given_garden, race_actions, race_against, seeded_boards,
    };
    #[pymodule_export]
    use crate::position::{Position, RatedTurn};
    #[pymodule_export]
    use crate::records::read_record;
    #[pymodule_export]
    use crate::turn_based::TurnBasedRace;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
