//! All that can be pointed at while the monster is free: residents, hotspots, and the buttons along the bottom.

use super::backdrop::{Backdrop, Framing};
use crate::art::{Font, FontFace};
use crate::content::village::{Counter, VillageRules};
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::Rect;
use crate::sim::village::{Village, VillageCommand, VillageTarget};
use crate::sim::{Command, Hero};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::hud::ControlLabels;
use crate::view::input::Action;

/// Half a resident's width, and its height, at a scale of 100.
const RESIDENT: (i32, i32) = (19, 78);
const BAR_HEIGHT: i32 = 22;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum HotspotAction {
    Command(Command),
    ShowAll,
    Menu,
}

pub(super) struct Hotspot {
    pub rect: Rect,
    pub name: Phrase,
    pub action: HotspotAction,
}

pub(super) type Hotspots = smallvec::SmallVec<[Hotspot; 28]>;

impl HotspotAction {
    pub fn target(self) -> Option<VillageTarget> {
        if let HotspotAction::Command(Command::VillageCommand(VillageCommand::Visit(target))) = self {
            Some(target)
        } else {
            None
        }
    }
}

/// From left to right.
pub(super) fn in_scene(
    village: &Village,
    rules: &VillageRules,
    backdrop: &Backdrop,
    framing: Framing,
    text: &Text,
) -> Hotspots {
    let scene_rules = village.scene_rules(rules);
    let hotspot = |target| {
        let (area, key) = match target {
            VillageTarget::Spot(index) => (
                scene_rules.marks[&scene_rules.spots[index].mark].area.map(i32::from),
                phrase!("spot.{}.{}", village.scene, scene_rules.spots[index].mark),
            ),
            VillageTarget::Resident(index) => {
                let (resident, (x, y)) = (&village.residents[index], village.residents[index].walker.at());
                let [half, height] =
                    [RESIDENT.0, RESIDENT.1].map(|side| side * backdrop.scale_near((x, y)) / 100);
                ([x - half, y - height, 2 * half, height], phrase!("resident.{}", resident.id))
            }
        };
        Hotspot {
            rect: framing.rect(area),
            name: text.get(&key).into(),
            action: HotspotAction::Command(Command::VillageCommand(VillageCommand::Visit(target))),
        }
    };
    let mut hotspots: Hotspots = village.targets(rules).map(hotspot).collect();
    hotspots.sort_unstable_by_key(|hotspot| (hotspot.rect.x, hotspot.rect.y));
    hotspots
}

/// A button for each counter that has been found, with its key, and those that are always there.
pub(super) fn in_bar(
    village: &Village,
    (width, height): (i32, i32),
    font: &Font,
    text: &Text,
    labels: Option<&ControlLabels>,
) -> Hotspots {
    let shortcuts = village.found.iter().map(|&counter| {
        let number = phrase!("{}", counter as usize + 1);
        let key = labels.map_or(&*number, |labels| labels.badge(Action::SHORTCUTS[counter as usize], font));
        let name: Phrase = text.get(&phrase!("shortcut.{}", id_of(counter))).into();
        (
            if key.is_empty() {
                name
            } else {
                text.phrase("shortcut.keyed", &[("key", &key), ("name", &name)])
            },
            HotspotAction::Command(Command::VillageCommand(VillageCommand::Shortcut(counter))),
        )
    });
    let always = [
        ("shortcut.all", HotspotAction::ShowAll),
        ("shortcut.bag", HotspotAction::Command(Command::Browse(true))),
        ("shortcut.menu", HotspotAction::Menu),
    ];
    let buttons = shortcuts.chain(always.map(|(key, action)| (text.get(key).into(), action)));
    let words: i32 = buttons.clone().map(|(name, _): (Phrase, _)| font.width(&name, FontFace::Body)).sum();
    let (padding, mut x) = (((width - words) / buttons.clone().count() as i32 - 2).clamp(2, 14), 0);
    let lay = |(name, action): (Phrase, HotspotAction)| {
        let w = font.width(&name, FontFace::Body) + padding;
        x += w + 2;
        Hotspot { rect: Rect::new(x - w - 2, height - BAR_HEIGHT + 2, w, BAR_HEIGHT - 4), name, action }
    };
    let mut buttons: Hotspots = buttons.map(lay).collect();
    buttons.iter_mut().for_each(|button| button.rect.x += (width - x) / 2);
    buttons
}

pub(super) fn draw(
    canvas: &mut Canvas,
    hotspots: &[Hotspot],
    chosen: Option<HotspotAction>,
    shows_all: bool,
) {
    let mut plates = smallvec::SmallVec::<[Rect; 28]>::new();
    for hotspot in hotspots {
        let (rect, is_chosen) = (hotspot.rect, Some(hotspot.action) == chosen);
        if hotspot.action.target().is_none() {
            canvas.button(
                rect,
                ButtonState::focused_if(is_chosen || shows_all && hotspot.action == HotspotAction::ShowAll),
            );
            let leads_on = hotspot.action
                == HotspotAction::Command(Command::VillageCommand(VillageCommand::Shortcut(Counter::Board)));
            canvas.write_in(
                &hotspot.name,
                rect,
                Align::Centre,
                FontFace::Body,
                if leads_on { ink::GOLD } else { ink::TEXT },
            );
        } else if is_chosen || shows_all && !rect.intersection(canvas.bounds()).is_empty() {
            let face = if is_chosen && canvas.face() == FontFace::Large {
                FontFace::Large
            } else if is_chosen {
                FontFace::Bold
            } else {
                FontFace::Body
            };
            let half = canvas.art.font.width(&hotspot.name, face) / 2 + 4;
            let (x, y) = (
                (rect.x + rect.w / 2).min(canvas.width - half).max(half),
                (rect.y - face.line_height()).max(4),
            );
            let mut plate = Rect::new(x - half, y - 3, 2 * half, face.capital_height() + 7);
            while plates.iter().any(|other| !other.intersection(plate).is_empty()) {
                plate.y += plate.h;
            }
            plates.push(plate);
            canvas.list.shade(plate, ink::NIGHT, 170);
            canvas.write(
                &hotspot.name,
                (x, plate.y + 3),
                Align::Centre,
                face,
                if is_chosen { ink::GOLD } else { ink::TEXT },
            );
        }
    }
}

/// The scene's name, the level and gold, and the quest items.
pub(super) fn draw_status(canvas: &mut Canvas, village: &Village, hero: &Hero) {
    let text = canvas.text;
    canvas.write(
        text.get(&phrase!("scene.{}", village.scene)),
        (8, 8),
        Align::Left,
        FontFace::Bold,
        ink::GOLD,
    );
    canvas.write(
        &text.phrase("village.purse", &[("level", &hero.level()), ("gold", &hero.gold)]),
        (8, 20),
        Align::Left,
        FontFace::Body,
        ink::TEXT,
    );
    let keepsakes = village.flags.iter().map(|flag| phrase!("keepsake.{flag}")).filter(|key| text.has(key));
    for (row, key) in (0..).zip(keepsakes) {
        canvas.write(text.get(&key), (8, 32 + 11 * row), Align::Left, FontFace::Body, ink::BRIGHT);
    }
}
