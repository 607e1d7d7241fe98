//! Draws the race's board. A square shows its stack from the bottom up, and its moves under that.

use race::{
    Column, Group, Player, Race, Rules, Square, SquareSet, Step, Track, Turn, Variant, Way,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use session::{Arrow, RaceRequest};

use crate::palette;

/// The board and the panel under it.
pub(super) const PAGE: Size = Size::new(78, 22);

const SQUARE: Size = Size::new(8, 2);
const MARGIN: u16 = 4;
const TALLEST_SHOWN: usize = 6;
const ADVICE: Style = Style::new().fg(palette::CREAM).bg(palette::PLUM).bold();

/// The column headings, the tracks, and a row of remarks.
pub(super) const HEIGHT: u16 = 1 + 6 * SQUARE.height + 1;

pub(super) struct Board<'a> {
    pub(super) race: &'a Race,
    /// Those on offer.
    pub(super) steps: &'a [Step],
    pub(super) selected: Option<Square>,
    /// The latest steps, which leave footprints.
    pub(super) trail: Turn,
    /// Steps that the coach points out.
    pub(super) advice: Turn,
    /// Steps that were made in the place of those.
    pub(super) mistake: Turn,
}

impl Board<'_> {
    /// Gives what can be clicked. A later spot lies over an earlier one.
    pub(super) fn draw(&self, page: Rect, buffer: &mut Buffer) -> Vec<(Rect, RaceRequest)> {
        let mut spots = Vec::new();
        let area_of = |square: Square| Rect {
            x: page.x + MARGIN + square.column().index() as u16 * SQUARE.width,
            y: page.y + 1 + square.track().index() as u16 * SQUARE.height,
            width: SQUARE.width,
            height: SQUARE.height,
        };
        let heading_of =
            |column| Rect { y: page.y, height: 1, ..area_of(Square::new(column, Track::ALL[0])) };
        for column in Column::ALL {
            let goal = if column == Column::GOAL { " goal" } else { "" };
            let heading = format!(" {}{goal}", column.letter()).fg(palette::FADED);
            heading.render(heading_of(column), buffer);
        }
        for track in Track::ALL {
            let label = match self.race.decision().roll() == Some(track) {
                true => Span::styled(format!(" {track}►"), palette::BUTTON),
                false => format!(" {track}").fg(palette::FADED),
            };
            buffer.set_span(page.x, area_of(Square::new(Column::START, track)).y, &label, MARGIN);
        }
        for square in SquareSet::ALL {
            self.draw_ground(square, area_of(square), buffer);
            self.draw_stack(square, area_of(square), buffer);
            spots.push((area_of(square), RaceRequest::Point { square }));
            self.draw_buttons(square, area_of(square), &mut spots, buffer);
        }
        for advised @ Arrow { step, .. } in Arrow::along(self.advice) {
            let area = area_of(step.from);
            buffer.set_string(area.x, area.y + 1, format!(" try {} ", arrow(step)), ADVICE);
            spots.push((Rect { y: area.y + 1, height: 1, ..area }, advised.request()));
        }
        for step in self.mistake.steps() {
            self.draw_mistake(step, area_of(step.from), buffer);
        }
        let x = heading_of(self.race.position().rearmost_column()).x;
        self.draw_remark(x, Rect { y: page.y + HEIGHT - 1, height: 1, ..page }, buffer);
        spots
    }

    /// Where both turns leave from one square, they share its row.
    fn draw_mistake(&self, step: Step, area: Rect, buffer: &mut Buffer) {
        let was = Style::new().fg(palette::INK).bg(palette::ALARM).bold();
        let label = match self.advice.steps().find(|advised| advised.from == step.from) {
            None => Line::styled(format!(" was {} ", arrow(step)), was),
            Some(advised) if advised == step => {
                Line::styled(format!(" both {} ", arrow(step)), ADVICE)
            }
            Some(advised) => Line::from(vec![
                Span::styled(format!("was{}", arrow(step)), was),
                Span::styled(format!("try{}", arrow(advised)), ADVICE),
            ]),
        };
        buffer.set_line(area.x, area.y + 1, &label, area.width);
    }

    fn draw_ground(&self, square: Square, area: Rect, buffer: &mut Buffer) {
        let shade = (square.column().index() + square.track().index()) % 2;
        let is_black = self.race.position().rules().black_fields().contains(square);
        let is_target =
            self.steps.iter().any(|step| Some(step.from) == self.selected && step.to == square);
        let (text, ground) = match () {
            () if is_black && is_target => (palette::STONE, palette::BARK),
            () if is_black && self.race.position().rules().chosen(Group::BlackFields).is_some() => {
                (palette::STONE, palette::MUD)
            }
            () if is_black => (palette::INK, palette::MUD),
            () if is_target => (palette::INK, palette::CREAM),
            () if square.column() == Column::GOAL => {
                (palette::BARK, [palette::STRAW, palette::SUN][shade])
            }
            () if self.race.decision().roll() == Some(square.track()) => {
                (palette::LEAF, palette::MOWN[shade])
            }
            () => (palette::LEAF, palette::LAWN[shade]),
        };
        let has_footprints = self.trail.steps().any(|step| step.from == square);
        let rows = match (is_black, has_footprints) {
            (true, _) => ["░░░░░░░░", black_field_label(self.race.position().rules())],
            (false, true) => ["        ", " :::   ·"],
            (false, false) => ["        ", "       ·"],
        };
        for (y, row) in (area.y..).zip(rows) {
            buffer.set_string(area.x, y, row, Style::new().fg(text).bg(ground));
        }
        if is_target {
            buffer.set_string(area.right() - 1, area.y + 1, "○", Style::new().bold());
        }
    }

    fn draw_stack(&self, square: Square, area: Rect, buffer: &mut Buffer) {
        let owners = self.race.position().board().owners(square);
        let Some((&top, covered)) = owners.split_last() else { return };
        let colour = palette::badge(top).bg.unwrap_or(Color::Reset);
        let shown = covered.iter().skip(owners.len().saturating_sub(TALLEST_SHOWN));
        let mut stack = Line::from_iter(shown.copied().map(badge));
        stack.extend(["▟".fg(colour), badge(top), "►".fg(colour)]);
        let indent = u16::from(owners.len() < TALLEST_SHOWN);
        buffer.set_line(area.x + indent, area.y, &stack, area.width - indent);
        let trapped = self.race.position().trapped_on(square);
        if trapped > 0 {
            let style = Style::new().fg(palette::ALARM).bg(palette::INK).bold();
            let label = if trapped < owners.len() { "^stuck " } else { " stuck " };
            buffer.set_string(area.x, area.y + 1, label, style);
        }
    }

    fn draw_buttons(
        &self,
        square: Square,
        area: Rect,
        spots: &mut Vec<(Rect, RaceRequest)>,
        buffer: &mut Buffer,
    ) {
        if self.steps.iter().all(|step| step.from != square) {
            return;
        }
        let is_selected = self.selected == Some(square);
        let style = if is_selected {
            palette::BUTTON
        } else {
            Style::new().fg(palette::SUN).bg(palette::HEDGE)
        };
        let y = area.y + 1;
        buffer.set_string(area.x, y, if is_selected { "[     ]" } else { "       " }, style);
        for &step in self.steps.iter().filter(|step| step.from == square) {
            let (at, reach) = match step.way() {
                Some(Way::Up) => (2, 0..3),
                Some(Way::Down) => (4, 4..7),
                _ => (3, 0..7),
            };
            buffer.set_string(area.x + at, y, arrow(step), style);
            let button = Rect::new(area.x + reach.start, y, reach.end - reach.start, 1);
            spots.push((button, RaceRequest::Choose { step: Some(step) }));
        }
    }

    /// Spells out a stack too tall for its square, or else marks the column at `x` as awaited.
    fn draw_remark(&self, x: u16, row: Rect, buffer: &mut Buffer) {
        let position = self.race.position();
        let is_tall = |&square: &Square| position.board().height(square) > TALLEST_SHOWN;
        let mut tall = Line::default().fg(palette::FADED);
        for square in position.board().occupied().filter(is_tall) {
            tall.push_span(format!("    {square} from the bottom: "));
            tall.extend(position.board().owners(square).into_iter().map(badge));
        }
        if tall.width() > 0 {
            tall.render(row, buffer);
        } else if !position.trapped().is_empty() {
            let remark = "▲ the stuck wait for these".fg(palette::ALARM);
            buffer.set_span(x + 1, row.y, &remark, row.right() - x);
        }
    }
}

fn black_field_label(rules: Rules) -> &'static str {
    match rules.chosen(Group::BlackFields) {
        Some(Variant::Ur) => "░ safe ░",
        Some(Variant::Trampoline) => "░ jump ░",
        Some(Variant::Shallow) => "░ dip  ░",
        Some(Variant::Concrete) => "░ wall ░",
        Some(Variant::Slide) => "░ back ░",
        Some(Variant::BlackHole) => "░ hole ░",
        _ => "░░░░░░░░",
    }
}

pub(super) fn badge(player: Player) -> Span<'static> {
    Span::styled(player.to_string(), palette::badge(player))
}

fn arrow(step: Step) -> &'static str {
    match step.way() {
        Some(Way::Up) => "↑",
        Some(Way::Down) => "↓",
        Some(Way::In) => "+",
        _ => "→",
    }
}
