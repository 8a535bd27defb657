//! The mine by touch. A block is far smaller than a finger, so a finger only drafts an order: the draft can be moved
//! and stretched, and its own button gives it. No gesture that moves the view can therefore give one.

use super::{MineButton, MineControls, order_at};
use crate::content::mine::BuildingPart;
use crate::raster::Rect;
use crate::sim::mine::{Cell, Mine, MineCommand, Tool};
use crate::view::input::{Action, FingerDrag, Input, Pinch, pixels_between};
use crate::view::mine::camera::{MineCamera, MineViewport, middle_of};
use crate::view::mine::hud::FortPage;
use crate::view::widgets::middle;

/// Two fingers change the zoom by a step once they have spread or closed by this ratio.
const PINCH_STEP: f32 = 1.4;
/// A view that is let go glides on as far as it would have moved in this many frames.
const GLIDE: f32 = 7.0;
const FASTEST_GLIDE: f32 = 40.0;
/// In pixels a tick: how fast the view follows a draft that is dragged to its edge.
const EDGE_SCROLL: f32 = 4.0;
/// The ticks for which an explanation outlasts the touch that asked for it.
const EXPLAINED_FOR: u32 = 300;

/// A draft's anchor and cursor.
type DraftEnds = (Cell, Cell);

/// What a dragging finger has hold of.
#[derive(Clone, Copy)]
enum FingerGrip {
    /// With its speed, in pixels a frame.
    View(f32, f32),
    Draft {
        grabbed: Cell,
        ends: DraftEnds,
        moves_anchor: bool,
        /// What a second finger brings back.
        before: Option<DraftEnds>,
    },
}

#[derive(Default)]
pub(in crate::view::mine) struct MineTouch {
    /// While the device is touch.
    pub finger: Option<i32>,
    /// The button or the block that is being explained, as pointing at it would with a mouse.
    pub explained: Option<MineButton>,
    pub inspected: Option<Cell>,
    explained_for: u32,
    grip: Option<FingerGrip>,
    /// The ratio by which two fingers have spread since the zoom last changed.
    spread: f32,
    scroll: (i32, i32),
}

impl MineTouch {
    /// Whether a finger has hold of the draft.
    pub fn is_drafting(&self) -> bool {
        matches!(self.grip, Some(FingerGrip::Draft { .. }))
    }

    fn explain(&mut self, button: Option<MineButton>, cell: Option<Cell>) {
        (self.explained, self.inspected, self.explained_for) = (button, cell, 0);
    }

    /// On a page, what is explained is also what is picked, so it stays.
    pub(super) fn tick(&mut self, camera: &mut MineCamera, has_page: bool) {
        self.explained_for += u32::from(!has_page);
        if self.explained_for > EXPLAINED_FOR {
            self.explain(None, None);
        }
        let step = EDGE_SCROLL / camera.side as f32;
        camera.aim = (camera.aim.0 + self.scroll.0 as f32 * step, camera.aim.1 + self.scroll.1 as f32 * step);
    }

    fn pinch(
        &mut self,
        Pinch { centre, pan, zoom, began }: Pinch,
        camera: &mut MineCamera,
        size: (i32, i32),
    ) {
        camera.drag((-pan.0, -pan.1));
        self.spread = if began { zoom } else { self.spread * zoom };
        let steps = i32::from(self.spread > PINCH_STEP) - i32::from(self.spread < PINCH_STEP.recip());
        if steps != 0 {
            camera.zoom(steps, (centre.0 - size.0 / 2, centre.1 - size.1 / 2));
            self.spread = 1.0;
        }
    }
}

impl MineControls {
    /// Forgets what a finger or the mouse had begun, once the other takes over.
    pub(super) fn follow_device(&mut self, finger: Option<i32>) {
        if finger.is_some() != self.touch.finger.is_some() {
            (self.touch, self.anchor, self.dragging) = (MineTouch::default(), None, None);
            (self.way, self.lean, self.on_buttons) = ((0, 0), (0.0, 0.0), false);
            self.page.take_if(|page| matches!(page, FortPage::Dwarves | FortPage::Dwarf));
        }
        self.touch.finger = finger;
    }

