//! What an outing brings home, and what it costs.

use super::Campaign;
use crate::content::Rules;
use crate::content::json::id_of;
use crate::content::units::percent_of;
use crate::sim::items::{self, Item};
use crate::sim::village::{Tiding, Village};
use crate::sim::{Chapter, Hero, Outcome, Place, Site};

impl Campaign {
    /// Call this once the village has taken the monster in.
    pub(in crate::sim) fn come_home(
        &mut self,
        left: Site,
        outcome: &Outcome,
        village: &mut Village,
        hero: &mut Hero,
        rules: &Rules,
    ) {
        let (outing, course, mut tidings) = (left.outing(), &rules.campaign.course, Vec::new());
        self.is_won |= outcome.won && outing.terms.chapter == Chapter::Siege;
        match (outing.terms.chapter, outcome.won) {
            (Chapter::Prologue, won) => {
                tidings.extend((!won && left.has_ended()).then_some(Tiding::Found));
                tidings.push(Tiding::Welcome);
            }
            (Chapter::Siege, true) => {}
            (_, true) => tidings.push(Tiding::Paid(
                hero.gain_gold(percent_of(outing.terms.gold.into(), left.share_done(rules))),
            )),
            (_, false) => {
                let lost = percent_of(hero.gold.max(0), course.defeat_costs.0);
                (hero.gold, self.defeats) = (hero.gold - lost, self.defeats.saturating_add(1));
                tidings.push(if left.has_ended() { Tiding::Beaten(lost) } else { Tiding::Retreated(lost) });
            }
        }
        if outing.place != Place::Mine && outcome.kills > 0 {
            tidings.push(Tiding::Tally { kills: outcome.kills, score: outcome.score });
        }
        if outing.terms.chapter == Chapter::Outing {
            let count = self.outings.entry(outing.place).or_default();
            *count = count.saturating_add(1);
        }
        tidings.extend((outcome.dwarves_freed > 0).then(|| self.free_dwarves(outcome.dwarves_freed)));
        match left {
            Site::Crypt(_) if outcome.won => tidings.extend(self.grant_relic(hero, rules)),
            Site::Moor(moor) => {
                let is_settled = self.grudge.is_some() && moor.grudge.is_none();
                self.grudges_settled = self.grudges_settled.saturating_add(is_settled.into());
                self.grudge = moor.grudge_left(&rules.moor);
                tidings.extend(self.grudge.map(|grudge| Tiding::Grudge {
                    name: grudge.name,
                    warded: id_of(grudge.warded).as_str().into(),
                }));
            }
            Site::Mine(mut mine) => {
                self.dwarves = self.dwarves.saturating_sub(mine.take_toll());
                self.mine = Some(mine);
            }
            _ => {}
        }
        if outing.terms.chapter == Chapter::Outing {
            self.hear_from_mine(outing.place, (village, hero), rules, &mut tidings);
        }
        tidings.push(Tiding::Moon(self.outings_left(rules)));
        self.dress(village, hero, rules);
        village.dealings.board = self.board(rules);
        village.tell(if self.is_won { Vec::new() } else { tidings });
    }

    fn hear_from_mine(
        &mut self,
        from: Place,
        (village, hero): (&mut Village, &mut Hero),
        rules: &Rules,
        tidings: &mut Vec<Tiding>,
    ) {
        let (Some(mine), course) = (&mut self.mine, &rules.campaign.course) else { return };
        if from != Place::Mine && !mine.dwarves.is_empty() {
            let crafted = mine.work_unwatched(&rules.mine);
            tidings.push(Tiding::Mined {
                gold: hero.gain_gold(course.wage.0 * mine.dwarves.len() as i32),
                crafted,
            });
        }
        let forged: Vec<_> =
            mine.take_tribute().iter().filter_map(|(good, _)| masterwork(good, rules)).collect();
        tidings.extend((!forged.is_empty()).then(|| Tiding::Forged(forged.clone())));
        forged.into_iter().for_each(|item| village.hand(item, hero));
        let reached = course.deep_ways.iter().filter(|&&depth| mine.tally.depth >= depth).count();
        while usize::from(self.deep_ways) < reached.min(u8::MAX.into()) {
            tidings.push(self.open_deep_way());
        }
    }
}

/// The item that a good of the mine is. What is made for the monster comes tempered.
fn masterwork(good: &str, rules: &Rules) -> Option<Item> {
    let (base, material) = rules.mine.goods.get(good)?.item.as_ref()?;
    let level = rules.items.loot.materials.iter().find(|rule| rule.id == *material)?.level.0;
    let mut item = items::plain(&rules.items, base, level)?;
    (0..2).for_each(|_| item.temper(rules.village.life.temper.0));
    Some(item)
}

impl Site {
    /// In percent. A shift that is ended early pays for the part that was worked.
    fn share_done(&self, rules: &Rules) -> i32 {
        let Self::Mine(mine) = self else { return 100 };
        let whole = rules.campaign.course.shift;
        ((whole - mine.shift.unwrap_or_default()).0 * 100 / whole.0.max(1)) as i32
    }
}
