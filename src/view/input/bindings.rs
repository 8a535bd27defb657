//! Actions, and the keys and pad buttons that are bound to them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Key, PadButton};
use crate::content::Text;
use crate::sim::ABILITY_SLOTS;

/// An input action. Each place gives `Strike`, `Power` and `Shut` its own meaning.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Up,
    Down,
    Left,
    Right,
    Strike,
    Dodge,
    Power,
    Ability1,
    Ability2,
    Shut,
    Use,
    Drink,
    Inventory,
    Map,
    Pause,
    TakeAll,
    Shortcut1,
    Shortcut2,
    Shortcut3,
    Shortcut4,
    Shortcut5,
    Shortcut6,
    Shortcut7,
    Things,
    Journal,
    Hint,
    Screenshot,
    Fullscreen,
    Graph,
    Inspect,
}

impl Action {
    pub const ALL: [Self; 30] = {
        use Action::*;
        [
            Up, Down, Left, Right, Strike, Dodge, Power, Ability1, Ability2, Shut, Use, Drink, Inventory,
            Map, Pause, TakeAll, Shortcut1, Shortcut2, Shortcut3, Shortcut4, Shortcut5, Shortcut6, Shortcut7,
            Things, Journal, Hint, Screenshot, Fullscreen, Graph, Inspect,
        ]
    };

    pub const STEERING: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub const ABILITIES: [Self; ABILITY_SLOTS] = [Self::Ability1, Self::Ability2];

    /// The mine's tools and the village's counters, in the order of their bars.
    pub const SHORTCUTS: [Self; 7] = {
        use Action::*;
        [Shortcut1, Shortcut2, Shortcut3, Shortcut4, Shortcut5, Shortcut6, Shortcut7]
    };

    /// Which of the shortcuts this is, from 1.
    pub fn shortcut_number(self) -> Option<u8> {
        (1..).zip(Self::SHORTCUTS).find(|(_, shortcut)| *shortcut == self).map(|(number, _)| number)
    }

    /// Whether the two need different keys. Some actions do nothing in the inventory, where `TakeAll` works, and some
    /// only in a fight, where no shortcut does. In the mine, the alarm and the way home yield to a key that is shared.
    /// The village's own work only while the monster is free to walk there.
    fn clashes_with(self, other: Self) -> bool {
        let pair = (self.min(other), self.max(other));
        let are_apart = match pair {
            (
                Self::Dodge | Self::Ability1 | Self::Ability2 | Self::Shut | Self::Drink | Self::TakeAll,
                Self::Things | Self::Journal | Self::Hint,
            ) => true,
            (Self::Dodge | Self::Ability1 | Self::Ability2, later) => {
                later == Self::TakeAll || later.shortcut_number().is_some()
            }
            (Self::Strike | Self::Shut | Self::Map, later) => later == Self::TakeAll,
            _ => false,
        };
        self != other && !are_apart
    }

    /// Whether play needs it. The sticks and arrows steer, and the screen has buttons for the rest.
    fn is_essential(self) -> bool {
        (Self::Strike..=Self::Pause).contains(&self)
    }

    /// These have a button on the screen, which any device can reach.
    fn may_be_unbound(self) -> bool {
        matches!(self, Self::TakeAll | Self::Things | Self::Journal | Self::Hint)
    }

    /// The inventory is a menu, so a menu's key would never reach `TakeAll`.
    fn accepts(self, control: impl Bindable) -> bool {
        self != Self::TakeAll || !control.works_menus()
    }

    /// The key that triggers this whatever the bindings say, so that no layout or rebinding locks a player out.
    pub(super) fn fixed_key(self) -> Option<Key> {
        match self {
            Self::Up => Some(Key::Up),
            Self::Down => Some(Key::Down),
            Self::Left => Some(Key::Left),
            Self::Right => Some(Key::Right),
            Self::Pause => Some(Key::Escape),
            _ => None,
        }
    }
}

/// A key or a pad button: something that can be bound to an action.
pub(crate) trait Bindable: Copy + PartialEq {
    fn defaults(action: Action) -> Vec<Self>;

    /// What an essential action is given when its defaults are taken, the handiest first.
    fn spares() -> Vec<Self>;

