//! The minimap round the monster, and the full map.

use super::super::MoorScene;
use super::region_rule::region_id;
use crate::content::moor::MoorRules;
use crate::content::units::TILE;
use crate::content::{Terrain, phrase};
use crate::raster::{Color, DrawList, Paint, Rect, Sprite};
use crate::sim::moor::{MissionRef, Moor, MoorFixtureKind, PieceState};
use crate::sim::skirmish::Point;
use crate::view::camera::round;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::{hud, iso};

/// World pixels for each map pixel, on both axes.
const SHRINK: f32 = 32.0;
const KNIGHT: Color = Color::hex(0xff4a3a);
const FIRE: Color = Color::hex(0xffc13c);
const WILDFIRE: Color = Color::hex(0xdc5514);
const CAGE: Color = Color::hex(0xd5e2e8);
const GOAL: Color = Color::hex(0x7ff0e0);
const MONSTER: Color = Color::hex(0xe8a8ff);

pub(super) struct MoorMinimap {
    rows: Vec<Vec<Color>>,
}

fn shrink(point: Point) -> (i32, i32) {
    let (x, y) = iso::project(point);
    (round(x / SHRINK), round(y / SHRINK))
}

impl MoorMinimap {
    pub fn new(moor: &Moor, rules: &MoorRules) -> Self {
        let (layout, colors) = (&moor.land.layout, moor.region(rules).map.map(Color::from_channels));
        let size = i32::from(layout.size);
        let paint_row = |y: i32| -> Vec<Color> {
            let terrain = (-size..=size)
                .map(|x| layout.terrain(iso::unproject((x as f32 * SHRINK, y as f32 * SHRINK))));
            terrain.map(|terrain| colors[terrain as usize]).collect()
        };
        let mut pixels: Vec<_> = (0..=size).map(paint_row).collect();
        for prop in &layout.props {
            let Some(color) = rules.props.get(&prop.kind).and_then(|kind| kind.map) else { continue };
            let (x, y) = shrink(prop.at);
            if let Some(pixel) = pixels.get_mut(y as usize).and_then(|row| row.get_mut((x + size) as usize)) {
                *pixel = Color::from_channels(color);
            }
        }
        Self { rows: pixels }
    }

