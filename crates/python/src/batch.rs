//! A batch of environments, with NumPy's arrays. The work is done without the GIL.

use learning::{BatchError, Environment, Observations, Outcomes};
use numpy::ndarray::{Array, IntoDimension};
use numpy::{Element, IntoPyArray, PyArray, PyArray1, PyArray2, PyArray4, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::arguments::{bad_value, whole};

const MOST_STEPS: usize = u32::MAX as usize;

pyo3::import_exception!(gymnasium.error, ResetNeeded);

#[pyclass(module = "_hedgerow.native")]
pub(crate) struct Batch(learning::Batch);

/// Planes, numbers, masks and info, each with a row for every member.
type Arrays<'py> = (
    Bound<'py, PyArray4<u8>>,
    Bound<'py, PyArray2<f32>>,
    Bound<'py, PyArray2<bool>>,
    Bound<'py, PyArray2<i64>>,
);

type Column<'py, T> = Bound<'py, PyArray1<T>>;

/// The arrays, rewards, terminations and truncations.
type Stepped<'py> = (Arrays<'py>, Column<'py, f64>, Column<'py, bool>, Column<'py, bool>);

#[pymethods]
impl Batch {
    fn repeated(
        &self,
        py: Python<'_>,
        size: &Bound<'_, PyAny>,
        most_steps: Option<&Bound<'_, PyAny>>,
        resets_itself: bool,
    ) -> PyResult<Self> {
        let size = whole("num_envs", size, 1..=self.0.most_copies())?;
        let most_steps = most_steps.map(|steps| whole("max_episode_steps", steps, 1..=MOST_STEPS));
        let most_steps = most_steps.transpose()?.unwrap_or(usize::MAX);
        Ok(Self(py.detach(|| self.0.repeated(size, most_steps, resets_itself))))
    }

    #[getter]
    fn actions(&self) -> usize {
        self.0.layout().actions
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
    fn info_names(&self) -> &'static [&'static str] {
        self.0.layout().info
    }

    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<u64>>,
        chosen: Vec<bool>,
    ) -> PyResult<Arrays<'py>> {
        let reset = py.detach(|| self.0.reset(&seeds, &chosen, native::fresh_seed));
        Ok(self.arrays(py, reset.map_err(exception)?))
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Stepped<'py>> {
        // A copy, since another thread could change the array between the check and the step.
        let actions = actions.as_array().to_vec();
        let (observations, Outcomes { rewards, terminated, truncated }) =
            py.detach(|| self.0.step(&actions)).map_err(exception)?;
        let [terminated, truncated] = [terminated, truncated].map(|flags| flags.into_pyarray(py));
        Ok((self.arrays(py, observations), rewards.into_pyarray(py), terminated, truncated))
    }

    fn render(&self) -> PyResult<Vec<String>> {
        (0..self.0.size()).map(|nth| Ok(self.0.member(nth).map_err(exception)?.render())).collect()
    }

    fn record(&self, py: Python<'_>, nth: &Bound<'_, PyAny>) -> PyResult<String> {
        let nth = whole("index", nth, 0..=self.0.size() - 1)?;
        let member = self.0.member(nth).map_err(exception)?;
        Ok(py.detach(|| member.record().to_file()))
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self(self.0.clone())
    }
}

impl Batch {
    pub(crate) fn single(environment: impl Environment + 'static) -> Self {
        Self(learning::Batch::single(environment))
    }

    fn arrays<'py>(&self, py: Python<'py>, observations: Observations) -> Arrays<'py> {
        let Observations { planes, numbers, masks, info } = observations;
        let (size, [rows, columns, depth]) = (self.0.size(), self.0.layout().planes);
        (
            shaped(py, (size, rows, columns, depth), planes),
            shaped(py, (size, numbers.len() / size), numbers),
            shaped(py, (size, masks.len() / size), masks),
            shaped(py, (size, info.len() / size), info),
        )
    }
}

/// Hands `values` over to NumPy, without copying them.
pub(crate) fn shaped<T: Element, Shape: IntoDimension>(
    py: Python<'_>,
    shape: Shape,
    values: Vec<T>,
) -> Bound<'_, PyArray<T, Shape::Dim>> {
    Array::from_shape_vec(shape, values).expect("they were made for it").into_pyarray(py)
}

fn exception(error: BatchError) -> PyErr {
    match error {
        BatchError::NotBegun | BatchError::Ended(_) => ResetNeeded::new_err(error.to_string()),
        BatchError::Count { .. } | BatchError::NoSuchAction { .. } | BatchError::Refused(..) => {
            bad_value(error)
        }
    }
}