    fn name(self, text: &Text) -> String;

    /// Whether menus give this a meaning of their own, which comes before any binding.
    fn works_menus(self) -> bool;

    /// The action that this is reserved for, if any.
    fn reserved_for(self) -> Option<Action> {
        None
    }
}

impl Bindable for Key {
    fn name(self, text: &Text) -> String {
        self.label(text)
    }

    fn defaults(action: Action) -> Vec<Self> {
        match action {
            Action::Up => vec![Self::Char('w')],
            Action::Down => vec![Self::Char('s')],
            Action::Left => vec![Self::Char('a')],
            Action::Right => vec![Self::Char('d')],
            Action::Strike => vec![Self::Space],
            Action::Dodge => vec![Self::Char('c'), Self::Char('k')],
            Action::Power => vec![Self::Char('f')],
            Action::Ability1 => vec![Self::Char('1'), Self::Char('j')],
            Action::Ability2 => vec![Self::Char('2'), Self::Char('l')],
            Action::Shut => vec![Self::Shift, Self::Char('q')],
            Action::Use => vec![Self::Char('e')],
            Action::Drink => vec![Self::Char('r')],
            Action::Inventory => vec![Self::Char('i')],
            Action::Map => vec![Self::Tab],
            Action::Pause => vec![Self::Escape],
            Action::Screenshot => vec![Self::Function(12)],
            Action::Fullscreen => vec![Self::Function(11)],
            Action::Graph => vec![Self::Function(2)],
            Action::Inspect => vec![Self::Function(3)],
            Action::TakeAll | Action::Things => vec![Self::Char('t')],
            Action::Journal => vec![Self::Char('j')],
            Action::Hint => vec![Self::Char('h')],
            shortcut => {
                let keys = |digit| [Self::Char(char::from(b'0' + digit)), Self::NumPad(digit)];
                shortcut.shortcut_number().into_iter().flat_map(keys).collect()
            }
        }
    }

    fn spares() -> Vec<Self> {
        "vxgzbhnmuoypcfeqrtkjliwasd".chars().map(Self::Char).collect()
    }

    fn works_menus(self) -> bool {
        matches!(self, Self::Enter | Self::Space | Self::Tab | Self::PageUp | Self::PageDown)
    }

    fn reserved_for(self) -> Option<Action> {
        Action::ALL.into_iter().find(|action| action.fixed_key() == Some(self))
    }
}

impl Bindable for PadButton {
    fn spares() -> Vec<Self> {
        use PadButton::*;
        vec![
            East,
            South,
            West,
            North,
            RightBumper,
            RightTrigger,
            LeftTrigger,
            LeftBumper,
            RightStick,
            LeftStick,
            Select,
            Start,
            Up,
            Down,
            Left,
            Right,
        ]
    }

    fn works_menus(self) -> bool {
        use PadButton::*;
        matches!(self, South | East | LeftBumper | RightBumper | Up | Down | Left | Right)
    }

    fn name(self, text: &Text) -> String {
        self.label(text)
    }

    fn defaults(action: Action) -> Vec<Self> {
        match action {
            Action::Up => vec![Self::Up],
            Action::Down => vec![Self::Down],
            Action::Left => vec![Self::Left],
            Action::Right => vec![Self::Right],
            Action::Strike => vec![Self::South],
            Action::Power => vec![Self::West],
            Action::Dodge => vec![Self::East],
            Action::Ability1 | Action::Journal => vec![Self::RightBumper],
            Action::Ability2 => vec![Self::RightTrigger],
            Action::Shut => vec![Self::LeftTrigger],
            Action::Use => vec![Self::North],
            Action::Drink | Action::Hint => vec![Self::LeftBumper],
            Action::Inventory => vec![Self::Select],
            Action::Map => vec![Self::RightStick],
            Action::Pause => vec![Self::Start],
            Action::TakeAll | Action::Things => vec![Self::RightTrigger],
            _ => vec![],
        }
    }
}

/// Why a key or button was not bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BindError {
    /// It is reserved for this action.
    Reserved(Action),
    /// It is the last one that this action has, and there is none to give in exchange.
    Needed(Action),
    /// The action is done in a menu, which has its own use for the control.
    WorksMenus,
}

