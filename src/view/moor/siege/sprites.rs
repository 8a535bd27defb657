//! The village's buildings and fires, its people, its works, and what they throw.

use super::super::MoorScene;
use super::super::scenery::fade_for_monster;
use super::super::sprites::{REACH, overhead};
use super::SiegeSheets;
use crate::art::{Art, SheetFrame, SheetId};
use crate::content::siege_map::BuildingPlan;
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Paint, Rect};
use crate::sim::moor::{Defender, Payload, Siege, SiegeStep, Throw, VillageBuilding};
use crate::sim::skirmish::{Arena, Heading, Point};
use crate::view::camera::round;
use crate::view::canvas::ink;
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::light::{LightGain, PointLights};
use crate::view::pose::{AnimationPose, HOVERED};
use crate::view::shapes::Wash;
use crate::view::telegraph;

/// No building, with its shadow and flames, reaches further than this from its middle.
const BUILDING_REACH: i32 = 200;
/// Pixels right of a building's middle and above its eaves, and the heat in percent at which a flame shows there.
const FLAMES: [(i32, i32, i32); 8] = [
    (-30, -10, 0),
    (18, -8, 0),
    (-8, 22, 35),
    (44, 6, 50),
    (-50, 4, 60),
    (22, 26, 70),
    (-22, 40, 80),
    (2, -14, 90),
];
const SCORCHED: Color = Color::hex(0xa08880);
const LAMPLIGHT: LightGain = [0.85, 0.52, 0.06];
/// What all the lamps together add, wherever one looks.
const GLOW: LightGain = [0.26, 0.17, 0.0];
const FIRELIGHT: LightGain = [1.0, 0.34, 0.0];
const WATER: Color = Color::hex(0x7fd2ff);
/// Pixels above the ground at which a throw begins and ends, and from which the dwarves on the roofs throw.
const HAND: f32 = 24.0;
const ROOF: f32 = 100.0;

impl<'a> MoorScene<'a> {
    fn siege(&self) -> Option<(&'a Siege, &'a SiegeSheets)> {
        self.moor.siege.as_ref().zip(self.sheets.siege.as_ref())
    }

    fn buildings_in_view(
        &self,
        siege: &'a Siege,
    ) -> impl Iterator<Item = (&'a VillageBuilding, &'a BuildingPlan)> {
        let planned = siege
            .battle
            .buildings
            .iter()
            .filter_map(|building| Some((building, self.rules.siege_map.building(&building.id)?)));
        planned.filter(|(_, plan)| {
            self.projection.is_visible(self.projection.point(plan.at.into()), BUILDING_REACH)
        })
    }

    pub(in crate::view::moor) fn add_village(&self, sprites: &mut SpriteQueue, art: &Art) {
        let Some((siege, sheets)) = self.siege() else { return };
        for (building, plan) in self.buildings_in_view(siege) {
            self.add_building(sprites, art, (building, plan), sheets);
        }
        let mut add = |cell: SheetFrame, feet, role| {
            if self.projection.is_visible(feet, REACH) {
                sprites.add(WorldSprite::new(cell, feet).with_role(role));
            }
        };
        for resident in &siege.battle.residents {
            let Some((poses, _)) = sheets.residents.get(&resident.id) else { continue };
            let (body, sway) =
                (&resident.body, self.moor.age.wrapping_add(resident.body.at.x.unsigned_abs()));
            let pose = match body.walking {
                true => AnimationPose::walking(poses.walk, body, Length::tiles(1.1)),
                false if resident.is_out => AnimationPose::looping(poses.grieve, sway, 90),
                false if resident.rested < Defender::THROW => {
                    AnimationPose(poses.throw, 0.5 * f32::from(resident.rested.0 > 5))
                }
                false if siege.battle.step == SiegeStep::Dying => {
                    AnimationPose::looping(poses.throw, sway, 36)
                }
                false => AnimationPose::looping(poses.idle, sway, 60),
            };
            add(pose.cell(art, body.facing), self.projection.feet(body), Role::Neutral);
        }
        for carrier in &siege.battle.carriers {
            let pose = AnimationPose::walking(sheets.prop.carrier, &carrier.body, Length::tiles(0.8));
            add(pose.cell(art, carrier.body.facing), self.projection.feet(&carrier.body), Role::Neutral);
        }
        if siege.defence.ballista {
            let at = Point::from(self.rules.siege_map.ballista);
            let cell =
                AnimationPose(sheets.prop.ballista, 0.0).cell(art, at.heading_to(siege.battle.ballista_aim));
            add(cell, self.projection.point(at), Role::Neutral);
        }
    }

