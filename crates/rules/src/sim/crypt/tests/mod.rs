//! The rules, each tried through the same commands as a player's.

mod creatures;
mod gear;
mod light;
mod piles;
mod quests;
mod rooms;
mod themes;

use std::collections::BTreeSet;

use super::level::{Area, Level, Room, centre_of};
use super::*;
use crate::content::Id;
use crate::content::crypt::QuestKind;
use crate::content::units::Ticks;
use crate::sim::skirmish::{Arena, EnemyId, MoveOrder, Point};
use crate::sim::{Difficulty, Event, FixtureId, Game, Place, Refusal, Site};

const MIDDLE: TileAt = (10, 10);

impl Game {
    pub fn crypt(&self) -> &Crypt {
        self.in_crypt().unwrap().crypt
    }

    fn crypt_mut(&mut self) -> &mut Crypt {
        let Site::Crypt(crypt) = &mut self.site else { panic!("not in the crypt") };
        crypt
    }
}

fn enter(rules: &Rules, seed: u64, quest: Option<QuestKind>) -> Game {
    Game::enter(
        rules,
        Hero::new(rules),
        Outing { quest, ..Outing::new(Place::Crypt, seed, Difficulty::Normal) },
    )
}

/// So many tiles from where the monster starts.
fn spot(x: i32, y: i32) -> Point {
    centre_of((MIDDLE.0 + x, MIDDLE.1 + y))
}

/// One dark, bare hall with the monster in the middle, and nothing in it but what a test puts there.
struct CryptTester {
    game: Game,
    rules: Rules,
    events: Vec<Event>,
}

impl CryptTester {
    /// With no theme's rule.
    fn new() -> Self {
        let mut rules = Rules::built_in();
        rules.crypt.themes.get_mut("barrow").rule = Default::default();
        Self::with(rules)
    }

    fn with(rules: Rules) -> Self {
        let mut game = enter(&rules, 1, Some(QuestKind::Shrines));
        let (crypt, area) = (game.crypt_mut(), Area::around(MIDDLE, 9));
        let mut level = Level::bare(&"barrow".into(), (21, 21), |x, y| area.contains((x, y)));
        level.rooms.push(Room {
            area,
            centre: (MIDDLE.0 - 1, MIDDLE.1 - 1),
            depth: 0,
            free: Vec::new(),
            design: None,
        });
        crypt.floor = Floor::empty(level, 1);
        // Left undone, it keeps the way out from opening.
        crypt.floor.fixtures.push(CryptFixture::new((1, 1), CryptFixtureKind::Shrine));
        crypt.floor.rebuild_maps(&rules.crypt);
        (crypt.monster.body.at, crypt.monster.body.was) = (spot(0, 0), spot(0, 0));
        Self { game, rules, events: Vec::new() }
    }

    fn creature(&mut self, kind: &str, at: Point) -> EnemyId {
        self.game.crypt_mut().floor.spawn(&kind.into(), at, 1, Origin::Placed, &self.rules.crypt).id
    }

    fn fixture(&mut self, kind: CryptFixtureKind, at: Point) -> FixtureId {
        let floor = &mut self.game.crypt_mut().floor;
        floor.fixtures.push(CryptFixture::new(level::tile_of(at), kind));
        floor.rebuild_maps(&self.rules.crypt);
        FixtureId(floor.fixtures.len() - 1)
    }

    /// Gives the commands, then lets so many seconds pass.
    fn play(&mut self, commands: &[Command], seconds: f64) {
        self.game.tick(&self.rules, commands, &mut self.events);
        (1..Ticks::seconds(seconds).0).for_each(|_| self.game.tick(&self.rules, &[], &mut self.events));
    }

    fn crypt(&self) -> &Crypt {
        self.game.crypt()
    }

    fn wounds(&self) -> i32 {
        self.crypt().monster.missing_health(&self.game.hero)
    }

    fn saw(&self, is_it: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(is_it)
    }

    fn first_blow(&self) -> Option<i32> {
        self.events
            .iter()
            .find_map(|event| if let Event::EnemyHit { damage, .. } = *event { Some(damage) } else { None })
    }
}
