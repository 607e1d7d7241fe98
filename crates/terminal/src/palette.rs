//! The colours, from the 256 that nearly every terminal has. None carries meaning on its own.

use race::Player;
use ratatui::style::{Color, Style};

pub(crate) const INK: Color = Color::Indexed(234);
pub(crate) const CREAM: Color = Color::Indexed(230);
pub(crate) const FADED: Color = Color::Indexed(144);
pub(crate) const SUN: Color = Color::Indexed(221);
pub(crate) const ALARM: Color = Color::Indexed(210);
pub(crate) const HEDGE: Color = Color::Indexed(22);
pub(crate) const LEAF: Color = Color::Indexed(28);
pub(crate) const SPROUT: Color = Color::Indexed(113);
pub(crate) const LAWN: [Color; 2] = [Color::Indexed(150), Color::Indexed(114)];
pub(crate) const MOWN: [Color; 2] = [Color::Indexed(193), Color::Indexed(192)];
pub(crate) const STRAW: Color = Color::Indexed(222);
pub(crate) const SOIL: Color = Color::Indexed(180);
pub(crate) const BARK: Color = Color::Indexed(94);
pub(crate) const MUD: Color = Color::Indexed(238);
pub(crate) const RED: Color = Color::Indexed(160);
pub(crate) const ORANGE: Color = Color::Indexed(166);
pub(crate) const BLUE: Color = Color::Indexed(26);
pub(crate) const PLUM: Color = Color::Indexed(91);
pub(crate) const STONE: Color = Color::Indexed(251);

pub(crate) const PAGE: Style = Style::new().fg(CREAM).bg(INK);
pub(crate) const BAR: Style = Style::new().fg(CREAM).bg(HEDGE);
pub(crate) const BUTTON: Style = Style::new().fg(INK).bg(SUN).bold();

/// A player's number on their colour.
pub(crate) fn badge(player: Player) -> Style {
    let (text, colour) = [
        (CREAM, RED),
        (CREAM, BLUE),
        (INK, Color::Indexed(214)),
        (CREAM, PLUM),
        (CREAM, Color::Indexed(30)),
        (INK, Color::Indexed(212)),
    ][player.index()];
    Style::new().fg(text).bg(colour).bold()
}
