//! Dates, their gardens, and streaks.

use live::{Day, LiveGarden, PlayerName, Progress, Score};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn having_won(days: &[&str]) -> Progress {
    let bests = days.iter().map(|&day| (day.to_owned(), Score { stars: 2, ms: 41_500 }));
    Progress { player: PlayerName::default(), bests: bests.collect(), longest_run: 0 }
}

#[test]
fn a_date_is_written_in_one_way() {
    assert_eq!(day("2028-02-29").in_words(), "29 February 2028");
    for text in [
        "2027-02-29",
        "2026-1-5",
        "30-12-2026",
        "2026/12/30",
        "2026-12-30 ",
        "2026-+1-05",
        "202é-12-30",
        "",
    ] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn a_days_garden_never_changes_and_is_harder_towards_sunday() {
    let week = (21..=27).map(|number| day(&format!("2026-12-{number}")).difficulty().get());
    assert_eq!(Vec::from_iter(week), [1, 2, 2, 3, 3, 4, 4]);
    let play = LiveGarden::of_day(day("2026-12-30"));
    assert_eq!((play.title(), play.par()), ("Ivy Maze (30 December)", Some(199)));
    assert_eq!(play.again(99), play);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let progress = having_won(&["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"]);
    let todays = ["2026-12-29", "2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"];
    assert_eq!(todays.map(|today| progress.streak(day(today))), [1, 3, 3, 3, 0]);
}

#[test]
fn the_line_to_share_tells_the_stars_the_time_and_the_streak() {
    let progress = having_won(&["2026-12-29", "2026-12-30"]);
    assert_eq!(
        ["2026-12-29", "2026-12-30", "2026-12-31"].map(|date| progress.line_to_share(day(date))),
        [
            "Hedgerow, 29 December 2026: ★★☆ in 0:41.",
            "Hedgerow, 30 December 2026: ★★☆ in 0:41, 2 days in a row.",
            "Hedgerow, 31 December 2026: can you save the hedgehog?"
        ]
    );
}
