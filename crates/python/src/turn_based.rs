//! A race with an agent in every seat, for PettingZoo.

use learning::RaceEpisode;
use numpy::{PyArray1, PyArray3};
use pyo3::prelude::*;
use race::{Player, Position, Track};

use crate::arguments::{self, bad_value, whole};
use crate::batch::shaped;

type PlanesAndMask<'py> = (Bound<'py, PyArray3<u8>>, Bound<'py, PyArray1<bool>>);

#[pyclass(module = "_hedgerow.native")]
pub(crate) struct TurnBasedRace(RaceEpisode);

#[pymethods]
impl TurnBasedRace {
    #[new]
    fn new(
        players: &Bound<'_, PyAny>,
        variants: Option<&Bound<'_, PyAny>>,
        black: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let (rules, players) = (arguments::rules(variants, black)?, arguments::players(players)?);
        Ok(Self(RaceEpisode::new(Position::opening_under(rules, players))))
    }

    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        self.0.layout().planes.into()
    }

    #[getter]
    fn highest(&self) -> u8 {
        self.0.layout().highest
    }

    #[getter]
    fn mover(&self) -> usize {
        self.0.position().mover().index()
    }

    #[getter]
    fn roll(&self) -> usize {
        self.0.roll().map_or(0, Track::number)
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.position().winner().map(Player::index)
    }

    #[getter]
    fn is_given_up(&self) -> bool {
        self.0.is_given_up()
    }

    fn restart(&mut self, seed: u64) {
        self.0.restart(seed);
    }

    fn play(&mut self, action: &Bound<'_, PyAny>) -> PyResult<()> {
        let action = whole("an action", action, 0..=self.0.layout().actions - 1)?;
        self.0.refusal(action).map_or(Ok(()), |reason| Err(bad_value(reason)))?;
        self.0.play(action);
        Ok(())
    }

    /// What the player with this `index` sees.
    fn observe<'py>(&self, py: Python<'py>, index: usize) -> PyResult<PlanesAndMask<'py>> {
        let viewer = self.0.position().players().iter().nth(index);
        let viewer = viewer.ok_or_else(|| bad_value("there is no such player"))?;
        let layout = self.0.layout();
        let (mut planes, mut mask) = (vec![0; layout.plane_values()], vec![false; layout.actions]);
        self.0.draw(viewer, &mut planes, &mut mask);
        Ok((shaped(py, layout.planes, planes), shaped(py, layout.actions, mask)))
    }

    fn render(&self) -> String {
        self.0.render()
    }

    fn record(&self) -> String {
        self.0.record().to_file()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self(self.0.clone())
    }
}
