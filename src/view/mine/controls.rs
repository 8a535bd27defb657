//! The mine's controls. The mouse points and drags; keys or a pad move a cursor, or the focus among the buttons.

use super::camera::{MAX_ZOOM, MineCamera, MineViewport, ZOOMS, middle_of};
use crate::content::mine::Building;
use crate::raster::Rect;
use crate::sim::Command;
use crate::sim::mine::{Cell, Mine, MineCommand, Tool};
use crate::view::input::{Action, Button, Device, Input};
use crate::view::widgets::FocusGrid;

/// In pixels a tick.
const PAN: f32 = 7.0;
/// The ticks before a held key repeats, and between its repeats.
const REPEAT: (u32, u32) = (12, 3);
/// The right button has dragged, and not clicked, once it has moved this many pixels.
const DRAG_THRESHOLD: i32 = 5;

/// What a button does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum MineButton {
    /// With `None`, a click selects a dwarf.
    Tool(Option<Tool>),
    Command(MineCommand),
    Workshops,
    Recipe(usize),
    Dwarf(u8),
    /// Only shows what a good is called.
    Good(usize),
    Zoom,
    Menu,
    Back,
}

pub(super) struct MineControls {
    pub tool: Option<Tool>,
    /// What the build tool last built.
    pub building: Building,
    /// The block that is pointed at, and the one where a drag began.
    pub cursor: Option<Cell>,
    pub anchor: Option<Cell>,
    pub dwarf: Option<u8>,
    /// While the workshops are open, the recipe that is picked.
    pub recipe: Option<usize>,
    /// As last drawn: the buttons, and all else that hides the world.
    pub buttons: FocusGrid<MineButton>,
    pub panels: Vec<Rect>,
    /// Keys move over the buttons, and not over the world.
    on_buttons: bool,
    way: (i32, i32),
    held_for: u32,
    pans: bool,
    /// Where the right or middle button has dragged to, and how far it has come.
    dragging: Option<((i32, i32), i32)>,
}

impl MineControls {
    pub fn new() -> Self {
        let (cursor, anchor, dwarf, recipe, panels, on_buttons, way, held_for, pans, dragging) =
            Default::default();
        let mut buttons = FocusGrid::new();
        buttons.blur();
        Self {
            tool: Some(Tool::Dig),
            building: Building::LADDER,
            cursor,
            anchor,
            dwarf,
            recipe,
            buttons,
            panels,
            on_buttons,
            way,
            held_for,
            pans,
            dragging,
        }
    }

    pub fn tools(&self) -> [Option<Tool>; 6] {
        [
            None,
            Some(Tool::Dig),
            Some(Tool::Chop),
            Some(Tool::Build(self.building)),
            Some(Tool::Urgent),
            Some(Tool::Cancel),
        ]
    }

    /// Returns whether the menu should open.
    pub fn control(
        &mut self,
        input: &Input,
        mine: &Mine,
        (camera, viewport): (&mut MineCamera, MineViewport),
        commands: &mut Vec<Command>,
    ) -> bool {
        let pointer = input.pointer().filter(|_| {
            input.device() == Device::Mouse || self.pans && self.cursor.is_some() && !self.on_buttons
        });
        let points_by_key = [Action::Strike, Action::Use].into_iter().any(|action| input.pressed(action));
        // After the mouse has been used the keys pan, until a key is used to point.
        self.pans =
            input.device() == Device::Mouse || (self.pans && !points_by_key && input.device() != Device::Pad);
        self.on_buttons = (self.on_buttons ^ input.pressed(Action::Use)) && !self.pans;
        let part = |lean: f32| if lean.abs() > 0.38 { lean.signum() as i32 } else { 0 };
        let way =
            if self.on_buttons { (0, 0) } else { (part(input.direction().0), part(input.direction().1)) };
        if std::mem::replace(&mut self.way, way) != way {
            self.held_for = 0;
            self.move_cursor(camera, viewport, mine);
        }
        let on_pause = match self.tool {
            _ if self.anchor.is_some() || self.recipe.is_some() => MineButton::Back,
            Some(Tool::Build(_)) => MineButton::Tool(Some(Tool::Dig)),
            _ => MineButton::Menu,
        };
        let button = if self.on_buttons {
            self.buttons.control(input, MineButton::Back, false)
        } else {
            self.point(input, pointer.filter(|_| self.pans), mine, (camera, viewport), commands)
                .or(input.pressed(Action::Pause).then_some(on_pause))
        };
        if let Some(button) = button {
            return self.activate(button, mine, camera, commands);
        }
        // Several may come in one frame, as Shift and a digit do on AZERTY.
        self.shortcuts(input, mine).any(|button| self.activate(button, mine, camera, commands))
    }

