//! What an outing on the moor is for. An objective is a list of steps, and each step sets out pieces to be dealt with.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::moor::Flame;
use super::prop::PropKinds;
use super::units::{Count, Length, Percent, Points, Ticks, UpTo};
use super::{FileError, Files, Id};

pub const OBJECTIVES: &str = "data/moor/objectives.json";
pub const PIECES: &str = "data/moor/pieces.json";

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    /// The first act of the campaign that offers it.
    pub act: UpTo<3>,
    /// About how long it takes to win.
    pub minutes: UpTo<60>,
    /// A sheet of 20x20 pixels.
    pub icon: String,
    /// With none, it is won by living through the nights of `hunt.json`.
    pub plan: Option<ObjectivePlan>,
    /// Takes the plan's place when the outing is against a named captain.
    pub set_piece: Option<ObjectivePlan>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ObjectivePlan {
    /// What is left of the first day when it begins.
    pub daylight: Ticks,
    /// It is lost at this sunrise, counted from 1.
    pub deadline: Option<Count>,
    /// The size of waves, patrols and garrisons, in percent of the usual.
    pub knights: Percent,
    /// In the campaign, the offers of a mutation that winning brings.
    #[serde(default)]
    pub mutations: UpTo<6>,
    pub score: Points,
    /// The arrow leads through them in this order.
    pub steps: Vec<ObjectiveStep>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ObjectiveStep {
    pub id: Id,
    /// A key of `pieces.json`.
    pub piece: Id,
    pub count: UpTo<24>,
    /// Each piece stands as near to this far from `from` as the land allows.
    pub distance: Length,
    #[serde(default)]
    pub from: StepAnchor,
    /// The least distance from each to the earlier pieces of its kind.
    #[serde(default)]
    pub apart: Length,
    /// When its pieces can be worked on.
    #[serde(default)]
    pub hours: Hours,
    /// Nothing can be done until the steps before it are.
    #[serde(default)]
    pub locked: bool,
    /// The objective is won without it.
    #[serde(default)]
    pub optional: bool,
    /// The knights who stand by each piece.
    #[serde(default)]
    pub guards: UpTo<20>,
    /// The knights who come running when work on a piece begins.
    #[serde(default)]
    pub alarm: UpTo<20>,
    /// So many finished pieces are put right each morning, until the whole step is done.
    #[serde(default)]
    pub mended: Count,
    pub journey: Option<Journey>,
    /// What follows the work on a piece, before it counts as done.
    pub then: Option<StepSequel>,
}

/// What a step's `distance` is measured from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum StepAnchor {
    /// Where the monster begins.
    #[default]
    Start,
    /// The last piece of the step before.
    LastStep,
    /// The piece that was placed last, which makes a chain.
    LastPiece,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Hours {
    #[default]
    Any,
    Day,
    Night,
}

impl Hours {
    pub fn allow(self, is_dark: bool) -> bool {
        self == Self::Any || (self == Self::Night) == is_dark
    }
}

/// The step's pieces travel a road in file. If one that is not being led gets to the end, the objective is lost.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Journey {
    /// From one end of the road to the other, as the crow flies.
    pub distance: Length,
    /// The time on the move. The speed follows from it, so every seed gives as long.
    pub takes: Ticks,
    pub hours: Hours,
    /// Before this day the pieces neither move nor can be worked on.
    #[serde(default)]
    pub sets_out: Count,
    /// The prop at the end of the road.
    pub ends_at: Id,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum StepSequel {
    /// The monster must stay `within` reach for a time, while `dwarves` come out one by one.
    Hold { lasts: Ticks, within: Length, dwarves: UpTo<20>, raids: Raids },
    /// The captain comes out, and fights until he has this percent of his health left.
    Duel { retreats_at: UpTo<99>, escort: UpTo<20> },
    /// The piece makes its journey while the monster is `within` reach. It is lost if knights hold it for `seized_in`.
    Lead { within: Length, seized_in: Ticks, raids: Raids },
}

/// Bands of knights who make for a piece.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Raids {
    pub every: Ticks,
    pub knights: UpTo<20>,
}

