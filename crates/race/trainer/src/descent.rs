//! Gradient descent on the cross-entropy between the network's chances and better ones.

use common::Random;
use race::{Player, Position};
use race_players::Chances;
use race_players::evaluator::{
    FIRST, FIRST_ONE, Fact, Facts, GAME_FACTS, HEADS_A_FAMILY, Head, NO_FACT, Network,
    PLAYER_FACTS, PlayerRows, Row, SECOND, Terrain, for_each_active, head_for, rule_facts,
    vectorised,
};

type Units = Row<f32, FIRST>;

/// The largest weight that a byte holds.
const LIMIT: f32 = i8::MAX as f32 / FIRST_ONE;

/// A network whose first layer is still in floats.
pub(crate) struct Learner {
    network: Network<f32>,
    player_usage: Usage,
    game_usage: Usage,
    positions: f64,
}

/// How often each fact has held. The rarer it is, the larger the steps that its weights take.
struct Usage {
    counts: Vec<f64>,
    steps: Vec<f32>,
}

/// What the layers make of one position, for each player.
struct Activations {
    first: [Units; Player::MOST],
    second: [Row<f32, SECOND>; Player::MOST],
    chances: Chances,
}

impl Usage {
    fn new(facts: usize) -> Self {
        Self { counts: vec![0.0; facts], steps: vec![1.0; facts] }
    }

    fn update_steps(&mut self, positions: f64, factor: f64) {
        for (step, count) in self.steps.iter_mut().zip(&self.counts) {
            *step = (factor / (count / positions + 0.003).sqrt()) as f32;
        }
    }
}

impl Learner {
    /// It starts from small random weights, with all heads alike.
    pub(crate) fn new(random: &mut Random) -> Self {
        let mut network = Network::<f32>::blank();
        let mut fill = |row: &mut [f32], reach: f32| {
            row.fill_with(|| reach * (random.below(2001) as f32 / 1000.0 - 1.0));
        };
        for rows in &mut network.player_facts[usize::from(NO_FACT) + 1..] {
            fill(&mut rows.own.0, 0.02);
            fill(&mut rows.all.0, 0.02);
        }
        let mut head = network.heads[0].clone();
        head.rows.iter_mut().for_each(|row| fill(&mut row.0, 0.2));
        fill(&mut head.output.0, 0.3);
        network.heads.fill(head);
        let (player_usage, game_usage) = (Usage::new(PLAYER_FACTS), Usage::new(GAME_FACTS));
        Self { network, player_usage, game_usage, positions: 0.0 }
    }

    /// The network as it plays.
    pub(crate) fn rounded(&self) -> Network {
        let round = |row: &Units| Row(row.0.map(|it| (it * FIRST_ONE).round_ties_even() as i8));
        let round_both =
            |rows: &PlayerRows<f32>| PlayerRows { own: round(&rows.own), all: round(&rows.all) };
        Network {
            player_facts: self.network.player_facts.iter().map(round_both).collect(),
            game_facts: self.network.game_facts.iter().map(round).collect(),
            heads: self.network.heads.clone(),
        }
    }

    /// Gives the heads of the standard game to all rules.
    pub(crate) fn share_heads(&mut self) {
        let (standard, others) = self.network.heads.split_at_mut(HEADS_A_FAMILY);
        others.chunks_mut(HEADS_A_FAMILY).for_each(|family| family.clone_from_slice(standard));
    }

    /// Takes the share `decay` off the first layer's weights, and keeps them within a byte's reach.
    pub(crate) fn end_batch(&mut self, decay: f32) {
        let Network { player_facts, game_facts, .. } = &mut self.network;
        let of_players = player_facts.iter_mut().flat_map(|rows| [&mut rows.own, &mut rows.all]);
        for row in of_players.chain(game_facts) {
            row.0 = row.0.map(|weight| (weight * (1.0 - decay)).clamp(-LIMIT, LIMIT));
        }
        self.player_usage.update_steps(self.positions, 1.8);
        self.game_usage.update_steps(self.positions, 0.9);
    }

