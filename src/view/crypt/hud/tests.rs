//! What the HUD tells a player who stands in a given room.

use std::collections::BTreeSet;

use super::super::CryptView;
use crate::app::Assets;
use crate::art::drawn_text;
use crate::content::crypt::QuestKind;
use crate::raster::DrawList;
use crate::sim::crypt::level::{centre_of, tile_of};
use crate::sim::crypt::{Crypt, CryptFixtureKind, Cutscene};
use crate::sim::skirmish::Point;
use crate::sim::{Command, Difficulty, Game, Hero, Outing, Place, Site};
use crate::view::hud::ControlLabels;
use crate::view::input::{Input, Preferences};
use crate::view::inventory::item_name;
use crate::view::place::{PlaceView, ViewContext};
use crate::{embedded, testing};

struct Visit {
    assets: Assets,
    game: Game,
    view: CryptView,
}

impl Visit {
    /// The monster stands in a room of this design, and no creature but the boss is left.
    fn to(design: &str) -> Self {
        let (assets, rules) = (Assets::load(embedded::files()).unwrap(), &testing::rules());
        let mut games = (0..2000).filter_map(|seed| {
            let outing =
                Outing { quest: Some(QuestKind::Slay), ..Outing::new(Place::Crypt, seed, Difficulty::Easy) };
            let mut game = Game::enter(rules, Hero::new(rules), outing);
            let Site::Crypt(crypt) = &mut game.site else { unreachable!() };
            let room = crypt.floor.level.rooms.iter().find(|room| room.design.as_deref() == Some(design))?;
            let at = crypt.floor.field.nearest_open(centre_of((room.centre.0 + 2, room.centre.1 + 2)))?;
            (crypt.monster.body.at, crypt.monster.body.was) = (at, at);
            crypt.floor.creatures.retain(|creature| creature.is_boss(&rules.crypt));
            Some(game)
        });
        let game = games.next().unwrap();
        let mut view =
            CryptView::new(game.in_crypt().unwrap().crypt, &game.hero, rules, &assets.art).unwrap();
        ControlLabels::refresh(&mut view.hud.labels, &Input::default(), &assets.text);
        Self { assets, game, view }
    }

    fn crypt(&mut self) -> &mut Crypt {
        let Site::Crypt(crypt) = &mut self.game.site else { unreachable!() };
        crypt
    }

    /// Returns the fixture's index.
    fn stand_by(&mut self, kind: CryptFixtureKind) -> usize {
        let crypt = self.crypt();
        let (level, from) = (&crypt.floor.level, crypt.monster.body.at);
        let is_here = |at| level.room_at(tile_of(at)) == level.room_at(tile_of(from));
        let index = crypt.floor.fixtures.iter().position(|one| one.kind == kind && is_here(one.at)).unwrap();
        let at = crypt.floor.fixtures[index].at + Point::at_corner(0, 1).scaled(3, 4);
        (crypt.monster.body.at, crypt.monster.body.was) = (at, at);
        index
    }

    fn tick(&mut self, commands: &[Command]) {
        let (Assets { rules, text, .. }, mut events) = (&self.assets, Vec::new());
        self.game.tick(rules, commands, &mut events);
        self.view.tick(ViewContext { game: &self.game, rules, text }, &events);
    }

    /// All the text that is drawn in so many ticks, as one string.
    fn watch(&mut self, ticks: u32) -> String {
        let (rules, preferences) = (self.assets.rules.clone(), Preferences::default());
        let drawn: BTreeSet<_> = drawn_text::record(|| {
            for _ in 0..ticks.div_ceil(10) {
                (0..10).for_each(|_| self.tick(&[]));
                let list = &mut DrawList::new();
                self.view.draw(
                    &mut self.assets.canvas(list, &preferences, 640, 360),
                    &self.game,
                    &rules,
                    1.0,
                    true,
                );
            }
        });
        Vec::from_iter(drawn).join("\n")
    }
}

#[track_caller]
fn assert_tells(drawn: &str, parts: &[&str]) {
    assert_eq!(parts.iter().find(|part| !drawn.contains(**part)), None, "{drawn}");
}

#[test]
fn an_altar_and_a_stand_take_the_gold_that_their_prompts_name() {
    for (room, kind, deed) in
        [("tithe", CryptFixtureKind::Altar, "Pay"), ("pedlar", CryptFixtureKind::Ware, "Buy for")]
    {
        let mut visit = Visit::to(room);
        visit.game.hero.gold = 100_000;
        let index = visit.stand_by(kind);
        let drawn = visit.watch(10);
        visit.tick(&[Command::Use]);
        visit.watch(20);
        assert_tells(&drawn, &[&format!("{deed} {} gold", 100_000 - visit.game.hero.gold)]);
        if kind == CryptFixtureKind::Ware {
            let floor = &visit.game.in_crypt().unwrap().crypt.floor;
            let name =
                item_name(&floor.ware(&floor.fixtures[index], &visit.assets.rules).0, &visit.assets.text);
            assert_tells(&drawn, &Vec::from_iter(name.split(' ')));
        }
    }
}

#[test]
fn an_arena_tells_its_name_its_waves_and_its_end() {
    let mut visit = Visit::to("pit");
    let drawn = visit.watch(160);
    assert_tells(&drawn, &["The Pit", "Wave 1 of 2", "Enemies left"]);
    for next in ["Wave 2 of 2", "THE SEALS BREAK"] {
        let ids = Vec::from_iter(visit.crypt().floor.sealed_in().map(|creature| creature.id));
        visit.crypt().floor.creatures.retain(|creature| !ids.contains(&creature.id));
        visit.crypt().monster.body.health = visit.game.hero.max_health();
        assert_tells(&visit.watch(160), &[next]);
    }
}

#[test]
fn a_boss_is_named_as_it_enters_and_as_it_dies_and_the_news_waits_for_the_end() {
    let mut visit = Visit::to("throne_room");
    assert_tells(&visit.watch(Cutscene::LASTS.0 + 10), &["The Bone King", "The dark shields him"]);
    visit.crypt().floor.creatures[0].body.health = 0;
    let dying = visit.watch(Cutscene::LASTS.0 - 10);
    assert_tells(&dying, &["The Bone King", "His reign is over"]);
    assert!(!dying.contains("IT IS DONE"));
    assert_tells(&visit.watch(200), &["IT IS DONE"]);
}
