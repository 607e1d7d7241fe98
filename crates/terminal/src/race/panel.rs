//! What stands under and over the race's board: the players, the die, the news, and the cards.

use common::words::counted;
use live::{LiveRace, TurnLog, Wording, tell_chance};
use race::{Player, Track};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use crate::palette;
use crate::widgets::text_card;

const RULES: &str = "\
Be the first to bring three of your four hedgehogs to the goal.

1. The die picks a track.
2. You may sidestep one of your own hedgehogs up or down.
3. You must advance a hedgehog on the rolled track, even a rival's.

Only the top hedgehog of a stack can move. A stack on a black field
is stuck until no hedgehog at all is in an earlier column.";

const KEYS: &str = "H gives a hint, and C shows who is winning. Any key goes on.";

pub(super) fn draw(
    game: &LiveRace,
    latest_two: &[TurnLog],
    shows_chances: bool,
    area: Rect,
    buffer: &mut Buffer,
) {
    players(game, shows_chances)
        .render(Rect { x: area.x + 3, width: area.width - 3, ..area }, buffer);
    if let Some(roll) = latest_two.last().and_then(|latest| latest.roll) {
        draw_die(roll, area.x + 2, area.y + 2, buffer);
    }

    if let Some(lesson) = game.lesson() {
        let told = Paragraph::new(lesson.text).fg(palette::SPROUT).wrap(Wrap { trim: true });
        return told.render(Rect::new(area.x + 11, area.y + 2, area.width - 11, 4), buffer);
    }
    let mut y = 2;
    for (nth, turn) in latest_two.iter().enumerate() {
        let colour = if nth + 1 == latest_two.len() { palette::CREAM } else { palette::FADED };
        let told = Paragraph::new(game.tell_turn(turn)).fg(colour).wrap(Wrap { trim: true });
        told.render(Rect::new(area.x + 11, area.y + y, area.width - 11, 2), buffer);
        y += 2;
    }
}

/// The last two rows of `page`.
pub(super) fn draw_prompt(game: &LiveRace, notice: Span, page: Rect, buffer: &mut Buffer) {
    let lines = vec![prompt(game), notice.into()];
    Text::from(lines).render(Rect::new(page.x + 2, page.bottom() - 2, page.width - 2, 2), buffer);
}

pub(super) fn chip(player: Player) -> Span<'static> {
    Span::styled(format!(" {player} "), palette::badge(player))
}

/// Each player with a dot for each hedgehog in the goal, and a pointer at the mover.
fn players(game: &LiveRace, shows_chances: bool) -> Line<'static> {
    let (position, chances) = (game.race().position(), shows_chances.then(|| game.chances()));
    let spans = position.players().iter().flat_map(|player| {
        let is_mover = player == position.mover() && position.winner().is_none();
        let home = position.in_goal(player);
        let dots =
            "●".repeat(home) + &"○".repeat(position.rules().needed_to_win().saturating_sub(home));
        let chance = chances.map(|chances| tell_chance(chances[player])).unwrap_or_default();
        [
            if is_mover { "►" } else { " " }.fg(palette::SUN),
            chip(player),
            format!(" {dots}{chance:>4}").into(),
        ]
    });
    Line::from_iter(spans)
}

fn prompt(game: &LiveRace) -> Line<'static> {
    let position = game.race().position();
    let player = position.winner().unwrap_or(position.mover());
    Line::from(vec![chip(player), format!(" {}", game.prompt()).fg(palette::SUN).bold()])
}

fn draw_die(roll: Track, x: u16, y: u16, buffer: &mut Buffer) {
    let faces = [
        ["       ", "   ●   ", "       "],
        ["     ● ", "       ", " ●     "],
        ["     ● ", "   ●   ", " ●     "],
        [" ●   ● ", "       ", " ●   ● "],
        [" ●   ● ", "   ●   ", " ●   ● "],
        [" ●   ● ", " ●   ● ", " ●   ● "],
    ];
    for (y, row) in (y..).zip(faces[roll.index()]) {
        buffer.set_string(x, y, row, Style::new().fg(palette::CREAM).bg(palette::INK).reversed());
    }
}

/// For the title bar: the turn, and the series or the variants.
pub(super) fn progress(game: &LiveRace) -> String {
    let turn = format!("Turn {}", game.turn_number());
    let names: Vec<String> =
        game.rules_in_force(Wording::Notation).into_iter().map(|(name, _)| name).collect();
    let variants = Some(names.join(", ")).filter(|told| told.len() <= 30);
    let series = game.tell_game_of_series();
    match series.or(variants).unwrap_or_else(|| counted(names.len(), "variant")).as_str() {
        "" => turn,
        setting => format!("{setting} · {turn}"),
    }
}

pub(super) fn draw_rules(game: &LiveRace, area: Rect, buffer: &mut Buffer) {
    let mut text = Text::from(RULES);
    for (nth, (_, rule)) in game.rules_in_force(Wording::Notation).into_iter().enumerate() {
        text.extend((nth == 0).then(|| Line::from("But in this race:").bold()));
        text.push_line(common::text::label(&rule, 70).fg(palette::SUN));
    }
    text.extend(["", KEYS].map(Line::from));
    text_card("How to play", text, area, buffer);
}

pub(super) fn draw_ranking(game: &LiveRace, area: Rect, buffer: &mut Buffer) {
    let lines = game.places().into_iter().map(|(place, player)| {
        let result = format!(" {}", game.tell_standing(player));
        Line::from(vec![format!("{place}. ").into(), chip(player), result.into()])
    });
    let series = game.tell_game_of_series().map(|told| Line::from(told).fg(palette::SUN));
    let title = game.tell_series_end().unwrap_or_else(|| game.verdict());
    text_card(&title, Text::from_iter(lines.chain(series)), area, buffer);
}