    /// Traps lie flat, so they need no depth sorting.
    pub(in crate::view::moor) fn draw_traps(&self, list: &mut DrawList, art: &Art) {
        let Some((siege, sheets)) = self.siege() else { return };
        for trap in &siege.battle.traps {
            let (x, y) = self.projection.point(trap.at);
            list.sprite(art[sheets.prop.trap].cell(0, trap.resets_in.is_running().into()).body, x, y);
        }
    }

    fn add_building(
        &self,
        sprites: &mut SpriteQueue,
        art: &Art,
        (building, plan): (&VillageBuilding, &BuildingPlan),
        sheets: &SiegeSheets,
    ) {
        let (sheet, feet) = (&art[sheets.buildings[&plan.id]], self.projection.point(plan.at.into()));
        let scorch = if building.is_standing() { building.damage_percent() as f32 / 100.0 } else { 0.0 };
        let monster = self.projection.feet(&self.moor.monster.body);
        let fade = if building.is_standing() {
            fade_for_monster(sheet.anchor(), feet, monster)
        } else {
            Paint::new()
        };
        let paint = fade.tint(Color::WHITE.mix(SCORCHED, scorch));
        sprites.add(WorldSprite {
            paint,
            ..WorldSprite::new(sheet.cell(0, (!building.is_standing()).into()), feet)
        });

        let flame = |sheet: SheetId, at: (i32, i32), phase: usize| {
            let cell = art[sheet].cell(0, self.moor.age as usize / 5 + phase);
            WorldSprite::new(SheetFrame { glow: Some(cell.body), ..cell }, at).with_role(Role::Neutral)
        };
        if !building.is_standing() {
            for (phase, (right, down)) in [(-22, -4), (16, 4)].into_iter().enumerate() {
                sprites.add_at_row(
                    flame(sheets.prop.flame_small, (feet.0 + right, feet.1 + down), 3 * phase),
                    feet.1,
                );
            }
        }
        if !building.is_burning() {
            return;
        }
        for (phase, &(right, up, from)) in FLAMES.iter().enumerate().rev() {
            let sheet = match building.heat_percent() - from {
                ..0 => continue,
                0..25 => sheets.prop.flame_small,
                _ => sheets.prop.flame_large,
            };
            let lit = flame(sheet, (feet.0 + right, feet.1 - plan.eaves.0 - up + 14), phase * 2);
            sprites.add_at_row(WorldSprite { paint: fade, ..lit }, feet.1);
        }
        let paint = if self.hovered_spot == Some(building.door) { HOVERED } else { Paint::new() };
        sprites.add(WorldSprite {
            paint,
            ..flame(sheets.prop.flame_small, self.projection.point(building.door), 1)
        });
    }

    /// The lamps, the windows and the burning roofs.
    pub(in crate::view::moor) fn add_village_lights(&self, lights: &mut PointLights) {
        let Some((siege, _)) = self.siege() else { return };
        let mut add = |at: Point, radius, gain: LightGain, share: f32| {
            lights.add(
                &self.projection,
                self.projection.point(at),
                radius,
                gain.map(|channel| channel * share * self.nightfall),
            )
        };
        add(self.moor.monster.body.at, Length::tiles(16.0), GLOW, 1.0);
        for placed in &self.rules.siege_map.props {
            placed.shines.inspect(|&radius| add(placed.at.into(), radius, LAMPLIGHT, 1.0));
        }
        for (building, plan) in self.buildings_in_view(siege) {
            match building.is_standing() && !building.is_burning() {
                true => add(building.door, Length::tiles(4.5), LAMPLIGHT, 0.9),
                false => add(
                    plan.at.into(),
                    Length::tiles(5.5),
                    FIRELIGHT,
                    0.5 + building.heat_percent() as f32 / 200.0,
                ),
            }
        }
    }