/// The keys, or the pad buttons, of every action. An action that a file leaves out takes its free defaults,
/// or a spare if it is essential and has none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Action, Vec<T>>", bound(deserialize = "T: Bindable + Deserialize<'de>"))]
pub(crate) struct BindingTable<T>(BTreeMap<Action, Vec<T>>);

impl<T: Bindable> From<BTreeMap<Action, Vec<T>>> for BindingTable<T> {
    fn from(table: BTreeMap<Action, Vec<T>>) -> Self {
        let left_out = Vec::from_iter(Action::ALL.into_iter().filter(|action| !table.contains_key(action)));
        let mut table = Self(table);
        for &action in &left_out {
            let mut free = T::defaults(action);
            free.retain(|default| table.conflicts(action, *default).next().is_none());
            table.0.insert(action, free);
        }
        for action in left_out.into_iter().filter(|action| action.is_essential()) {
            if table.of(action).is_empty() {
                table.give_spare(action);
            }
        }
        table
    }
}

impl<T: Bindable> Default for BindingTable<T> {
    fn default() -> Self {
        BTreeMap::new().into()
    }
}

impl<T: Bindable> BindingTable<T> {
    pub fn of(&self, action: Action) -> &[T] {
        &self.0[&action]
    }

    /// The names of all that `action` has, for the player.
    pub fn label(&self, action: Action, text: &Text) -> String {
        let names: Vec<String> = self.of(action).iter().map(|control| control.name(text)).collect();
        if names.is_empty() {
            text.get("key.none").to_owned()
        } else {
            text.list("list.keys", names).into_string()
        }
    }

    /// Makes `control` the only one of `action`. Returns the action it was taken from, which gets the old
    /// ones of `action` in exchange if it would be left with none.
    pub fn bind(&mut self, action: Action, control: T) -> Result<Option<Action>, BindError> {
        if let Some(owner) = control.reserved_for().filter(|owner| *owner != action) {
            return Err(BindError::Reserved(owner));
        }
        if !action.accepts(control) {
            return Err(BindError::WorksMenus);
        }
        let conflicts: Vec<Action> = self.conflicts(action, control).collect();
        let mut changed = self.clone();
        changed.0.insert(action, vec![control]);
        for &conflict in &conflicts {
            let mut left: Vec<T> =
                self.of(conflict).iter().copied().filter(|kept| *kept != control).collect();
            if left.is_empty() {
                let is_free = |old: &&T| {
                    old.reserved_for().is_none()
                        && conflict.accepts(**old)
                        && changed.conflicts(conflict, **old).next().is_none()
                };
                left.extend(self.of(action).iter().filter(is_free));
            }
            if left.is_empty() && !T::defaults(conflict).is_empty() && !conflict.may_be_unbound() {
                return Err(BindError::Needed(conflict));
            }
            changed.0.insert(conflict, left);
        }
        *self = changed;
        Ok(conflicts.first().copied())
    }

    /// A pad has few buttons, so if none is free, one is taken from the action that will miss it least.
    fn give_spare(&mut self, action: Action) {
        let loss = |owner: Action| match self.of(owner) {
            bound if Action::STEERING.contains(&owner) && bound == T::defaults(owner) => Some(1),
            [_, _, ..] => Some(2),
            _ => (!owner.is_essential()).then_some(3),
        };
        let total_loss = |control| self.conflicts(action, control).map(loss).sum::<Option<u32>>();
        let spares = T::spares().into_iter().filter_map(|control| Some((total_loss(control)?, control)));
        let Some((_, spare)) = spares.min_by_key(|(loss, _)| *loss) else { return };
        let owners = self.0.iter_mut().filter(|(owner, _)| owner.clashes_with(action));
        owners.for_each(|(_, bound)| bound.retain(|control| *control != spare));
        self.0.insert(action, vec![spare]);
    }

    pub(super) fn has(&self, control: T) -> bool {
        self.0.values().any(|bound| bound.contains(&control))
    }

