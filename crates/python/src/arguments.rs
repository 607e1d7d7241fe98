//! Checks arguments, and words what is wrong with them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use race::{PlayerCount, Rules, Variant};

pub(crate) fn bad_value(reason: impl Display) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

/// The argument `name`, which must be a whole number in `range`.
pub(crate) fn whole(
    name: &str,
    value: &Bound<'_, PyAny>,
    range: RangeInclusive<usize>,
) -> PyResult<usize> {
    if let Some(number) = value.extract().ok().filter(|number| range.contains(number)) {
        return Ok(number);
    }
    let (first, last) = range.into_inner();
    let message = format!("{name} is a whole number from {first} to {last}, not {}", value.repr()?);
    Err(if value.hasattr("__index__")? {
        bad_value(message)
    } else {
        PyTypeError::new_err(message)
    })
}

/// A list of names. One text may hold them with commas between, as on the command line.
pub(crate) fn names(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Vec<String>> {
    if let Ok(text) = value.extract::<String>() {
        return Ok(text.split_terminator(',').map(|name| name.trim().to_owned()).collect());
    }
    let listed = || value.try_iter()?.map(|item| item?.extract()).collect::<PyResult<_>>();
    listed().or_else(|_| {
        let message = format!("{name} is a name or a list of names, not {}", value.repr()?);
        Err(PyTypeError::new_err(message))
    })
}

pub(crate) fn players(value: &Bound<'_, PyAny>) -> PyResult<PlayerCount> {
    let [fewest, .., most] = PlayerCount::ALL.map(PlayerCount::get);
    PlayerCount::new(whole("players", value, fewest..=most)?).map_err(bad_value)
}

pub(crate) fn rules(
    variants: Option<&Bound<'_, PyAny>>,
    black: Option<&Bound<'_, PyAny>>,
) -> PyResult<Rules> {
    let variants = variants.map_or(Ok(Vec::new()), |value| names("variants", value))?;
    let variants: Result<Vec<Variant>, _> = variants.iter().map(|name| name.parse()).collect();
    let black = black.map(|value| names("black", value)?.join(",").parse().map_err(bad_value));
    Rules::new(&variants.map_err(bad_value)?, black.transpose()?).map_err(bad_value)
}
