//! The acts, what the board deals and promises, and the way back from a lost siege.

use std::collections::BTreeSet;

use rand::RngExt;

use super::*;
use crate::sim::{Outcome, Risk};

impl Story {
    /// At home after the first dusk, which is not played.
    pub(super) fn dealt(rules: Rules, seed: u64) -> Self {
        let mut story = Self { game: Game::begin_campaign(&rules, seed, Difficulty::Normal), rules };
        story.fall();
        story
    }

    pub(super) fn board(&self) -> Vec<Outing> {
        self.game.village().unwrap().shops.board.clone()
    }

    fn take(&mut self, is_it: impl Fn(&Outing) -> bool) {
        self.deal(Counter::Board, Transaction::SetOut(self.board().iter().position(is_it).unwrap()));
    }

    /// Books an offer as won or lost, without making its place.
    pub(super) fn skip(&mut self, outing: Outing, won: bool) {
        let Game { site: Site::Village(village), campaign: Some(campaign), hero, .. } = &mut self.game else {
            panic!("not at home")
        };
        let mut stand_in = village.clone();
        stand_in.outing = outing;
        let outcome = Outcome { won, ..Outcome::default() };
        campaign.come_home(Site::Village(stand_in), &outcome, village, hero, &self.rules);
    }

    fn skip_in(&mut self, place: Place) {
        self.skip(self.board().into_iter().find(|outing| outing.place == place).unwrap(), true);
    }

    fn at_siege() -> Self {
        let mut story = Self::dealt(Rules::built_in(), 1);
        (0..12).for_each(|_| story.skip_in(Place::Mine));
        story
    }
}

#[test]
fn any_four_outings_on_the_moor_meet_three_regions_and_four_objectives_and_every_board_has_something_new() {
    let mut rules = Rules::built_in();
    // Each bit of `plan` is an outing that goes to the moor.
    for plan in
        (0..1u64 << 12).filter(|plan| plan.count_ones() == 4).step_by(7).chain([0b1000_1000_0011, 0b1111])
    {
        let (mut story, mut rng) = (Story::dealt(rules, plan), GameRng::seed_from_u64(plan));
        let mut seen = BTreeSet::new();
        for made in 0..12 {
            let (board, known) = (story.board(), seen.len());
            seen.extend(
                board
                    .iter()
                    .map(|one| format!("{:?}", (&one.region, &one.objective, &one.captain, one.quest))),
            );
            assert!(seen.len() > known, "plan {plan:b} has nothing new after {made} outings");
            let offers =
                board.into_iter().filter(|one| (one.place == Place::Moor) == (plan >> made & 1 == 1));
            story.skip(offers.choose(&mut rng).unwrap(), rng.random());
        }
        let campaign = story.campaign();
        assert!(
            campaign.regions_met().len() >= 3 && campaign.objectives_met().len() >= 4,
            "{:?}",
            campaign.log
        );
        rules = story.rules;
    }
}

#[test]
fn each_act_is_announced_and_the_first_two_end_with_a_captain_who_is_killed_or_comes_to_the_siege() {
    let mut story = Story::dealt(Rules::built_in(), 2);
    let mut captains = Vec::new();
    for made in 0..12 {
        let is_announced = story.heard(|entry| *entry == News::Act(made / 4 + 1));
        let set_piece = story.board().into_iter().find(|outing| outing.captain.is_some());
        assert_eq!((is_announced, set_piece.is_some()), (made % 4 == 0, made == 3 || made == 7), "{made}");
        captains.extend(set_piece.iter().flat_map(|outing| outing.captain.clone()));
        match set_piece.filter(|_| made == 3) {
            Some(outing) => story.skip(outing, true),
            None => story.skip_in(Place::Mine),
        }
    }
    let defence = story.game.campaign.unwrap().defence(&story.rules);
    assert!(captains[0] != captains[1] && defence.captains == captains[1..]);
    assert!(defence.undone.len() >= 4, "{defence:?}");
}

#[test]
fn only_the_lamps_move_is_left_undone_and_only_when_it_falls_due_or_is_lost() {
    let undone_after = |outings: &[(usize, bool)]| {
        let mut story = Story::dealt(Rules::built_in(), 3);
        outings.iter().for_each(|&(offer, won)| story.skip(story.board().remove(offer), won));
        story.campaign().undone.len()
    };
    let (urgent, other, crypt) = (0, 1, 2);
    assert_eq!(undone_after(&[(other, false)]), 0);
    assert_eq!(undone_after(&[(crypt, true), (urgent, true)]), 0);
    assert_eq!(undone_after(&[(urgent, false)]), 1);
    assert_eq!(undone_after(&[(crypt, true), (crypt, true)]), 1);
}

#[test]
fn a_win_on_the_moor_pays_what_the_board_said_whatever_the_score() {
    let mut story = Story::dealt(Rules::built_in(), 1);
    let (offer, before) = (story.board().remove(0), story.game.hero.gold);
    story.set_out(Place::Moor);
    (story.moor().tally.score, story.moor().stage) = (90_000, MoorStage::Won);
    story.send(&[Command::GoHome]);
    assert_eq!(story.game.hero.gold - before, i32::from(offer.terms.gold));
}

