//! A squirrel that earns full marks.

pub type Cell = (usize, usize);

pub fn find_closest(field: &[Vec<char>], (row, column): Cell) -> Option<Cell> {
    println!("a debugging line, which must do no harm");
    let cells = (0..field.len()).flat_map(|r| (0..field[r].len()).map(move |c| (r, c)));
    let terriers = cells.filter(|&(r, c)| field[r][c] == 'T');
    terriers.min_by_key(|&(r, c)| r.abs_diff(row).pow(2) + c.abs_diff(column).pow(2))
}

pub fn choose_direction(squirrel: Cell, terrier: Option<Cell>) -> &'static str {
    let names = [
        ["UP_LEFT", "UP", "UP_RIGHT"],
        ["LEFT", "STAY", "RIGHT"],
        ["DOWN_LEFT", "DOWN", "DOWN_RIGHT"],
    ];
    let side = |own: usize, other: usize| (own.cmp(&other) as isize + 1) as usize;
    terrier.map_or("STAY", |(row, column)| names[side(squirrel.0, row)][side(squirrel.1, column)])
}

pub fn stay_on_board(direction: &'static str, squirrel: Cell, field: &[Vec<char>]) -> &'static str {
    let rules = [
        (squirrel.0 == field.len() - 1, "DOWN", "LEFT"),
        (squirrel.1 == 0, "LEFT", "UP"),
        (squirrel.0 == 0, "UP", "RIGHT"),
        (squirrel.1 == field[0].len() - 1, "RIGHT", "DOWN"),
    ];
    rules.iter().fold(
        direction,
        |way, &(at_edge, off, along)| {
            if at_edge && way.contains(off) {
                along
            } else {
                way
            }
        },
    )
}