/// Something that an objective sets on the moor.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PieceKind {
    /// The folder of its sheets, below `assets/`. It needs `idle`, and may have `walk`, `shut`, `active` and `done`.
    pub art: String,
    pub radius: Length,
    /// A prop that is put under it, to block the way.
    pub base: Option<Id>,
    /// The ground is cleared and trodden this far round it.
    #[serde(default)]
    pub yard: Length,
    /// It stands this far behind the middle of its yard.
    #[serde(default)]
    pub set_back: Length,
    /// These stand round the edge of the yard. The braziers are dark until the work is done, or until morning.
    #[serde(default)]
    pub banners: UpTo<16>,
    #[serde(default)]
    pub braziers: UpTo<16>,
    pub work: PieceWork,
    /// It shines until the piece is done.
    pub light: Option<Flame>,
    /// The knights who are called when the monster is seen in its light at night.
    pub watch: Option<Raids>,
    pub score: Points,
    pub sounds: PieceSounds,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PieceWork {
    /// It breaks after this many.
    Blows(Count),
    /// It must be used for this long, in as many goes as it takes.
    Takes(Ticks),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PieceSounds {
    /// For each blow, or as its use begins.
    pub work: Option<Id>,
    /// When the work is over.
    pub worked: Id,
    /// Now and then while it travels.
    pub travel: Option<Id>,
    /// When it raises the alarm, or knights lay hands on it.
    pub alarm: Option<Id>,
}

impl PieceSounds {
    pub fn all(&self) -> impl Iterator<Item = &Id> {
        [&self.work, &self.travel, &self.alarm].into_iter().flatten().chain([&self.worked])
    }
}

impl Objective {
    /// That of an outing which names none.
    pub const DEFAULT: &str = "dawn";

    pub fn plans(&self) -> impl Iterator<Item = &ObjectivePlan> {
        self.plan.iter().chain(&self.set_piece)
    }
}

impl ObjectivePlan {
    pub fn step(&self, id: &Id) -> Option<&ObjectiveStep> {
        self.steps.iter().find(|step| step.id == *id)
    }

    pub fn has_duel(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.then, Some(StepSequel::Duel { .. })))
    }

    fn fault(&self) -> Option<String> {
        if self.steps.iter().all(|step| step.optional) {
            return Some("there must be a step that is not optional".into());
        }
        if self.deadline.is_some_and(|sunrise| sunrise.0 == 0) {
            return Some("the first sunrise that a `deadline` can be is 1".into());
        }
        self.steps.iter().find_map(|step| Some(format!("the step `{}` {}", step.id, self.step_fault(step)?)))
    }

    fn step_fault(&self, step: &ObjectiveStep) -> Option<&'static str> {
        let sets_out = step.journey.as_ref().map_or(0, |journey| journey.sets_out.0);
        Some(match (step.then, &step.journey) {
            _ if step.count.0 == 0 => "has no pieces",
            _ if self.deadline.is_some_and(|last| sets_out > last.0) => "sets out after the deadline",
            (Some(StepSequel::Lead { .. }), None) => "leads a piece that has no journey",
            (Some(StepSequel::Duel { .. }), _) if step.count.0 > 1 => {
                "has a duel, and so can have only one piece"
            }
            (Some(StepSequel::Duel { .. } | StepSequel::Hold { .. }), Some(_)) => {
                "has a journey, and so can end only in leading"
            }
            _ => return None,
        })
    }
}

pub(super) fn load_pieces(files: &Files, props: &PropKinds) -> Result<BTreeMap<Id, PieceKind>, FileError> {
    let pieces: BTreeMap<Id, PieceKind> = files.json(PIECES)?;
    files.check_ids(PIECES, pieces.values().filter_map(|piece| piece.base.as_ref()), props, "prop")?;
    Ok(pieces)
}

pub(super) fn load(
    files: &Files,
    pieces: &BTreeMap<Id, PieceKind>,
    props: &PropKinds,
) -> Result<BTreeMap<Id, Objective>, FileError> {
    let objectives: BTreeMap<Id, Objective> = files.json(OBJECTIVES)?;
    files.check_ids(OBJECTIVES, [&Objective::DEFAULT.into()], &objectives, "objective")?;
    let steps = || objectives.values().flat_map(Objective::plans).flat_map(|plan| &plan.steps);
    files.check_ids(OBJECTIVES, steps().map(|step| &step.piece), pieces, "piece")?;
    let ends = steps().filter_map(|step| Some(&step.journey.as_ref()?.ends_at));
    files.check_ids(OBJECTIVES, ends, props, "prop")?;
    for (id, objective) in &objectives {
        let fault = match objective.plans().find_map(ObjectivePlan::fault) {
            None if objective.act.0 == 0 => Some("the first `act` is 1".into()),
            None if **id == *Objective::DEFAULT && objective.plans().next().is_some() => {
                Some("it can have no `plan`, because the prologue and the siege are played under it".into())
            }
            fault => fault,
        };
        fault.map_or(Ok(()), |fault| Err(files.error(OBJECTIVES, format!("{id}: {fault}"))))?;
    }
    Ok(objectives)
}
