//! What each button does, whichever device pressed it.

use super::{MineAim, MineButton, MineControls, trouble};
use crate::sim::Command;
use crate::sim::mine::{Cell, Mine, MineAlert, MineCommand, Tool};
use crate::view::mine::camera::{MAX_ZOOM, MineCamera, MineViewport, ZOOMS, middle_of};
use crate::view::mine::hud::{CARD, FortPage};

/// The ticks for which a spot that the view has jumped to is marked.
const BEACON: u8 = 90;

impl MineControls {
    /// Brings the view and the cursor to a spot, near enough to see what is there.
    fn go_to(&mut self, spot: Cell, camera: &mut MineCamera) {
        self.close_panels();
        (self.on_buttons, self.anchor, self.beacon) = (false, None, Some((spot, BEACON)));
        self.cursor = Some(spot).filter(|_| !self.pans).or(self.cursor);
        camera.side = MAX_ZOOM;
        // A dwarf's card hides the foot of the frame.
        camera.aim = middle_of(spot.moved(0, if self.dwarf.is_some() { CARD.1 / MAX_ZOOM / 2 } else { 0 }));
    }

    pub(super) fn activate(
        &mut self,
        button: MineButton,
        mine: &Mine,
        (camera, viewport): (&mut MineCamera, MineViewport),
        commands: &mut Vec<Command>,
    ) -> bool {
        let is_in_view =
            |spot: Cell| viewport.side == MAX_ZOOM && viewport.visible().inset(5).contains(spot.x, spot.y);
        match button {
            MineButton::Tool(tool) => {
                // The hammer opens the things to build, and puts them away again.
                let chooses = matches!(tool, Some(Tool::Build(_))) && self.page != Some(FortPage::Builds);
                (self.tool, self.anchor, self.aim, self.dwarf) = (tool, None, None, None);
                self.open(chooses.then_some(FortPage::Builds));
            }
            MineButton::Building(_, false) => {}
            MineButton::Building(building, true) => {
                (self.tool, self.building) = (Some(Tool::Build(building)), building);
                self.open(None);
            }
            MineButton::Command(command) => {
                if command == MineCommand::Alarm(true) && !is_in_view(mine.rally_point()) {
                    self.go_to(mine.rally_point(), camera);
                }
                commands.push(Command::MineCommand(command));
            }
            MineButton::Aim(aim) => {
                self.close_panels();
                (self.aim, self.anchor, self.dwarf, self.on_buttons) =
                    (Some(aim).filter(|_| self.aim != Some(aim)), None, None, false);
                self.tool.take_if(|tool| *tool != Tool::Dig);
                // A cursor is too slow to chase a raid with.
                let enemy = trouble(mine)
                    .filter(|&spot| self.aim == Some(MineAim::Monster) && (!self.pans || !is_in_view(spot)));
                enemy.into_iter().for_each(|spot| self.go_to(spot, camera));
            }
            MineButton::Log => {
                let was_open = self.log_page.is_some();
                self.close_panels();
                (self.log_page, self.on_buttons) = ((!was_open).then_some(0), !was_open && !self.pans);
                self.buttons.blur();
            }
            MineButton::LogPage(page) => self.log_page = Some(page),
            MineButton::Alert(MineAlert { dwarf: Some(name), .. }) | MineButton::Dwarf(name) => {
                (self.tool, self.aim, self.dwarf) = (None, None, Some(name));
                mine.dwarf(name).into_iter().for_each(|dwarf| self.go_to(dwarf.body.at, camera));
                self.beacon = None;
            }
            MineButton::Alert(MineAlert { at, .. }) | MineButton::LogLine(_, at) | MineButton::Look(at) => {
                self.go_to(at, camera)
            }
            MineButton::Home => {
                let home = Cell::new(mine.hearth.x.midpoint(mine.gate.x), mine.hearth.y);
                let is_home = camera.side == MAX_ZOOM
                    && (camera.aim.0 - middle_of(home).0).hypot(camera.aim.1 - middle_of(home).1) < 3.0;
                self.dwarf = None;
                self.go_to(trouble(mine).filter(|_| is_home).unwrap_or(home), camera);
            }
            MineButton::Trouble => trouble(mine).into_iter().for_each(|spot| self.go_to(spot, camera)),
            // Keys cannot point within these two.
            MineButton::Map(_) => (camera.side, self.on_buttons) = (ZOOMS[1], false),
            MineButton::Gauge(_) => {
                let deepest = mine.dwarves.iter().map(|dwarf| dwarf.body.at).max_by_key(|at| at.y);
                self.go_to(deepest.unwrap_or(mine.hearth), camera);
            }
            MineButton::Workshops => {
                self.open(self.page.is_none_or(|page| page == FortPage::Builds).then_some(self.last_page))
            }
            MineButton::Page(FortPage::Dwarves) => self.open(Some(FortPage::Dwarves)),
            MineButton::Page(page) if self.page.is_some() => (self.page, self.last_page) = (Some(page), page),
            MineButton::Page(page) => self.open(Some(page)),
            MineButton::Good(_) if self.page.is_none() => self.open(Some(FortPage::Stock)),
            MineButton::Zoom => {
                camera.zoom(if camera.side == ZOOMS[0] { ZOOMS.len() as i32 } else { -1 }, (0, 0))
            }
            MineButton::Good(_)
            | MineButton::Detail(_)
            | MineButton::StretchDraft
            | MineButton::MoveDraft => {}
            MineButton::Goal => self.is_goal_folded ^= true,
            MineButton::GiveDraft => commands.extend(self.take_draft().map(Command::MineCommand)),
            MineButton::Menu => return true,
            MineButton::Back if self.anchor.is_some() => self.anchor = None,
            MineButton::Back if self.aim.is_some() => self.aim = None,
            MineButton::Back if self.has_panel() || self.on_buttons => {
                self.close_panels();
                self.on_buttons = false;
            }
            MineButton::Back if self.can_go_back() => (self.tool, self.dwarf) = (None, None),
            MineButton::Back => return true,
        }
        false
    }
}
