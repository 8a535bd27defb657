//! Who runs a job against us, and how.

use std::time::Duration;

use crate::canvas::Canvas;
use crate::mix;
use crate::peer::{Draw, Peer, Staging, Way};
use crate::plan::Plan;
use crate::race::{Pace, Race, Runner};
use crate::roster::Roster;

/// The name of any entrant that uses more than one library.
const MIX: &str = "mix";

pub struct Entrant<'a> {
    pub name: &'static str,
    /// What it calls.
    pub way: String,
    peer: Option<&'a dyn Peer>,
    stages: Vec<Draw<'a>>,
    canvas: Canvas,
}

impl<'a> Entrant<'a> {
    fn new(name: &'static str, peer: Option<&'a dyn Peer>, way: Way<'a>, canvas: &Canvas) -> Self {
        Self { name, way: way.name.to_owned(), peer, stages: vec![way.draw], canvas: canvas.clone() }
    }

    /// Leaves what it drew on the canvas.
    pub fn show(&self) {
        self.peer.inspect(|peer| peer.show(&self.canvas));
    }
}

impl Runner for Entrant<'_> {
    fn start_from(&mut self, backdrop: &[u32]) {
        self.canvas.pixels().copy_from_slice(backdrop);
        self.peer.inspect(|peer| peer.begin(&self.canvas));
    }

    fn draw(&mut self, round: u32) {
        self.stages.iter_mut().for_each(|stage| stage(round));
        self.peer.inspect(|peer| peer.finish());
    }
}

/// Every way of every peer, for a job of one stage.
pub fn single<'a>(roster: &'a Roster, plan: &'a Plan, canvas: &Canvas) -> Vec<Entrant<'a>> {
    let mut entrants = Vec::new();
    for (name, peer) in roster.present() {
        entrants.extend(
            peer.ways(plan, canvas).into_iter().map(|way| Entrant::new(name, Some(peer), way, canvas)),
        );
    }
    let mixed = mix::ways(roster.libraries, plan, canvas);
    entrants.extend(mixed.into_iter().map(|way| Entrant::new(MIX, None, way, canvas)));
    entrants
}

/// A peer's way for one stage.
#[derive(Clone, Copy)]
struct Choice<'a> {
    name: &'static str,
    peer: &'a dyn Peer,
    way: usize,
}

/// For a job of several stages: each peer that can do them all, in its fastest ways, and the fastest mix of peers.
pub fn staged<'a>(roster: &'a Roster, stages: &'a [Plan], canvas: &Canvas, heat: &Heat) -> Vec<Entrant<'a>> {
    let rankings: Vec<_> = stages.iter().map(|plan| heat.rank(roster, plan, canvas)).collect();
    let chain = |name, peer, choices: Vec<Choice<'a>>| {
        let (mut ways, mut draws) = (Vec::new(), Vec::new());
        for (plan, choice) in stages.iter().zip(choices) {
            // Made anew, so that no entrant warms another's pictures.
            let way = choice.peer.ways(plan, canvas).into_iter().nth(choice.way)?;
            ways.push(format!("{}: {} ({})", plan.name(), choice.name, way.name));
            draws.push(way.draw);
        }
        Some(Entrant { name, way: ways.join("; "), peer, stages: draws, canvas: canvas.clone() })
    };
    let alone = |(name, peer): (&'static str, &'a dyn Peer)| {
        let choose = |ranking: &Vec<Choice<'a>>| match peer.staging() {
            Staging::Mixes => ranking.iter().find(|choice| choice.name == name).copied(),
            Staging::Alone => Some(Choice { name, peer, way: 0 }),
            Staging::Never => None,
        };
        chain(name, Some(peer), rankings.iter().map(choose).collect::<Option<_>>()?)
    };
    let fastest: Option<_> = rankings.iter().map(|ranking| ranking.first().copied()).collect();
    roster.present().filter_map(alone).chain(fastest.and_then(|choices| chain(MIX, None, choices))).collect()
}

/// A short race that picks the ways of one stage, at the pace of the job.
pub struct Heat<'a> {
    pub pace: Pace,
    pub backdrop: &'a [u32],
    /// How many different frames the job has.
    pub frames: u32,
}

impl Heat<'_> {
    /// The ways that can be mixed, fastest first.
    fn rank<'a>(&self, roster: &'a Roster, plan: &'a Plan, canvas: &Canvas) -> Vec<Choice<'a>> {
        let (mut choices, mut entrants) = (Vec::new(), Vec::new());
        for (name, peer) in roster.present().filter(|(_, peer)| peer.staging() == Staging::Mixes) {
            for (index, way) in peer.ways(plan, canvas).into_iter().enumerate() {
                choices.push(Choice { name, peer, way: index });
                entrants.push(Entrant::new(name, Some(peer), way, canvas));
            }
        }
        // SDL encodes a picture when it first draws it.
        for entrant in &mut entrants {
            (0..self.frames).for_each(|round| entrant.draw(round));
        }
        let length = Duration::from_millis(if self.pace == Pace::Cold { 2000 } else { 400 });
        let mut runners: Vec<_> = entrants.iter_mut().map(|entrant| entrant as &mut dyn Runner).collect();
        let times = Race { pace: self.pace, length, favoured: 0 }.times(&mut runners, self.backdrop);
        let mut ranking: Vec<_> = times.into_iter().zip(choices).collect();
        ranking.sort_by(|one, other| one.0.total_cmp(&other.0));
        ranking.into_iter().map(|(_, choice)| choice).collect()
    }
}
