//! Draws a chase: its counts, its board, the news and a legend.

use chase::{Chase, Fate, Intent, Piece};
use live::LiveChase;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::palette::{BARK, CREAM, FADED, HEDGE, INK, MUD, ORANGE, RED, SOIL, STRAW, SUN};
use crate::widgets::{Field, Sprite, centred};

/// Facing left, then right.
const SQUIRREL: [Sprite; 2] = [
    Sprite::new([" ^ @", "<o)/"], "<S", [CREAM; 2]).on(ORANGE),
    Sprite::new(["@ ^ ", "\\(o>"], "S>", [CREAM; 2]).on(ORANGE),
];
const TERRIER: [Sprite; 2] = [
    Sprite::new(["=o_/", " /|\\"], "<T", [INK; 2]).on(CREAM),
    Sprite::new(["\\_o=", "/|\\ "], "T>", [INK; 2]).on(CREAM),
];
const MUNCHING: Sprite = Sprite::new(["nom!", "/|\\ "], "T*", [CREAM; 2]).on(RED);
const FENCE: Sprite = Sprite::new(["^^^^", "||||"], "||", [BARK; 2]).on(SOIL);
const HIDING: Sprite = Sprite::new(["^^^^", "|oo|"], "|s", [BARK, MUD]).on(STRAW);
const SAFE: Sprite = Sprite::new(["(oo)", " || "], "@s", [SUN; 2]).on(HEDGE);

/// The first running squirrel from number `from` on, round the list.
pub(super) fn followed(chase: &Chase, from: usize) -> usize {
    let count = chase.squirrels().len();
    let mut in_turn = (from..from + count).map(|nth| nth % count);
    in_turn.find(|&nth| chase.squirrels()[nth].fate == Fate::Running).unwrap_or(from % count)
}

/// A board too big for `page` is centred on the squirrel that is [`followed`] `from` there.
pub(crate) fn draw(
    game: &LiveChase,
    from: usize,
    pace: &str,
    page: Rect,
    buffer: &mut Buffer,
) -> Field {
    let chase = game.chase();
    let summary = chase.summary();
    let counts = format!(
        "   Running {}   Safe {}   Eaten {}   Score {}   ",
        summary.left, summary.safe, summary.eaten, summary.score
    );
    let round = format!("Round {}/{}", chase.round(), chase.limit()).fg(SUN).bold();
    Line::from(vec![round, counts.into(), pace.fg(FADED)]).centered().render(page, buffer);

    // The numbers take a row above the board and a margin beside it.
    let margin =
        chase.scenery().height().to_string().len().max(chase.scenery().width().to_string().len())
            as u16
            + 1;
    let room = Rect::new(page.x + margin, page.y + 2, page.width - 2 * margin, page.height - 5);
    let focus = chase.squirrels()[followed(chase, from)].cell;
    let field = Field::new(room, chase.scenery().height(), chase.scenery().width(), focus);
    draw_board(chase, &field, buffer);
    field.draw_numbers(buffer);

    let news = match game
        .strategy()
        .bot()
        .and_then(|bot| bot.tell_faults())
        .unwrap_or_else(|| game.news())
    {
        news if news.is_empty() && !field.is_whole => "Tab follows the next squirrel.".to_owned(),
        news => news,
    };
    let below = Rect { y: room.bottom(), height: 1, ..page };
    Line::from(news).fg(SUN).bold().centered().render(below, buffer);
    draw_legend(&field, Rect { y: below.y + 1, height: 2, ..page }, buffer);
    field
}

fn draw_board(chase: &Chase, field: &Field, buffer: &mut Buffer) {
    for cell in field.cells() {
        let sprite = match chase.scenery()[cell] {
            Piece::Fence => FENCE,
            Piece::Tree => Sprite::TREE,
            _ => Sprite::lawn(cell),
        };
        field.draw(sprite, cell, buffer);
    }
    let facing =
        |intent: Option<Intent>| usize::from(intent.is_none_or(|i| i.direction.offset().1 >= 0));
    for squirrel in chase.squirrels() {
        let sprite = match squirrel.fate {
            Fate::Running if chase.hides(squirrel.cell) => HIDING,
            Fate::Running => SQUIRREL[facing(squirrel.intent)],
            Fate::Safe { .. } => SAFE,
            Fate::Eaten { .. } => continue,
        };
        field.draw(sprite, squirrel.cell, buffer);
    }
    for terrier in chase.terriers() {
        let sprite = if terrier.munching { MUNCHING } else { TERRIER[facing(terrier.intent)] };
        field.draw(sprite, terrier.cell, buffer);
    }
}

fn draw_legend(field: &Field, area: Rect, buffer: &mut Buffer) {
    const WIDTH: u16 = 15;
    let entries = [
        (SQUIRREL[1], "squirrel"),
        (TERRIER[1], "terrier"),
        (MUNCHING, "munching"),
        (FENCE, "fence"),
        (Sprite::TREE, "tree"),
    ];
    let area = centred(area, WIDTH * entries.len() as u16, area.height);
    for (x, (sprite, name)) in (area.x..).step_by(WIDTH.into()).zip(entries) {
        sprite.draw(x, area.y, field.zoom, buffer);
        buffer.set_string(x + field.zoom.cell_size().width + 1, area.y, name, FADED);
    }
}