    fn point(
        &mut self,
        input: &Input,
        pointer: Option<(i32, i32)>,
        mine: &Mine,
        (camera, viewport): (&mut MineCamera, MineViewport),
        commands: &mut Vec<Command>,
    ) -> Option<MineButton> {
        self.buttons.blur();
        let mut is_backing = false;
        if let Some(pointer @ (x, y)) = pointer {
            let is_covered = self.anchor.is_none() && self.panels.iter().any(|panel| panel.contains(x, y));
            self.cursor = Some(viewport.cell_at(pointer)).filter(|_| !is_covered);
            if input.wheel() != 0 {
                camera.zoom(input.wheel().signum(), (x - viewport.size.0 / 2, y - viewport.size.1 / 2));
            }
            if input.button_held(Button::Right) || input.button_held(Button::Middle) {
                let (from, travelled) = self.dragging.unwrap_or((pointer, 0));
                camera.drag((from.0 - x, from.1 - y));
                self.dragging = Some((pointer, travelled + (from.0 - x).abs() + (from.1 - y).abs()));
            } else {
                is_backing = self.dragging.take().is_some_and(|(_, travelled)| travelled < DRAG_THRESHOLD)
                    && self.can_go_back();
            }
            if is_covered {
                let clicked = self.buttons.hover(pointer).filter(|_| input.button_pressed(Button::Left));
                return clicked.or(is_backing.then_some(MineButton::Back));
            }
        } else if !self.pans {
            self.cursor.get_or_insert(viewport.cell_at((viewport.size.0 / 2, viewport.size.1 / 2)));
        }
        let cursor = self.cursor?;
        let is_down = input.button_held(Button::Left) || input.held(Action::Strike);
        if input.button_pressed(Button::Left) || input.pressed(Action::Strike) {
            let picked =
                mine.dwarves.iter().find(|dwarf| dwarf.body.fills(cursor) || dwarf.body.from == cursor);
            match (self.tool, picked.filter(|dwarf| self.dwarf != Some(dwarf.name)), self.dwarf) {
                (Some(_), ..) => self.anchor = Some(cursor),
                (None, Some(picked), _) => self.dwarf = Some(picked.name),
                (None, None, Some(name)) => {
                    commands.push(Command::MineCommand(MineCommand::Direct(name, cursor)))
                }
                (None, None, None) => {}
            }
        } else if let Some((tool, anchor)) = self.tool.zip(self.anchor.take_if(|_| !is_down)) {
            commands.push(Command::MineCommand(MineCommand::Mark(tool, anchor, cursor)));
        }
        is_backing.then_some(MineButton::Back)
    }

