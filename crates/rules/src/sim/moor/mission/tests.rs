//! Each objective on real generated land, through a player's commands.

use super::*;
use crate::bot::BotKind;
use crate::content::objective::OBJECTIVES;
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Files, Rules};
use crate::sim::moor::{DayCycle, Phase};
use crate::sim::skirmish::Arena;
use crate::sim::{Chapter, Command, Difficulty, Game, Hero, Outing, Place, Site, Target};

const MINUTE: u64 = 60 * TICKS_PER_SECOND as u64;

fn outing(objective: &str, seed: u64) -> Outing {
    Outing { objective: Some(objective.into()), ..Outing::new(Place::Moor, seed, Difficulty::Normal) }
}

fn planned(rules: &Rules) -> impl Iterator<Item = &Id> {
    rules.moor.objectives.iter().filter(|(_, objective)| objective.plan.is_some()).map(|(id, _)| id)
}

/// A monster that cannot die, and leaves its body to nobody.
struct MissionTester {
    game: Game,
    rules: Rules,
    events: Vec<Event>,
}

impl MissionTester {
    fn new(objective: &str) -> Self {
        Self::under(Rules::built_in(), outing(objective, 1))
    }

    fn under(rules: Rules, outing: Outing) -> Self {
        let mut tester =
            Self { game: Game::enter(&rules, Hero::new(&rules), outing), rules, events: Vec::new() };
        tester.moor().instinct.is_off = true;
        tester.moor().monster.safe_for = Ticks::seconds(3600.0);
        tester
    }

    fn moor(&mut self) -> &mut Moor {
        let Site::Moor(moor) = &mut self.game.site else { unreachable!() };
        moor
    }

    fn standing(&self) -> MissionRef<'_> {
        self.game.moor().mission(&self.rules.moor).unwrap()
    }

    fn piece(&self, step: &str) -> &Piece {
        self.standing().mission.pieces.iter().find(|piece| *piece.step == *step).unwrap()
    }

    /// Takes the first of any mutations that are offered meanwhile.
    fn wait(&mut self, seconds: f64) {
        (0..Ticks::seconds(seconds).0)
            .for_each(|_| self.game.tick(&self.rules, &[Command::Choose(0)], &mut self.events));
    }

    fn stand_at(&mut self, step: &str) {
        let door = self.piece(step).door();
        let spot =
            self.moor().land.field.nearest_open(door + Heading::TO_VIEWER.times(Length::tiles(0.9))).unwrap();
        self.moor().monster.body.at = spot;
    }

    /// Goes to the step's first piece at this hour, and works on it with no knight about.
    fn work_on(&mut self, step: &str, phase: Phase, seconds: f64) {
        self.moor().clock = DayCycle::at(self.moor().clock.day, phase);
        self.stand_at(step);
        self.wait(0.1);
        self.moor().knights.clear();
        let order = Command::Approach(Target::Fixture(self.piece(step).fixture));
        self.game.tick(&self.rules, &[order], &mut self.events);
        self.wait(seconds);
    }

    fn heard(&self, wanted: PieceNews) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Piece { news, .. } if *news == wanted))
    }
}

#[test]
fn every_piece_and_road_can_be_reached_in_every_region() {
    let rules = Rules::built_in();
    let seeds = std::env::var("DUSKMAW_SEEDS").map_or(8, |count| count.parse().unwrap());
    for (objective, region) in
        planned(&rules).flat_map(|id| rules.moor.regions.keys().map(move |region| (id, region)))
    {
        for seed in 0..seeds {
            let outing = Outing { region: Some(region.clone()), ..outing(objective, seed) };
            let game = Game::enter(&rules, Hero::new(&rules), outing);
            let (mission, field) = (game.moor().mission.as_ref().unwrap(), &game.moor().land.field);
            let on_roads = mission.roads.values().flat_map(|road| &road.points).copied();
            for spot in mission.pieces.iter().map(Piece::door).chain(on_roads) {
                let is_reached =
                    field.nearest_open(spot).is_some_and(|open| open.is_within(Length::tiles(1.4), spot));
                assert!(is_reached, "{objective} in {region}, seed {seed}: {spot:?}");
            }
        }
    }
}

#[test]
fn the_skilled_bot_wins_each_in_about_its_minutes_and_the_idle_bot_loses() {
    let rules = Rules::built_in();
    for objective in planned(&rules) {
        let play = |bot: BotKind, seed| {
            let mut game = Game::enter(&rules, Hero::new(&rules), outing(objective, seed));
            bot.play(&mut game, &rules, 15 * MINUTE);
            game.outcome().unwrap()
        };
        let won =
            (1..=3).map(|seed| play(BotKind::Skilled, seed)).find(|outcome| outcome.won).expect(objective);
        let promised = MINUTE * rules.moor.objectives[objective].minutes.0 as u64;
        assert!(won.ticks.abs_diff(promised) < promised * 2 / 5, "{objective}: {} ticks", won.ticks);
        assert!(!play(BotKind::Idle, 1).won, "{objective}");
    }
}

#[test]
fn a_wagon_breaks_only_by_day_and_one_that_arrives_loses_the_outing() {
    let mut trial = MissionTester::new("convoy");
    let parked = trial.piece("first").body.at;
    trial.work_on("first", Phase::Night, 4.0);
    assert!(trial.heard(PieceNews::Refused(Hindrance::Shut)));
    assert_eq!((trial.piece("first").blows_taken, trial.piece("first").body.at), (0, parked));
    trial.work_on("first", Phase::Day, 12.0);
    assert_eq!(trial.piece("first").state, PieceState::Done);
    trial.wait(180.0);
    assert_eq!(
        (trial.moor().failure(), &trial.moor().stage),
        (Some(MissionFailure::Escaped), &MoorStage::Lost)
    );
}