    /// The actions that keep `action` from having `control`.
    fn conflicts(&self, action: Action, control: T) -> impl Iterator<Item = Action> {
        let owners = self.0.iter().filter(move |(_, bound)| bound.contains(&control));
        owners.map(|(owner, _)| *owner).filter(move |owner| owner.clashes_with(action))
    }
}

/// All that can be rebound. Mouse buttons cannot.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Bindings {
    pub keys: BindingTable<Key>,
    pub pad: BindingTable<PadButton>,
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_key_in_use_is_swapped() {
        let mut keys = BindingTable::<Key>::default();
        assert_eq!(keys.bind(Action::Strike, Key::Char('f')), Ok(Some(Action::Power)));
        assert_eq!(
            (keys.of(Action::Strike), keys.of(Action::Power)),
            (&[Key::Char('f')][..], &[Key::Space][..])
        );
    }

    #[test]
    fn the_arrows_and_the_last_button_of_an_action_cannot_be_taken() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.keys.bind(Action::Strike, Key::Up), Err(BindError::Reserved(Action::Up)));
        assert_eq!(
            bindings.pad.bind(Action::Screenshot, PadButton::South),
            Err(BindError::Needed(Action::Strike))
        );
        assert_eq!(bindings, Bindings::default());
    }

    #[test]
    fn a_partial_table_takes_the_defaults_that_are_free() {
        let keys: BindingTable<Key> = serde_json::from_str(r#"{"left": ["q"]}"#).unwrap();
        assert_eq!(keys.of(Action::Shut), [Key::Shift]);
        assert_eq!(keys.of(Action::Right), [Key::Char('d')]);
    }

    #[test]
    fn a_players_own_binding_wins_over_a_default_that_it_clashes_with() {
        let file = r#"{"keys": {"drink": ["1"], "use": ["t"]}, "pad": {"strike": ["right_trigger"]}}"#;
        let Bindings { keys, pad } = serde_json::from_str(file).unwrap();
        assert_eq!(keys.of(Action::Shortcut1), [Key::NumPad(1)]);
        assert_eq!(keys.of(Action::Shortcut7), [Key::Char('7'), Key::NumPad(7)]);
        assert_eq!(keys.of(Action::TakeAll), []);
        assert_eq!(pad.of(Action::TakeAll), pad.of(Action::Strike));
    }

    #[test]
    fn taking_all_gets_no_key_that_the_inventory_would_keep_from_it() {
        let Bindings { mut keys, mut pad } = Bindings::default();
        assert_eq!(keys.bind(Action::TakeAll, Key::Space), Err(BindError::WorksMenus));
        assert_eq!(pad.bind(Action::Drink, PadButton::RightTrigger), Ok(Some(Action::Ability2)));
        assert_eq!(pad.of(Action::TakeAll), []);
    }

    #[test]
    fn on_a_full_pad_the_new_moves_take_the_d_pad_and_the_players_own_buttons_stay() {
        let file = r#"{"shut": ["east", "left_trigger"], "inventory": ["right_bumper"], "map": ["select"],
            "screenshot": ["left_stick"], "fullscreen": ["right_stick"], "graph": ["right_trigger"]}"#;
        let pad: BindingTable<PadButton> = serde_json::from_str(file).unwrap();
        let moves = [Action::Dodge, Action::Ability1, Action::Ability2].map(|action| pad.of(action));
        assert_eq!(moves, [[PadButton::Up], [PadButton::Down], [PadButton::Left]]);
        assert_eq!(pad.of(Action::Up), []);
        assert_eq!(pad.of(Action::Shut), [PadButton::East, PadButton::LeftTrigger]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn rebinding_leaves_no_action_without_a_key_and_no_key_with_two_that_clash(
            changes in prop::collection::vec((0..Action::ALL.len(), prop::char::range('a', 'w')), 0..40),
        ) {
            let mut keys = BindingTable::<Key>::default();
            for (action, letter) in changes {
                let _refused = keys.bind(Action::ALL[action], Key::Char(letter));
            }
            prop_assert!(keys.0.iter().all(|(action, bound)| action.may_be_unbound() || !bound.is_empty()));
            for (action, bound) in &keys.0 {
                prop_assert!(bound.iter().all(|key| keys.conflicts(*action, *key).next().is_none()));
            }
        }
    }
}
