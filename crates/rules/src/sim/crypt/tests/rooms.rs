//! The designed rooms, each built in the test hall.

use rand::RngExt;

use super::*;
use crate::content::room::{CrystalNeed, Price, RoomRole};
use crate::content::units::Length;
use crate::sim::Target;
use crate::sim::items::Container;

impl CryptTester {
    /// The hall, laid out and furnished as a design, with none of its creatures.
    pub(super) fn in_design(rules: Rules, id: &Id) -> Self {
        let mut trial = Self::with(rules);
        let (design, Site::Crypt(crypt)) = (&trial.rules.crypt.rooms[id], &mut trial.game.site) else {
            unreachable!()
        };
        for ((x, y), _) in design.signs().filter(|(_, sign)| *sign == '#') {
            crypt.floor.level.set_floor((MIDDLE.0 + x, MIDDLE.1 + y), false);
        }
        // Bodies' ways are worked out from the first room, so that one stays bare.
        let room = Room {
            area: Area::around(MIDDLE, 6),
            centre: MIDDLE,
            depth: 1,
            free: Area::around(MIDDLE, 5).tiles().collect(),
            design: Some(id.clone()),
        };
        crypt.floor.level.rooms[0] =
            Room { area: Area::around((2, 2), 1), centre: (1, 1), design: None, ..room.clone() };
        crypt.floor.level.rooms.push(room);
        crypt.floor.build_design(1, design, &trial.rules, &mut crypt.rng);
        crypt.floor.rebuild_maps(&trial.rules.crypt);
        trial.stand(spot(0, 6));
        trial
    }

    pub(super) fn stand(&mut self, at: Point) {
        let body = &mut self.game.crypt_mut().monster.body;
        (body.at, body.was) = (at, at);
    }

    fn all(&self, is_wanted: impl Fn(CryptFixtureKind) -> bool) -> Vec<(FixtureId, Point)> {
        let wanted = self.crypt().floor.numbered_fixtures().filter(|(_, fixture)| is_wanted(fixture.kind));
        wanted.map(|(id, fixture)| (id, fixture.at)).collect()
    }

    /// Walks up to a fixture and uses it.
    fn handle(&mut self, id: FixtureId) {
        self.play(&[Command::Approach(Target::Fixture(id))], 0.05);
        for _ in 0..200 {
            if self.crypt().monster.order != MoveOrder::None {
                self.play(&[], 0.05);
            }
        }
    }

    fn state(&self) -> ChamberState {
        self.crypt().floor.chambers[0].state
    }

    fn chests(&self) -> usize {
        self.crypt().floor.piles.iter().filter(|pile| pile.container == Container::Chest).count()
    }
}

fn each(role: RoomRole) -> impl Iterator<Item = (Id, CryptTester)> {
    let rooms = Rules::built_in().crypt.rooms;
    let ids = rooms.into_iter().filter(move |(_, design)| design.role == role);
    ids.map(|(id, _)| (id.clone(), CryptTester::in_design(Rules::built_in(), &id)))
}

#[test]
fn all_that_a_design_holds_can_be_walked_up_to() {
    let rules = Rules::built_in();
    assert!(rules.crypt.rooms.len() >= 40);
    for id in rules.crypt.rooms.keys() {
        let trial = CryptTester::in_design(Rules::built_in(), id);
        let floor = &trial.crypt().floor;
        let wanted = floor
            .fixtures
            .iter()
            .filter(|fixture| fixture.is_usable() || fixture.kind == CryptFixtureKind::CagedChest);
        for at in wanted.map(|fixture| fixture.at).chain(floor.piles.iter().map(|pile| centre_of(pile.tile)))
        {
            assert!(floor.is_reachable(at), "{id} at {:?}", level::tile_of(at));
        }
    }
}

#[test]
fn every_design_is_met_and_keys_are_rare() {
    let (rules, mut unmet) =
        (Rules::built_in(), BTreeSet::from_iter(Rules::built_in().crypt.rooms.into_keys()));
    let mut keys = 0;
    for (seed, theme) in (0..200).zip(Vec::from_iter(rules.crypt.themes.ids()).into_iter().cycle()) {
        let outing = Outing::new(Place::Crypt, seed, Difficulty::Normal);
        let crypt =
            Crypt::with_quest(&rules, &Hero::new(&rules), outing, |quest| quest.theme = theme.clone());
        let designs = Vec::from_iter(crypt.floor.level.rooms.iter().filter_map(|room| room.design.as_ref()));
        assert!(
            (4..crypt.floor.level.rooms.len() * 2 / 3).contains(&designs.len()),
            "seed {seed}: {designs:?}"
        );
        unmet.retain(|id| !designs.contains(&id));
        keys += crypt.floor.fixtures.iter().filter(|fixture| fixture.kind == CryptFixtureKind::Key).count();
    }
    assert!(unmet.is_empty() && (10..70).contains(&keys), "{unmet:?}, {keys} keys");
}

