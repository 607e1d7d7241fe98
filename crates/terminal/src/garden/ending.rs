//! The card that lies over a garden once it is won or lost.

use garden::Status;
use live::{LiveGarden, tell_time};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use session::{GardenController, GardenEnding, fragment_of_day};

use super::sprites;
use crate::palette;
use crate::widgets::text_card;

pub(super) fn draw(controller: &GardenController, page: Rect, buffer: &mut Buffer) {
    let play = controller.play();
    let time = tell_time(play.game().clock());
    let (title, outcome) = match play.game().status() {
        Status::Playing => return,
        Status::Won => ("You win", format!("The hedgehog is saved, after {time}.")),
        Status::Lost => ("Game over", "The hedgehog is still waiting.".to_owned()),
    };
    let mut text = Text::from(outcome).centered();
    if let Some((GardenEnding { rating, lines, next }, profile)) = controller.ending() {
        text.extend(
            rating
                .into_iter()
                .flat_map(|rating| [Line::default(), sprites::stars(rating.stars).into()]),
        );
        text.push_line("");
        text.extend(lines);
        text.push_line("");
        if let Some(day) = play.day().filter(|&day| profile.garden.best_of_day(day).is_some()) {
            let link = native::usual_link(&fragment_of_day(day));
            text.extend(
                [profile.garden.line_to_share(day), link].map(|line| line.fg(palette::SUN)),
            );
            text.push_line("");
        }
        let onward = play.next_world().map_or("the next garden", |world| world.title);
        text.extend(next.map(|_| format!("N goes on to {onward}.")));
    }
    let title = if play.is_demo() { "End of the demo" } else { title };
    text.push_line(format!("R {}, and Q leaves.", restarting(play)));
    text_card(title, text, page, buffer);
}

fn restarting(play: &LiveGarden) -> &'static str {
    match play.number_in_run() {
        _ if play.is_demo() => "lets you try",
        Some(_) => "starts a new run",
        None => "plays again",
    }
}
