//! An objective's pieces in the world: their sprites, the marks on and over them, and the effects of their news.

use std::collections::BTreeMap;

use super::MoorScene;
use crate::art::{Art, SheetId};
use crate::content::moor::MoorRules;
use crate::content::objective::{PieceKind, PieceWork, StepSequel};
use crate::content::units::Length;
use crate::content::{FileError, Id};
use crate::raster::{Color, DrawList};
use crate::sim::Event;
use crate::sim::moor::{MissionRef, Piece, PieceNews, PieceState};
use crate::sim::skirmish::{Heading, Point};
use crate::view::canvas::ink;
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::feedback::Feedback;
use crate::view::pose::{AnimationPose, HOVERED, hit_flash};
use crate::view::shapes::Wash;
use crate::view::sheets::EffectSheets;
use crate::view::{iso, telegraph};

/// No piece, with its shadow, reaches further than this from its feet.
const REACH: i32 = 170;
const WALK_CYCLE: Length = Length::tiles(0.5);
const TICKS_PER_LOOP: u32 = 40;
const SPLINTERS: Color = Color::hex(0xa98049);
/// Pixels from a piece's door up to the pointer, or the meter, over it.
const OVERHEAD: i32 = 50;
/// What has been wrecked or put out smokes for this many ticks.
const SMOKES_FOR: u32 = 900;

/// Any but `idle` may be missing, and is then that.
#[derive(Debug, Clone, Copy)]
struct PiecePoses {
    idle: SheetId,
    walk: SheetId,
    shut: SheetId,
    active: SheetId,
    done: SheetId,
}

/// Only those of the objective in play.
#[derive(Debug, Clone)]
pub(super) struct MissionSheets {
    pub icon: SheetId,
    pieces: BTreeMap<Id, PiecePoses>,
}

impl PiecePoses {
    fn find(art: &Art, kind: &PieceKind) -> Result<Self, FileError> {
        let idle = art.sheet(&format!("{}/idle", kind.art))?;
        let or_idle = |pose: &str| {
            let name = format!("{}/{pose}", kind.art);
            if art.has(&name) { art.sheet(&name) } else { Ok(idle) }
        };
        Ok(Self {
            idle,
            walk: or_idle("walk")?,
            shut: or_idle("shut")?,
            active: or_idle("active")?,
            done: or_idle("done")?,
        })
    }
}

impl MissionSheets {
    pub fn find(art: &Art, mission: MissionRef) -> Result<Self, FileError> {
        let poses = |piece: &Piece| Ok((piece.kind.clone(), PiecePoses::find(art, mission.kind(piece))?));
        Ok(Self {
            icon: art.sheet(&mission.rules.objectives[mission.moor.outing.objective_id()].icon)?,
            pieces: mission.mission.pieces.iter().map(poses).collect::<Result<_, FileError>>()?,
        })
    }
}

/// Looks up the sheets of every objective, so that a missing one is known before it is needed.
pub(crate) fn find_objective_sheets(art: &Art, rules: &MoorRules) -> Result<(), FileError> {
    rules.objectives.values().try_for_each(|objective| art.sheet(&objective.icon).map(drop))?;
    rules.pieces.values().try_for_each(|kind| PiecePoses::find(art, kind).map(drop))
}

impl<'a> MoorScene<'a> {
    fn pieces_in_view(&self) -> impl Iterator<Item = (MissionRef<'a>, &'a Piece)> {
        let all = self.moor.mission(self.rules).into_iter();
        all.flat_map(|mission| mission.mission.pieces.iter().map(move |piece| (mission, piece)))
            .filter(|(_, piece)| self.projection.is_visible(self.projection.feet(&piece.body), REACH))
    }

    pub(super) fn add_pieces(&self, sprites: &mut SpriteQueue, art: &Art) {
        let Some(sheets) = self.mission_sheets else { return };
        for (mission, piece) in self.pieces_in_view() {
            let (poses, step, body) = (&sheets.pieces[&piece.kind], mission.step(piece), &piece.body);
            let is_led = matches!(step.then, Some(StepSequel::Lead { .. }));
            let sheet = match piece.state {
                PieceState::Done => poses.done,
                PieceState::Waiting if mission.is_shut(step) => poses.shut,
                PieceState::Waiting => poses.idle,
                PieceState::Active
                    if is_led && (piece.held.is_running() || !mission.is_travel_time(step)) =>
                {
                    poses.shut
                }
                PieceState::Active => poses.active,
            };
            let pose = match body.walking {
                true => AnimationPose::walking(poses.walk, body, WALK_CYCLE),
                false => AnimationPose::looping(
                    sheet,
                    self.moor.age.wrapping_add(body.at.x.unsigned_abs() >> 6),
                    TICKS_PER_LOOP,
                ),
            };
            let mut sprite = WorldSprite::new(pose.cell(art, body.facing), self.projection.feet(body));
            if body.flash.is_running() {
                sprite.paint = hit_flash(body, Color::WHITE, 0.5 * self.flash);
            } else if self.hovered_spot == Some(piece.door()) {
                sprite.paint = HOVERED;
            }
            sprites.add(sprite.with_role(Role::Neutral));
        }
    }

