//! The mine's controls. The mouse points and drags; keys or a pad move a cursor, or the focus among the buttons.

mod buttons;
mod touch;

use serde::Serialize;
use touch::MineTouch;

use super::camera::{MAX_ZOOM, MineCamera, MineViewport, middle_of};
use super::hud::{CardDetail, FortPage, MAP_SCALE};
use crate::content::mine::{Building, BuildingPart};
use crate::raster::Rect;
use crate::sim::Command;
use crate::sim::mine::{Cell, Mine, MineAlert, MineCommand, Tool};
use crate::view::input::{Action, Button, Control, Device, Input, Key};
use crate::view::widgets::FocusGrid;

/// In pixels a tick.
const PAN: f32 = 7.0;
/// The ticks before a held key repeats, and between its repeats.
const REPEAT: (u32, u32) = (12, 3);
/// The right button has dragged, and not clicked, once it has moved this many pixels.
const DRAG_THRESHOLD: i32 = 5;

/// In a replay the view stays in one place for at least this many ticks.
const DWELL: u32 = 90;

/// An order that waits for its place to be pointed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum MineAim {
    Rally,
    Monster,
}

/// What a button does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum MineButton {
    /// With `None`, a click selects a dwarf.
    Tool(Option<Tool>),
    Command(MineCommand),
    Workshops,
    Page(FortPage),
    /// With whether it is unlocked.
    Building(Building, bool),
    Dwarf(u8),
    /// By its place in their list.
    Good(usize),
    /// Only explains a part of a dwarf's card.
    Detail(CardDetail),
    Aim(MineAim),
    Log,
    LogPage(usize),
    /// Each of these moves the view. A line is known by its age and its spot.
    LogLine(u32, Cell),
    Alert(MineAlert),
    Look(Cell),
    Home,
    Trouble,
    /// With the block in its top-left corner, and with the blocks that it spans.
    Map(Cell),
    Gauge(i32),
    Zoom,
    Menu,
    Back,
    /// Folds the goal's advice away, or out again.
    Goal,
    /// An order that a finger has drafted: the tick that gives it, its handle, and the draft itself.
    GiveDraft,
    StretchDraft,
    MoveDraft,
}

pub(super) struct MineControls {
    pub tool: Option<Tool>,
    /// What the build tool last built.
    pub building: Building,
    /// The block that is pointed at, and the one where a drag began.
    pub cursor: Option<Cell>,
    pub anchor: Option<Cell>,
    pub dwarf: Option<u8>,
    pub page: Option<FortPage>,
    /// The page that the workshops' button opens.
    last_page: FortPage,
    /// While the log is open.
    pub log_page: Option<usize>,
    pub aim: Option<MineAim>,
    /// Where the view has jumped to, and how much longer that is marked.
    pub beacon: Option<(Cell, u8)>,
    /// As last drawn: the buttons, and all else that hides the world.
    pub buttons: FocusGrid<MineButton>,
    pub panels: Vec<Rect>,
    pub touch: MineTouch,
    pub is_goal_folded: bool,
    /// Keys move over the buttons, and not over the world.
    on_buttons: bool,
    way: (i32, i32),
    held_for: u32,
    pans: bool,
    /// Where the right stick leans.
    lean: (f32, f32),
    /// In a replay, where the last order was given.
    followed: Option<Cell>,
    /// Where the right or middle button has dragged to, and how far it has come.
    dragging: Option<((i32, i32), i32)>,
}

pub(super) fn next_speed(mine: &Mine) -> u8 {
    if mine.speed >= Mine::FASTEST { 1 } else { (2 * mine.speed).max(1) }
}

fn order_at(aim: MineAim, cell: Cell) -> MineCommand {
    match aim {
        MineAim::Rally => MineCommand::Rally(cell),
        MineAim::Monster => MineCommand::SendMonster(cell),
    }
}

/// The raid, or else a guard that is striking a dwarf or stands in the way.
fn trouble(mine: &Mine) -> Option<Cell> {
    let guards = mine.raiders.iter().filter(|enemy| mine.ground.is_seen(enemy.body.at));
    let menace = |at: Cell| mine.dwarves.iter().map(|dwarf| dwarf.body.at.distance(at)).min();
    mine.raid_front().or_else(|| guards.map(|enemy| enemy.body.at).min_by_key(|&at| menace(at)))
}

