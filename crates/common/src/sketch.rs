//! A map as an editor holds it.

use crate::Grid;

/// A rectangle of letters that need not make sense yet, small enough to draw by hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch(Grid<char>);

/// It completes a sentence about the map: "level 2 ...".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SketchError {
    #[error("is empty")]
    Empty,
    #[error(
        "is {width} cells wide and {height} high, and the editor's limit is {most} by {most}",
        most = Sketch::LONGEST_SIDE
    )]
    TooLarge { width: usize, height: usize },
}

impl Sketch {
    pub const LONGEST_SIDE: usize = 100;

    /// Stands in for a character that a file could take for something other than a cell.
    const UNKNOWN: char = '?';

    /// Makes short rows as long as the longest with `filler`.
    pub fn new(rows: &[String], filler: char) -> Result<Self, SketchError> {
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or_default();
        let height = rows.len();
        if width == 0 {
            return Err(SketchError::Empty);
        }
        if width.max(height) > Self::LONGEST_SIDE {
            return Err(SketchError::TooLarge { width, height });
        }
        let letters = rows.iter().flat_map(|row| {
            row.chars().map(Self::sanitised).chain(std::iter::repeat(filler)).take(width)
        });
        Ok(Self(Grid::new(width, letters.collect())))
    }

    pub fn letters(&self) -> &Grid<char> {
        &self.0
    }

    pub fn rows(&self) -> Vec<String> {
        self.0.rows().map(String::from_iter).collect()
    }

    fn sanitised(letter: char) -> char {
        if letter.is_ascii_alphabetic() || "<>+-".contains(letter) { letter } else { Self::UNKNOWN }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_rows_are_filled_and_odd_characters_keep_their_cell() {
        let sketch = Sketch::new(&["a".into(), "é\\<".into()], '-').unwrap();
        assert_eq!(sketch.rows(), ["a--", "??<"]);
    }

    #[test]
    fn the_size_is_limited_both_ways() {
        assert!(Sketch::new(&vec!["a".repeat(100); 100], '-').is_ok());
        for (rows, error) in [
            (vec![], SketchError::Empty),
            (vec![String::new()], SketchError::Empty),
            (vec!["a".repeat(101)], SketchError::TooLarge { width: 101, height: 1 }),
            (vec!["a".into(); 101], SketchError::TooLarge { width: 1, height: 101 }),
        ] {
            assert_eq!(Sketch::new(&rows, '-'), Err(error));
        }
    }
}
