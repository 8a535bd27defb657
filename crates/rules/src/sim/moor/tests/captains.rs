//! The named captains: their lines, their phases and their light.

use super::*;
use crate::bot::BotKind;

impl MoorTester {
    /// Adds a captain without his escort.
    fn captain(&mut self, id: &str, at: Point) -> EnemyId {
        let moor = self.game.moor_mut();
        let captain = moor.spawn_captain(&id.into(), at, &self.rules.moor).unwrap();
        captain.body.facing = at.heading_to(spot(0.0, 0.0));
        let captain = captain.id;
        moor.knights.retain(|knight| knight.id == captain);
        captain
    }

    fn lines(&self) -> Vec<SpokenLine> {
        let line = |event: &Event| if let Event::Spoken(speech) = event { Some(speech.line) } else { None };
        self.events.iter().filter_map(line).collect()
    }

    fn bring_to_phase(&mut self, captain: EnemyId, phase: u8) {
        self.knight_mut(captain).body.health = 10;
        assert!(self.until(BotKind::Idle, 6.0, |test| test.lines().contains(&SpokenLine::Phase(phase))));
    }
}

#[test]
fn the_skilled_bot_beats_each_captain_through_three_phases_and_hears_it_all() {
    for (id, phase) in ["wick", "meridian"].into_iter().flat_map(|id| [(id, Phase::Day), (id, Phase::Night)])
    {
        let mut test = MoorTester::at(phase);
        test.rules.moor.hunt.night = Ticks::seconds(600.0);
        test.game.moor_mut().spawn_captain(&id.into(), spot(3.0, 0.0), &test.rules.moor).unwrap();
        test.until(BotKind::Skilled, 240.0, |test| {
            test.moor().is_over() || !test.moor().captains_slain.is_empty()
        });
        assert_eq!(test.moor().captains_slain, [id.into()], "{phase:?}, health {}", test.health());
        let mut lines = test.lines();
        lines.retain(|line| !matches!(line, SpokenLine::Taunt(_)));
        assert_eq!(
            lines,
            [SpokenLine::Entrance, SpokenLine::Phase(2), SpokenLine::Phase(3), SpokenLine::Death]
        );
    }
}

#[test]
fn a_captain_taunts_now_and_then_and_has_the_last_word_over_an_idle_monster() {
    let mut test = MoorTester::at(Phase::Day);
    test.rules.moor.hunt.day = Ticks::seconds(600.0);
    test.captain("meridian", spot(3.0, 0.0));
    assert!(test.until(BotKind::Idle, 120.0, |test| test.moor().stage == MoorStage::Lost));
    let (lines, hits) =
        (test.lines(), test.events.iter().filter(|event| matches!(event, Event::MonsterHit { .. })));
    assert!(matches!(lines[1], SpokenLine::Taunt(_)) && lines.len() < hits.count() / 2, "{lines:?}");
    assert_eq!(lines.last(), Some(&SpokenLine::Triumph));
}

#[test]
fn wick_is_hard_in_the_light_of_her_lanterns_which_stay_put_and_die_with_her() {
    let mut test = MoorTester::at(Phase::Day);
    let wick = test.captain("wick", spot(3.0, 0.0));
    assert_eq!(test.share_taken(wick, spot(0.0, 0.0), true), 100);
    assert!(test.until(BotKind::Idle, 3.0, |test| test.moor().knights.len() == 3));
    assert_eq!(test.share_taken(wick, spot(0.0, 0.0), true), 30);
    let lantern = test.moor().knights[1].clone();
    test.knight_mut(lantern.id).body.knock_back(spot(0.0, 0.0), Length::tiles(2.0));
    test.knight_mut(wick).body.health = 0;
    test.play(&[], 0.5);
    assert!(test.moor().knights.is_empty() && test.moor().tally.kills == 1);
    assert!(test.moor().corpses.iter().any(|corpse| corpse.at == lantern.body.at));
}

#[test]
fn meridian_lights_up_in_his_second_phase_and_loses_his_mirror_in_the_third() {
    let mut test = MoorTester::at(Phase::Night).manual();
    let meridian = test.captain("meridian", spot(5.0, 0.0));
    test.play(&[], 0.3);
    let state = |test: &MoorTester| {
        let details = &test.moor().enemy(meridian).unwrap().details;
        (details.has_torch, details.mirror_broken)
    };
    assert_eq!(state(&test), (false, false));
    test.bring_to_phase(meridian, 2);
    assert_eq!(state(&test), (true, false));
    test.bring_to_phase(meridian, 3);
    assert_eq!(state(&test), (true, true));
}

#[test]
fn a_captain_whose_mod_is_gone_does_not_come() {
    let mut test = MoorTester::at(Phase::Day);
    assert!(test.game.moor_mut().spawn_captain(&"nobody".into(), spot(3.0, 0.0), &test.rules.moor).is_none());
}
