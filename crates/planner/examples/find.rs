use ground::*;
use planner::*;
use squirrels::*;
fn main() {
    let mut r = Random::new(5, Stream::Boards);
    let specs = [
        ("First Steps", 4, 6, 1, 3, 4, 2),
        ("Over the Fence", 5, 6, 1, 4, 5, 2),
        ("The Long Way Round", 5, 7, 2, 4, 6, 2),
        ("Two on Guard", 5, 8, 2, 5, 7, 3),
        ("A Feint", 6, 8, 2, 5, 8, 3),
        ("Wait for It", 6, 8, 2, 6, 9, 4),
        ("Three's a Crowd", 6, 9, 3, 6, 10, 4),
        ("Fence to Fence", 7, 9, 3, 6, 11, 5),
        ("Lead Them Astray", 7, 10, 3, 7, 12, 5),
        ("The Decoy", 7, 10, 3, 7, 13, 6),
        ("Four Corners", 8, 11, 4, 7, 15, 7),
        ("The Great Escape", 8, 12, 4, 8, 17, 8),
    ];
    let mut out = vec![];
    for (t, h, w, n, f, par, extra) in specs {
        loop {
            let b = seeded_board(
                h,
                w,
                Population { squirrels: 1, terriers: n, fences: f, trees: 1 },
                &mut r,
            );
            let c = |k| b.pieces().cells_where(move |&p| p == k).next().unwrap();
            let (s, y) = (c(Piece::Squirrel), c(Piece::Tree));
            let d = s.row.abs_diff(y.row).max(s.column.abs_diff(y.column));
            if d + extra > par || d < 2 || d * 3 < par {
                continue;
            }
            if Instinct::ALL.iter().any(|i| {
                let mut c = Chase::new(&b, 100);
                while !c.is_over() {
                    c.play_round(|s| i.choose(s))
                }
                c.summary().safe > 0
            }) {
                continue;
            }
            if quickest_escape(&b).is_some_and(|m| m.len() == par) {
                out.push(format!(
                    "{t}\n{}",
                    b.to_string().lines().skip(2).collect::<Vec<_>>().join("\n")
                ));
                break;
            }
        }
    }
    println!("{}", out.join("\n\n"));
}
