//! Adapts a drawn screen to the terminal, so that no screen has to think about it.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub colour: bool,
    pub ascii: bool,
}

impl Look {
    pub(crate) fn apply(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.colour {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            if self.ascii && !cell.symbol().is_ascii() {
                cell.set_char(in_ascii(cell.symbol()));
            }
        }
    }
}

fn in_ascii(symbol: &str) -> char {
    match symbol {
        "─" => '-',
        "│" => '|',
        "╭" | "╮" | "╰" | "╯" => '+',
        "↑" | "▲" => '^',
        "↓" => 'v',
        "←" => '<',
        "→" | "►" => '>',
        "▟" => '(',
        "█" | "░" | "▇" => '#',
        "▅" | "▆" => '=',
        "▃" | "▄" => '-',
        "▁" | "▂" => '_',
        "●" | "★" => '*',
        "○" | "·" | "☆" => '.',
        "×" => 'x',
        _ => '?',
    }
}
