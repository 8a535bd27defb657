//! What passes from place to place.

mod arc;
mod finds;
mod story;

use std::sync::LazyLock;

use super::*;
use crate::bot::{Bot, BotKind};
use crate::content::village::Counter;
use crate::sim::moor::{AttackKind, MoorStage};
use crate::sim::village::{Activity, Transaction, VillageCommand};
use crate::sim::{Command, Game};

/// Played to its end by the skilled bot, once for all tests.
static FIRST_CAMPAIGN: LazyLock<Game> = LazyLock::new(|| {
    let Story { rules, mut game } = Story::begun();
    Bot::from(BotKind::Skilled).play(&mut game, &rules, 300 * 3600);
    game
});

struct Story {
    rules: Rules,
    game: Game,
}

impl Story {
    /// In the village, after the first dusk.
    fn begun() -> Self {
        let rules = Rules::built_in();
        let mut story = Self { game: Game::begin_campaign(&rules, 1, Difficulty::Normal), rules };
        story.play_until_home();
        story
    }

    fn campaign(&mut self) -> &mut Campaign {
        self.game.campaign.as_mut().unwrap()
    }

    fn send(&mut self, commands: &[Command]) {
        self.game.tick(&self.rules, commands, &mut Vec::new());
    }

    fn deal(&mut self, counter: Counter, deal: Transaction) {
        self.send(
            &[
                VillageCommand::Leave,
                VillageCommand::Leave,
                VillageCommand::Shortcut(counter),
                VillageCommand::Deal(deal),
            ]
            .map(Command::VillageCommand),
        );
    }

    fn set_out(&mut self, place: Place) {
        let board = &self.game.village().unwrap().shops.board;
        self.deal(
            Counter::Board,
            Transaction::SetOut(board.iter().position(|outing| outing.place == place).unwrap()),
        );
    }

    /// Sets out for three nights on the heath, whatever the board offered.
    fn hunt_until_dawn(&mut self) {
        let Site::Village(village) = &mut self.game.site else { panic!("not at home") };
        (village.shops.board[0].region, village.shops.board[0].objective) = (None, None);
        self.set_out(Place::Moor);
    }

    fn buy(&mut self, purchase: Purchase) {
        let for_sale = &self.game.village().unwrap().shops.for_sale;
        self.deal(
            Counter::Works,
            Transaction::Purchase(for_sale.iter().position(|offer| offer.0 == purchase).unwrap()),
        );
    }

    fn play_until_home(&mut self) {
        for _ in 0..30 * 3600 {
            if self.game.village().is_some() {
                return;
            }
            BotKind::Skilled.play(&mut self.game, &self.rules, 1);
        }
        panic!("it never came home");
    }

    fn moor(&mut self) -> &mut crate::sim::moor::Moor {
        let Site::Moor(moor) = &mut self.game.site else { panic!("not on the moor") };
        moor
    }

    fn fall(&mut self) {
        self.moor().stage = MoorStage::Lost;
        self.send(&[Command::GoHome]);
    }

    fn heard(&self, is_it: impl Fn(&News) -> bool) -> bool {
        matches!(&self.game.village().unwrap().activity, Activity::ReadingNews(news) if news.iter().any(is_it))
    }
}

#[test]
fn the_bot_plays_twelve_outings_through_every_place_and_breaks_the_siege() {
    let Story { rules, game } = Story::begun();
    assert!(game.ticks < 2 * 3600 && game.campaign.as_ref().unwrap().outings_made() == 0);
    let game = &*FIRST_CAMPAIGN;
    let campaign = game.campaign.as_ref().unwrap();
    // The target is 90 minutes at least, which `docs/performance.md` lists as missed. This keeps it from shrinking further.
    assert!(
        game.outcome().unwrap().won && (60 * 3600..150 * 3600).contains(&game.ticks),
        "{}",
        game.ticks / 3600
    );
    assert_eq!(
        (campaign.outings_made(), campaign.outings.len()),
        (12 + 3 * i32::from(campaign.sieges_lost), 3)
    );
    assert!(campaign.regions_met().len() >= 3 && campaign.objectives_met().len() >= 4);
    assert!(campaign.dwarves > 0 && campaign.deep_ways > 0 && game.hero.relics().len() >= 3);

    let again = game.next_cycle(&rules, 2);
    let danger = again.village().unwrap().shops.board[0].terms.danger;
    assert!(again.outcome().is_none() && danger >= 10 && again.hero.weapon() == game.hero.weapon());
}

