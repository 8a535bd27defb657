//! The mine's controls. The mouse points and drags; keys or a pad move a cursor, or the focus among the buttons.

use super::camera::{Camera, NEAREST, Window, ZOOMS, middle_of};
use crate::content::mine::Role;
use crate::raster::Rect;
use crate::sim::Command;
use crate::sim::mine::{Cell, Decree, Mine, Tool};
use crate::view::input::{Action, Button, Device, Input};
use crate::view::widgets::Cells;

/// In pixels a tick.
const PAN: f32 = 7.0;
/// The ticks before a held key repeats, and between its repeats.
const REPEAT: (u32, u32) = (12, 3);
/// The right button has dragged, and not clicked, once it has moved this many pixels.
const SLOP: i32 = 5;

/// What a button does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Knob {
    /// With `None`, a click selects a dwarf.
    Tool(Option<Tool>),
    Decree(Decree),
    Workshops,
    Recipe(usize),
    Dwarf(u8),
    /// Only shows what a good is called.
    Good(usize),
    Zoom,
    Menu,
    Back,
}

pub(super) struct Hand {
    pub tool: Option<Tool>,
    /// What the build tool last built.
    pub role: Role,
    /// The block that is pointed at, and the one where a drag began.
    pub cursor: Option<Cell>,
    pub anchor: Option<Cell>,
    pub dwarf: Option<u8>,
    /// While the workshops are open, the recipe that is picked.
    pub recipe: Option<usize>,
    /// As last drawn: the buttons, and all else that hides the world.
    pub knobs: Cells<Knob>,
    pub panels: Vec<Rect>,
    /// Keys move over the buttons, and not over the world.
    on_knobs: bool,
    way: (i32, i32),
    held_for: u32,
    pans: bool,
    /// Where the right or middle button has dragged to, and how far it has come.
    grip: Option<((i32, i32), i32)>,
}

impl Hand {
    pub fn new() -> Self {
        let (cursor, anchor, dwarf, recipe, panels, on_knobs, way, held_for, pans, grip) = Default::default();
        let mut knobs = Cells::new();
        knobs.blur();
        Self {
            tool: Some(Tool::Dig),
            role: Role::Ladder,
            cursor,
            anchor,
            dwarf,
            recipe,
            knobs,
            panels,
            on_knobs,
            way,
            held_for,
            pans,
            grip,
        }
    }

    pub fn tools(&self) -> [Option<Tool>; 6] {
        [
            None,
            Some(Tool::Dig),
            Some(Tool::Chop),
            Some(Tool::Build(self.role)),
            Some(Tool::Urgent),
            Some(Tool::Cancel),
        ]
    }

    /// Returns whether the menu should open.
    pub fn control(
        &mut self,
        input: &Input,
        mine: &Mine,
        (camera, window): (&mut Camera, Window),
        commands: &mut Vec<Command>,
    ) -> bool {
        let pointer = input.pointer().filter(|_| {
            input.device() == Device::Mouse || self.pans && self.cursor.is_some() && !self.on_knobs
        });
        let points_by_key = [Action::Strike, Action::Use].into_iter().any(|action| input.pressed(action));
        // After the mouse has been used the keys pan, until a key is used to point.
        self.pans =
            input.device() == Device::Mouse || (self.pans && !points_by_key && input.device() != Device::Pad);
        self.on_knobs = (self.on_knobs ^ input.pressed(Action::Use)) && !self.pans;
        let part = |lean: f32| if lean.abs() > 0.38 { lean.signum() as i32 } else { 0 };
        let way = if self.on_knobs { (0, 0) } else { (part(input.direction().0), part(input.direction().1)) };
        if std::mem::replace(&mut self.way, way) != way {
            self.held_for = 0;
            self.move_cursor(camera, window, mine);
        }
        let on_pause = match self.tool {
            _ if self.anchor.is_some() || self.recipe.is_some() => Knob::Back,
            Some(Tool::Build(_)) => Knob::Tool(Some(Tool::Dig)),
            _ => Knob::Menu,
        };
        let knob = if self.on_knobs {
            self.knobs.control(input, Knob::Back, false)
        } else {
            self.point(input, pointer.filter(|_| self.pans), mine, (camera, window), commands)
                .or(input.pressed(Action::Pause).then_some(on_pause))
        };
        if let Some(knob) = knob {
            return self.turn(knob, mine, camera, commands);
        }
        // Several may come in one frame, as Shift and a digit do on AZERTY.
        self.shortcuts(input, mine).any(|knob| self.turn(knob, mine, camera, commands))
    }