#[test]
fn a_descent_opens_in_the_second_act_and_is_left_at_a_stair_with_its_pay_for_each_floor() {
    let (mut story, is_descent) =
        (Story::dealt(Rules::built_in(), 1), |outing: &Outing| outing.quest == Some(QuestKind::Descent));
    while !story.board().iter().any(is_descent) {
        story.skip_in(Place::Mine);
    }
    assert_eq!(story.game.campaign.as_ref().unwrap().act(&story.rules), 2);
    story.game.hero.boost(crate::content::Stat::MaxHealth, 20_000);
    story.game.hero.boost(crate::content::Stat::DamageBonus, 600);
    story.take(is_descent);
    Bot::from(BotKind::Skilled).play_until(&mut story.game, &story.rules, 30 * 3600, &Game::is_outing_over);
    let crypt = story.game.in_crypt().unwrap().crypt;
    let crate::sim::crypt::CryptStage::Won(report) = &crypt.stage else { panic!("it never left") };
    let floors = crypt.deepest_floor() as i32;
    assert!((2..6).contains(&floors));
    assert_eq!(report.gold, story.game.hero.with_gold_find(floors * i32::from(crypt.outing.terms.gold)));
}

#[test]
fn risk_follows_the_hero() {
    let Story { rules, game: Game { mut hero, site: Site::Village(village), .. } } = Story::at_siege() else {
        panic!()
    };
    let siege = &village.shops.board[0];
    assert_eq!(siege.risk(&hero, &rules), Risk::Deadly);
    hero.boost(crate::content::Stat::MaxHealth, 3000);
    hero.boost(crate::content::Stat::DamageBonus, 1500);
    assert_eq!(siege.risk(&hero, &rules), Risk::Low);
}

#[test]
fn each_work_makes_the_others_dearer_and_each_dwarf_makes_them_cheaper() {
    let Story { rules, game } = Story::dealt(Rules::built_in(), 1);
    let mut campaign = game.campaign.unwrap();
    let price = |campaign: &Campaign| campaign.price_of(Purchase::Ballista, 2000, &rules);
    for _ in 0..60 {
        let before = price(&campaign);
        campaign.dwarves += 1;
        assert!(price(&campaign) < before);
    }
    let before = price(&campaign);
    campaign.purchases.insert(Purchase::Feast, 1);
    assert!(price(&campaign) > before);
}

#[test]
fn a_lost_siege_leaves_outings_to_prepare_in_and_a_weaker_lamp() {
    let mut story = Story::at_siege();
    let first = story.board().remove(0);
    story.set_out(Place::Moor);
    story.fall();
    assert!(story.heard(|entry| *entry == News::SiegeLost(3)) && story.game.outcome().is_none());
    for _ in 0..3 {
        let mut board = story.board();
        assert!(board.pop().is_some_and(|siege| siege.terms.danger < first.terms.danger));
        assert!(
            board.len() > 3 && board.iter().all(|one| one.risk(&story.game.hero, &story.rules) <= Risk::Fair)
        );
        story.skip_in(Place::Crypt);
    }
    assert!(matches!(story.board()[..], [ref only] if only.terms.chapter == Chapter::Siege));
}

#[test]
fn only_the_news_of_a_lost_siege_can_be_answered_by_giving_up() {
    let (mut story, give_up) = (Story::at_siege(), [Command::VillageCommand(VillageCommand::GiveUp)]);
    story.send(&give_up);
    assert_eq!(story.campaign().ending(), None);
    story.set_out(Place::Moor);
    story.fall();
    story.send(&give_up);
    assert_eq!(story.campaign().ending(), Some(Ending::Road));
    assert!(story.game.outcome().is_some_and(|outcome| !outcome.won));
}

#[test]
fn the_weakest_siege_against_the_best_defence_is_not_won_by_waiting() {
    let mut story = Story::at_siege();
    let campaign = story.campaign();
    (campaign.sieges_lost, campaign.dwarves) = (100, 60);
    (campaign.undone, campaign.captains_alive) = Default::default();
    campaign
        .purchases
        .extend([Purchase::Palisade, Purchase::Ballista, Purchase::Feast].map(|work| (work, 1)));
    story.game.hero.gain_experience(1_000_000);
    story.skip(story.board().remove(0), false);
    story.take(|outing| outing.terms.chapter == Chapter::Siege);
    Bot::from(BotKind::Idle).play_until(&mut story.game, &story.rules, 20 * 3600, &Game::is_outing_over);
    assert!(!story.game.result_so_far().won);
}

#[test]
fn the_fourth_moon_is_won_within_three_sieges() {
    let (rules, mut game) = (Rules::built_in(), FIRST_CAMPAIGN.clone());
    for moon in 0..4 {
        BotKind::Skilled.play(&mut game, &rules, 400 * 3600);
        let campaign = game.campaign.as_ref().unwrap();
        assert!(campaign.is_won && campaign.sieges_lost < 3, "moon {moon}: {} lost", campaign.sieges_lost);
        game = game.next_cycle(&rules, moon + 2);
    }
}

#[test]
fn a_board_is_dealt_again_when_what_it_names_is_gone() {
    let mut story = Story::dealt(Rules::built_in(), 1);
    let gone = story.board().remove(0).objective.unwrap();
    story.rules.moor.objectives.remove(&gone);
    story.game.restore(&story.rules);
    assert!(story.board().iter().all(|outing| outing.objective.as_ref() != Some(&gone)));
    story.set_out(Place::Moor);
}
