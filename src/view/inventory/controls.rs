//! Turns the mouse, the keyboard or the pad into inventory commands.

use std::time::Duration;

use super::layout::{GROUND_SLOTS, InventoryTarget};
use super::{Drag, InventoryControls, InventoryScreen};
use crate::content::item::ItemKind;
use crate::sim::items::{Inventory, InventoryCommand, InventoryRefusal, Item, ItemLocation};
use crate::sim::{Command, Hero};
use crate::view::input::{Action, Button, Control, Device, Input};
use crate::view::widgets::MenuInput;

/// A press that moves no further than this is a click.
const CLICK_SLACK: i32 = 4;
pub(super) const NOTICE_TIME: Duration = Duration::from_secs(2);
/// Any place past the last item is the end of the pile.
const END_OF_PILE: ItemLocation = ItemLocation::Ground(u32::MAX as usize);

/// One frame's handling of input.
struct InventoryInputHandler<'a> {
    screen: &'a mut InventoryScreen,
    inventory: &'a Inventory,
    ground: &'a [Item],
    commands: &'a mut Vec<InventoryCommand>,
}

impl InventoryScreen {
    /// This frame's commands, with those of the keys that drink and that close the screen again.
    pub fn read(
        &mut self,
        input: &Input,
        hero: &Hero,
        ground: &[Item],
    ) -> impl Iterator<Item = Command> + use<> {
        let mut asked = Vec::new();
        self.control(input, hero, ground, &mut asked);
        let is_pressed = |action| {
            input
                .controls(action)
                .any(|control| input.presses().contains(&control) && MenuInput::of(control, input).is_none())
        };
        asked.extend(is_pressed(Action::Drink).then_some(InventoryCommand::Drink));
        asked.extend(is_pressed(Action::Inventory).then_some(InventoryCommand::Close));
        asked.into_iter().map(Command::Inventory)
    }

    pub(super) fn note_refusal(&mut self, command: InventoryCommand, inventory: &Inventory, ground: &[Item]) {
        self.notice = inventory.check(command, ground).err().map(|refusal| (refusal, NOTICE_TIME));
    }

    /// Adds the commands of all that is done on the screen itself.
    pub(super) fn control(
        &mut self,
        input: &Input,
        hero: &Hero,
        ground: &[Item],
        commands: &mut Vec<InventoryCommand>,
    ) {
        self.controls = InventoryControls::of(input);
        self.notice =
            self.notice.and_then(|(refusal, left)| Some((refusal, left.checked_sub(input.elapsed)?)));
        self.scroll_by(0, ground);
        if input.finger().is_some() {
            return self.control_by_touch(input, hero.inventory(), ground, commands);
        }
        if input.device() == Device::Mouse {
            self.focus = input.pointer().and_then(|point| self.layout.target_at(point));
        }
        let mut menu_inputs = self.menu_reader.menu_inputs(input);
        let mut handler =
            InventoryInputHandler { screen: self, inventory: hero.inventory(), ground, commands };
        if input.button_pressed(Button::Right) {
            // A menu would go back; here it has a meaning of its own.
            menu_inputs.retain(|menu_input| *menu_input != MenuInput::Back);
            handler.right_click();
        }
        menu_inputs.into_iter().for_each(|menu_input| handler.handle_input(menu_input));
        for control in input.presses().iter().filter(|control| MenuInput::of(**control, input).is_none()) {
            handler.shortcut(*control, input);
        }
        if !input.button_held(Button::Left) {
            handler.release(input.pointer());
        }
    }
}

impl InventoryControls {
    pub(super) fn of(input: &Input) -> Self {
        let device = input.device();
        let bound = |action| {
            input
                .controls(action)
                .find(|control| matches!(control, Control::Pad(_)) == (device == Device::Pad))
        };
        Self {
            device,
            pointer: input.pointer().filter(|_| device == Device::Mouse),
            use_control: bound(Action::Use),
            drop_control: bound(Action::Power),
            take_all_control: bound(Action::TakeAll),
        }
    }
}