    /// The tool that a drag marks blocks with.
    pub fn marking_tool(&self) -> Option<Tool> {
        self.tool.filter(|_| self.aim.is_none())
    }

    pub fn draft(&self) -> Option<DraftEnds> {
        self.anchor.zip(self.cursor).filter(|_| self.touch.finger.is_some())
    }

    fn set_draft(&mut self, ends: Option<DraftEnds>) {
        (self.anchor, self.cursor) = ends.unzip();
    }

    /// The order that the draft stands for.
    pub(super) fn take_draft(&mut self) -> Option<MineCommand> {
        let (anchor, cursor) = self.anchor.take().zip(self.cursor)?;
        let marks = self.tool.map(|tool| MineCommand::Mark(tool, anchor, cursor));
        let aimed = self.aim.take().map(|aim| order_at(aim, cursor));
        aimed.or(marks).or(self.dwarf.map(|name| MineCommand::Direct(name, cursor)))
    }

    /// Returns the button that was pressed.
    pub(super) fn read_touches(
        &mut self,
        input: &Input,
        mine: &Mine,
        (camera, viewport): (&mut MineCamera, MineViewport),
    ) -> Option<MineButton> {
        let touches = input.touches();
        self.pans = true;
        self.set_draft(self.draft().filter(|_| !self.has_panel()));
        self.touch.scroll = (0, 0);
        match touches.drag() {
            Some(drag) => self.drag(drag, camera, viewport),
            None => self.touch.grip = None,
        }
        if let Some(pinch) = touches.pinch().filter(|pinch| !self.is_on_page(pinch.centre)) {
            self.touch.pinch(pinch, camera, viewport.size);
        }
        if let Some(at) = touches.long_held() {
            let button = self.buttons.hover(at).filter(|button| *button != MineButton::MoveDraft);
            let cell = Some(viewport.cell_at(at)).filter(|_| button.is_none() && !self.is_covered(at));
            self.touch.explain(button, cell);
        }
        let tapped = touches.tap().and_then(|at| self.tap(at, mine, (camera, viewport)));
        self.buttons.blur();
        touches.pressing().into_iter().for_each(|at| _ = self.buttons.hover(at));
        tapped.or(input.pressed(Action::Pause).then(|| self.on_pause()))
    }

    fn is_on_page(&self, at: (i32, i32)) -> bool {
        self.has_panel() && self.is_covered(at)
    }

    fn drag(&mut self, drag: FingerDrag, camera: &mut MineCamera, viewport: MineViewport) {
        if drag.began {
            self.touch.grip = self.grab(drag.start, viewport);
        }
        match self.touch.grip {
            Some(FingerGrip::View(right, down)) => {
                camera.drag((-drag.delta.0, -drag.delta.1));
                let eased =
                    |old: f32, new: i32| old.midpoint(new as f32).clamp(-FASTEST_GLIDE, FASTEST_GLIDE);
                let (right, down) = (eased(right, drag.delta.0), eased(down, drag.delta.1));
                self.touch.grip = Some(FingerGrip::View(right, down));
                if drag.ended && !drag.cancelled {
                    let glide = GLIDE / camera.side as f32;
                    camera.aim = (camera.aim.0 - right * glide, camera.aim.1 - down * glide);
                }
            }
            Some(FingerGrip::Draft { before, .. }) if drag.cancelled => self.set_draft(before),
            Some(FingerGrip::Draft { grabbed, ends: (anchor, cursor), moves_anchor, .. }) => {
                let now = viewport.cell_at(drag.at);
                let moved = |cell: Cell| cell.moved(now.x - grabbed.x, now.y - grabbed.y);
                self.set_draft(Some((if moves_anchor { moved(anchor) } else { anchor }, moved(cursor))));
                // The bar is about a finger high, so the lower edge lies further in.
                let (finger, (width, height)) = (self.touch.finger.unwrap_or(0), viewport.size);
                let inner = Rect::new(0, 0, width, height - finger / 2).inset(finger / 2);
                let beyond = |at: i32, first: i32, last: i32| i32::from(at > last) - i32::from(at < first);
                self.touch.scroll =
                    (beyond(drag.at.0, inner.x, inner.right()), beyond(drag.at.1, inner.y, inner.bottom()));
            }
            None => {}
        }
        self.touch.grip.take_if(|_| drag.ended);
    }