#[test]
fn a_beacon_is_put_out_by_night_and_mended_in_the_morning() {
    let mut trial = MissionTester::new("beacons");
    trial.work_on("chain", Phase::Day, 4.0);
    assert_eq!(trial.piece("chain").state, PieceState::Waiting);
    trial.work_on("chain", Phase::Night, 4.0);
    assert!(trial.piece("chain").state == PieceState::Done && trial.heard(PieceNews::Alarm));
    trial.wait(72.0);
    assert_eq!(trial.piece("chain").state, PieceState::Waiting);
}

#[test]
fn the_prison_wants_its_keys_is_watched_at_night_and_has_a_deadline() {
    let mut trial = MissionTester::new("prison");
    trial.stand_at("watch");
    trial.wait(1.0);
    assert!(!trial.heard(PieceNews::Alarm));
    trial.work_on("watch", Phase::Night, 0.1);
    assert!(trial.heard(PieceNews::Alarm));
    trial.work_on("gate", Phase::Night, 3.0);
    assert!(trial.heard(PieceNews::Refused(Hindrance::Locked)));
    trial.moor().tally.nights = trial.standing().sunrises_left().unwrap() - 1;
    trial.wait(70.0);
    assert_eq!(trial.moor().failure(), Some(MissionFailure::Late));
}

#[test]
fn a_hunted_captain_escapes_death_at_first_and_comes_back_as_himself() {
    let mut trial = MissionTester::new("captain");
    trial.work_on("first", Phase::Day, 4.5);
    let captain = trial.standing().quarry().unwrap().id;
    trial.moor().knights.iter_mut().for_each(|knight| knight.body.health = 0);
    trial.wait(0.1);
    assert_eq!((trial.piece("first").state, trial.game.moor().tally.captains_killed), (PieceState::Done, 0));
    trial.work_on("second", Phase::Night, 4.5);
    assert!(trial.game.moor().enemy(captain).is_some());
}

#[test]
fn a_set_piece_is_one_duel_and_pays_its_mutations_before_it_is_won() {
    let rules = Rules::built_in();
    let mut outing = Outing { captain: rules.moor.captains.keys().next().cloned(), ..outing("captain", 1) };
    outing.terms.chapter = Chapter::Outing;
    let mut trial = MissionTester::under(rules, outing.clone());
    trial.work_on("lists", Phase::Night, 4.5);
    assert_eq!(Some(&trial.standing().quarry().unwrap().kind), outing.captain.as_ref());
    trial.moor().knights.iter_mut().for_each(|knight| knight.body.health = 0);
    trial.wait(4.0);
    assert_eq!(trial.events.iter().filter(|&event| *event == Event::Mutated).count(), 2);
    trial.game.tick(&trial.rules, &[Command::GoOn], &mut trial.events);
    assert_eq!((&trial.game.moor().stage, trial.game.moor().captains_slain.len()), (&MoorStage::Won, 1));
}

#[test]
fn pip_walks_only_by_night_with_the_monster_near_and_is_taken_if_she_is_left() {
    let mut trial = MissionTester::new("escort");
    trial.work_on("pip", Phase::Day, 2.0);
    assert_eq!((trial.piece("pip").state, trial.piece("pip").along), (PieceState::Active, 0));
    trial.work_on("pip", Phase::Night, 2.0);
    let along = trial.piece("pip").along;
    assert!(along > 0);
    trial.moor().monster.body.at = trial.moor().land.layout.start;
    trial.wait(60.0);
    assert_eq!(
        (trial.piece("pip").along, trial.game.moor().failure()),
        (along, Some(MissionFailure::Seized))
    );
}

fn modded(objectives: &str) -> Result<Rules, String> {
    Rules::load(&Files::with_files(&[(OBJECTIVES, objectives.as_bytes())])).map_err(|error| error.to_string())
}

const RAID: &str = r#"{"raid": {"act": 1, "minutes": 1, "icon": "icon/skull", "plan": {"daylight": 50, "knights": 0,
    "score": 1, "steps": [{"id": "towers", "piece": "watchtower", "count": 1, "distance": 9}]}}}"#;

#[test]
fn a_mods_objective_waits_in_the_save_while_the_mod_is_gone() {
    let mut trial = MissionTester::under(modded(RAID).unwrap(), outing("raid", 1));
    let plain = Rules::built_in();
    trial.game = serde_json::from_value(serde_json::to_value(&trial.game).unwrap()).unwrap();
    assert_eq!(trial.game.restore(&plain), 1);
    BotKind::Idle.play(&mut trial.game, &plain, 60);
    assert_eq!(trial.game.restore(&trial.rules), 0);
    trial.wait(0.1);
    trial.work_on("towers", Phase::Day, 9.0);
    assert_eq!(trial.moor().stage, MoorStage::Won);
}

#[test]
fn a_plan_that_could_not_be_played_is_refused() {
    for (from, to, cause) in [
        ("watchtower", "tower", "no piece `tower`"),
        (r#""count": 1"#, r#""count": 0"#, "raid: the step `towers` has no pieces"),
        (r#""count": 1"#, r#""count": 1, "optional": true"#, "not optional"),
    ] {
        let error = modded(&RAID.replace(from, to)).unwrap_err();
        assert!(error.contains("objectives.json") && error.contains(cause), "{error}");
    }
}