impl MineControls {
    pub fn new() -> Self {
        let (cursor, anchor, dwarf, page, panels, on_buttons, way, held_for, pans, dragging) =
            Default::default();
        let mut buttons = FocusGrid::new();
        buttons.blur();
        Self {
            tool: Some(Tool::Dig),
            building: Building::LADDER,
            cursor,
            anchor,
            dwarf,
            page,
            last_page: FortPage::Workshops(0),
            log_page: None,
            aim: None,
            beacon: None,
            lean: (0.0, 0.0),
            followed: None,
            buttons,
            panels,
            touch: MineTouch::default(),
            is_goal_folded: false,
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

    /// Returns whether it is lit.
    pub fn add_button(&mut self, rect: Rect, button: MineButton) -> bool {
        #[cfg(test)]
        crate::view::widgets::drawn_targets::note(rect, || format!("{button:?}"));
        self.buttons.add(rect, button) || self.touch.explained == Some(button)
    }

    /// The button that the HUD explains. A finger that only presses one does not ask for that.
    pub fn focused(&self) -> Option<MineButton> {
        let by_focus = self.buttons.focused().filter(|_| self.touch.finger.is_none());
        self.touch.explained.or(by_focus.map(|(_, button)| button))
    }

    /// The block that the HUD explains.
    pub fn pointed_at(&self) -> Option<Cell> {
        self.touch.inspected.or(self.cursor)
    }

    fn is_covered(&self, (x, y): (i32, i32)) -> bool {
        self.panels.iter().any(|panel| panel.contains(x, y))
    }

    /// The block that a point stands for, if the minimap or the depth gauge has the focus.
    fn mapped_spot(&self, (x, y): (i32, i32), mine: &Mine) -> Option<Cell> {
        match self.buttons.focused()? {
            (map, MineButton::Map(corner)) => {
                Some(corner.moved((x - map.x) * MAP_SCALE, (y - map.y) * MAP_SCALE))
            }
            (track, MineButton::Gauge(span)) => Some(mine.gate.moved(0, (y - track.y) * span / track.h)),
            _ => None,
        }
    }

    /// What the pause key and Back stand for.
    fn on_pause(&self) -> MineButton {
        match self.tool {
            _ if self.is_midway() => MineButton::Back,
            Some(Tool::Build(_)) => MineButton::Tool(Some(Tool::Dig)),
            _ => MineButton::Menu,
        }
    }

    /// Keeps keys within the open page. A step along its last row would else land on the bar.
    pub fn hold_focus(&mut self) {
        if self.on_buttons && self.page.is_some() {
            self.buttons.seal();
        }
    }

    /// Whether a panel covers the middle of the frame.
    pub fn has_panel(&self) -> bool {
        self.page.is_some() || self.log_page.is_some()
    }

    fn open(&mut self, page: Option<FortPage>) {
        self.close_panels();
        (self.page, self.on_buttons) = (page, page.is_some() && !self.pans);
        self.buttons.blur();
    }

    fn close_panels(&mut self) {
        (self.page, self.log_page) = (None, None);
    }

    /// Returns whether the menu should open.
    pub fn control(
        &mut self,
        input: &Input,
        mine: &Mine,
        (camera, viewport): (&mut MineCamera, MineViewport),
        commands: &mut Vec<Command>,
    ) -> bool {
        self.follow_device(input.finger());
        if input.finger().is_some() {
            let button = self.read_touches(input, mine, (camera, viewport));
            return button.is_some_and(|button| self.activate(button, mine, (camera, viewport), commands));
        }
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
        self.lean = input.aim().unwrap_or_default();
        let on_pause = self.on_pause();
        let button = if self.on_buttons {
            self.buttons.control(input, MineButton::Back, false)
        } else {
            self.point(input, pointer.filter(|_| self.pans), mine, (camera, viewport), commands)
                .or(input.pressed(Action::Pause).then_some(on_pause))
        };
        if let Some(button) = button {
            return self.activate(button, mine, (camera, viewport), commands);
        }
        // Several may come in one frame, as Shift and a digit do on AZERTY.
        self.shortcuts(input, mine).any(|button| self.activate(button, mine, (camera, viewport), commands))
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
            let is_covered = self.anchor.is_none() && self.is_covered(pointer);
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
                let Some(spot) = clicked.and_then(|_| self.mapped_spot(pointer, mine)) else {
                    return clicked.or(is_backing.then_some(MineButton::Back));
                };
                camera.aim = middle_of(spot);
                return None;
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
                _ if self.aim.is_some() => {
                    commands.extend(self.aim.take().map(|aim| Command::MineCommand(order_at(aim, cursor))))
                }
                (Some(_), ..) => self.anchor = Some(cursor),
                (None, Some(picked), _) => self.dwarf = Some(picked.name),
                (None, None, Some(name)) => {
                    commands.push(Command::MineCommand(MineCommand::Direct(name, cursor)))
                }
                (None, None, None) if mine.ground.holds(cursor, BuildingPart::Market) => {
                    return Some(MineButton::Page(FortPage::Trader));
                }
                (None, None, None) => commands.push(Command::MineCommand(MineCommand::Switch(cursor))),
            }
        } else if let Some((tool, anchor)) = self.tool.zip(self.anchor.take_if(|_| !is_down)) {
            commands.push(Command::MineCommand(MineCommand::Mark(tool, anchor, cursor)));
        }
        is_backing.then_some(MineButton::Back)
    }

