//! A whole generated world, with its name.

use common::Sketch;
use garden::{Compression, Draft, Setting, World};

use crate::chance::Chance;
use crate::recipe::Recipe;
use crate::style::Style;
use crate::{Difficulty, level};

const PLANTS: [&str; 24] = [
    "Bluebell",
    "Bramble",
    "Buttercup",
    "Clover",
    "Cowslip",
    "Damson",
    "Elder",
    "Fennel",
    "Fern",
    "Foxglove",
    "Hawthorn",
    "Hazel",
    "Holly",
    "Ivy",
    "Larkspur",
    "Mallow",
    "Nettle",
    "Poppy",
    "Primrose",
    "Quince",
    "Rowan",
    "Sorrel",
    "Thistle",
    "Yarrow",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garden {
    title: String,
    draft: Draft,
}

impl Garden {
    pub fn generate(difficulty: Difficulty, seed: u64) -> Self {
        let mut garden = Self::lay_out(&Recipe::of(difficulty), difficulty.get().into(), seed);
        let command = format!("hedgerow garden generate --difficulty {difficulty} --seed {seed}");
        garden.draft.comments.push(format!("# {command}"));
        garden
    }

    /// The garden with this `number`, from 1, of an endless run. Each is harder than the last.
    pub fn of_run(seed: u64, number: u32) -> Self {
        let recipe = match Difficulty::ALL.into_iter().find(|one| u32::from(one.get()) >= number) {
            Some(difficulty) => Recipe::of(difficulty),
            None => Recipe::beyond_hardest(number - u32::from(Difficulty::HARDEST.get())),
        };
        Self::lay_out(&recipe, number, seed)
    }

    /// `Foxglove Orchard`
    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn to_file(&self) -> String {
        self.draft.to_file(Compression::Plain)
    }

    pub fn world(&self) -> World {
        World::read(self.to_file().as_bytes()).expect("a generated garden reads").value
    }

    /// `series` keeps the gardens of one seed from resembling each other.
    fn lay_out(recipe: &Recipe, series: u32, seed: u64) -> Self {
        let mut chance = Chance::new(seed ^ u64::from(series).reverse_bits());
        let styles = chance.shuffled(Style::ALL);
        let title = format!("{} {}", chance.pick(&PLANTS), styles[0].name());
        let levels = styles.into_iter().take(recipe.levels).enumerate().map(|(nth, style)| {
            let rows = level::lay_out(style, nth, recipe, &mut chance).rows();
            Sketch::new(&rows, Draft::BLANK).expect("a level is small")
        });
        let draft = Draft {
            levels: levels.collect(),
            settings: Setting::ALL.map(|setting| recipe.setting(setting).to_string()),
            other_keys: Vec::new(),
            comments: vec![format!("# {title}")],
        };
        Self { title, draft }
    }
}
