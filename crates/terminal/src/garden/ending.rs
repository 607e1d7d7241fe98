//! The card that lies over a garden once it is won or lost.

use garden::Status;
use live::{LiveGarden, tell_time};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use session::{Profile, Storage};

use super::sprites;
use crate::widgets::text_card;

pub(super) fn draw(play: &LiveGarden, storage: &dyn Storage, page: Rect, buffer: &mut Buffer) {
    let time = tell_time(play.game().clock());
    let (title, outcome) = match play.game().status() {
        Status::Playing => return,
        Status::Won => ("You win", format!("The hedgehog is saved, after {time}.")),
        Status::Lost => ("Game over", "The hedgehog is still waiting.".to_owned()),
    };
    let mut text = Text::from(outcome).centered();
    if let Some(victory) = play.victory() {
        text.extend([Line::default(), sprites::stars(victory.score.stars).into(), Line::default()]);
        text.extend(victory.tell(&Profile::of(victory.player.clone(), storage).garden));
        text.push_line("");
        text.extend(victory.next_world.map(|next| format!("N goes on to {}.", next.title)));
    }
    let (title, again) = match play.is_demo() {
        true => ("End of the demo", "R lets you try"),
        false => (title, "R plays again"),
    };
    text.push_line(format!("{again}, and Q leaves."));
    text_card(title, text, page, buffer);
}
