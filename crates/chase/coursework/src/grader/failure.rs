//! Why a test failed.

use bots::Fault;

pub(super) enum Failure {
    /// With a drawing of the board at which it happened.
    Fault(Fault, String),
    /// With the explanation for the student.
    Wrong(String),
}