/// Flips things at random, as somebody might who had no idea. That is enough for so few parts.
#[test]
fn every_puzzle_needs_solving_and_can_be_solved() {
    for (id, mut trial) in each(RoomRole::Puzzle) {
        let parts = trial.all(|kind| matches!(kind, CryptFixtureKind::Mirror | CryptFixtureKind::Lamp(_)));
        let mirrors = trial.all(|kind| kind == CryptFixtureKind::Mirror);
        let lenses = trial.all(|kind| kind == CryptFixtureKind::Lens);
        assert_eq!(
            lenses.is_empty(),
            !trial.rules.crypt.rooms[&id].crystals.contains(&CrystalNeed::Beam),
            "{id}"
        );
        let try_it = |trial: &mut CryptTester| {
            for &(_, lens) in &lenses {
                let in_line = mirrors.iter().filter(|(_, at)| at.x == lens.x || at.y == lens.y);
                for &(_, mirror) in in_line {
                    trial.stand(lens);
                    trial.game.crypt_mut().monster.fury = 100;
                    trial.play(&[Command::Power(Some(mirror))], 1.5);
                }
            }
            trial.play(&[], 0.05);
        };
        trial.stand(spot(0, 5));
        try_it(&mut trial);
        assert_eq!((trial.state(), trial.chests()), (ChamberState::Waiting, 0), "{id}");
        let rng = &mut GameRng::seed_from_u64(1);
        for _ in 0..600 {
            if trial.state() == ChamberState::Waiting {
                trial.handle(parts[rng.random_range(0..parts.len())].0);
                try_it(&mut trial);
            }
        }
        assert!(trial.state() == ChamberState::Solved && trial.chests() > 0, "{id}");
    }
}

#[test]
fn an_arena_holds_the_monster_until_its_last_wave_is_dead() {
    for (id, mut trial) in each(RoomRole::Arena) {
        trial.fixture(CryptFixtureKind::Seal(level::Axis::X), spot(0, 7));
        trial.stand(spot(0, 5));
        trial.play(&[], 0.05);
        for wave in 1..=trial.rules.crypt.rooms[&id].waves.len() {
            assert_eq!((trial.state(), trial.chests()), (ChamberState::Sealed(wave as u8), 0), "{id}");
            assert_eq!(trial.crypt().next_goal(&trial.rules.crypt).unwrap().0, QuestGoal::Arena);
            assert!(!trial.crypt().floor.field.is_open(spot(0, 7)));
            trial.game.crypt_mut().floor.creatures.clear();
            trial.play(&[], 0.05);
        }
        assert!(trial.crypt().floor.field.is_open(spot(0, 7)) && trial.chests() > 0, "{id}");
    }
}

#[test]
fn a_vault_opens_for_its_price_and_not_for_less() {
    for (id, mut trial) in each(RoomRole::Vault) {
        let altar = trial.all(|kind| kind == CryptFixtureKind::Altar)[0].0;
        let price = trial.rules.crypt.rooms[&id].price.clone();
        let full = trial.game.hero.max_health();
        if matches!(price, Some(Price::Gold(_) | Price::Health(_))) {
            (trial.game.hero.gold, trial.game.crypt_mut().monster.body.health) = (0, full / 10);
            trial.handle(altar);
            assert!(
                trial.saw(|event| matches!(event, Event::Refused(Refusal::NoGold | Refusal::TooWeak))),
                "{id}"
            );
            assert_eq!(trial.state(), ChamberState::Waiting, "{id}");
        }
        (trial.game.hero.gold, trial.game.crypt_mut().monster.body.health) = (1000, full);
        trial.handle(altar);
        let is_paid = match price {
            Some(Price::Gold(gold)) => trial.game.hero.gold == 1000 - gold.0,
            Some(Price::Health(percent)) => trial.wounds() >= full * (percent.0 - 5) / 100,
            Some(Price::Curse(status)) => trial.crypt().monster.statuses.has(&status),
            None => matches!(trial.state(), ChamberState::Sealed(_)),
        };
        assert!(is_paid && trial.state() != ChamberState::Waiting, "{id}");
    }
}

#[test]
fn the_merchant_sells_what_he_shows_once() {
    let (_, mut trial) = each(RoomRole::Merchant).next().unwrap();
    let stand = trial.all(|kind| kind == CryptFixtureKind::Ware)[0].0;
    let (item, price) = trial.crypt().floor.ware(trial.crypt().floor.fixture(stand).unwrap(), &trial.rules);
    for (gold, left) in [(price - 1, price - 1), (2 * price, price), (price, price)] {
        trial.game.hero.gold = gold;
        trial.handle(stand);
        assert_eq!(trial.game.hero.gold, left);
    }
    let inventory = serde_json::to_string(trial.game.hero.inventory()).unwrap();
    assert!(inventory.contains(&serde_json::to_string(&item).unwrap()));
}

#[test]
fn the_ray_opens_a_false_wall_and_nothing_else_leads_behind_it() {
    let mut found = 0;
    for seed in 0..20 {
        let mut trial = CryptTester::new();
        trial.game = enter(&trial.rules, seed, Some(QuestKind::Slay));
        trial.game.crypt_mut().floor.creatures.retain(|creature| creature.is_boss(&trial.rules.crypt));
        let floor = &trial.crypt().floor;
        let Some((at, wall)) = floor.fixtures.iter().find_map(|fixture| match fixture.kind {
            CryptFixtureKind::SecretWall(wall) if floor.field.is_open(fixture.at) => Some((fixture.at, wall)),
            _ => None,
        }) else {
            continue;
        };
        let hidden = floor.level.doorways.iter().find(|doorway| doorway.at == wall).unwrap().rooms[1];
        let rim = centre_of((floor.level.rooms[hidden].area.x, floor.level.rooms[hidden].area.y));
        assert!(!floor.is_reachable(rim), "seed {seed}");
        trial.stand(at.toward(centre_of(wall), Length::ZERO));
        trial.game.crypt_mut().monster.fury = 100;
        trial.play(&[Command::Power(Some(centre_of(wall)))], 1.5);
        assert!(trial.crypt().floor.is_reachable(rim), "seed {seed}");
        found += 1;
    }
    assert!(found > 5, "{found}");
}
