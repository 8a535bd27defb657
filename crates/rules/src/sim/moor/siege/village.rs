//! Lays the village out from its map, and puts everybody in it.

use super::super::{Land, LandLayout, Moor, MoorFixture, MoorFixtureKind, Prop};
use super::{Defence, Defender, LaidTrap, Siege, VillageBuilding, WaterCarrier};
use crate::content::Terrain;
use crate::content::moor::MoorRules;
use crate::content::units::{Length, TILE};
use crate::sim::noise;
use crate::sim::skirmish::{Body, Heading, MonsterAction, MoveOrder, Point, Route};

/// The village looks the same in every siege.
const LOOK: u32 = 0x5133;
/// The dwarves muster this far from the monster.
const MUSTER: Length = Length::tiles(2.2);

fn lay_out(defence: &Defence, rules: &MoorRules) -> LandLayout {
    let (map, size) = (&rules.siege_map, rules.siege_map.size());
    let has = |needed: Option<_>| needed.is_none_or(|preparation| defence.has(preparation, &rules.siege));
    let cells = || {
        (0..size * size)
            .map(|index| (index % size, index / size))
            .map(|(x, y)| (x as i32, y as i32, map.cell(x, y)))
    };
    let on_corners = cells().filter_map(|(x, y, cell)| {
        let cell = cell.filter(|cell| has(cell.with))?;
        let off = |salt| (noise::hash(LOOK + salt, x, y) % (TILE as u32 * 2 / 3)).cast_signed() - TILE / 3;
        let aside = if cell.scattered { Point::new(off(0), off(1)) } else { Point::ZERO };
        Some(Prop::new(cell.prop.clone()?, Point::at_corner(x, y) + aside))
    });
    let placed = map.props.iter().filter(|placed| has(placed.with)).map(|placed| (&placed.prop, placed.at));
    let walls = map.buildings.iter().map(|plan| (&plan.walls, plan.at));
    let ballista = defence.ballista.then(|| Prop::new("footprint", map.ballista.into()));
    let placed = placed.chain(walls).map(|(kind, at)| Prop::new(kind.clone(), at.into()));
    LandLayout {
        look: LOOK,
        size: size as u8,
        corners: cells().map(|(.., cell)| cell.map_or(Terrain::Deep, |cell| cell.terrain)).collect(),
        props: on_corners.chain(placed).chain(ballista).collect(),
        camps: Vec::new(),
        start: map.start.into(),
    }
}

impl Moor {
    /// Clears away the moor that was there.
    pub(super) fn enter_village(&mut self, mut siege: Siege, rules: &MoorRules) {
        let (map, Siege { defence, battle, .. }) = (&rules.siege_map, &mut siege);
        let (start, well) = (Point::from(map.start), Point::from(map.well));
        self.land = Land::new(lay_out(defence, rules), &rules.props);
        (self.knights, self.corpses, self.missiles, self.zones, self.sheep, self.dwarves) =
            Default::default();
        let monster = &mut self.monster;
        monster.body = Body::new(start, Heading::TO_VIEWER, monster.body.radius, monster.body.health);
        (monster.order, monster.route) = (MoveOrder::None, Route::default());
        monster.begin(MonsterAction::Idle);
        self.last_seen = start;

        let doors =
            map.buildings.iter().map(|plan| MoorFixture::new(MoorFixtureKind::Blaze, plan.door.into()));
        self.fixtures = doors.collect();
        self.fixtures.iter_mut().for_each(|blaze| blaze.spent = true);
        battle.buildings = map.buildings.iter().enumerate().map(VillageBuilding::new).collect();
        battle.traps =
            map.traps.iter().take(defence.traps.into()).map(|&at| LaidTrap::new(at.into())).collect();
        (battle.is_in_village, battle.ballista_aim) = (true, map.road.into());

        let absent: i32 = defence.setbacks(&rules.siege).map(|setback| setback.absent.0).sum();
        for (index, role) in rules.siege.residents.iter().rev().enumerate() {
            let door = map.building(&role.home).map_or(start, |plan| plan.door.into());
            let at = self.open_spot_around(door, 90, Length::tiles(0.6));
            battle.residents.push(Defender::new(role.id.clone(), at, (index as i32) < absent));
        }
        let in_street = i32::from(defence.dwarves).min(rules.siege.max_dwarves.0);
        for dwarf in 0..in_street {
            // The first carries water, so that even one dwarf can slow a fire.
            if dwarf.checked_rem(rules.siege.fire.carriers_one_in.0) == Some(0) {
                battle.carriers.push(WaterCarrier::new(self.open_spot_around(
                    well,
                    137 * dwarf,
                    MUSTER.percent(50),
                )));
            } else {
                self.spawn_dwarf(self.open_spot_around(start, 137 * dwarf, MUSTER));
            }
        }
        self.siege = Some(siege);
        self.prepare_ground(rules);
    }

    /// Lays the feast's meals on the Marshal's next ground, and lights the fires that the beacons brought.
    pub(super) fn prepare_ground(&mut self, rules: &MoorRules) {
        let Some(Siege { defence, phase, .. }) = &self.siege else { return };
        let centre = Point::from(rules.siege.ground(*phase).at);
        let meals = if defence.feast { rules.siege.meals.0 } else { 0 };
        let braziers: i32 = defence.setbacks(&rules.siege).map(|setback| setback.braziers.0).sum();
        let rings =
            [(MoorFixtureKind::Meat, meals, 20, 2.4), (MoorFixtureKind::Brazier, braziers.min(24), 300, 2.0)];
        for (kind, count, first, radius) in rings {
            for index in 0..count {
                let at = self.open_spot_around(centre, first + 360 * index / count, Length::tiles(radius));
                self.fixtures.push(MoorFixture::new(kind, at));
            }
        }
    }
}
