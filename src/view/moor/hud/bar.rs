//! The bar along the bottom: health, fury, the hour, and a slot for each thing the monster can do.

use super::super::Scene;
use super::labels::Labels;
use crate::art::{Face, SheetId};
use crate::content::Stat;
use crate::content::units::TICKS_PER_SECOND;
use crate::raster::{Color, Rect};
use crate::sim::moor::{FixtureKind, Phase};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::input::{Action, Device};

pub(super) const HEIGHT: i32 = 32;
const SLOT: i32 = 26;
/// From the middle of the bar to the nearest slot's middle, and from one slot to the next.
const FIRST_SLOT: i32 = 46;
const SLOT_STEP: i32 = 29;
/// From the frame's side and bottom to the middle of an orb, and the height of its glass.
const ORB: (i32, i32) = (36, 27);
const GLASS: i32 = 46;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::view::moor) enum Slot {
    Strike,
    Power,
    Shut,
    Use,
    Map,
    Menu,
}

impl Slot {
    const ALL: [Self; 6] = [Self::Strike, Self::Power, Self::Shut, Self::Use, Self::Map, Self::Menu];

    pub fn under((x, y): (i32, i32), frame: (i32, i32)) -> Option<Self> {
        Self::ALL.into_iter().find(|slot| slot.rect(frame).inset(-2).contains(x, y))
    }

    fn rect(self, (width, height): (i32, i32)) -> Rect {
        let from_middle = match self as i32 {
            left @ 0..3 => -FIRST_SLOT - (2 - left) * SLOT_STEP,
            right => FIRST_SLOT + (right - 3) * SLOT_STEP,
        };
        Rect::new(width / 2 + from_middle - SLOT / 2, height - SLOT - 1, SLOT, SLOT)
    }

    fn action(self) -> Action {
        match self {
            Self::Strike => Action::Strike,
            Self::Power => Action::Power,
            Self::Shut => Action::Shut,
            Self::Use => Action::Use,
            Self::Map => Action::Map,
            Self::Menu => Action::Pause,
        }
    }