    fn shortcuts<'a>(&self, input: &'a Input, mine: &Mine) -> impl Iterator<Item = MineButton> + use<'a> {
        let (tools, speed) = (self.tools(), |speed| MineButton::Command(MineCommand::Speed(speed)));
        // With an enemy about, the flag and the monster follow the tools, so that a pad reaches them quickly.
        let aims = [MineAim::Rally, MineAim::Monster]
            .map(MineButton::Aim)
            .into_iter()
            .filter(|_| trouble(mine).is_some());
        let held = self.aim.map_or(MineButton::Tool(self.tool), MineButton::Aim);
        let next_tool =
            tools.map(MineButton::Tool).into_iter().chain(aims).skip_while(|button| *button != held).nth(1);
        // These two may share a key with other actions of the mine, which then come first.
        let is_alone = |rivals: &[Action]| !rivals.iter().any(|&rival| input.pressed(rival));
        let rings = is_alone(&[Action::Strike, Action::Shut, Action::Map]);
        let homes = is_alone(&Action::SHORTCUTS) && is_alone(&[Action::TakeAll]);
        let backs = input.device() == Device::Pad && self.is_midway();
        let actions = [
            Some((Action::Power, next_tool.unwrap_or(MineButton::Tool(None)))),
            Some((Action::Inventory, MineButton::Workshops)),
            Some((Action::Map, MineButton::Zoom)),
            Some((Action::Shut, speed((mine.speed == 0).into()))),
            Some((Action::Drink, speed(next_speed(mine)))),
            Some((Action::Shortcut7, MineButton::Aim(MineAim::Rally))),
            rings.then_some((Action::TakeAll, MineButton::Command(MineCommand::Alarm(!mine.alarm)))),
            homes.then_some((Action::Dodge, if backs { MineButton::Back } else { MineButton::Home })),
        ];
        let home = Control::Key(Key::Home);
        let is_spare = input.presses().contains(&home)
            && !Action::ALL.into_iter().any(|action| input.is_bound(home, action));
        let shortcuts = Action::SHORTCUTS.into_iter().zip(tools.map(MineButton::Tool));
        let pressed =
            actions.into_iter().flatten().chain(shortcuts).filter(|(action, _)| input.pressed(*action));
        pressed.map(|(_, button)| button).chain(is_spare.then_some(MineButton::Home))
    }

    /// Whether something is begun or open that going back would end.
    fn is_midway(&self) -> bool {
        self.anchor.is_some() || self.aim.is_some() || self.has_panel() || self.dwarf.is_some()
    }

    fn can_go_back(&self) -> bool {
        self.is_midway() || self.on_buttons || self.tool.is_some()
    }

    pub fn follow(&mut self, commands: &[Command]) {
        use MineCommand::*;
        for command in commands {
            if let &Command::MineCommand(Mark(_, _, at) | Direct(_, at) | Rally(at) | SendMonster(at)) =
                command
            {
                self.followed = Some(at);
            }
        }
    }

    /// Held keys go on panning, or moving the cursor.
    pub fn tick(&mut self, camera: &mut MineCamera, viewport: MineViewport, mine: &Mine) {
        self.held_for += 1;
        self.touch.tick(camera, self.page.is_some());
        if let Some(order) = self.followed.filter(|_| self.held_for.is_multiple_of(DWELL)) {
            let spot = mine.raid_front().filter(|_| mine.is_raided()).unwrap_or(order);
            if !viewport.visible().inset(3).contains(spot.x, spot.y) {
                camera.aim = middle_of(spot);
            }
        }
        self.dwarf.take_if(|name| mine.dwarves.iter().all(|dwarf| dwarf.name != *name));
        self.page.take_if(|page| *page == FortPage::Dwarf && self.dwarf.is_none());
        self.beacon = self.beacon.and_then(|(spot, left)| Some((spot, left.checked_sub(1)?)));
        if self.lean != (0.0, 0.0) {
            let step = 1.5 * PAN / camera.side as f32;
            camera.aim = (camera.aim.0 + self.lean.0 * step, camera.aim.1 + self.lean.1 * step);
            self.cursor = Some(Cell::new(camera.aim.0 as i32, camera.aim.1 as i32));
        } else if self.pans {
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
        controls.page = Some(FortPage::Stock);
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