    /// A ring shows how near the monster must keep, or how far a watch sees.
    pub(super) fn draw_piece_rings(&self, list: &mut DrawList) {
        for (mission, piece) in self.pieces_in_view().filter(|(mission, _)| mission.is_underway()) {
            let kind = mission.kind(piece);
            let (centre, radius, color) =
                match (piece.state, mission.step(piece).then, kind.watch.and(kind.light)) {
                    (
                        PieceState::Active,
                        Some(StepSequel::Hold { within, .. } | StepSequel::Lead { within, .. }),
                        _,
                    ) => (piece.door(), within, ink::GOLD),
                    (PieceState::Waiting, _, Some(light)) if self.is_dark() => {
                        (piece.body.at, light.radius, ink::BRIGHT)
                    }
                    _ => continue,
                };
            Wash(color, 120).ring(list, self.projection.point(centre), iso::half_width(radius), 1.0);
        }
    }

    /// How battered each is, or how nearly seized, and a pointer over the one to see to.
    pub(super) fn draw_piece_marks(&self, list: &mut DrawList, art: &Art) {
        for (mission, piece) in self.pieces_in_view().filter(|(mission, _)| mission.is_underway()) {
            let (x, y) = self.projection.point(piece.door());
            let (lost, whole) = match (piece.state, mission.kind(piece).work, mission.step(piece).then) {
                (PieceState::Waiting, PieceWork::Blows(blows), _) => (piece.blows_taken.into(), blows.0),
                (PieceState::Waiting, PieceWork::Takes(takes), _) => {
                    (piece.used_for.0.cast_signed(), takes.0.cast_signed())
                }
                (PieceState::Active, _, Some(StepSequel::Lead { seized_in, .. })) => {
                    (piece.held.0.cast_signed(), seized_in.0.cast_signed())
                }
                _ => (0, 0),
            };
            if lost > 0 {
                telegraph::draw_health(list, (x, y - OVERHEAD + 8), (whole - lost).max(0), whole);
            } else if self.moor.fixture(piece.fixture).is_some()
                && mission.goal().is_some_and(|goal| goal.fixture == piece.fixture)
            {
                let (pointer, bob) =
                    (&art[self.sheets.fight.pointer], (self.moor.age / 8 % 6).cast_signed() - 3);
                let down = iso::facing(Heading::TO_VIEWER, pointer.facings());
                list.sprite(pointer.cell(down, 0).body, x, y - OVERHEAD - bob.abs());
            }
        }
    }
}

/// Splinters, smoke and shakes, and where the camera looks.
pub(super) fn show_news(
    feedback: &mut Feedback,
    mission: MissionRef,
    effect: &EffectSheets,
    events: &[Event],
) {
    let pieces = &mission.mission.pieces;
    let is_entrance = |piece: &&Piece| {
        piece.state == PieceState::Active
            && matches!(mission.step(piece).then, Some(StepSequel::Duel { .. }))
            && mission.quarry().is_none()
    };
    // What has lost the outing is shown, however far off it is.
    feedback.focus = mission.culprit().or_else(|| pieces.iter().find(is_entrance)).map(|piece| piece.body.at);
    let smoke = |feedback: &mut Feedback, at: Point, puffs: u16| {
        for puff in 0..puffs {
            let aside =
                Heading::from_degrees(137 * i32::from(puff)).times(Length::tiles(0.12) * i32::from(puff % 4));
            feedback.particles.play(effect.smoke, at + aside, 8.0 + 7.0 * f32::from(puff), 26 + 7 * puff);
        }
    };
    for piece in
        pieces.iter().filter(|piece| piece.state == PieceState::Done && mission.kind(piece).light.is_some())
    {
        if piece.state_time.0 < SMOKES_FOR && piece.state_time.0 % 45 == 44 {
            smoke(feedback, piece.door() + Heading::TO_VIEWER.times(piece.body.radius), 2);
        }
    }
    for event in events {
        let &Event::Piece { piece, news } = event else { continue };
        let (at, kind) = (pieces[piece].door(), mission.kind(&pieces[piece]));
        match news {
            PieceNews::Struck => {
                feedback.particles.spray(at, 20.0, SPLINTERS, 12);
                feedback.camera.shake(2.5);
            }
            PieceNews::Done if kind.light.is_some() => {
                feedback.particles.spray(at, 20.0, SPLINTERS, 30);
                feedback.particles.spray(at, 40.0, ink::DANGER, 24);
                smoke(feedback, at, 9);
                feedback.camera.shake(6.0);
            }
            PieceNews::Done | PieceNews::Began => feedback.particles.spray(at, 26.0, ink::GOLD, 20),
            PieceNews::Alarm | PieceNews::Grabbed => feedback.ring(at, Length::tiles(2.5), ink::DANGER),
            PieceNews::Entered => {
                feedback.ring(at, Length::tiles(3.0), ink::GOLD);
                feedback.camera.shake(7.0);
            }
            PieceNews::Retreated(from) => {
                smoke(feedback, from, 10);
                feedback.ring(from, Length::tiles(1.5), ink::BRIGHT);
            }
            PieceNews::Refused(_) | PieceNews::SetOut | PieceNews::Mended => {}
        }
    }
}
