//! Traits, skills, moods, injuries, graves, and what the colony tells of them.

use super::*;
use crate::content::mine::Harm;

impl MineTester {
    /// With no traits, so that only what a test gives them counts.
    pub(super) fn plain(seed: u64) -> Self {
        let mut colony = Self::small(seed);
        colony.mine().dwarves.iter_mut().for_each(|dwarf| dwarf.traits.clear());
        colony
    }

    fn first(&self) -> &Dwarf {
        &self.game.mine().unwrap().dwarves[0]
    }

    fn feels(&self, reason: &str) -> Option<i32> {
        self.first()
            .mood_reasons(&self.rules.mine)
            .find(|(_, id, _)| ***id == *reason)
            .map(|(.., points)| points)
    }

    pub(super) fn has_alert(&self, kind: AlertKind) -> bool {
        self.game.mine().unwrap().alerts(&self.rules.mine).any(|alert| alert.kind == kind)
    }
}

#[test]
fn a_full_colony_differs_in_names_and_traits_and_no_traits_contradict() {
    let MineTester { rules, mut game, .. } = MineTester::small(1);
    let Site::Mine(mine) = &mut game.site else { unreachable!() };
    while mine.add_dwarf(mine.hearth, &rules.mine).is_some() {}
    let names: BTreeSet<_> = mine.dwarves.iter().map(|dwarf| dwarf.name).collect();
    let characters: BTreeSet<_> = mine.dwarves.iter().map(|dwarf| &dwarf.traits).collect();
    assert!(names.len() == MAX_DWARVES && characters.len() >= 18, "{characters:?}");
    for dwarf in &mine.dwarves {
        let groups: Vec<_> =
            dwarf.traits(&rules.mine).map(|(id, kind)| kind.group.as_ref().unwrap_or(id)).collect();
        assert!(groups.len() == 2 && groups[0] != groups[1], "{groups:?}");
    }
}

#[test]
fn digging_teaches_mining_and_the_studious_learn_sooner() {
    let [plain, studious] = [None, Some("studious")].map(|gift| {
        let mut colony = MineTester::plain(1);
        colony.mine().dwarves.truncate(1);
        colony.mine().dwarves[0].traits.extend(gift.map(Id::from));
        colony.mark(Tool::Dig, (9, 0), (45, 0));
        colony.wait(150);
        let (dwarf, rules) = (colony.first(), &colony.rules.mine);
        let dig = Task::Order((Cell::default(), Work::Dig));
        assert!(dwarf.work_speed(&dig, rules) > dwarf.zeal(rules));
        assert_eq!(dwarf.level(DwarfSkill::Crafting, rules), 0);
        dwarf.practice[DwarfSkill::Mining as usize]
    });
    assert!(studious > plain.percent(150), "{studious:?} against {plain:?}");
}

#[test]
fn mood_is_the_sum_of_its_reasons_and_a_trait_changes_how_one_is_felt() {
    let [plain, restless] = [None, Some("restless")].map(|temper| {
        let mut colony = MineTester::plain(1);
        colony.mine().dwarves[0].traits.extend(temper.map(Id::from));
        colony.wait(60);
        let (dwarf, rules) = (colony.first(), &colony.rules.mine);
        let reasons: i32 = dwarf.mood_reasons(rules).map(|(.., points)| points).sum();
        assert_eq!(dwarf.mood.0, rules.people.mood.base.0 + reasons);
        colony.feels("bored").unwrap()
    });
    assert!(restless < plain && plain < 0);
}

#[test]
fn an_injury_is_told_and_mends_sooner_in_a_bed() {
    let [bare, abed] = [false, true].map(|has_bed| {
        let mut colony = MineTester::plain(1);
        let at = colony.cell(3, 0);
        if has_bed {
            colony.mine().install(at, Building::named("bed"));
        }
        colony.mine().dwarves[0].hurt(38, Harm::CaveIn);
        colony.wait(2);
        assert!(colony.has_alert(AlertKind::Injured));
        assert!(colony.has_logged("injured"));
        colony.wait(100);
        colony.has_alert(AlertKind::Injured)
    });
    assert!(bare && !abed);
}

#[test]
fn hunger_is_warned_of_long_before_it_kills_and_the_grave_says_why() {
    let mut colony = MineTester::plain(1);
    colony.mine().stock = Goods::default();
    colony.mine().dwarves[0].needs[Need::Food as usize].0 = 300;
    let name = colony.first().name;
    colony.command(MineCommand::Speed(4));
    colony.wait(60);
    assert!([AlertKind::NoFood, AlertKind::Starving].into_iter().all(|kind| colony.has_alert(kind)));
    assert!(colony.mine().speed == 1 && colony.mine().dwarf(name).is_some());
    colony.wait(160);
    let grave = colony.mine().graves[0].clone();
    assert_eq!((grave.name, grave.cause), (Some(name), Harm::Hunger));
    assert!(colony.mine().log.iter().any(|line| (&*line.kind, line.at) == ("died.hunger", grave.at)));
    assert!(colony.feels("death").is_some_and(|points| points < 0));
}

#[test]
fn an_alert_stands_only_as_long_as_its_cause() {
    let mut colony = MineTester::plain(1);
    colony.wait(15);
    assert!(colony.has_alert(AlertKind::Idle) && !colony.has_alert(AlertKind::Flood));
    colony.mark(Tool::Dig, (-5, 1), (7, 2));
    colony.wait(3);
    assert!(!colony.has_alert(AlertKind::Idle));
    let hearth = colony.mine().hearth;
    colony.mine().ground.change(hearth, |block| block.fill(Liquid::Water, FULL_WATER));
    assert!(colony.has_alert(AlertKind::Flood));
}

#[test]
fn a_tunnel_dragged_a_step_too_low_is_dug_and_one_out_of_reach_raises_an_alert() {
    let mut colony = MineTester::plain(1);
    colony.lay("stone", (9, -4), (20, 9));
    colony.mark(Tool::Dig, (9, 1), (13, 1));
    colony.wait(1);
    assert!(
        colony.until(90, |colony| colony.mine().orders.is_empty()) && !colony.has_alert(AlertKind::Blocked)
    );
    colony.mark(Tool::Dig, (16, 7), (18, 7));
    assert!(colony.has_alert(AlertKind::Blocked));
}
