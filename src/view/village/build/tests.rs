//! Plays the trainer and the lair as a person would, with each device.

use std::collections::BTreeSet;

use super::*;
use crate::art::drawn_text;
use crate::art::ground::KeptGround;
use crate::content::{Files, Text};
use crate::raster::DrawList;
use crate::sim::{Difficulty, Game, Outing, Place};
use crate::view::canvas::Skin;
use crate::view::input::{Button, Control, InputEvent, Key, PadButton, Preferences};
use crate::view::socket::SocketState;
use crate::{embedded, testing};

const CLICK: Control = Control::Button(Button::Left);
const KEYS: [Key; 6] = [Key::Enter, Key::Escape, Key::Left, Key::Right, Key::Up, Key::Down];
const PAD: [PadButton; 6] = {
    use PadButton::*;
    [South, East, Left, Right, Up, Down]
};
const FRAMES: [(i32, i32); 5] = [(512, 288), (640, 360), (683, 384), (800, 600), (1000, 560)];

struct BuildTester {
    rules: Rules,
    art: Art,
    ground: KeptGround,
    text: Text,
    game: Game,
    screen: BuildScreen,
    input: Input,
    size: (i32, i32),
    large_text: bool,
}

/// A monster that has found everything, and has points to spare.
fn veteran(hero: &mut Hero, rules: &Rules) {
    rules.mutations.keys().for_each(|id| hero.mutate(id, rules));
    rules.campaign.relics.keys().for_each(|id| hero.find_relic(id.clone(), rules));
    rules.combat.abilities.keys().for_each(|id| hero.give_ability(id.clone(), rules));
    (0..9).for_each(|_| hero.gain_skill_point());
}

impl BuildTester {
    fn at(counter: Counter, prepare: impl FnOnce(&mut Hero, &Rules)) -> Self {
        Self::with(&embedded::files(), counter, prepare)
    }

    fn with(files: &Files, counter: Counter, prepare: impl FnOnce(&mut Hero, &Rules)) -> Self {
        let (rules, art) = (Rules::load(files).unwrap(), Art::load(files).unwrap());
        let mut hero = Hero::new(&rules);
        prepare(&mut hero, &rules);
        let mut game = Game::enter(&rules, hero, Outing::new(Place::Village, 1, Difficulty::Normal));
        let crate::sim::Site::Village(village) = &mut game.site else { unreachable!() };
        village.activity = Activity::At(counter);
        let mut screen = BuildScreen::new(&art, &rules).unwrap();
        screen.open(counter, BuildContext { village, hero: &game.hero, rules: &rules });
        let (ground, text) = (KeptGround::load(files).unwrap(), Text::load(files).unwrap());
        let (input, size) = (Input::from_events([InputEvent::Pointer(Some((0, 0)))]), FRAMES[0]);
        let mut player = Self { rules, art, ground, text, game, screen, input, size, large_text: false };
        player.draw();
        player
    }

    fn ctx(&self) -> BuildContext<'_> {
        BuildContext { village: self.game.village().unwrap(), hero: &self.game.hero, rules: &self.rules }
    }

    fn is_open(&self) -> bool {
        self.ctx().village.activity != Activity::Idle
    }

    /// Returns the lines that were written.
    fn draw(&mut self) -> BTreeSet<String> {
        let Self { art, ground, text, game, rules, screen, size: (width, height), .. } = self;
        let (skin, village) = (Skin::load(art).unwrap(), game.village().unwrap());
        let Activity::At(counter) = village.activity else { return BTreeSet::new() };
        let mut canvas = Canvas {
            list: &mut DrawList::new(),
            art,
            ground,
            text,
            skin: &skin,
            preferences: &Preferences { large_text: self.large_text, ..Preferences::default() },
            width: *width,
            height: *height,
            uses_kept: true,
        };
        let ctx = BuildContext { village, hero: &game.hero, rules };
        drawn_text::record(|| screen.draw(&mut canvas, counter, ctx, &Keeper::default(), None))
    }

    fn frame(&mut self, event: InputEvent) -> BTreeSet<String> {
        self.input.feed(event);
        let ctx =
            BuildContext { village: self.game.village().unwrap(), hero: &self.game.hero, rules: &self.rules };
        let command = self.screen.control(&self.input, false, ctx);
        self.input.end_frame();
        self.game.tick(&self.rules, command.as_slice(), &mut Vec::new());
        self.draw()
    }

    fn tap(&mut self, control: Control) {
        self.frame(InputEvent::Down(control));
        self.frame(InputEvent::Up(control));
    }

    fn cells(&mut self) -> Vec<(Rect, BuildTarget)> {
        let (focus, cells) = (self.screen.cells.focus, &mut self.screen.cells);
        let all = (0..).map_while(|index| {
            cells.focus = index;
            cells.focused()
        });
        let all = all.collect();
        self.screen.cells.focus = focus;
        all
    }

    fn point(&mut self, target: BuildTarget) -> BTreeSet<String> {
        if let BuildTarget::Skill(index) = target
            && let branch = self.rules.village.skills[index].at.0.0
            && branch != self.screen.branch
        {
            self.click(BuildTarget::Branch(branch));
        }
        let (rect, _) = self.cells().into_iter().find(|(_, other)| *other == target).unwrap();
        self.frame(InputEvent::Pointer(Some(crate::view::widgets::middle(rect))))
    }

    fn click(&mut self, target: BuildTarget) {
        self.point(target);
        self.tap(CLICK);
    }

    fn skill_index(&self, id: &str) -> usize {
        self.rules.village.skills.iter().position(|skill| *skill.id == *id).unwrap()
    }

    fn skill(&self, id: &str) -> BuildTarget {
        BuildTarget::Skill(self.skill_index(id))
    }

    fn mutation(&self, id: &str) -> BuildTarget {
        BuildTarget::Mutation(self.game.hero.mutations().iter().position(|one| *one.id == *id).unwrap())
    }

    fn slotted(&self) -> [&str; 2] {
        [0, 1].map(|slot| self.game.hero.ability(slot).map_or("", |id| id))
    }
}

