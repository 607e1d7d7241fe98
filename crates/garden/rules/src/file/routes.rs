//! Checks that a file's levels hang together: the start, the doors, and the way to the hedgehog.

use common::{Cell, FindingId, Report, Severity};

use super::map::Map;
use super::runs::Run;
use crate::{Door, Ground, Obstacle, Tile, World};

pub(super) fn find_start(maps: &[Map], report: &mut Report) -> Option<Cell> {
    let mut start = None;
    for map in maps {
        for (cell, span) in map.cells_lettered(Tile::START) {
            if map.level != 1 {
                let message =
                    format!("level {} has a start (P), which belongs in level 1", map.level);
                let id = FindingId::new("misplaced-start").with(map.level);
                report.recurring(Severity::Error, id, message, span);
            } else if start.replace(cell).is_some() {
                let message = "level 1 has more than one start (P) for the gardener";
                report.recurring(Severity::Error, FindingId::new("extra-start"), message, span);
            }
        }
    }
    if let Some(first) = maps.first().filter(|map| map.level == 1 && start.is_none()) {
        report.error("level 1 has no start (P) for the gardener", first.key_span.clone());
    }
    start
}

pub(super) fn check_entrances(maps: &[Map], report: &mut Report) {
    for [map, next] in maps.array_windows() {
        let leads_on = next.level == map.level + 1 && map.runs().any(is_forward_door);
        if leads_on && !next.runs().any(is_back_door) {
            let message = format!(
                "level {} has no door back (<) to arrive by, but level {} has a door forward",
                next.level, map.level
            );
            report.error(message, next.key_span.clone());
        }
    }
}

/// `maps` are the levels of `world` as they were written.
pub(super) fn warn_of_dead_ends(world: &World, maps: &[Map], report: &mut Report) {
    let (first, last) = (&maps[0], &maps[maps.len() - 1]);
    for run in first.runs().filter(|run| is_back_door(run)) {
        let message = "this door leads nowhere: level 1 has no level before it";
        let id = FindingId::new("no-level-before");
        report.recurring(Severity::Warning, id, message, run.letter.span());
    }
    for run in last.runs().filter(|run| is_forward_door(run)) {
        let message = format!("this door leads nowhere: level {} is the last", last.level);
        let id = FindingId::new("no-level-after");
        report.recurring(Severity::Warning, id, message, run.letter.span());
    }

    let Some(obstacle) = world.obstacle() else { return };
    let span = match obstacle {
        Obstacle::NoHedgehog => None,
        Obstacle::HedgehogCutOff { level, cell } | Obstacle::CarrotCutOff { level, cell } => {
            maps[level - 1].span_of(cell)
        }
        Obstacle::NoWayOn { level } => maps[level - 1].key_span.clone(),
    };
    report.warning(format!("this world cannot be won: {obstacle}"), span);
}

fn is_forward_door(run: &Run) -> bool {
    run.tile.is_some_and(|tile| tile.ground.is_forward_door())
}

fn is_back_door(run: &Run) -> bool {
    run.tile == Some(Tile::plain(Ground::Door(Door::Back)))
}
