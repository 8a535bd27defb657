//! Plays the screen as a person would, with each device.

use rand::SeedableRng;

use super::card::CardLine;
use super::*;
use crate::art::ground::KeptGround;
use crate::content::{Amount, Text};
use crate::embedded;
use crate::raster::{DrawList, Rect};
use crate::sim::items::{InventoryCommand, Piles, plain, roll};
use crate::sim::{GameRng, Hero};
use crate::testing;
use crate::view::canvas::{Canvas, Skin};
use crate::view::input::{Action, Button, Input, InputEvent, Key, PadButton, Preferences};

const HERE: (i32, i32) = (0, 0);
const LEFT: Control = Control::Button(Button::Left);
const RIGHT: Control = Control::Button(Button::Right);

struct InventoryTester {
    rules: Rules,
    art: Art,
    terrain: KeptGround,
    text: Text,
    screen: InventoryScreen,
    hero: Hero,
    piles: Piles,
    input: Input,
    has_closed: bool,
}

impl InventoryTester {
    /// Stands on these bases with the screen open.
    fn over(bases: &[&str]) -> Self {
        let (files, rules) = (embedded::files(), testing::rules());
        let (art, mut piles) = (Art::load(&files).unwrap(), Piles::default());
        piles.place_chest(HERE, bases.iter().map(|base| plain(&rules.items, base, 1).unwrap()));
        let mut screen = InventoryScreen::new(&art, &rules).unwrap();
        screen.open(piles.items_at(HERE));
        let (terrain, text) = (KeptGround::load(&files).unwrap(), Text::load(&files).unwrap());
        let (hero, input) = (Hero::new(&rules), Input::from_events([InputEvent::Pointer(Some((0, 0)))]));
        let mut player = Self { rules, art, terrain, text, screen, hero, piles, input, has_closed: false };
        player.draw((640, 360), false, |_, _, _| {});
        player
    }

    fn draw(
        &mut self,
        (width, height): (i32, i32),
        large_text: bool,
        then: impl FnOnce(&mut Canvas, &Hero, &Rules),
    ) -> DrawList {
        let (mut list, skin) = (DrawList::new(), Skin::load(&self.art).unwrap());
        let preferences = Preferences { large_text, ..Preferences::default() };
        let Self { art, terrain, text, .. } = self;
        let mut canvas = Canvas {
            list: &mut list,
            art,
            ground: terrain,
            text,
            skin: &skin,
            preferences: &preferences,
            width,
            height,
            uses_kept: true,
        };
        self.screen.draw(&mut canvas, &self.hero, self.piles.items_at(HERE), &self.rules);
        then(&mut canvas, &self.hero, &self.rules);
        list
    }

    fn frame(&mut self, event: InputEvent) {
        self.input.feed(event);
        let mut commands = Vec::new();
        self.screen.control(&self.input, &self.hero, self.piles.items_at(HERE), &mut commands);
        self.has_closed |= commands.contains(&InventoryCommand::Close);
        self.input.end_frame();
        for command in commands {
            let _refusal = self.hero.handle(command, &mut self.piles, HERE, &self.rules.items);
        }
    }

    fn tap(&mut self, control: Control) {
        self.frame(InputEvent::Down(control));
        self.frame(InputEvent::Up(control));
    }

    fn point(&mut self, target: InventoryTarget) {
        let rect = self.screen.layout.rect(target);
        self.frame(InputEvent::Pointer(Some((rect.x + rect.w / 2, rect.y + rect.h / 2))));
    }

    fn click(&mut self, target: InventoryTarget) {
        self.point(target);
        self.tap(LEFT);
    }

    fn drag(&mut self, from: InventoryTarget, to: InventoryTarget) {
        self.point(from);
        self.frame(InputEvent::Down(LEFT));
        self.point(to);
        self.frame(InputEvent::Up(LEFT));
    }

    fn at(&self, spot: ItemLocation) -> &str {
        self.hero.inventory().item_at(spot, self.piles.items_at(HERE)).map_or("", |item| &item.base)
    }