#[test]
fn a_new_monster_is_told_of_abilities_and_one_press_learns_one() {
    for [accept, back, ..] in [KEYS.map(Control::Key), PAD.map(Control::Pad)] {
        let mut player = BuildTester::at(Counter::Trainer, |_, _| {});
        let lines = player.draw();
        assert!(lines.iter().any(|line| line.starts_with("Your first point")), "{lines:?}");
        assert!(lines.iter().any(|line| line.contains("fury")), "{lines:?}");
        player.tap(accept);
        assert_eq!(player.slotted(), ["reap", ""]);
        player.tap(back);
        assert!(!player.is_open());
    }
}

#[test]
fn one_side_of_a_fork_rules_out_the_other_until_the_refund() {
    let mut player = BuildTester::at(Counter::Trainer, veteran);
    let state = |player: &BuildTester, id| {
        let index = player.skill_index(id);
        trainer::state_of(index, &player.rules.village.skills[index], player.ctx())
    };
    assert!(player.point(player.skill("left_hook")).contains("Learn Follow Through first."));
    ["heavy_hand", "follow_through", "left_hook"].into_iter().for_each(|id| player.click(player.skill(id)));
    assert!(player.point(player.skill("windmill")).iter().any(|line| line.contains("Shockwave")));
    ["shockwave", "windmill"].into_iter().for_each(|id| player.click(player.skill(id)));
    assert_eq!(
        ["shockwave", "windmill", "gore", "earthshaker"].map(|id| state(&player, id)),
        [SocketState::Ticked, SocketState::RuledOut, SocketState::Ready, SocketState::Locked]
    );
    player.click(BuildTarget::Refund);
    assert_eq!(state(&player, "windmill"), SocketState::Locked);
    player.click(BuildTarget::Undo);
    assert_eq!(state(&player, "shockwave"), SocketState::Ticked);
}

#[test]
fn a_bumper_goes_round_the_branches_and_each_shows_the_names_of_its_skills() {
    let mut player = BuildTester::at(Counter::Trainer, veteran);
    let mut drawn = BTreeSet::new();
    for _ in tree_layout::branches(&player.rules.village.skills) {
        player.tap(Control::Pad(PadButton::RightBumper));
        drawn.extend(player.draw());
    }
    for skill in &player.rules.village.skills {
        assert!(drawn.contains(player.text.get(&skill_name_key(skill))), "{}", skill.id);
    }
}

#[test]
fn an_ability_that_was_given_warns_before_it_takes_a_point() {
    let mut player = BuildTester::at(Counter::Trainer, |hero, rules| hero.give_ability("reap".into(), rules));
    let warns = ["reap", "flare"]
        .map(|id| player.point(player.skill(id)).iter().any(|line| line.contains("already")));
    assert_eq!(warns, [true, false]);
}

