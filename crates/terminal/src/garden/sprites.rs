//! The garden's pictures, and the legend that explains them.

use common::Cell;
use garden::{Bonus, Door, Ground, Heading, Species, Terrain};
use live::Score;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::palette::{
    BARK, BLUE, CREAM, FADED, HEDGE, INK, LAWN, LEAF, MUD, ORANGE, PLUM, RED, SOIL, STONE, STRAW,
    SUN,
};
use crate::widgets::{Sprite, Zoom, card};

const DIRT: Sprite = Sprite::new([" ~  ", "  ~ "], "~ ", [BARK; 2]).on(SOIL);
const FLOWERS: Sprite = Sprite::new(["*o*o", "\\||/"], "**", [SUN, CREAM]).on(PLUM);
const HEDGEHOG: Sprite = Sprite::new(["/MM\\", "MMo>"], "M>", [STRAW, CREAM]).on(BARK);
const LOCKED: Sprite = Sprite::new(["/--\\", "|##|"], "##", [CREAM; 2]).on(MUD);
const FORWARD: Sprite = Sprite::new(["/--\\", "|>>|"], ">>", [INK; 2]).on(STRAW);
const BACK: Sprite = Sprite::new(["/--\\", "|<<|"], "<<", [INK; 2]).on(STONE);

fn nest(species: Species) -> Sprite {
    match species {
        Species::Wasp => Sprite::new([" /\\ ", "(==)"], "n=", [MUD; 2]),
        Species::Hornet => Sprite::new(["/##\\", "(==)"], "N#", [RED; 2]),
    }
}

fn bonus(bonus: Bonus) -> Sprite {
    match bonus {
        Bonus::Carrots => Sprite::new(["w  w", "V  V"], "VV", [HEDGE, RED]),
        Bonus::Apple => Sprite::new(["  / ", " () "], "()", [LEAF, RED]),
        Bonus::Core => Sprite::new(["  , ", " )( "], ")(", [BARK; 2]),
        Bonus::Bomb => Sprite::new([" .* ", " [] "], "[]", [BLUE; 2]),
    }
}

pub(super) fn insect(species: Species, facing: Heading) -> Sprite {
    let faces_left = facing == Heading::Left;
    match (species, faces_left) {
        (Species::Wasp, true) => Sprite::new([" oo ", ":=->"], "w-", [INK; 2]).on(SUN),
        (Species::Wasp, false) => Sprite::new([" oo ", "<-=:"], "-w", [INK; 2]).on(SUN),
        (Species::Hornet, true) => Sprite::new(["\\OO/", "8##>"], "W=", [CREAM; 2]).on(ORANGE),
        (Species::Hornet, false) => Sprite::new(["\\OO/", "<##8"], "=W", [CREAM; 2]).on(ORANGE),
    }
}

pub(super) fn gardener(facing: Heading, is_stung: bool) -> Sprite {
    let (face, far) = match facing {
        Heading::Up => ("(  )", "P^"),
        Heading::Down => ("(oo)", "Pv"),
        Heading::Left => ("<o )", "<P"),
        Heading::Right => ("( o>", "P>"),
    };
    Sprite::new(["_/\\_", face], far, [SUN, CREAM]).on(if is_stung { RED } else { BLUE })
}

/// What lies on `cell`, from the bottom up.
pub(super) fn layers(terrain: &Terrain, cell: Cell) -> impl Iterator<Item = Sprite> {
    let tile = terrain.tiles()[cell];
    let ground = match tile.ground {
        Ground::Grass => None,
        Ground::Dirt => Some(DIRT),
        Ground::Tree => Some(Sprite::TREE),
        Ground::Flowers => Some(FLOWERS),
        Ground::Nest(species) => Some(nest(species)),
        Ground::Hedgehog => Some(HEDGEHOG),
        Ground::Door(Door::Locked) if !terrain.is_unlocked() => Some(LOCKED),
        Ground::Door(Door::Locked | Door::Forward) => Some(FORWARD),
        Ground::Door(Door::Back) => Some(BACK),
    };
    [Sprite::lawn(cell)].into_iter().chain(ground).chain(tile.bonus.map(bonus))
}

/// A step of a hint.
pub(super) fn arrow(heading: Heading) -> Sprite {
    let (near, far) = match heading {
        Heading::Up => ([" ↑↑ ", "    "], "↑ "),
        Heading::Down => (["    ", " ↓↓ "], "↓ "),
        Heading::Left => (["    ", " ←← "], "← "),
        Heading::Right => (["    ", " →→ "], "→ "),
    };
    Sprite::new(near, far, [INK; 2]).on(CREAM)
}

pub(super) fn stars(earned: u8) -> Span<'static> {
    let marks = (0..Score::MOST_STARS).map(|nth| if nth < earned { "★" } else { "☆" });
    marks.collect::<Vec<_>>().join(" ").fg(if earned > 0 { SUN } else { FADED })
}

/// A strip of garden, two rows high, to head a menu.
pub(super) fn draw_parade(area: Rect, buffer: &mut Buffer) {
    let parade = [
        (0, Sprite::TREE),
        (1, gardener(Heading::Right, false)),
        (3, bonus(Bonus::Carrots)),
        (5, bonus(Bonus::Apple)),
        (6, Sprite::TREE),
        (8, insect(Species::Wasp, Heading::Left)),
        (9, nest(Species::Wasp)),
        (11, FLOWERS),
        (13, HEDGEHOG),
        (15, Sprite::TREE),
    ];
    let width = Zoom::Near.cell_size().width;
    let lawn = (0..area.width / width).map(|nth| (nth, Sprite::lawn(Cell::new(0, nth.into()))));
    for (nth, sprite) in lawn.chain(parade) {
        sprite.draw(area.x + nth * width, area.y, Zoom::Near, buffer);
    }
}

pub(super) fn draw_legend(zoom: Zoom, area: Rect, buffer: &mut Buffer) {
    const WIDTH: u16 = 24;
    let entries = [
        (gardener(Heading::Down, false), "You", "Rest for energy"),
        (HEDGEHOG, "Hedgehog", "Reach it to win"),
        (DIRT, "Dirt", "Tires you more"),
        (Sprite::TREE, "Tree", "Blocks everyone"),
        (FLOWERS, "Flowers", "Only insects pass"),
        (bonus(Bonus::Carrots), "Carrots", "Pick them all"),
        (LOCKED, "Closed door", "Wants the carrots"),
        (FORWARD, "Door forward", "To the next level"),
        (BACK, "Door back", "To the one before"),
        (bonus(Bonus::Apple), "Apple", "Energy, and a cure"),
        (bonus(Bonus::Core), "Rotten core", "Makes you ill"),
        (bonus(Bonus::Bomb), "Bomb", "Wards off insects"),
        (nest(Species::Wasp), "Wasp nest", "Sends out wasps"),
        (insect(Species::Wasp, Heading::Right), "Wasp", "Stings once"),
        (nest(Species::Hornet), "Hornet nest", "Sends out hornets"),
        (insect(Species::Hornet, Heading::Right), "Hornet", "Stings twice"),
    ];
    let inside = card("Paused", area, 3 * WIDTH, 17, buffer);
    for (nth, (sprite, name, effect)) in (0..).zip(entries) {
        let (x, y) = (inside.x + nth / 6 * WIDTH, inside.y + nth % 6 * 3);
        sprite.on(sprite.backdrop.unwrap_or(LAWN[0])).draw(x, y, zoom, buffer);
        buffer.set_string(x + 5, y, name, Style::new().bold());
        buffer.set_string(x + 5, y + 1, effect, FADED);
    }
}
