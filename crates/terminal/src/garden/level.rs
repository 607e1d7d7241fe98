//! Draws a garden's level, with its status bar and its news.

use common::Cell;
use garden::{Game, Heading, Setting};
use live::tell_time;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::sprites;
use crate::palette;
use crate::widgets::Field;

/// Gives the field that shows the level.
pub(crate) fn draw(
    game: &Game,
    arrows: &[(Cell, Heading)],
    news: &str,
    is_stung: bool,
    page: Rect,
    buffer: &mut Buffer,
) -> Field {
    status_bar(game).render(page, buffer);
    let (level, gardener) = (game.level(), game.gardener());
    let room = Rect { y: page.y + 1, height: page.height - 2, ..page };
    let tiles = level.terrain().tiles();
    let field = Field::new(room, tiles.height(), tiles.width(), gardener.cell());
    for cell in field.cells() {
        sprites::layers(level.terrain(), cell).for_each(|sprite| field.draw(sprite, cell, buffer));
    }
    // An arrow would hide what lies on its cell.
    for &(cell, heading) in arrows.iter().filter(|(cell, _)| tiles[*cell].is_bare()) {
        field.draw(sprites::arrow(heading), cell, buffer);
    }
    for insect in level.insects() {
        field.draw(sprites::insect(insect.species, insect.facing), insect.cell, buffer);
    }
    field.draw(sprites::gardener(gardener.facing(), is_stung), gardener.cell(), buffer);
    let below = Rect { y: room.bottom(), height: 1, ..page };
    let news = Line::from(news).fg(palette::SUN).bold();
    // Of a line that is too long, the start matters most.
    let fits = news.width() <= below.width.into();
    if fits { news.centered() } else { news }.render(below, buffer);
    field
}

fn status_bar(game: &Game) -> Line<'static> {
    const GAUGE: u64 = 8;
    let gardener = game.gardener();
    let full = u64::from(game.settings()[Setting::GardenerEnergy]);
    let filled = (u64::from(gardener.energy()) * GAUGE).div_ceil(full);
    let gauge = "█".repeat(filled as usize) + &"·".repeat((GAUGE - filled) as usize);
    let warn_if = |is_bad: bool, otherwise| if is_bad { palette::ALARM } else { otherwise };
    let others = format!(
        "  Bombs {}  Level {}/{}  Carrots {}  Time {}",
        gardener.bombs(),
        game.level_number(),
        game.level_count(),
        game.level().terrain().carrots_left(),
        tell_time(game.clock())
    );
    let fatigue = gardener.disease_level();
    Line::from(vec![
        format!("Energy {:>3} ", gardener.energy()).bold(),
        gauge.fg(warn_if(filled <= GAUGE / 4, palette::SPROUT)),
        format!("  Fatigue ×{fatigue}").fg(warn_if(fatigue > 1, palette::CREAM)),
        others.into(),
    ])
    .centered()
}