#[test]
fn a_mutation_is_worn_from_its_tray_or_by_turns_on_the_body() {
    let mut player = BuildTester::at(Counter::Lair, veteran);
    let eye =
        |player: &BuildTester| player.game.hero.worn_on(BodySlot::Eye, &player.rules).unwrap().id.clone();
    let before = player.cells();
    player.click(player.mutation("forked_eye"));
    assert_eq!(&*eye(&player), "forked_eye");
    assert!(player.draw().contains("Rank 3: It splits in five."));
    assert_eq!(player.cells(), before, "nothing moves under the pointer");
    let turns = (0..6).map(|_| {
        player.click(BuildTarget::Body(BodySlot::Eye));
        eye(&player)
    });
    assert_eq!(turns.collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn an_ability_is_picked_and_then_placed_and_going_back_takes_one_step() {
    for [accept, back, _, right, ..] in [KEYS.map(Control::Key), PAD.map(Control::Pad)] {
        let mut player = BuildTester::at(Counter::Lair, veteran);
        player.point(BuildTarget::Ability(2));
        [accept, back].into_iter().for_each(|control| player.tap(control));
        assert!(player.is_open() && player.slotted() == ["bile", "blink"]);
        [accept, right, accept].into_iter().for_each(|control| player.tap(control));
        assert_eq!(player.slotted(), ["bile", "decoy"]);
        player.tap(back);
        assert!(!player.is_open());
    }
}

#[test]
fn clicks_place_an_ability_exchange_the_slots_and_swap_relics() {
    let mut player = BuildTester::at(Counter::Lair, veteran);
    [BuildTarget::Ability(2), BuildTarget::AbilitySlot(0)]
        .into_iter()
        .for_each(|target| player.click(target));
    assert_eq!(player.slotted(), ["decoy", "blink"]);
    player.click(BuildTarget::AbilitySlot(0));
    assert_eq!(player.slotted(), ["blink", "decoy"]);
    assert!(player.point(BuildTarget::Relic(5)).contains(player.text.get("refused.no_slot")));
    [0, 5].into_iter().for_each(|index| player.click(BuildTarget::Relic(index)));
    assert_eq!([0, 5].map(|index| player.game.hero.relics()[index].is_slotted), [false, true]);
}

#[test]
fn everything_has_a_place_of_its_own_and_directions_alone_reach_it() {
    let few = |hero: &mut Hero, rules: &Rules| {
        rules.mutations.keys().step_by(5).for_each(|id| hero.mutate(id, rules));
    };
    let players = [
        BuildTester::at(Counter::Trainer, veteran),
        BuildTester::at(Counter::Lair, veteran),
        BuildTester::at(Counter::Lair, few),
    ];
    for mut player in players {
        for (size, large_text) in FRAMES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
            (player.size, player.large_text) = (size, large_text);
            player.draw();
            let (cells, frame) = (player.cells(), Rect::new(0, 0, size.0, size.1));
            for (index, (rect, target)) in cells.iter().enumerate() {
                assert_eq!(rect.intersection(frame), *rect, "{target:?} in {size:?}");
                let covered = cells[..index].iter().find(|(other, _)| !other.intersection(*rect).is_empty());
                assert_eq!(covered, None, "{target:?} in {size:?}");
            }
            let (mut reached, mut next) = (vec![0], 0);
            while let Some(&from) = reached.get(next) {
                for &key in &KEYS[2..] {
                    let press = Input::from_events([InputEvent::Down(Control::Key(key))]);
                    player.screen.cells.focus = from;
                    player.screen.cells.control(&press, BuildTarget::Back, false);
                    let to = player.screen.cells.focus;
                    reached.extend((!reached.contains(&to)).then_some(to));
                }
                next += 1;
            }
            assert_eq!(reached.len(), cells.len(), "{size:?}");
        }
    }
}

#[test]
fn every_caption_is_in_words_and_shows_whole_in_the_smallest_frame() {
    for counter in [Counter::Trainer, Counter::Lair] {
        let mut player = BuildTester::at(counter, veteran);
        let skills = (0..player.rules.village.skills.len()).filter(|_| counter == Counter::Trainer);
        for target in
            player.cells().into_iter().map(|(_, target)| target).chain(skills.map(BuildTarget::Skill))
        {
            let drawn = player.point(target);
            let describer = describe::Describer {
                ctx: player.ctx(),
                art: &player.art,
                text: &player.text,
                device: Device::Mouse,
            };
            for (_, line) in describer.target(target, counter).lines {
                assert!(line.contains(' ') || !line.trim_end_matches('.').contains('.'), "{line}");
                assert!(!line.contains('{'), "{line}");
                assert!(drawn.iter().any(|row| !row.is_empty() && line.ends_with(row)), "{line}");
            }
        }
    }
}

#[test]
fn a_mods_skill_with_only_stats_shows_them() {
    let skills = br#"[{"id": "wiry", "at": [7, 1], "icon": "icon/skull", "stats": {"dodge_range": 20}}]"#;
    let files = testing::modded(&[
        ("data/village/skills.json", skills),
        ("data/text/mod.json", br#"{"skill.wiry": "Wiry"}"#),
    ]);
    let mut player = BuildTester::with(&files, Counter::Trainer, |_, _| {});
    assert!(player.point(player.skill("wiry")).contains("+20% dodge range"));
}