    fn point(
        &mut self,
        input: &Input,
        pointer: Option<(i32, i32)>,
        mine: &Mine,
        (camera, window): (&mut Camera, Window),
        commands: &mut Vec<Command>,
    ) -> Option<Knob> {
        self.knobs.blur();
        let mut is_backing = false;
        if let Some(pointer @ (x, y)) = pointer {
            let is_covered = self.anchor.is_none() && self.panels.iter().any(|panel| panel.contains(x, y));
            self.cursor = Some(window.cell_at(pointer)).filter(|_| !is_covered);
            if input.wheel() != 0 {
                camera.zoom(input.wheel().signum(), (x - window.size.0 / 2, y - window.size.1 / 2));
            }
            if input.button_held(Button::Right) || input.button_held(Button::Middle) {
                let (from, travelled) = self.grip.unwrap_or((pointer, 0));
                camera.drag((from.0 - x, from.1 - y));
                self.grip = Some((pointer, travelled + (from.0 - x).abs() + (from.1 - y).abs()));
            } else {
                is_backing =
                    self.grip.take().is_some_and(|(_, travelled)| travelled < SLOP) && self.has_step_back();
            }
            if is_covered {
                let clicked = self.knobs.hover(pointer).filter(|_| input.button_pressed(Button::Left));
                return clicked.or(is_backing.then_some(Knob::Back));
            }
        } else if !self.pans {
            self.cursor.get_or_insert(window.cell_at((window.size.0 / 2, window.size.1 / 2)));
        }
        let cursor = self.cursor?;
        let is_down = input.button_held(Button::Left) || input.held(Action::Strike);
        if input.button_pressed(Button::Left) || input.pressed(Action::Strike) {
            let picked =
                mine.dwarves.iter().find(|dwarf| dwarf.body.fills(cursor) || dwarf.body.from == cursor);
            match (self.tool, picked.filter(|dwarf| self.dwarf != Some(dwarf.name)), self.dwarf) {
                (Some(_), ..) => self.anchor = Some(cursor),
                (None, Some(picked), _) => self.dwarf = Some(picked.name),
                (None, None, Some(name)) => commands.push(Command::Decree(Decree::Direct(name, cursor))),
                (None, None, None) => {}
            }
        } else if let Some((tool, anchor)) = self.tool.zip(self.anchor.take_if(|_| !is_down)) {
            commands.push(Command::Decree(Decree::Mark(tool, anchor, cursor)));
        }
        is_backing.then_some(Knob::Back)
    }