    pub(super) fn hint(self, scene: &Scene) -> &'static str {
        self.look(scene).1
    }

    /// Its icon, the key of its hint, and how ready it is, from 0 to 1.
    fn look(self, scene: &Scene) -> (SheetId, &'static str, f32) {
        let (icon, monster, rules) = (&scene.sheets.icon, &scene.moor.monster, &scene.rules.monster);
        let affords = |cost: i32| monster.fury as f32 / cost.max(1) as f32;
        let only_if = |ready: bool| f32::from(u8::from(ready));
        match (self, scene.is_dark()) {
            (Self::Strike, false) => (icon.swing, "slot.swing", 1.0),
            (Self::Strike, true) if monster.pounces_ready(scene.hero) > 0 => {
                (icon.pounce, "slot.pounce", 1.0)
            }
            (Self::Strike, true) => {
                (icon.pounce, "slot.pounce", 1.0 - monster.pounce_wait.share_of(rules.pounce.recharge))
            }
            (Self::Power, false) => (icon.roar, "slot.roar", affords(rules.roar.fury.0)),
            (Self::Power, true) => (icon.ray, "slot.ray", affords(rules.ray.fury.0)),
            (Self::Shut, is_dark) => (icon.shut, "slot.shut", only_if(is_dark)),
            (Self::Use, is_dark) => {
                match scene.moor.fixture_within(rules.chores.reach).map(|(_, fixture)| fixture.kind) {
                    Some(FixtureKind::Meat) => (icon.eat, "slot.use", 1.0),
                    Some(FixtureKind::Cage) => (icon.cage, "slot.use", 1.0),
                    Some(FixtureKind::Campfire | FixtureKind::Brazier) => (icon.douse, "slot.use", 1.0),
                    None if is_dark => (icon.mark, "slot.mark", 1.0),
                    None => (icon.eat, "slot.use", 0.0),
                }
            }
            (Self::Map, _) => (icon.map, "slot.map", 1.0),
            (Self::Menu, _) => (icon.menu, "slot.menu", 1.0),
        }
    }

    fn draw(self, canvas: &mut Canvas, scene: &Scene, labels: Option<&Labels>, is_hovered: bool) {
        let (rect, (icon, _, ready)) = (self.rect((canvas.width, canvas.height)), self.look(scene));
        let is_active = self == Self::Shut && scene.moor.monster.eye_shut;
        canvas.picture(scene.sheets.hud.slot, if is_active { 2 } else { is_hovered.into() }, rect.x, rect.y);
        canvas.picture_centred(icon, 0, rect.x + SLOT / 2, rect.y + SLOT / 2);
        let well = rect.inset(2);
        canvas.list.shade(Rect { h: (well.h as f32 * (1.0 - ready)).ceil() as i32, ..well }, ink::NIGHT, 175);
        if let Some(labels) = labels.filter(|labels| labels.device != Device::Mouse) {
            let name = labels.name(self.action());
            let fits = |&end: &usize| canvas.art.font.width(&name[..end], Face::Body) <= SLOT_STEP;
            let end =
                name.char_indices().map(|(start, sign)| start + sign.len_utf8()).rfind(fits).unwrap_or(0);
            canvas.write(&name[..end], (rect.x + SLOT / 2, rect.y - 8), Align::Centre, Face::Body, ink::TEXT);
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, labels: Option<&Labels>, hovered: Option<Slot>) {
    let (hud, monster) = (&scene.sheets.hud, &scene.moor.monster);
    let (stone_width, stone_height) = canvas.art[hud.bar].size();
    for (index, x) in (0..canvas.width).step_by(stone_width as usize).enumerate() {
        canvas.picture(hud.bar, index * 7 / 3, x, canvas.height - stone_height);
    }
    draw_plates(canvas, scene);
    for slot in Slot::ALL {
        slot.draw(canvas, scene, labels, hovered == Some(slot));
    }
    draw_dial(canvas, scene);
    draw_orb(canvas, scene, hud.orb_health, ORB.0, monster.body.health, scene.hero.stat(Stat::MaxHealth));
    draw_orb(
        canvas,
        scene,
        hud.orb_fury,
        canvas.width - ORB.0,
        monster.fury,
        scene.rules.monster.fury.most.0,
    );
}

fn draw_orb(canvas: &mut Canvas, scene: &Scene, liquid: SheetId, x: i32, amount: i32, most: i32) {
    let (hud, y) = (&scene.sheets.hud, canvas.height - ORB.1);
    canvas.picture_centred(hud.orb_empty, 0, x, y);
    let surface = y + GLASS / 2 - (GLASS * amount + most - 1) / most.max(1);
    canvas.list.set_clip(Some(Rect::new(x - GLASS, surface, 2 * GLASS, GLASS)));
    canvas.picture_centred(liquid, 0, x, y);
    canvas.list.set_clip(None);
    canvas.picture_centred(hud.orb_frame, 0, x, y);
    canvas.write(&amount.to_string(), (x, y - 2), Align::Centre, Face::Bold, ink::BRIGHT);
}

/// The sun crosses the dial by day and the moon by night, so its place tells how long is left.
fn draw_dial(canvas: &mut Canvas, scene: &Scene) {
    let (hud, clock, hunt) = (&scene.sheets.hud, &scene.moor.clock, &scene.rules.hunt);
    let (x, y) = (canvas.width / 2, canvas.height - ORB.1);
    let through = clock.elapsed.share_of(clock.length(hunt));
    let nearing = 1.0 - clock.left(hunt).share_of(hunt.dawn_warning);
    let darkness = match clock.phase {
        Phase::Day => 0.4 * nearing,
        Phase::Dusk => 0.4 + 0.6 * through,
        Phase::Night => 1.0 - 0.35 * nearing,
        Phase::Dawn => 0.65 * (1.0 - through),
    };
    let last_sky = canvas.art[hud.dial_sky].frames() - 1;
    canvas.picture_centred(hud.dial_sky, (darkness * last_sky as f32) as usize, x, y);
    if let Phase::Day | Phase::Night = clock.phase {
        let across = 2.0 * through - 1.0;
        let body = if clock.phase == Phase::Day { hud.sun } else { hud.moon };
        canvas.picture_centred(body, 0, x + (12.0 * across) as i32, y - 10 + (11.0 * across * across) as i32);
    }
    canvas.picture_centred(hud.dial_frame, 0, x, y);
}

fn draw_plates(canvas: &mut Canvas, scene: &Scene) {
    let (moor, hunt, text) = (scene.moor, &scene.rules.hunt, canvas.text);
    let inner = Slot::Strike.rect((canvas.width, canvas.height));
    let left = Rect::new(2 * ORB.0 + 1, inner.y, inner.x - 2 * ORB.0 - 5, SLOT);
    let right = Rect { x: canvas.width - left.right(), ..left };
    let (upper, lower) = (Rect { y: left.y + 3, h: 10, ..left }, Rect { y: left.y + 13, h: 10, ..left });
    canvas.inset(left);
    canvas.inset(right);

    let is_hunted = || moor.knights.iter().any(|knight| knight.hunting);
    let (state, color) = match scene.is_dark() {
        _ if moor.monster.hidden => ("moor.hidden", Color::hex(0x8ee070)),
        true if moor.dazzle(scene.rules) < 100 => ("moor.dazzled", ink::DANGER),
        true => ("moor.hunting", ink::TEXT),
        false if is_hunted() => ("moor.hunted", ink::TEXT),
        false => ("moor.unseen", ink::TEXT),
    };
    let date = text.fill(if scene.is_dark() { "moor.night" } else { "moor.day" }, &[("n", &moor.clock.day)]);
    canvas.write_in(&date, upper, Align::Centre, Face::Bold, ink::GOLD);
    canvas.write_in(text.get(state), lower, Align::Centre, Face::Bold, color);

    let (upper, lower) = (Rect { x: right.x, ..upper }, Rect { x: right.x, ..lower });
    let seconds = moor.clock.left(hunt).0.div_ceil(TICKS_PER_SECOND);
    let coming = match moor.clock.phase {
        Phase::Day => text.fill("moor.until_dusk", &[("n", &seconds)]),
        Phase::Night => text.fill("moor.until_dawn", &[("n", &seconds)]),
        Phase::Dusk => text.get("moor.dusk").to_owned(),
        Phase::Dawn => text.get("moor.dawn").to_owned(),
    };
    canvas.write_in(&coming, upper, Align::Centre, Face::Bold, ink::GOLD);
    let color = if scene.is_dark() { Color::hex(0x74a0d6) } else { Color::hex(0xdc9a38) };
    draw_meter(
        canvas,
        Rect::new(lower.x + 6, lower.y + 2, lower.w - 12, 6),
        moor.clock.left(hunt).share_of(moor.clock.length(hunt)),
        color,
    );
}

/// A bar filled from the left by `share`, lit from above.
pub(super) fn draw_meter(canvas: &mut Canvas, rect: Rect, share: f32, color: Color) {
    canvas.list.fill(rect, Color::hex(0x2a2b38));
    let filled = Rect { w: (rect.w as f32 * share).ceil() as i32, ..rect };
    canvas.list.fill(filled, color);
    canvas.list.shade(Rect { h: 1, ..filled }, Color::WHITE, 110);
    canvas.list.shade(
        Rect { y: filled.y + filled.h * 2 / 3, h: filled.h - filled.h * 2 / 3, ..filled },
        Color::BLACK,
        80,
    );
}
