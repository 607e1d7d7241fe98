//! The race's board in plain ASCII.

use race::{Column, Position, Race, Refusal, Square, Track};

pub const RACE_PICTURE_KEY: &str =
    "Stacks read from the bottom to the (top). ### is a black field, ! is trapped.";

const NARROWEST: usize = 7;

/// The board, with an arrow at the rolled track and a line for each trapped stack.
pub fn race_picture(race: &Race) -> String {
    let position = race.position();
    let widths = Column::ALL.map(|column| {
        let stacks = Track::ALL.map(|track| stack(position, Square::new(column, track)).len());
        stacks.into_iter().fold(NARROWEST, usize::max)
    });
    let across = |start: &str, between: char, cell: &dyn Fn(Column, usize) -> String| {
        let cells = Column::ALL.into_iter().zip(widths).map(|(column, width)| cell(column, width));
        let cells: String = cells.map(|cell| format!("{cell}{between}")).collect();
        format!("{start:>4}{between}{cells}").trim_end().to_owned()
    };

    let rule = across("", '+', &|_, width| "-".repeat(width));
    let mut lines = vec![across("", ' ', &|column, width| format!("{:^width$}", heading(column)))];
    lines.push(rule.clone());
    for track in Track::ALL {
        let arrow = if race.decision().roll() == Some(track) { '>' } else { ' ' };
        lines.push(across(&format!("{arrow} {track} "), '|', &|column, width| {
            let square = Square::new(column, track);
            match position.rules().black_fields().contains(square) {
                true => format!("{:#^width$}", stack(position, square)),
                false => format!("{:^width$}", stack(position, square)),
            }
        }));
    }
    lines.push(rule);
    lines.extend(position.trapped().map(|square| format!("    ! {}", Refusal::Trapped(square))));
    lines.join("\n")
}

fn heading(column: Column) -> String {
    match column {
        Column::GOAL => format!("{} goal", column.letter()),
        _ => format!("{} ({})", column.letter(), column.number()),
    }
}

/// `12(3)`, with a `!` after the hedgehogs that are trapped.
fn stack(position: &Position, square: Square) -> String {
    let owners = position.board().owners(square);
    let Some((top, covered)) = owners.split_last() else { return String::new() };
    let mark = |nth: usize| if nth + 1 == position.trapped_on(square) { "!" } else { "" };
    let below: String =
        covered.iter().enumerate().map(|(nth, owner)| format!("{owner}{}", mark(nth))).collect();
    format!("{below}({top}){}", mark(covered.len()))
}