impl InventoryInputHandler<'_> {
    /// A command that will be refused is sent all the same, so that the game sounds the refusal.
    fn send(&mut self, command: InventoryCommand) {
        self.screen.note_refusal(command, self.inventory, self.ground);
        self.commands.push(command);
    }

    fn is_holding(&self) -> bool {
        self.inventory.held().is_some()
    }

    fn focused_spot(&self) -> Option<ItemLocation> {
        self.screen.spot_of(self.screen.focus?)
    }

    /// The spot in focus, if there is an item in it.
    fn focused_item(&self) -> Option<ItemLocation> {
        self.focused_spot().filter(|spot| self.inventory.item_at(*spot, self.ground).is_some())
    }

    fn handle_input(&mut self, menu_input: MenuInput) {
        match menu_input {
            MenuInput::Vertical(way) => self.step((0, way)),
            MenuInput::Sideways(way) => self.step((way, 0)),
            MenuInput::Tab(way) => self.jump(way),
            MenuInput::Scroll(slots) => _ = self.screen.scroll_by(slots, self.ground),
            MenuInput::Accept => self.accept(),
            MenuInput::Back if self.is_holding() => self.send(InventoryCommand::SendBack),
            MenuInput::Back | MenuInput::Start => self.close(),
            MenuInput::Click(point) => self.press(point),
            MenuInput::Drag(point) => self.drag_to(point),
            MenuInput::Hover(_) | MenuInput::Swipe { .. } | MenuInput::Slide { .. } => {}
        }
    }

    fn shortcut(&mut self, control: Control, input: &Input) {
        let asks_for = |action| input.is_bound(control, action);
        let command = if asks_for(Action::Use) {
            match self.inventory.held() {
                Some(held) => Some(InventoryCommand::Place(ItemLocation::Worn(held.kind))),
                None => self.focused_item().map(InventoryCommand::Use),
            }
        } else if asks_for(Action::Power) {
            match self.focused_item() {
                _ if self.is_holding() => Some(InventoryCommand::Place(END_OF_PILE)),
                Some(spot @ ItemLocation::Ground(_)) => Some(InventoryCommand::Lift(spot)),
                spot => spot.map(InventoryCommand::Drop),
            }
        } else {
            asks_for(Action::TakeAll).then_some(InventoryCommand::TakeAll)
        };
        if let Some(command) = command {
            self.send(command);
        }
    }

    fn step(&mut self, way: (i32, i32)) {
        let screen = &mut *self.screen;
        let Some(focus) = screen.focus else {
            screen.focus = Some(InventoryTarget::Bag(0));
            return;
        };
        let leaves_row = [(InventoryTarget::Ground(0), -1), (InventoryTarget::Ground(GROUND_SLOTS - 1), 1)]
            .contains(&(focus, way.0));
        if !(leaves_row && screen.scroll_by(way.0, self.ground)) {
            screen.focus = screen.layout.neighbour(focus, way).or(screen.focus);
        }
    }

    /// Cycles through the bag, the ground and the equipment. With an item held, it goes to the slot that fits it.
    fn jump(&mut self, way: i32) {
        let slot = self.inventory.held().map(|held| held.kind).filter(|kind| *kind != ItemKind::Potion);
        let areas = [
            InventoryTarget::Bag(0),
            InventoryTarget::Ground(0),
            InventoryTarget::Worn(slot.unwrap_or(ItemKind::Weapon)),
        ];
        let area = match self.screen.focus {
            Some(InventoryTarget::Bag(_) | InventoryTarget::Sort | InventoryTarget::Close) => 0,
            Some(InventoryTarget::Ground(_) | InventoryTarget::TakeAll | InventoryTarget::Scroll(_)) => 1,
            _ => 2,
        };
        self.screen.focus = Some(areas[(area + way).rem_euclid(3) as usize]);
    }

    fn accept(&mut self) {
        let held = self.inventory.held();
        let command = match (self.screen.focus, held) {
            (Some(InventoryTarget::Close), _) => return self.close(),
            (Some(InventoryTarget::Scroll(way)), _) => {
                return self.handle_input(MenuInput::Scroll(way * GROUND_SLOTS as i32));
            }
            (Some(InventoryTarget::Sort), _) => Some(InventoryCommand::Sort),
            (Some(InventoryTarget::TakeAll), _) => Some(InventoryCommand::TakeAll),
            (_, Some(_)) => self.destination().map(InventoryCommand::Place),
            (_, None) => self.focused_item().map(|spot| match spot {
                ItemLocation::Ground(index) => InventoryCommand::Take(index),
                _ => InventoryCommand::Lift(spot),
            }),
        };
        if let Some(command) = command {
            self.send(command);
        }
    }

    /// Where the held item would go. Dropped on the portrait, it is equipped.
    fn destination(&self) -> Option<ItemLocation> {
        match self.screen.focus? {
            InventoryTarget::Portrait => self.inventory.held().map(|held| ItemLocation::Worn(held.kind)),
            _ => self.focused_spot(),
        }
    }

    fn close(&mut self) {
        self.send(InventoryCommand::Close);
        self.screen.drag = None;
    }

    fn right_click(&mut self) {
        self.screen.drag = None;
        if self.is_holding() {
            self.send(InventoryCommand::SendBack);
        } else if let Some(spot) = self.focused_item() {
            self.send(InventoryCommand::Use(spot));
        }
    }

    fn press(&mut self, start: (i32, i32)) {
        // The last click ended and this one began between two frames.
        if self.screen.drag.is_some() {
            return self.release(Some(start));
        }
        if self.is_holding() && !self.screen.layout.board.contains(start.0, start.1) {
            return self.send(InventoryCommand::Place(END_OF_PILE));
        }
        let from = self.focused_item().filter(|_| !self.is_holding());
        self.screen.drag =
            from.map(|from| Drag { from, start, lifted: !matches!(from, ItemLocation::Ground(_)) });
        if self.screen.drag.is_none_or(|drag| drag.lifted) {
            self.accept();
        }
    }

    fn drag_to(&mut self, point: (i32, i32)) {
        if let Some(drag) = self.screen.drag.filter(|drag| !drag.lifted && drag.has_left(point)) {
            self.screen.drag = Some(Drag { lifted: true, ..drag });
            self.send(InventoryCommand::Lift(drag.from));
        }
    }

    fn release(&mut self, pointer: Option<(i32, i32)>) {
        pointer.into_iter().for_each(|point| self.drag_to(point));
        let Some(drag) = self.screen.drag.take() else { return };
        let is_outside = pointer.is_some_and(|(x, y)| !self.screen.layout.board.contains(x, y));
        let to = if is_outside { Some(END_OF_PILE) } else { self.destination() };
        match (drag.from, to) {
            (ItemLocation::Ground(index), _) if !drag.lifted => self.send(InventoryCommand::Take(index)),
            // A hurried click on the ground slips a little, and still takes the item.
            (ItemLocation::Ground(index), Some(to)) if to == drag.from => {
                self.commands.extend([InventoryCommand::SendBack, InventoryCommand::Take(index)]);
            }
            // A click, which leaves the item on the cursor.
            (from, to) if to == Some(from) || pointer.is_some_and(|point| !drag.has_left(point)) => {}
            (_, Some(to)) => self.finish_drag(to),
            (_, None) => self.commands.push(InventoryCommand::SendBack),
        }
    }

    /// A drag ends with the cursor empty: a displaced item takes the other's place, and a refused one goes back.
    fn finish_drag(&mut self, to: ItemLocation) {
        let place = InventoryCommand::Place(to);
        let is_refused = self.inventory.check(place, self.ground) == Err(InventoryRefusal::WrongSlot);
        self.screen.notice = is_refused.then_some((InventoryRefusal::WrongSlot, NOTICE_TIME));
        self.commands.push(place);
        if is_refused || self.inventory.item_at(to, &[]).is_some() {
            self.commands.push(InventoryCommand::SendBack);
        }
    }
}

impl Drag {
    fn has_left(self, (x, y): (i32, i32)) -> bool {
        (x - self.start.0).abs().max((y - self.start.1).abs()) > CLICK_SLACK
    }
}