    fn held(&self) -> &str {
        self.hero.inventory().held().map_or("", |item| &item.base)
    }
}

#[test]
fn clicks_take_lift_swap_equip_send_back_and_drop() {
    let mut player = InventoryTester::over(&["mace", "helm"]);
    player.click(InventoryTarget::Ground(0));
    player.click(InventoryTarget::Ground(0));
    assert_eq!(
        [player.at(ItemLocation::Bag(0)), player.at(ItemLocation::Bag(1)), player.held()],
        ["mace", "helm", ""]
    );
    player.click(InventoryTarget::Bag(0));
    player.click(InventoryTarget::Bag(1));
    assert_eq!([player.at(ItemLocation::Bag(1)), player.held()], ["mace", "helm"]);
    player.click(InventoryTarget::Worn(ItemKind::Feet));
    assert_eq!(player.screen.notice.map(|notice| notice.0), Some(InventoryRefusal::WrongSlot));
    player.click(InventoryTarget::Worn(ItemKind::Head));
    assert_eq!(player.at(ItemLocation::Worn(ItemKind::Head)), "helm");
    player.click(InventoryTarget::Bag(1));
    player.tap(RIGHT);
    assert_eq!([player.at(ItemLocation::Bag(1)), player.held()], ["mace", ""]);
    player.click(InventoryTarget::Bag(1));
    player.click(InventoryTarget::Ground(5));
    assert_eq!(player.at(ItemLocation::Ground(0)), "mace");
    assert!(!player.has_closed);
    player.click(InventoryTarget::Close);
    assert!(player.has_closed);
}

#[test]
fn a_drag_always_ends_with_an_empty_cursor() {
    let mut player = InventoryTester::over(&["mace", "helm", "boots"]);
    player.drag(InventoryTarget::Ground(1), InventoryTarget::Bag(13));
    player.drag(InventoryTarget::Ground(0), InventoryTarget::Bag(20));
    player.drag(InventoryTarget::Bag(13), InventoryTarget::Bag(20));
    assert_eq!(
        [player.at(ItemLocation::Bag(13)), player.at(ItemLocation::Bag(20)), player.held()],
        ["mace", "helm", ""]
    );
    for nowhere in [InventoryTarget::Worn(ItemKind::Ring), InventoryTarget::Sort] {
        player.drag(InventoryTarget::Bag(13), nowhere);
        assert_eq!([player.at(ItemLocation::Bag(13)), player.held()], ["mace", ""]);
    }
    player.drag(InventoryTarget::Ground(0), InventoryTarget::Portrait);
    assert_eq!(player.at(ItemLocation::Worn(ItemKind::Feet)), "boots");
}

#[test]
fn the_keyboard_and_the_pad_each_do_it_all() {
    let keys = [
        Key::Enter,
        Key::Escape,
        Key::Char('e'),
        Key::Char('f'),
        Key::Char('t'),
        Key::Tab,
        Key::Right,
        Key::Up,
    ];
    let pad = {
        use PadButton::*;
        [South, East, North, West, RightTrigger, RightBumper, Right, Up]
    };
    for [accept, back, use_it, drop, take_all, jump, right, up] in
        [keys.map(Control::Key), pad.map(Control::Pad)]
    {
        let mut player = InventoryTester::over(&["mace", "strength_potion", "helm", "boots"]);
        [accept, take_all, jump, jump, use_it, right, use_it, right, drop]
            .into_iter()
            .for_each(|control| player.tap(control));
        assert_eq!(
            [player.at(ItemLocation::Worn(ItemKind::Weapon)), player.at(ItemLocation::Ground(0))],
            ["mace", "helm"]
        );
        assert_eq!(player.hero.stat(Stat::Strength), 1);
        [right, accept, right, accept, accept, back].into_iter().for_each(|control| player.tap(control));
        assert_eq!([player.at(ItemLocation::Bag(4)), player.held()], ["boots", ""]);
        [jump, right, right, right, right, up, accept].into_iter().for_each(|control| player.tap(control));
        assert_eq!(player.at(ItemLocation::Bag(0)), "boots", "sorted");
        assert!(!player.has_closed);
        player.tap(back);
        assert!(player.has_closed);
    }
}

