//! Picks the designed rooms of a level, and furnishes each from its plan.

use rand::RngExt;

use super::level::{Axis, TileAt, centre_of};
use super::{
    Breakable, Chamber, ChamberState, CryptFixture, CryptFixtureKind, Floor, Furniture, Origin, Trap,
};
use crate::content::crypt::{Aura, CryptRules};
use crate::content::room::{RoomDesign, RoomRole};
use crate::content::{Id, Rules};
use crate::sim::rng::pick;
use crate::sim::{GameRng, items};

/// Up to `count` for a level of `theme`, and a lair if it `has_boss`. Each that is picked makes its role rarer.
pub(super) fn choose<'a>(
    theme: &Id,
    count: i32,
    has_boss: bool,
    rules: &'a CryptRules,
    rng: &mut GameRng,
) -> Vec<(&'a Id, &'a RoomDesign)> {
    let mut chosen: Vec<(&Id, &RoomDesign)> = Vec::new();
    for _ in 0..count {
        let weighted = rules
            .rooms
            .iter()
            .filter(|(_, design)| design.role != RoomRole::Lair && design.suits(theme))
            .map(|(id, design)| {
                let of_role = chosen.iter().filter(|(_, other)| other.role == design.role).count();
                let is_spent = chosen.iter().any(|(other, _)| *other == id)
                    || design.role == RoomRole::Merchant && of_role > 0;
                ((id, design), if is_spent { 0 } else { (design.weight.0 * 16) >> (2 * of_role).min(16) })
            });
        let next = pick(weighted, rng);
        chosen.extend(next);
    }
    let lairs = rules.rooms.iter().filter(|(_, design)| has_boss && design.role == RoomRole::Lair);
    chosen.extend(lairs.min_by_key(|(_, design)| !design.suits(theme)));
    chosen
}

impl Floor {
    pub(super) fn build_design(
        &mut self,
        room: usize,
        design: &RoomDesign,
        rules: &Rules,
        rng: &mut GameRng,
    ) {
        use {Breakable::*, CryptFixtureKind as Kind, Furniture::*};
        let (centre, mut crystals) = (self.level.rooms[room].centre, design.crystals.iter());
        for ((x, y), sign) in design.signs() {
            let tile = (centre.0 + x, centre.1 + y);
            let kind = match sign {
                'i' => Kind::Furniture(Pillar),
                's' => Kind::Furniture(Statue),
                't' => Kind::Furniture(Tomb),
                'k' => Kind::Furniture(Bookcase),
                'h' => Kind::Furniture(Throne),
                'a' => Kind::Furniture(Anvil),
                'm' => Kind::Furniture(Mushroom),
                'c' => Kind::Furniture(Coffin),
                'u' => Kind::Breakable(Urn),
                'o' => Kind::Breakable(Barrel),
                'x' => Kind::Breakable(Crate),
                '^' => Kind::Trap(Trap::Spikes),
                'v' => Kind::Trap(Trap::Vent),
                'w' => Kind::Web,
                '*' => Kind::Candles(None),
                'r' => Kind::Brazier(Aura::Burn),
                'b' => Kind::Brazier(Aura::Slow),
                'g' => Kind::Brazier(Aura::Heal),
                '%' => Kind::CagedChest,
                '!' => Kind::Altar,
                '@' => Kind::Merchant,
                '&' => Kind::Ware,
                '<' | '>' => Kind::Mirror,
                '=' => Kind::Lens,
                '+' => Kind::Crystal(*crystals.next().expect("loading checks that there is one for each")),
                '1'..='6' => Kind::Lamp((sign as u8 - b'1') % 3),
                '$' => {
                    let hoard = (0..=design.reward.0)
                        .map(|_| items::roll(&rules.items, self.base_level + 1, 100, rng));
                    self.piles.place_chest(tile, hoard);
                    continue;
                }
                _ => continue,
            };
            let progress = if kind == Kind::Ware { rng.random() } else { (sign == '>').into() };
            self.fixtures.push(CryptFixture {
                done: matches!(sign, '1'..='3'),
                progress,
                ..CryptFixture::new(tile, kind)
            });
        }
        for doorway in self.level.doorways.clone() {
            if doorway.rooms[0] == room && (design.role == RoomRole::Lair || !design.waves.is_empty()) {
                self.fixtures.push(CryptFixture {
                    done: true,
                    ..CryptFixture::new(doorway.at, Kind::Seal(doorway.axis))
                });
            } else if doorway.rooms[1] == room && design.role == RoomRole::Secret {
                self.wall_up(doorway.at, doorway.axis);
            }
        }
        self.chambers.push(Chamber { room, state: ChamberState::Waiting });
    }

    fn wall_up(&mut self, wall @ (x, y): TileAt, axis: Axis) {
        let sides = if axis == Axis::X { [(x, y - 1), (x, y + 1)] } else { [(x - 1, y), (x + 1, y)] };
        if let Some(before) = sides.into_iter().find(|&tile| self.level.room_at(tile).is_some()) {
            self.level.set_floor(wall, false);
            self.fixtures.push(CryptFixture::new(before, CryptFixtureKind::SecretWall(wall)));
        }
    }

    /// Places the creatures and the elites that its plan has.
    pub(super) fn populate_design(
        &mut self,
        room: usize,
        design: &RoomDesign,
        level: i32,
        rules: &CryptRules,
        rng: &mut GameRng,
    ) {
        let (centre, theme) = (self.level.rooms[room].centre, self.level.theme.clone());
        for ((x, y), sign) in design.signs().filter(|(_, sign)| matches!(sign, 'e' | 'l')) {
            let Some(kind) = pick(rules.spawn_table(&theme), rng) else { continue };
            let creature =
                self.spawn(kind, centre_of((centre.0 + x, centre.1 + y)), level, Origin::Placed, rules);
            if sign == 'l' {
                creature.make_any_elite(rules, rng);
            }
        }
    }
}
