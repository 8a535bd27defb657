//! The siege's part of the HUD: the state of each building, its news, and arrows to the Marshal and the worst fire.

use super::super::MoorScene;
use super::super::siege::draw_house;
use super::arrow::draw_arrow_to;
use crate::art::FontFace;
use crate::content::moor::MoorRules;
use crate::content::units::Ticks;
use crate::content::{Text, phrase};
use crate::raster::{Color, DrawList, Rect};
use crate::sim::Event;
use crate::sim::moor::{Moor, SiegeEvent, SiegeStep};
use crate::sim::skirmish::Point;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::{self, Banners};

const NOTICE_TIME: Ticks = Ticks::seconds(3.5);
const NOTICE_WIDTH: i32 = 130;
const HOUSE_STEP: i32 = 14;
const SAFE: Color = Color::hex(0xd9cba0);
const WATER: Color = Color::hex(0x7fd2ff);

/// Small news goes in a line under the minimap, and leaves the banners to the Marshal.
#[derive(Default)]
pub(super) struct SiegeHud {
    notice: Option<(String, Color, Ticks)>,
    has_saved_one: bool,
}

impl SiegeHud {
    pub fn tick(
        &mut self,
        (moor, rules): (&Moor, &MoorRules),
        events: &[Event],
        banners: &mut Banners,
        text: &Text,
    ) {
        let Some(siege) = &moor.siege else { return };
        self.notice.take_if(|(.., left)| left.count_down());
        for event in events {
            let Event::Siege(news) = event else { continue };
            let about = |key: &str, id: &str| {
                text.fill(key, &[("building", &text.noun(&phrase!("siege.building.{id}")))])
            };
            match news {
                SiegeEvent::Ignited(id) => {
                    self.notice = Some((about("siege.alight", id), ink::DANGER, NOTICE_TIME))
                }
                SiegeEvent::Saved(id) => {
                    (self.notice, self.has_saved_one) =
                        (Some((about("siege.saved", id), WATER, NOTICE_TIME)), true)
                }
                SiegeEvent::Raid(kind) => {
                    let own = phrase!("siege.raid.{kind}");
                    let line = text.get(if text.has(&own) { &own } else { "siege.raid" }).to_owned();
                    self.notice = Some((line, ink::GOLD, NOTICE_TIME));
                }
                SiegeEvent::Fell(id) => {
                    let owner = rules.siege.residents.iter().find(|role| role.home == *id);
                    let keys = [
                        format!("siege.building.{id}"),
                        format!("resident.{}", owner.map_or("", |role| &role.id)),
                    ];
                    let key = if owner.is_some() { "news.siege.fell.home" } else { "news.siege.fell" };
                    let (building, name) = (text.noun(&keys[0]), text.noun(&keys[1]));
                    banners.announce(key, &[("building", &building), ("name", &name)], ink::DANGER, text);
                }
                SiegeEvent::Overrun => banners.announce("news.siege.overrun", &[], ink::DANGER, text),
                SiegeEvent::Razed => banners.announce("news.siege.razed", &[], ink::DANGER, text),
                SiegeEvent::Recovered => banners.announce("news.siege.recovered", &[], ink::DANGER, text),
                SiegeEvent::Marching => {
                    let key = phrase!("news.siege.ground.{}", rules.siege.ground(siege.phase).id);
                    banners.announce(&key, &[], ink::DANGER, text);
                }
                SiegeEvent::Helped(_) | SiegeEvent::Splashed(_) | SiegeEvent::LampOut(_) => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &MoorScene) {
        let (moor, text) = (scene.moor, canvas.text);
        let Some(battle) =
            moor.siege.as_ref().map(|siege| &siege.battle).filter(|battle| !battle.buildings.is_empty())
        else {
            return;
        };
        let (marshal, fire, icon) =
            (moor.marshal(scene.rules), battle.worst_fire(), &scene.sheets.fight.icon);
        let map = hud::minimap_rect(canvas.width);
        if !moor.is_over() {
            let houses = Rect { y: hud::bar::corner_bottom(canvas), h: 30, ..map };
            marshal.inspect(|marshal| draw_arrow_to(canvas, scene, (marshal.body.at, icon.skull), houses));
            fire.inspect(|(_, building)| draw_arrow_to(canvas, scene, (building.door, icon.douse), houses));
        }
        let (per_row, count) = (map.w / HOUSE_STEP, battle.buildings.len() as i32);
        let plate = Rect::new(
            map.x - 3,
            hud::bar::corner_bottom(canvas) + 1,
            map.w + 6,
            (count + per_row - 1) / per_row * HOUSE_STEP + 5,
        );
        canvas.inset(plate);
        for (index, building) in (0..).zip(&battle.buildings) {
            let (x, y) =
                (map.x + 1 + index % per_row * HOUSE_STEP, plate.y + 4 + index / per_row * HOUSE_STEP);
            let left = 1.0 - building.damage_percent() as f32 / 100.0;
            draw_house(canvas.list, (x, y), if building.is_burning() { ink::DANGER } else { SAFE }, left);
            // Neither state is told by colour alone: a fire has a flickering tongue, and a ruin no roof.
            if building.is_burning() {
                let rise = 4 + (moor.age / 6).wrapping_add_signed(index).cast_signed() % 3;
                canvas.list.fill(Rect::new(x + 7, y + 4 - rise, 3, rise), ink::GOLD);
                canvas.list.fill(Rect::new(x + 1, y + rise - 5, 2, 9 - rise), ink::GOLD);
            } else if !building.is_standing() {
                canvas.list.fill(Rect::new(x - 1, y - 1, 13, 8), ink::NIGHT);
            }
        }
        let on_roofs = moor.dwarves_on_roofs(scene.rules);
        let roofs = text.phrase("siege.on_roofs", &[("n", &on_roofs)]);
        let lesson = fire.filter(|_| !self.has_saved_one).map(|_| (text.get("siege.douse"), WATER));
        let notice = self.notice.as_ref().map(|(line, color, _)| (line.as_str(), *color)).or(lesson);
        let mut y = plate.bottom() + 4;
        let widest = if canvas.face() == FontFace::Medium { NOTICE_WIDTH * 3 / 2 } else { NOTICE_WIDTH };
        for (line, color) in (on_roofs > 0).then_some((&*roofs, ink::TEXT)).into_iter().chain(notice) {
            let (width, height) = canvas.paragraph_size(line, widest);
            canvas.list.shade(Rect::new(map.right() - width, y, width, height).inset(-1), ink::NIGHT, 190);
            canvas.paragraph(line, Rect::new(map.right() - widest, y, widest, height), Align::Right, color);
            y += height + 3;
        }
        if battle.step == SiegeStep::Kneeling && !moor.is_over() {
            let (middle, y) = (canvas.width / 2, canvas.height / 2 + 32);
            canvas.write(
                text.get("siege.strike"),
                (middle, y),
                Align::Centre,
                canvas.small_face().bold(),
                ink::GOLD,
            );
            let left = 1.0 - battle.step_time.share_of(scene.rules.siege.marshal.kneels_for);
            hud::draw_meter(
                canvas,
                Rect::new(middle - 50, y + 4 + canvas.small_face().capital_height(), 100, 4),
                left,
                ink::GOLD,
            );
        }
    }
}

/// The buildings, on the map.
pub(super) fn draw_markers(
    list: &mut DrawList,
    scene: &MoorScene,
    zoom: i32,
    place: &impl Fn(Point) -> (i32, i32),
) {
    let buildings = scene.moor.siege.iter().flat_map(|siege| &siege.battle.buildings);
    for building in buildings.filter(|building| building.is_standing()) {
        let Some((x, y)) = scene.rules.siege_map.building(&building.id).map(|plan| place(plan.at.into()))
        else {
            continue;
        };
        list.fill(
            Rect::new(x - zoom, y - zoom, 3 * zoom, 2 * zoom),
            if building.is_burning() { ink::DANGER } else { SAFE },
        );
    }
}