    /// Moves the network's chances for `position` towards `target`.
    pub(crate) fn learn(
        &mut self,
        position: &Position,
        terrain: &Terrain,
        target: Chances,
        rate: f32,
    ) {
        vectorised(
            #[inline(always)]
            || {
                let facts = Facts::of(position, terrain);
                let activations = self.forward(position, terrain, &facts);
                self.backward(
                    position,
                    terrain,
                    &facts,
                    &activations,
                    target - activations.chances,
                    rate,
                );
            },
        );
        self.positions += 1.0;
    }

    /// What the `Evaluator` does in whole numbers.
    #[inline(always)]
    fn forward(&self, position: &Position, terrain: &Terrain, facts: &Facts) -> Activations {
        let (players, network) = (position.players(), &self.network);
        let (mut first, mut all) = ([Units::default(); Player::MOST], Units::default());
        for player in players.iter() {
            for fact in rows_of(&facts.players[player.index()]) {
                first[player.index()].add_scaled(&network.player_facts[fact].own, 1.0);
                all.add_scaled(&network.player_facts[fact].all, 1.0 / players.get() as f32);
            }
        }
        for fact in game_rows(position, facts) {
            all.add_scaled(&network.game_facts[fact], 1.0);
        }
        let (mut second, mut scores) = ([Row::default(); Player::MOST], [0.0; Player::MOST]);
        for player in players.iter() {
            let (nth, head) = (player.index(), &network.heads[head_for(player, position, terrain)]);
            first[nth].add_scaled(&all, 1.0);
            second[nth] = head.second(&first[nth], 1.0);
            scores[nth] = second[nth].dot(&head.output);
        }
        Activations { first, second, chances: Chances::from_scores(&scores[..players.get()]) }
    }

    #[inline(always)]
    fn backward(
        &mut self,
        position: &Position,
        terrain: &Terrain,
        facts: &Facts,
        activations: &Activations,
        errors: Chances,
        rate: f32,
    ) {
        let Self { network, player_usage, game_usage, .. } = self;
        let (players, mut all_blame) = (position.players(), Units::default());
        for player in players.iter() {
            let (nth, head) =
                (player.index(), &mut network.heads[head_for(player, position, terrain)]);
            let blame = correct(
                head,
                &activations.first[nth],
                &activations.second[nth],
                errors[player],
                rate,
            );
            for fact in rows_of(&facts.players[nth]) {
                player_usage.counts[fact] += 1.0 / players.get() as f64;
                network.player_facts[fact].own.add_scaled(&blame, rate * player_usage.steps[fact]);
            }
            all_blame.add_scaled(&blame, 1.0);
        }
        for fact in rows_of(facts.players[..players.get()].as_flattened()) {
            network.player_facts[fact].all.add_scaled(&all_blame, rate * player_usage.steps[fact]);
        }
        for fact in game_rows(position, facts) {
            game_usage.counts[fact] += 1.0;
            network.game_facts[fact].add_scaled(&all_blame, rate * game_usage.steps[fact]);
        }
    }
}

#[inline(always)]
fn rows_of(facts: &[Fact]) -> impl Iterator<Item = usize> {
    facts.iter().filter(|&&fact| fact != NO_FACT).map(|&fact| fact.into())
}

#[inline(always)]
fn game_rows(position: &Position, facts: &Facts) -> impl Iterator<Item = usize> {
    rule_facts(position.rules()).chain([facts.game]).map(usize::from)
}

/// Corrects `head` for the `error` of its score, and returns that of the `first` layer.
#[inline(always)]
fn correct(
    head: &mut Head,
    first: &Units,
    second: &Row<f32, SECOND>,
    error: f32,
    rate: f32,
) -> Units {
    let mut errors = Row::<f32, SECOND>::default();
    for unit in 0..SECOND {
        errors.0[unit] = if second.0[unit] > 0.0 { head.output.0[unit] * error } else { 0.0 };
    }
    head.output.add_scaled(second, rate * error);
    head.bias.add_scaled(&errors, rate);
    let mut blame = Units::default();
    for_each_active(
        first,
        #[inline(always)]
        |unit, activation| {
            blame.0[unit] = head.rows[unit].dot(&errors);
            head.rows[unit].add_scaled(&errors, rate * activation);
        },
    );
    blame
}
