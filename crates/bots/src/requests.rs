//! What each game asks and tells a bot.

use chase::{Chase, Direction, Sight};
use chase_players::{Skip, SquirrelAnswer, picture};
use common::Cell;
use race::{Player, Position, Rules, Track, Turn, Variant};

use crate::protocol::NEW_GAME;
use crate::{Bot, Fault, Problem};

impl Bot {
    pub fn new_chase(&self) {
        self.begin(NEW_GAME.to_owned());
    }

    pub fn ask_squirrel(&self, sight: &Sight) -> Result<SquirrelAnswer, Fault> {
        self.ask_squirrel_to_skip(sight, &[])
    }

    pub fn ask_squirrel_to_skip(
        &self,
        sight: &Sight,
        skips: &[Skip],
    ) -> Result<SquirrelAnswer, Fault> {
        let Sight { chase, cell, .. } = sight;
        let skips: String = skips.iter().map(|skip| format!("skip {skip}\n")).collect();
        let listed = |cells: Vec<Cell>| {
            cells.iter().map(|cell| format!(" {},{}", cell.row, cell.column)).collect::<String>()
        };
        let terriers = listed(chase.terriers().iter().map(|terrier| terrier.cell).collect());
        let squirrels =
            listed(chase.squirrels().iter().filter_map(|squirrel| squirrel.running_at()).collect());
        let (round, limit, board) = (chase.round(), chase.limit(), chase.scenery());
        let request = format!(
            "round {round} {limit}\nboard {} {}\n{}\nterriers{terriers}\nsquirrels{squirrels}\nsquirrel {} {}\n{skips}",
            board.height(),
            board.width(),
            picture(chase).join("\n"),
            cell.row,
            cell.column
        );
        self.ask(&request, |line| {
            let expected =
                "a direction such as UP_LEFT, with 'closest ROW COLUMN' after it if you like";
            SquirrelAnswer::read(line)
                .ok_or_else(|| Problem::Unreadable { line: line.to_owned(), expected })
        })
    }

    /// Plays a round of `chase`, and tells the bot when that is its first or its last.
    pub fn play_round(&self, chase: &mut Chase, choose: impl FnMut(&Sight) -> Direction) {
        if chase.round() == 0 {
            self.new_chase();
        }
        chase.play_round(choose);
        if chase.is_over() {
            self.chase_ended(chase);
        }
    }

    pub fn chase_ended(&self, chase: &Chase) {
        self.tell(&format!("result score={}", chase.summary().score));
    }

    /// A legal turn of a race that is not over, and the position after it. After a fault it is the first.
    pub fn race_turn(&self, position: &Position, roll: Option<Track>) -> (Turn, Position) {
        self.ask_racer(position, roll).unwrap_or_else(|_| legal_turns(position, roll)[0])
    }

    pub fn ask_racer(
        &self,
        position: &Position,
        roll: Option<Track>,
    ) -> Result<(Turn, Position), Fault> {
        let legal = legal_turns(position, roll);
        let written: Vec<String> = legal.iter().map(|(turn, _)| turn.to_string()).collect();
        let roll = roll.map(|roll| format!("roll {roll}\n")).unwrap_or_default();
        let request = format!("position {position}\n{roll}legal {}\n", written.join("; "));
        let chosen = self.ask(&request, |line| {
            let unreadable = Problem::Unreadable {
                line: line.to_owned(),
                expected: "a turn such as a3-a4 a4-b4",
            };
            let turn: Turn = line.parse().or(Err(unreadable))?;
            legal
                .iter()
                .position(|(other, _)| *other == turn)
                .ok_or_else(|| Problem::Illegal(line.to_owned()))
        });
        Ok(legal[chosen?])
    }

    pub fn new_race(&self, rules: Rules) {
        let own = rules.own_fields().map(|_| "black");
        let names: Vec<&str> = rules.variants().map(Variant::name).chain(own).collect();
        self.begin(match names.is_empty() {
            true => NEW_GAME.to_owned(),
            false => {
                format!("{NEW_GAME}\nvariant {}\nblack {}", names.join(" "), rules.black_fields())
            }
        });
    }

    /// A race that was given up has no winner, which is told as player 0.
    pub fn race_ended(&self, winner: Option<Player>) {
        self.tell(&format!("result winner={}", winner.map_or(0, Player::number)));
    }
}

fn legal_turns(position: &Position, roll: Option<Track>) -> Vec<(Turn, Position)> {
    let mut legal = Vec::new();
    position.for_each_turn(roll, |turn, after| legal.push((turn, *after)));
    legal
}