    fn grab(&mut self, at: (i32, i32), viewport: MineViewport) -> Option<FingerGrip> {
        let (grabbed, before) = (viewport.cell_at(at), self.draft());
        let (ends, moves_anchor) = match (self.buttons.hover(at), before) {
            (Some(MineButton::MoveDraft), Some(ends)) => (Some(ends), true),
            (Some(MineButton::StretchDraft), Some(ends)) => (Some(ends), false),
            (Some(_), _) => return None,
            _ if self.is_covered(at) => return None,
            _ if self.marking_tool().is_some() && !self.has_panel() => (Some((grabbed, grabbed)), false),
            _ => (None, false),
        };
        self.touch.explain(None, None);
        let draft = ends.map(|ends| FingerGrip::Draft { grabbed, ends, moves_anchor, before });
        draft.or(Some(FingerGrip::View(0.0, 0.0)))
    }

    fn tap(
        &mut self,
        at: (i32, i32),
        mine: &Mine,
        (camera, viewport): (&mut MineCamera, MineViewport),
    ) -> Option<MineButton> {
        let (explained, inspected) = (self.touch.explained, self.touch.inspected);
        self.touch.explain(None, None);
        let button = match self.buttons.hover(at) {
            None if self.is_covered(at) => return None,
            None if self.has_panel() => return Some(MineButton::Back),
            None | Some(MineButton::MoveDraft) => return self.tap_world(at, inspected, mine, viewport),
            Some(button) => button,
        };
        if let Some(spot) = self.mapped_spot(at, mine) {
            camera.aim = middle_of(spot);
            return None;
        }
        match button {
            // A second tap puts a tool down, and frees one finger to move the view.
            MineButton::Tool(Some(tool))
                if self.marking_tool() == Some(tool) && !matches!(tool, Tool::Build(_)) =>
            {
                self.touch.explain(Some(MineButton::Tool(None)), None);
                return Some(MineButton::Tool(None));
            }
            // The first tap on a ware tells of it, and each further one deals.
            MineButton::Command(MineCommand::Buy(_) | MineCommand::Sell(_)) => {
                self.touch.explain(Some(button), None);
                return explained.filter(|explained| *explained == button);
            }
            MineButton::Tool(_)
            | MineButton::Building(..)
            | MineButton::Good(_)
            | MineButton::Alert(_)
            | MineButton::StretchDraft => self.touch.explain(Some(button), None),
            _ => {}
        }
        Some(button)
    }

    fn tap_world(
        &mut self,
        at: (i32, i32),
        inspected: Option<Cell>,
        mine: &Mine,
        viewport: MineViewport,
    ) -> Option<MineButton> {
        let cell = viewport.cell_at(at);
        let is_ordering = self.tool.is_some() || self.aim.is_some();
        // With a dwarf picked, a tap just beside another is meant for the ground there.
        let reach = if self.dwarf.is_some() { viewport.side } else { self.touch.finger? / 2 };
        let others = mine.dwarves.iter().filter(|dwarf| !is_ordering && self.dwarf != Some(dwarf.name));
        let gaps = others.map(|dwarf| {
            (
                pixels_between(at, middle(viewport.rect(dwarf.body.at.above(), dwarf.body.at))) as i32,
                dwarf.name,
            )
        });
        let building = |cell: Cell| mine.building_at(cell).map(|(corner, _)| corner);
        if let Some((_, name)) = gaps.filter(|&(gap, _)| gap <= reach).min() {
            (self.dwarf, self.anchor) = (Some(name), None);
        } else if is_ordering || self.dwarf.is_some() {
            self.set_draft(Some((cell, cell)));
        } else if mine.ground.holds(cell, BuildingPart::Market) {
            return Some(MineButton::Page(FortPage::Trader));
        } else {
            // The first tap on a building tells of it, and the next works its switch.
            self.touch.explain(None, Some(cell));
            let is_again = building(cell).is_some() && inspected.and_then(building) == building(cell);
            return is_again.then_some(MineButton::Command(MineCommand::Switch(cell)));
        }
        None
    }
}