    fn shortcuts<'a>(&self, input: &'a Input, mine: &Mine) -> impl Iterator<Item = MineButton> + use<'a> {
        let (tools, speed) = (self.tools(), |speed| MineButton::Command(MineCommand::Speed(speed)));
        let next_tool =
            tools[(tools.iter().position(|tool| *tool == self.tool).unwrap_or(0) + 1) % tools.len()];
        let actions = [
            (Action::Power, MineButton::Tool(next_tool)),
            (Action::Inventory, MineButton::Workshops),
            (Action::Map, MineButton::Zoom),
            (Action::Shut, speed((mine.speed == 0).into())),
            (Action::Drink, speed(if mine.speed >= Mine::FASTEST { 1 } else { (2 * mine.speed).max(1) })),
        ];
        let shortcuts = Action::SHORTCUTS.into_iter().zip(tools.map(MineButton::Tool));
        actions
            .into_iter()
            .chain(shortcuts)
            .filter(|(action, _)| input.pressed(*action))
            .map(|(_, button)| button)
    }

    fn can_go_back(&self) -> bool {
        self.anchor.is_some()
            || self.recipe.is_some()
            || self.on_buttons
            || self.tool.is_some()
            || self.dwarf.is_some()
    }

    fn activate(
        &mut self,
        button: MineButton,
        mine: &Mine,
        camera: &mut MineCamera,
        commands: &mut Vec<Command>,
    ) -> bool {
        match button {
            MineButton::Tool(tool) => {
                // The build tool has a second choice to make.
                self.on_buttons &= tool != self.tool
                    && matches!(tool, Some(Tool::Build(_)))
                    && !matches!(self.tool, Some(Tool::Build(_)));
                (self.tool, self.anchor, self.recipe, self.dwarf) = (tool, None, None, None);
                self.building = if let Some(Tool::Build(building)) = tool { building } else { self.building };
            }
            MineButton::Command(command) => commands.push(Command::MineCommand(command)),
            MineButton::Workshops => {
                self.recipe = self.recipe.xor(Some(0));
                self.on_buttons = self.recipe.is_some() && !self.pans;
                self.buttons.blur();
            }
            MineButton::Recipe(index) => self.recipe = Some(index),
            MineButton::Dwarf(name) => {
                (self.tool, self.recipe, self.dwarf, self.on_buttons) = (None, None, Some(name), false);
                self.cursor = mine.dwarves.iter().find(|dwarf| dwarf.name == name).map(|dwarf| dwarf.body.at);
                camera.aim = self.cursor.map_or(camera.aim, middle_of);
            }
            MineButton::Zoom => {
                camera.zoom(if camera.side == ZOOMS[0] { ZOOMS.len() as i32 } else { -1 }, (0, 0))
            }
            MineButton::Good(_) => {}
            MineButton::Menu => return true,
            MineButton::Back if self.anchor.is_some() => self.anchor = None,
            MineButton::Back if self.recipe.is_some() || self.on_buttons => {
                (self.recipe, self.on_buttons) = (None, false)
            }
            MineButton::Back if self.can_go_back() => (self.tool, self.dwarf) = (None, None),
            MineButton::Back => return true,
        }
        false
    }

    /// Held keys go on panning, or moving the cursor.
    pub fn tick(&mut self, camera: &mut MineCamera, viewport: MineViewport, mine: &Mine) {
        self.held_for += 1;
        self.dwarf.take_if(|name| mine.dwarves.iter().all(|dwarf| dwarf.name != *name));
        if self.pans {
            let step = PAN / camera.side as f32;
            camera.aim = (camera.aim.0 + self.way.0 as f32 * step, camera.aim.1 + self.way.1 as f32 * step);
        } else if self.held_for >= REPEAT.0 && self.held_for.is_multiple_of(REPEAT.1) {
            self.move_cursor(camera, viewport, mine);
        }
    }

    fn move_cursor(&mut self, camera: &mut MineCamera, viewport: MineViewport, mine: &Mine) {
        let Some(cursor) = self.cursor.as_mut().filter(|_| !self.pans && self.way != (0, 0)) else { return };
        let stride = if self.held_for == 0 { 1 } else { MAX_ZOOM / camera.side };
        *cursor = Cell::new(
            (cursor.x + self.way.0 * stride).clamp(0, mine.ground.width - 1),
            (cursor.y + self.way.1 * stride).clamp(0, mine.ground.height - 1),
        );
        let ((x, y), margin) = (middle_of(*cursor), (viewport.size.1 / 5) as f32 / camera.side as f32);
        camera.aim = (
            camera.aim.0.clamp(x - 2.0 * margin, x + 2.0 * margin),
            camera.aim.1.clamp(y - margin, y + margin),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::sim::{Difficulty, Game, Hero, Outing, Place};
    use crate::testing;
    use crate::view::input::{Control, InputEvent, Key};

    #[test]
    fn a_digit_the_keypad_or_a_rebound_key_takes_a_tool_even_with_shift() {
        let rules = testing::rules();
        let game = Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Mine, 1, Difficulty::Normal));
        let tool_of = |key| {
            let mut input = Input::default();
            input.bindings.keys.bind(Action::Shortcut6, Key::Char('x')).unwrap();
            [Key::Shift, key].into_iter().for_each(|key| input.feed(InputEvent::Down(Control::Key(key))));
            MineControls::new()
                .shortcuts(&input, game.mine().unwrap())
                .find(|button| matches!(button, MineButton::Tool(_)))
        };
        let [chop, cancel] = [Tool::Chop, Tool::Cancel].map(|tool| Some(MineButton::Tool(Some(tool))));
        let keys = [Key::Char('3'), Key::NumPad(3), Key::Char('x'), Key::Char('6')];
        assert_eq!(keys.map(tool_of), [chop, chop, cancel, None]);
    }

    #[test]
    fn escape_closes_the_workshops_and_then_pauses_while_the_pointer_rests_on_a_panel() {
        let rules = testing::rules();
        let game = Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Mine, 1, Difficulty::Normal));
        let mine = game.mine().unwrap();
        let (mut camera, mut controls, mut input) =
            (MineCamera::on(mine.gate), MineControls::new(), Input::default());
        let viewport = camera.viewport(&mine.ground, (640, 360), 0.0);
        controls.panels.push(Rect::new(0, 0, 20, 20));
        controls.recipe = Some(0);
        let mut wants_menu = |events: [InputEvent; 2]| {
            events.into_iter().for_each(|event| input.feed(event));
            let wants_menu = controls.control(&input, mine, (&mut camera, viewport), &mut Vec::new());
            input.end_frame();
            wants_menu
        };
        let escape = [InputEvent::Down, InputEvent::Up].map(|change| change(Control::Key(Key::Escape)));

        assert!(!wants_menu([(5, 5), (6, 6)].map(|at| InputEvent::Pointer(Some(at)))));
        assert!(!wants_menu(escape), "the first closes the workshops");
        assert!(wants_menu(escape));
        assert_eq!(controls.tool, Some(Tool::Dig));
    }
}