    fn shortcuts<'a>(&self, input: &'a Input, mine: &Mine) -> impl Iterator<Item = Knob> + use<'a> {
        let (tools, speed) = (self.tools(), |speed| Knob::Decree(Decree::Speed(speed)));
        let next_tool =
            tools[(tools.iter().position(|tool| *tool == self.tool).unwrap_or(0) + 1) % tools.len()];
        let actions = [
            (Action::Power, Knob::Tool(next_tool)),
            (Action::Inventory, Knob::Workshops),
            (Action::Map, Knob::Zoom),
            (Action::Shut, speed((mine.speed == 0).into())),
            (Action::Drink, speed(if mine.speed >= Mine::FASTEST { 1 } else { (2 * mine.speed).max(1) })),
        ];
        let shortcuts = Action::SHORTCUTS.into_iter().zip(tools.map(Knob::Tool));
        actions
            .into_iter()
            .chain(shortcuts)
            .filter(|(action, _)| input.pressed(*action))
            .map(|(_, knob)| knob)
    }

    fn has_step_back(&self) -> bool {
        self.anchor.is_some()
            || self.recipe.is_some()
            || self.on_knobs
            || self.tool.is_some()
            || self.dwarf.is_some()
    }

    fn turn(&mut self, knob: Knob, mine: &Mine, camera: &mut Camera, commands: &mut Vec<Command>) -> bool {
        match knob {
            Knob::Tool(tool) => {
                // The build tool has a second choice to make.
                self.on_knobs &= tool != self.tool
                    && matches!(tool, Some(Tool::Build(_)))
                    && !matches!(self.tool, Some(Tool::Build(_)));
                (self.tool, self.anchor, self.recipe, self.dwarf) = (tool, None, None, None);
                self.role = if let Some(Tool::Build(role)) = tool { role } else { self.role };
            }
            Knob::Decree(decree) => commands.push(Command::Decree(decree)),
            Knob::Workshops => {
                self.recipe = self.recipe.xor(Some(0));
                self.on_knobs = self.recipe.is_some() && !self.pans;
                self.knobs.blur();
            }
            Knob::Recipe(index) => self.recipe = Some(index),
            Knob::Dwarf(name) => {
                (self.tool, self.recipe, self.dwarf, self.on_knobs) = (None, None, Some(name), false);
                self.cursor = mine.dwarves.iter().find(|dwarf| dwarf.name == name).map(|dwarf| dwarf.body.at);
                camera.aim = self.cursor.map_or(camera.aim, middle_of);
            }
            Knob::Zoom => camera.zoom(if camera.side == ZOOMS[0] { ZOOMS.len() as i32 } else { -1 }, (0, 0)),
            Knob::Good(_) => {}
            Knob::Menu => return true,
            Knob::Back if self.anchor.is_some() => self.anchor = None,
            Knob::Back if self.recipe.is_some() || self.on_knobs => {
                (self.recipe, self.on_knobs) = (None, false)
            }
            Knob::Back if self.has_step_back() => (self.tool, self.dwarf) = (None, None),
            Knob::Back => return true,
        }
        false
    }

    /// Held keys go on panning, or moving the cursor.
    pub fn tick(&mut self, camera: &mut Camera, window: Window, mine: &Mine) {
        self.held_for += 1;
        self.dwarf.take_if(|name| mine.dwarves.iter().all(|dwarf| dwarf.name != *name));
        if self.pans {
            let step = PAN / camera.side as f32;
            camera.aim = (camera.aim.0 + self.way.0 as f32 * step, camera.aim.1 + self.way.1 as f32 * step);
        } else if self.held_for >= REPEAT.0 && self.held_for.is_multiple_of(REPEAT.1) {
            self.move_cursor(camera, window, mine);
        }
    }

    fn move_cursor(&mut self, camera: &mut Camera, window: Window, mine: &Mine) {
        let Some(cursor) = self.cursor.as_mut().filter(|_| !self.pans && self.way != (0, 0)) else { return };
        let stride = if self.held_for == 0 { 1 } else { NEAREST / camera.side };
        *cursor = Cell::new(
            (cursor.x + self.way.0 * stride).clamp(0, mine.ground.width - 1),
            (cursor.y + self.way.1 * stride).clamp(0, mine.ground.height - 1),
        );
        let ((x, y), leash) = (middle_of(*cursor), (window.size.1 / 5) as f32 / camera.side as f32);
        camera.aim =
            (camera.aim.0.clamp(x - 2.0 * leash, x + 2.0 * leash), camera.aim.1.clamp(y - leash, y + leash));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Rules;
    use crate::sim::{Difficulty, Game, Hero, Outing, Place};
    use crate::view::input::{Control, Event, Key};

    #[test]
    fn a_digit_the_keypad_or_a_rebound_key_takes_a_tool_even_with_shift() {
        let rules = Rules::built_in();
        let game = Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Mine, 1, Difficulty::Normal));
        let tool_of = |key| {
            let mut input = Input::default();
            input.bindings.keys.bind(Action::Shortcut6, Key::Char('x')).unwrap();
            [Key::Shift, key].into_iter().for_each(|key| input.feed(Event::Down(Control::Key(key))));
            Hand::new().shortcuts(&input, game.mine().unwrap()).find(|knob| matches!(knob, Knob::Tool(_)))
        };
        let [chop, cancel] = [Tool::Chop, Tool::Cancel].map(|tool| Some(Knob::Tool(Some(tool))));
        let keys = [Key::Char('3'), Key::NumPad(3), Key::Char('x'), Key::Char('6')];
        assert_eq!(keys.map(tool_of), [chop, chop, cancel, None]);
    }

    #[test]
    fn escape_closes_the_workshops_and_then_pauses_while_the_pointer_rests_on_a_panel() {
        let rules = Rules::built_in();
        let game = Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Mine, 1, Difficulty::Normal));
        let mine = game.mine().unwrap();
        let (mut camera, mut hand, mut input) = (Camera::on(mine.gate), Hand::new(), Input::default());
        let window = camera.window(&mine.ground, (640, 360), 0.0);
        hand.panels.push(Rect::new(0, 0, 20, 20));
        hand.recipe = Some(0);
        let mut wants_menu = |events: [Event; 2]| {
            events.into_iter().for_each(|event| input.feed(event));
            let wants_menu = hand.control(&input, mine, (&mut camera, window), &mut Vec::new());
            input.end_frame();
            wants_menu
        };
        let escape = [Event::Down, Event::Up].map(|change| change(Control::Key(Key::Escape)));

        assert!(!wants_menu([(5, 5), (6, 6)].map(|at| Event::Pointer(Some(at)))));
        assert!(!wants_menu(escape), "the first closes the workshops");
        assert!(wants_menu(escape));
        assert_eq!(hand.tool, Some(Tool::Dig));
    }
}
