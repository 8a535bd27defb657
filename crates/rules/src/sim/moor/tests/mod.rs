//! The rules, each tried on a bare stretch of moor through the same commands as a player's.

mod builds;
mod captains;
mod challenges;
mod day;
mod gear;
mod leanings;
mod missiles;
mod moves;
mod mutations;
mod night;
mod regions;
mod specialists;
mod world;

use super::*;
use crate::content::units::{Length, TILE, Ticks};
use crate::content::{Stat, Terrain};
use crate::sim::skirmish::{Arena, EnemyId, EnemyState, Heading, MoveId};
use crate::sim::{Difficulty, Event, Game, Place, Site};

const POST_HEALTH: i32 = 100_000;

impl Game {
    pub fn moor(&self) -> &Moor {
        self.hunt().unwrap().moor
    }

    fn moor_mut(&mut self) -> &mut Moor {
        let Site::Moor(moor) = &mut self.site else { panic!("not on the moor") };
        moor
    }
}

/// Flat grass with the monster in the middle, and no knights but those a test puts there.
pub struct MoorTester {
    pub game: Game,
    pub rules: Rules,
    pub events: Vec<Event>,
}

/// So many tiles from where the monster starts.
pub fn spot(x: f64, y: f64) -> Point {
    Point::at_corner(24, 24) + Point::new((x * f64::from(TILE)) as i32, (y * f64::from(TILE)) as i32)
}

impl MoorTester {
    pub fn at(phase: Phase) -> Self {
        Self::under(Rules::built_in(), phase)
    }

    fn under(mut rules: Rules, phase: Phase) -> Self {
        let enemy_rules = &mut rules.moor.enemies;
        (enemy_rules.first_wave, enemy_rules.patrol_every) = (Ticks(u32::MAX), Ticks(u32::MAX));
        let outing = Outing::new(Place::Moor, 1, Difficulty::Normal);
        let mut game = Game::enter(&rules, Hero::new(&rules), outing);
        // With no abilities, and a blow that is always 12.
        game.hero = Hero::new(&rules);
        [(Stat::DamageMin, 2), (Stat::DamageMax, -2), (Stat::CriticalChance, -100)]
            .into_iter()
            .for_each(|(stat, by)| game.hero.boost(stat, by));
        let (moor, start) = (game.moor_mut(), spot(0.0, 0.0));
        let layout = LandLayout {
            look: 0,
            size: 48,
            corners: vec![Terrain::Grass; 48 * 48],
            props: vec![],
            camps: vec![],
            start,
        };
        moor.land = Land::new(layout, &rules.moor.props);
        (moor.knights, moor.fixtures, moor.sheep) = (vec![], vec![], vec![]);
        (moor.monster.body.at, moor.monster.body.was, moor.last_seen) = (start, start, start);
        moor.clock = DayCycle::at(1, phase);
        Self { game, rules, events: Vec::new() }
    }

    fn with(mut self, mutation: &str) -> Self {
        self.game.hero.mutate(&mutation.into(), &self.rules);
        self
    }

    /// The monster stays put at night unless it is told to move.
    fn manual(mut self) -> Self {
        self.game.moor_mut().instinct.is_off = true;
        self
    }

    fn wounded(mut self) -> Self {
        self.game.moor_mut().monster.body.health = 100;
        self
    }

    fn landscape(&mut self, change: impl FnOnce(&mut LandLayout)) {
        let mut layout = self.game.moor().land.layout.clone();
        change(&mut layout);
        self.game.moor_mut().land = Land::new(layout, &self.rules.moor.props);
    }

    fn flood(&mut self) {
        self.landscape(|layout| layout.corners.fill(Terrain::Water));
    }

    fn plant(&mut self, kind: &str, at: Point) {
        self.landscape(|layout| layout.props.push(Prop::new(kind, at)));
    }

    /// Adds a knight who faces the monster.
    pub fn knight(&mut self, kind: &str, at: Point) -> EnemyId {
        let knight = self.game.moor_mut().spawn(&kind.into(), at, &self.rules.moor).unwrap();
        knight.body.facing = at.heading_to(spot(0.0, 0.0));
        knight.id
    }

    /// Adds a knight who stands as he is, unafraid, for the whole test.
    fn dummy(&mut self, kind: &str, at: Point) -> EnemyId {
        let id = self.knight(kind, at);
        self.rules.combat.tuning.aim_locks = Ticks::seconds(1000.0);
        self.game.moor_mut().knights.last_mut().unwrap().state = EnemyState::WindUp(Ticks::seconds(1000.0));
        id
    }

    fn fixture(&mut self, kind: MoorFixtureKind, at: Point) {
        self.game.moor_mut().fixtures.push(MoorFixture::new(kind, at));
    }

    /// Gives the commands, then lets so many seconds pass.
    fn play(&mut self, commands: &[Command], seconds: f64) {
        self.game.tick(&self.rules, commands, &mut self.events);
        (1..Ticks::seconds(seconds).0).for_each(|_| self.game.tick(&self.rules, &[], &mut self.events));
    }

    fn moor(&self) -> &Moor {
        self.game.moor()
    }

    fn health(&self) -> i32 {
        self.moor().monster.body.health
    }

    fn has(&self, id: EnemyId, status: &str) -> bool {
        self.moor().enemy(id).is_some_and(|knight| knight.statuses.has(&status.into()))
    }

    /// Adds a dummy that no test kills.
    fn post(&mut self, at: Point) -> EnemyId {
        let id = self.dummy("swordsman", at);
        self.game.moor_mut().knights.last_mut().unwrap().body.health = POST_HEALTH;
        id
    }

    /// 0 for the dead.
    fn health_of(&self, id: EnemyId) -> i32 {
        self.moor().enemy(id).map_or(0, |knight| knight.body.health)
    }

    fn is_unhurt(&self, id: EnemyId) -> bool {
        self.moor().enemy(id).is_some_and(|knight| knight.body.health == knight.of(&self.rules.moor).health.0)
    }

    fn saw(&self, is_it: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(is_it)
    }

    fn was_impaled(&self) -> bool {
        self.saw(|event| matches!(event, Event::MonsterHit { impaled: true, .. }))
    }

    /// How far the monster gets in a second of being steered.
    fn tiles_in_a_second(&mut self) -> f32 {
        let from = self.moor().monster.body.at;
        self.play(&[Command::Steer(Heading::from_degrees(0))], 1.0);
        from.distance(self.moor().monster.body.at).in_tiles()
    }

    /// Adds a pikeman and waits until he is braced.
    fn set_pike(&mut self, at: Point) -> EnemyId {
        let was_manual = self.moor().instinct.is_off;
        let id = self.knight("pikeman", at);
        self.play(&[Command::Manual(true)], 0.8);
        self.game.moor_mut().instinct.is_off = was_manual;
        id
    }

    fn is_near(&self, at: Point, tiles: f64) -> bool {
        self.moor().monster.body.at.is_within(Length::tiles(tiles), at)
    }
}
