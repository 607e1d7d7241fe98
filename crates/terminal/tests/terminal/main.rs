//! The screens and the console, without a terminal.

mod campaign;
mod console;
mod screens;
mod support;