#[test]
fn the_crypt_shows_every_open_theme_before_it_repeats_one_and_a_boss_by_the_third_visit() {
    let rules = Rules::built_in();
    for seed in 0..6 {
        let game = Game::begin_campaign(&rules, seed, Difficulty::Normal);
        let (mut campaign, mut outing) =
            (game.campaign.unwrap(), Outing::new(Place::Crypt, seed, Difficulty::Normal));
        outing.terms.danger = 9;
        let visits = [0, 1, 2, 3, 4, 5].map(|made| {
            campaign.outings.insert(Place::Crypt, made);
            let Site::Crypt(crypt) = campaign.site_for(outing.clone(), &game.hero, &rules) else {
                unreachable!()
            };
            (crypt.floor.level.theme.clone(), crypt.boss(&rules.crypt).is_some())
        });
        assert_eq!(std::collections::BTreeSet::from_iter(visits[..5].iter().map(|visit| &visit.0)).len(), 5);
        assert!(visits[4].0 != visits[5].0 && visits[2].1, "{visits:?}");
    }
}

#[test]
fn defeat_costs_the_outing_and_some_gold() {
    let mut story = Story::begun();
    for left in (0..12).rev() {
        story.set_out(Place::Moor);
        story.game.hero.gold = 1000;
        story.fall();
        assert!(story.heard(|entry| *entry == News::Moon(left)) && story.game.outcome().is_none());
        assert_eq!(story.game.hero.gold, 750);
    }
    assert!(
        matches!(story.game.village().unwrap().shops.board[..], [ref only] if only.terms.chapter == Chapter::Siege)
    );
}

#[test]
fn a_captain_who_escapes_returns_on_the_first_night_armed_against_what_was_used_most() {
    let mut story = Story::begun();
    let meet_captain = |story: &mut Story| {
        let cause = |story: &Story| story.game.hunt().unwrap().moor.captain(&story.rules.moor).is_some();
        while !cause(story) {
            story.moor().monster.body.health = 1000;
            BotKind::Idle.play(&mut story.game, &story.rules, 5);
        }
        story.moor().clock.day
    };
    story.hunt_until_dawn();
    assert_eq!(meet_captain(&mut story), 3);
    story.moor().tally.dealt[AttackKind::Ray as usize] = u32::MAX;
    story.fall();
    let grudge = story.campaign().grudge.unwrap();
    story.hunt_until_dawn();
    assert_eq!(
        (meet_captain(&mut story), grudge.warded, story.moor().grudge),
        (1, AttackKind::Ray, Some(grudge))
    );
}

#[test]
fn freed_dwarves_work_the_mine_which_forges_for_the_monster_and_goes_on_without_it() {
    let mut story = Story::begun();
    story.campaign().dwarves = 4;
    story.set_out(Place::Mine);
    assert_eq!(story.game.mine().unwrap().dwarves.len(), 7);
    let began = story.game.ticks;
    story.play_until_home();
    assert!((5 * 3600..8 * 3600).contains(&(story.game.ticks - began)), "{}", story.game.ticks - began);
    assert!(story.heard(|entry| matches!(entry, News::Paid(1..))));
    assert!(
        story
            .game
            .hero
            .inventory()
            .carried()
            .any(|(_, item)| *item.base == *"axe" && item.material == Some("iron".into()))
    );
    let ore = story.campaign().mine.as_ref().unwrap().tally.made.count("iron_ore");
    story.set_out(Place::Moor);
    story.fall();
    assert!(story.heard(|entry| matches!(entry, News::Mined { gold: 1.., .. })));
    assert!(story.campaign().mine.as_ref().unwrap().tally.made.count("iron_ore") > ore);
}

#[test]
fn all_that_the_places_give_can_be_bought_and_what_was_built_stands_in_the_siege() {
    let mut story = Story::begun();
    story.game.hero.gold = 0;
    story.buy(Purchase::Relic);
    assert!(story.game.hero.relics().is_empty());
    story.game.hero.gold = 100_000;
    let dwarves = story.campaign().dwarves;
    story.rules.campaign.tuning.prices.clone().into_keys().for_each(|purchase| story.buy(purchase));
    let (hero, village) = (&story.game.hero, story.game.village().unwrap());
    assert_eq!(
        (
            hero.slotted_relics().count(),
            hero.worn_mutations().count(),
            village.shops.board.iter().filter(|outing| outing.terms.is_deep).count()
        ),
        (1, 1, 1)
    );
    assert!(village.flags.contains("ballista"));

    story.campaign().outings.insert(Place::Crypt, 11);
    story.set_out(Place::Moor);
    story.fall();
    story.set_out(Place::Moor);
    let defence = &story.moor().siege.as_ref().unwrap().defence;
    assert!(defence.dwarves == dwarves + 1 && defence.palisade && defence.ballista && defence.feast);
}