    fn picture(&self) -> Sprite {
        let height = self.rows.len() as u32;
        Sprite::from_fn((2 * height - 1, height), (height as i32 - 1, 0), |x, y| {
            self.rows[y as usize][x as usize].with_alpha(255)
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &MoorScene, whole: bool) {
        let size = self.rows.len() as i32;
        let (window, middle, zoom) = if whole {
            let zoom = ((canvas.height - 90) / size).clamp(1, 2);
            // A small map grows a margin for a legend in a larger face.
            let least = if canvas.finger().is_some() { 9 * canvas.small_face().line_height() } else { 0 };
            let (width, height) = ((2 * size * zoom).max(5 * least / 2), (size * zoom).max(least));
            (
                Rect::new((canvas.width - width) / 2, (canvas.height - 50 - height) / 2, width, height),
                (0, size / 2),
                zoom,
            )
        } else {
            (hud::minimap_rect(canvas.width), shrink(scene.moor.monster.body.at), 1)
        };
        canvas.inset(window.inset(-3));
        canvas.list.set_clip(Some(window));
        canvas.list.fill(window, Color::from_channels(scene.region.map[Terrain::Deep as usize]));
        let origin = (window.x + window.w / 2 - middle.0 * zoom, window.y + window.h / 2 - middle.1 * zoom);
        let land =
            canvas.art.dynamic_sprite(("map", 0), scene.moor.land.layout.look.into(), || self.picture());
        canvas.list.sprite_with(land, origin.0, origin.1, Paint::new().scale(100 * zoom as u16));
        canvas.list.shade(window, ink::NIGHT, (40.0 + 70.0 * scene.nightfall) as u8);
        draw_markers(canvas.list, scene, zoom, |point| {
            let (x, y) = shrink(point);
            (origin.0 + x * zoom, origin.1 + y * zoom)
        });
        canvas.list.set_clip(None);
        if whole {
            let region = phrase!("region.{}", region_id(scene.moor, scene.rules));
            let name: &str = match (&scene.moor.siege, &scene.moor.outing.region) {
                (Some(_), _) => "scene.street",
                (None, Some(_)) => &region,
                (None, None) => "moor.name",
            };
            canvas.write(
                canvas.text.get(name),
                (window.x + 6, window.y + 6),
                Align::Left,
                canvas.small_face().bold(),
                ink::GOLD,
            );
            draw_legend(canvas, window, scene.mission_sheets.is_some());
        }
    }
}

/// Each has a shape of its own as well as a colour.
#[derive(Clone, Copy)]
enum MoorMapMarker {
    Knight,
    Captain,
    Fire,
    Cage,
    Strongbox,
    Goal,
    LaterGoal,
    RoadEnd,
    Monster,
}

impl MoorMapMarker {
    fn draw(self, list: &mut DrawList, (x, y): (i32, i32), zoom: i32) {
        let square = |half: i32| Rect::new(x - half, y - half, 2 * half + 1, 2 * half + 1);
        let mut boxed = |half, rim, inside| {
            list.fill(square(half), rim);
            list.fill(square(half - 1), inside);
        };
        match self {
            Self::Knight => list.fill(Rect::new(x, y, zoom, zoom), KNIGHT),
            Self::Captain => boxed(2, FIRE, KNIGHT),
            Self::Cage => boxed(zoom, CAGE, ink::NIGHT),
            Self::Strongbox => {
                list.fill(Rect::new(x - 3, y - 2, 7, 6), ink::NIGHT);
                list.fill(Rect::new(x - 2, y - 1, 5, 4), ink::GOLD);
                list.fill(Rect::new(x - 2, y, 5, 1), ink::DULL_GILT);
            }
            Self::Goal => {
                for (reach, color) in [(4, ink::NIGHT), (3, GOAL)] {
                    let rows = (-reach..=reach).map(|down: i32| (down, reach - down.abs()));
                    list.shade_shape(
                        rows.map(|(down, half)| Rect::new(x - half, y + down, 2 * half + 1, 1)),
                        color,
                        255,
                    );
                }
                list.fill(square(0), ink::NIGHT);
            }
            Self::LaterGoal => boxed(2, ink::NIGHT, GOAL.mix(ink::NIGHT, 0.3)),
            Self::RoadEnd => {
                list.fill(Rect::new(x - 1, y - 6, 7, 6), ink::NIGHT);
                list.fill(Rect::new(x, y - 5, 5, 4), GOAL);
                list.fill(Rect::new(x, y - 5, 1, 7), ink::BRIGHT);
            }
            Self::Fire => list.fill(Rect::new(x, y - zoom, zoom, zoom + 1), FIRE),
            Self::Monster => {
                list.fill(square(2), ink::NIGHT);
                list.fill(Rect::new(x - 2, y, 5, 1), MONSTER);
                list.fill(Rect::new(x, y - 2, 1, 5), MONSTER);
                list.fill(square(1), MONSTER);
            }
        }
    }
}

fn draw_markers(list: &mut DrawList, scene: &MoorScene, zoom: i32, place: impl Fn(Point) -> (i32, i32)) {
    let blazes = scene.moor.region_state.blazes.iter().map(|blaze| place(blaze.at));
    list.shade_shape(blazes.map(|(x, y)| Rect::new(x, y, zoom, zoom)), WILDFIRE, 255);
    super::siege::draw_markers(list, scene, zoom, &place);
    for (_, fixture) in scene.moor.usable() {
        match fixture.kind {
            MoorFixtureKind::Campfire | MoorFixtureKind::Brazier | MoorFixtureKind::Blaze => {
                MoorMapMarker::Fire.draw(list, place(fixture.at), zoom)
            }
            MoorFixtureKind::Cage => MoorMapMarker::Cage.draw(list, place(fixture.at), zoom),
            MoorFixtureKind::Strongbox => MoorMapMarker::Strongbox.draw(list, place(fixture.at), zoom),
            MoorFixtureKind::Meat | MoorFixtureKind::Piece => {}
        }
    }
    // Enemies are hidden on the map too while the eye is shut, and where there is fog.
    let fog = scene.moor.fog(scene.rules);
    let knights = scene.moor.knights.iter().filter(|knight| {
        !scene.moor.monster.eye_shut && fog.is_none_or(|fog| fog.thickness(knight.body.at) <= 0)
    });
    let dots = knights.clone().map(|knight| place(knight.body.at)).map(|(x, y)| Rect::new(x, y, zoom, zoom));
    list.shade_shape(dots, KNIGHT, 255);
    for captain in knights.filter(|knight| knight.of(scene.rules).champion) {
        MoorMapMarker::Captain.draw(list, place(captain.body.at), zoom);
    }
    if let Some(mission) = scene.moor.mission(scene.rules) {
        draw_mission(list, mission, zoom, &place);
    }
    MoorMapMarker::Monster.draw(list, place(scene.moor.monster.body.at), zoom);
}

/// The pieces that must still be done, and the road ahead of the next.
fn draw_mission(list: &mut DrawList, mission: MissionRef, zoom: i32, place: impl Fn(Point) -> (i32, i32)) {
    if let Some((piece, road)) = mission.goal().and_then(|piece| Some((piece, mission.road(piece)?))) {
        let ahead = road.points.iter().step_by(2).skip((piece.along / TILE / 2) as usize);
        list.shade_shape(ahead.map(|&at| place(at)).map(|(x, y)| Rect::new(x, y, zoom, zoom)), GOAL, 255);
        MoorMapMarker::RoadEnd.draw(list, place(road.end()), zoom);
    }
    let undone = mission.mission.pieces.iter().filter(|piece| piece.state != PieceState::Done);
    for piece in undone.filter(|piece| !mission.step(piece).optional) {
        let is_next = mission.next_step().is_some_and(|step| step.id == piece.step);
        let marker = if is_next { MoorMapMarker::Goal } else { MoorMapMarker::LaterGoal };
        marker.draw(list, place(piece.body.at), zoom);
    }
}

fn draw_legend(canvas: &mut Canvas, window: Rect, has_mission: bool) {
    let entries = [
        (MoorMapMarker::Monster, "map.you"),
        (MoorMapMarker::Knight, "map.knight"),
        (MoorMapMarker::Fire, "map.fire"),
        (MoorMapMarker::Cage, "map.cage"),
        (MoorMapMarker::Strongbox, "map.strongbox"),
    ];
    let face = canvas.small_face();
    let goal = has_mission.then_some((-1, (MoorMapMarker::Goal, "map.objective")));
    for (row, (mark, key)) in (0..).zip(entries).chain(goal) {
        let y = window.bottom() - 1 + face.line_height() * (row - 5);
        mark.draw(canvas.list, (window.x + 8, y + face.capital_height() / 2), 2);
        canvas.write(canvas.text.get(key), (window.x + 16, y), Align::Left, face, ink::TEXT);
    }
}
