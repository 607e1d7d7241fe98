//! The race's variants on the command line, and `hedgerow hedgehogs variants`.

use clap::Args;
use race::{Group, Rules, Scoring, SquareSet, Variant};

use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::outside::BotOptions;

#[derive(Args)]
#[command(next_help_heading = "Variants")]
pub(super) struct RulesOptions {
    /// Play this variant; repeat it for several. `hedgerow hedgehogs variants` lists them
    #[arg(long = "variant", value_name = "NAME", value_delimiter = ',')]
    variants: Vec<Variant>,

    /// Choose the black fields, in columns b to h
    #[arg(long, value_name = "c1,e2")]
    black: Option<SquareSet>,
}

/// The options of the commands that play whole games.
#[derive(Args)]
pub(super) struct PlayOptions {
    /// Play a series: points:N or sets:N
    #[arg(long, value_name = "KIND:N", help_heading = "Variants")]
    pub(super) series: Option<Scoring>,

    #[command(flatten)]
    pub(super) rules: RulesOptions,

    #[command(flatten)]
    pub(super) bots: BotOptions,
}

impl RulesOptions {
    pub(super) fn rules(&self) -> Outcome<Rules> {
        Rules::new(&self.variants, self.black).map_err(|error| Failure::Usage(error.to_string()))
    }
}

pub(super) fn list() -> Outcome {
    let line = |name: &str, rule: &str| format!("  {name:<19}{rule}");
    let mut lines = vec!["Choose variants with --variant NAME, which may be repeated.".to_owned()];
    for group in Group::ALL {
        let how_many = if group.is_exclusive() { "one of" } else { "any of" };
        lines.push(format!("\n{}, {how_many}:", group.title()));
        lines.extend(group.variants().map(|variant| line(variant.name(), variant.rule())));
        if group == Group::Board {
            lines.push(line(
                "--black c1,e2",
                "The black fields are those you name, in columns b to h.",
            ));
        }
    }
    lines.push("\nSeries, one of:".to_owned());
    let series = [Scoring::Points(3), Scoring::Sets(2)];
    lines.extend(series.map(|scoring| line(&format!("--series {scoring}"), &scoring.rule())));
    Output::with(|output| output.line(lines.join("\n")))
}