    /// Drawn after the light pass: throws, the mark on each raider, and the ring at each burning door.
    pub(in crate::view::moor) fn draw_siege_air(&self, list: &mut DrawList, art: &Art) {
        let Some((siege, sheets)) = self.siege() else { return };
        let pulse = (self.moor.age % 40) as f32 / 40.0;
        for building in siege.battle.buildings.iter().filter(|building| building.is_burning()) {
            let door = self.projection.point(building.door);
            Wash(WATER, (230.0 * (1.0 - pulse * pulse)) as u8).ring(list, door, 14.0 + 12.0 * pulse, 1.5);
        }
        for raider in &siege.battle.raiders {
            let Some(knight) = self.moor.enemy(raider.knight).filter(|knight| self.shows(&knight.body))
            else {
                continue;
            };
            let ((x, y), kind) = (self.projection.feet(&knight.body), knight.of(self.rules));
            let top = y - overhead(kind);
            if kind.champion {
                telegraph::draw_health(
                    list,
                    (x, top),
                    knight.body.health,
                    self.moor.full_health(knight, self.rules),
                );
            }
            let kindled = raider.kindling.share_of(self.rules.siege.fire.kindling);
            draw_house(list, (x - 5, top - 17 - i32::from(pulse < 0.5)), ink::DANGER, 1.0 - kindled);
        }
        for throw in &siege.battle.throws {
            self.draw_throw(list, art, throw, sheets);
        }
    }

    fn draw_throw(&self, list: &mut DrawList, art: &Art, throw: &Throw, sheets: &SiegeSheets) {
        let (sheet, starts_at, arch) = match &throw.payload {
            Payload::Aid(id) => (sheets.residents.get(id).map(|&(_, thrown)| thrown), HAND, 36.0),
            Payload::Axe(_) => (Some(sheets.thrown.axe), ROOF, 44.0),
            Payload::Bolt(_) => (Some(sheets.prop.bolt), HAND, 0.0),
            Payload::Water(_) => (Some(sheets.thrown.water), HAND, 16.0),
            Payload::Fire(_) => (Some(sheets.prop.flame_small), 2.0 * HAND, 80.0),
        };
        let Some(sheet) = sheet else { return };
        let share = ((throw.age.0 as f32 + self.projection.blend) / throw.lasts.0.max(1) as f32).min(1.0);
        let (from, to) = (self.projection.point(throw.from), self.projection.point(throw.to));
        let along = |from: i32, to: i32| from + round((to - from) as f32 * share);
        let height = starts_at + (HAND - starts_at) * share + 4.0 * arch * share * (1.0 - share);
        let heading =
            if throw.from == throw.to { Heading::TO_VIEWER } else { throw.from.heading_to(throw.to) };
        let cell = AnimationPose::looping(sheet, throw.age.0, 16).cell(art, heading);
        list.sprite(cell.body, along(from.0, to.0), along(from.1, to.1) - round(height));
    }
}

/// A little gabled house, 11 pixels a side, filled from the ground up by `share`.
pub(in crate::view::moor) fn draw_house(list: &mut DrawList, (x, y): (i32, i32), color: Color, share: f32) {
    const HALF_WIDTHS: [i32; 11] = [0, 1, 2, 3, 4, 5, 4, 4, 4, 4, 4];
    let rows = || (0..).zip(HALF_WIDTHS).map(|(row, half)| Rect::new(x + 5 - half, y + row, 2 * half + 1, 1));
    let level = y + 11 - (11.0 * share).ceil() as i32;
    rows().for_each(|row| list.fill(row.inset(-1), ink::NIGHT));
    rows().for_each(|row| list.fill(row, if row.y >= level { color } else { Color::hex(0x44454f) }));
    list.fill(Rect::new(x + 4, y + 7, 3, 4), ink::NIGHT);
}
