//! Pieces that several screens draw.

mod controls;
mod field;

pub(crate) use controls::{Control, Controls};
pub(crate) use field::{Field, Sprite, Zoom};
use live::Kind;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget, Wrap};
use session::{Slot, Trouble};

use crate::palette;

/// Draws the top row, and gives the area between it and the row of keys.
pub(crate) fn title_bar(title: &str, detail: &str, buffer: &mut Buffer) -> Rect {
    let area = buffer.area;
    let bar = Rect { height: 1, ..area };
    let title = Line::from(format!(" {title}  ")).bold();
    let rest = Rect { x: title.width() as u16, width: bar.width - title.width() as u16, ..bar };
    buffer.set_style(bar, palette::BAR);
    title.render(bar, buffer);
    Line::from(format!("{} ", common::text::printable(detail)))
        .right_aligned()
        .render(rest, buffer);
    Rect { y: 1, height: area.height - 2, ..area }
}

/// A game's title bar, which says so when the game is not being saved.
pub(crate) fn game_bar(kind: Kind, detail: &str, slot: &Slot, buffer: &mut Buffer) -> Rect {
    let warning = if slot.trouble().is_some() { " (NOT SAVED)" } else { "" };
    title_bar(kind.title(), &format!("{detail}{warning}"), buffer)
}

/// The middle of `area`.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}

/// Draws an empty card over the middle of `area`, and gives its inside of this size.
pub(crate) fn card(title: &str, area: Rect, width: u16, height: u16, buffer: &mut Buffer) -> Rect {
    let outside = centred(area, width + 6, height + 2);
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(palette::SUN)
        .title(Line::from(format!(" {title} ")).bold().centered())
        .padding(Padding::horizontal(2))
        .style(palette::PAGE);
    let inside = frame.inner(outside);
    Clear.render(outside, buffer);
    frame.render(outside, buffer);
    inside
}

/// Draws `text` on a card of its own size.
pub(crate) fn text_card(title: &str, text: Text, area: Rect, buffer: &mut Buffer) {
    let width = text.width().max(title.len() + 2) as u16;
    let inside = card(title, area, width, text.height() as u16 + 2, buffer);
    text.render(
        Rect { y: inside.y + 1, height: inside.height.saturating_sub(1), ..inside },
        buffer,
    );
}

pub(crate) fn notice_card(notice: &str, buffer: &mut Buffer) {
    let inside = card("Press Enter to go on", buffer.area, 64, 7, buffer);
    let text = format!("\n{}", common::text::printable(notice));
    Paragraph::new(text).wrap(Wrap { trim: true }).render(inside, buffer);
}

/// Says in the last rows of `area` what is wrong with the store.
pub(crate) fn draw_trouble(trouble: &Trouble, area: Rect, buffer: &mut Buffer) {
    let rows = Rect { x: area.x + 1, y: area.bottom() - 2, width: area.width - 2, height: 2 };
    Clear.render(rows, buffer);
    let told = Paragraph::new(trouble.to_string()).style(palette::PAGE).fg(palette::ALARM);
    told.wrap(Wrap { trim: true }).render(rows, buffer);
}