#[test]
fn directions_alone_reach_everything() {
    let (layout, mut reached) =
        (InventoryLayout::new(Rect::new(0, 0, 512, 288), 22), vec![InventoryTarget::Bag(0)]);
    let mut next = 0;
    while let Some(&from) = reached.get(next) {
        for target in
            [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().filter_map(|way| layout.neighbour(from, way))
        {
            if !reached.contains(&target) {
                reached.push(target);
            }
        }
        next += 1;
    }
    let missed: Vec<InventoryTarget> =
        InventoryTarget::all().filter(|target| !reached.contains(target)).collect();
    // The row scrolls at its ends, and the portrait is only a wider way to its slots.
    assert_eq!(missed, [InventoryTarget::Portrait, InventoryTarget::Scroll(-1), InventoryTarget::Scroll(1)]);
}

#[test]
fn the_ground_scrolls_to_its_last_item_and_no_further() {
    let mut player = InventoryTester::over(&[&["belt"; 11][..], &["ring"]].concat());
    (0..20).for_each(|_| player.tap(Control::Key(Key::Right)));
    assert_eq!((player.screen.scroll, player.screen.focus), (4, Some(InventoryTarget::Ground(7))));
    player.frame(InputEvent::Wheel(9));
    assert_eq!(player.screen.scroll, 0);
    player.click(InventoryTarget::Scroll(1));
    player.click(InventoryTarget::Ground(7));
    player.frame(InputEvent::Exposed);
    assert_eq!((player.at(ItemLocation::Bag(0)), player.screen.scroll), ("ring", 3));
}

#[test]
fn taking_all_follows_its_binding() {
    let mut player = InventoryTester::over(&["belt", "ring"]);
    player.input.bindings.keys.bind(Action::TakeAll, Key::NumPadSign('+')).unwrap();
    for (key, left) in [(Key::Char('t'), 2), (Key::NumPadSign('+'), 0)] {
        player.tap(Control::Key(key));
        assert_eq!(player.piles.items_at(HERE).len(), left);
    }
}

#[test]
fn a_tooltip_tells_what_would_be_gained_and_lost() {
    let mut player = InventoryTester::over(&["mace", "spear"]);
    player.tap(Control::Key(Key::Char('e')));
    let card = tooltip::describe(&player.piles.items_at(HERE)[0], &player.hero, &player.rules, &player.text);
    let changes = [
        ("+35% reach", true),
        ("Your blow: 12-19, from 13-19", false),
        ("-1 to +0 damage", false),
        ("-30% knock-back", false),
    ];
    assert!(
        card.lines
            .ends_with(&changes.map(|(words, is_gain)| CardLine::Change { words: words.into(), is_gain }))
    );
    assert_eq!(card.lines[0], CardLine::Title("Iron Spear".into()));
}

#[test]
fn a_tooltip_names_the_rules_and_set_bonuses_that_would_be_lost() {
    let player = InventoryTester::over(&[]);
    let make = |id: &str| crate::sim::items::unique(&player.rules.items, &id.into(), 5).unwrap();
    let hero = player.hero.wearing(&make("poachers_knife")).wearing(&make("poachers_boots"));
    let card = tooltip::describe(&make("hotfoot"), &hero, &player.rules, &player.text);
    for (words, is_gain) in [("Rule: Hotfoot", true), ("Set bonus: The Poacher's Alibi", false)] {
        assert!(card.lines.contains(&CardLine::Change { words: words.into(), is_gain }), "{:?}", card.lines);
    }
}

#[test]
fn tooltips_stay_on_screen_however_long() {
    let mut player = InventoryTester::over(&["mace"]);
    player.tap(Control::Key(Key::Char('e')));
    let mut item = plain(&player.rules.items, "axe", 20).unwrap();
    let mut items = vec![item.clone()];
    item.stats = player.screen.worth.keys().map(|stat| (*stat, Amount(-9999))).collect();
    items.push(item.clone());
    item.base = "W".repeat(3000).into();
    items.push(item);
    for (size, large) in [((512, 288), false), ((512, 288), true), ((683, 352), true)] {
        player.draw(size, large, |canvas, hero, rules| {
            for (item, (x, y)) in
                items.iter().flat_map(|item| [(item, (0, 0)), (item, size), (item, (250, 140))])
            {
                let card = draw_tooltip(canvas, item, hero, rules, Rect::new(x, y, 26, 26));
                assert_eq!(card.intersection(canvas.bounds()), card);
            }
        });
    }
}

#[test]
fn no_unique_has_a_tooltip_that_covers_the_stats() {
    let mut player = InventoryTester::over(&["mace"]);
    player.tap(Control::Key(Key::Char('e')));
    let layout = player.screen.layout;
    player.draw((640, 360), false, |canvas, hero, rules| {
        let stats = (0..summary::STAT_ROWS.len()).map(|index| layout.rect(InventoryTarget::StatRow(index)));
        for id in rules.items.uniques.keys() {
            let item = crate::sim::items::unique(&rules.items, id, 20).unwrap();
            let card = tooltip::describe(&item, hero, rules, canvas.text);
            let card = card.draw(canvas, layout.row_of(InventoryTarget::Bag(0)), layout.keep_clear());
            assert!(stats.clone().all(|row| row.intersection(card).is_empty()), "{id}: {card:?}");
        }
    });
}

#[test]
fn every_stat_and_kind_that_loot_can_have_is_put_in_words() {
    let (player, mut rng) = (InventoryTester::over(&[]), GameRng::seed_from_u64(1));
    let rules = &player.rules.items;
    let uniques = rules.uniques.keys().filter_map(|id| crate::sim::items::unique(rules, id, 20));
    let items: Vec<Item> = (0..3000).map(|_| roll(rules, 20, 500, &mut rng)).chain(uniques).collect();
    let cards = items.iter().map(|item| tooltip::describe(item, &player.hero, &player.rules, &player.text));
    let stat_rows =
        summary::STAT_ROWS.map(|stat| player.screen.stat_tooltip(stat, &player.hero, &player.text));
    for card in cards.chain(stat_rows) {
        let words = format!("{:?}", card.lines);
        assert!(
            ["stat.", "item.", "status.", "inventory.", "{n}", "{seconds}"]
                .iter()
                .all(|key| !words.contains(key)),
            "{words}"
        );
    }
}

#[test]
fn a_weapon_says_its_class_and_armour_does_not() {
    let player = InventoryTester::over(&["spear", "helm"]);
    let says_class = |item| {
        let card = tooltip::describe(item, &player.hero, &player.rules, &player.text);
        card.lines
            .contains(&CardLine::Words(player.text.get("class.spear").into(), crate::view::canvas::ink::GOLD))
    };
    assert_eq!(player.piles.items_at(HERE).iter().map(says_class).collect::<Vec<_>>(), [true, false]);
}

/// A mod can put any of them on an item.
#[test]
fn every_stat_has_a_line() {
    let (text, schema) =
        (Text::load(&embedded::files()).unwrap(), schemars::schema_for!(Stat).to_value().to_string());
    let stats: Vec<Stat> =
        schema.split('"').filter_map(|word| serde_json::from_value(word.into()).ok()).collect();
    assert!(stats.contains(&Stat::Armour) && stats.contains(&Stat::AbilityHaste));
    for stat in stats {
        let line = describe_stats(&[(stat, Amount(2))].into(), &text);
        assert!(!line.contains("stat.") && !line.contains('{'), "{line}");
    }
}
