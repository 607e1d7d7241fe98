//! Copies of one environment, stepped together.

use common::{Random, Stream};

use crate::environment::{Environment, Layout, Outcome};
use crate::prefetch::{Stage, prefetch};
use crate::{Observations, Outcomes};

/// In cells, of which each takes about 10 bytes.
const MOST_FOOTPRINT: usize = 400_000_000;
const MEMBER_FOOTPRINT: usize = 100;

#[derive(Clone)]
pub struct Batch {
    members: Vec<Member>,
    layout: Layout,
    /// An episode is truncated after so many steps.
    most_steps: usize,
    /// Whether the step after an episode's end begins the next.
    resets_itself: bool,
}

struct Member {
    environment: Box<dyn Environment>,
    /// Decides its episodes. It has none until its first reset.
    random: Option<Random>,
    steps: usize,
    has_ended: bool,
}

/// A call that fails has changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum BatchError {
    #[error("a batch of {size} needs {size} {what}, not {given}")]
    Count { what: &'static str, given: usize, size: usize },
    #[error("call reset() first")]
    NotBegun,
    #[error("{0}the episode has ended, so call reset()")]
    Ended(Prefix),
    #[error("{prefix}there is no action {action}; the actions are 0 to {last}")]
    NoSuchAction { prefix: Prefix, action: i64, last: usize },
    #[error("{0}{1}")]
    Refused(Prefix, String),
}

/// Says which member a message is about, where there are several.
type Prefix = String;

impl Batch {
    pub fn single(environment: impl Environment + 'static) -> Self {
        let layout = environment.layout();
        let environment = Box::new(environment);
        let member = Member { environment, random: None, steps: 0, has_ended: false };
        Self { members: vec![member], layout, most_steps: usize::MAX, resets_itself: false }
    }

    /// How many copies of its first member fit in a few gigabytes.
    pub fn most_copies(&self) -> usize {
        let each = self.members[0].environment.footprint() + self.layout.plane_values();
        (MOST_FOOTPRINT / (each + MEMBER_FOOTPRINT)).max(1)
    }

    /// A batch of `size` copies of its first member, which is at least 1.
    pub fn repeated(&self, size: usize, most_steps: usize, resets_itself: bool) -> Self {
        let members = vec![self.members[0].clone(); size];
        Self { members, layout: self.layout, most_steps, resets_itself }
    }

    pub fn layout(&self) -> Layout {
        self.layout
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    /// Begins an episode in each of the `chosen` members. One without a seed goes on with its
    /// generator, or at first with one from `fresh_seed`.
    pub fn reset(
        &mut self,
        seeds: &[Option<u64>],
        chosen: &[bool],
        mut fresh_seed: impl FnMut() -> u64,
    ) -> Result<Observations, BatchError> {
        self.check_count("seeds", seeds.len())?;
        self.check_count("values in reset_mask", chosen.len())?;
        if self.members[0].random.is_none() && chosen.contains(&false) {
            return Err(BatchError::NotBegun);
        }
        let mut observations = Observations::blank(&self.layout, self.size());
        for (nth, member) in self.members.iter_mut().enumerate() {
            if chosen[nth] {
                if seeds[nth].is_some() || member.random.is_none() {
                    let seed = seeds[nth].unwrap_or_else(&mut fresh_seed);
                    member.random = Some(Random::new(seed, Stream::Episodes));
                }
                member.reset();
            }
            member.environment.observe(observations.of(nth, &self.layout));
        }
        Ok(observations)
    }

    pub fn step(&mut self, actions: &[i64]) -> Result<(Observations, Outcomes), BatchError> {
        self.check_count("actions", actions.len())?;
        (0..actions.len()).try_for_each(|nth| self.check_action(nth, actions[nth]))?;

        let mut observations = Observations::blank(&self.layout, self.size());
        let mut outcomes = Outcomes::blank(self.size());
        for nth in 0..self.size() {
            self.prefetch_after(nth, actions);
            let member = &mut self.members[nth];
            if member.has_ended {
                member.reset();
            } else {
                outcomes.set(nth, member.step(actions[nth] as usize, self.most_steps));
            }
            // At once, while the processor still has this member at hand.
            member.environment.observe(observations.of(nth, &self.layout));
        }
        Ok((observations, outcomes))
    }

    /// The member with this index, once it has had an episode.
    pub fn member(&self, nth: usize) -> Result<&dyn Environment, BatchError> {
        let member = &self.members[nth];
        member.random.is_some().then_some(&*member.environment).ok_or(BatchError::NotBegun)
    }

    fn prefetch_after(&self, nth: usize, actions: &[i64]) {
        if let [_, _, near, _, further, _, furthest, ..] = &self.members[nth..] {
            prefetch(&*furthest.environment);
            further.environment.prefetch(Stage::First, actions[nth + 4] as usize);
            near.environment.prefetch(Stage::Second, actions[nth + 2] as usize);
        }
    }

    fn check_count(&self, what: &'static str, given: usize) -> Result<(), BatchError> {
        let size = self.size();
        (given == size).then_some(()).ok_or(BatchError::Count { what, given, size })
    }

    fn check_action(&self, nth: usize, action: i64) -> Result<(), BatchError> {
        let prefix =
            || if self.size() > 1 { format!("environment {nth}: ") } else { String::new() };
        let (environment, last) = (self.member(nth)?, self.layout.actions - 1);
        match usize::try_from(action).ok().filter(|&action| action <= last) {
            _ if self.members[nth].has_ended && self.resets_itself => Ok(()),
            _ if self.members[nth].has_ended => Err(BatchError::Ended(prefix())),
            None => Err(BatchError::NoSuchAction { prefix: prefix(), action, last }),
            Some(action) => match environment.refusal(action) {
                Some(reason) => Err(BatchError::Refused(prefix(), reason)),
                None => Ok(()),
            },
        }
    }
}

impl Member {
    fn reset(&mut self) {
        self.environment.reset(self.random.as_mut().expect("it has been seeded"));
        (self.steps, self.has_ended) = (0, false);
    }

    fn step(&mut self, action: usize, most_steps: usize) -> Outcome {
        let mut outcome = self.environment.step(action);
        self.steps += 1;
        outcome.is_truncated |= self.steps >= most_steps;
        self.has_ended = outcome.is_terminated || outcome.is_truncated;
        outcome
    }
}

impl Clone for Member {
    fn clone(&self) -> Self {
        Self { environment: self.environment.copy(), random: self.random.clone(), ..*self }
    }
}
