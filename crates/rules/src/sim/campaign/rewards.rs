//! What an outing brings home, and what it costs.

use super::{Campaign, facts};
use crate::content::Rules;
use crate::content::json::id_of;
use crate::content::units::percent_of;
use crate::content::village::Counter;
use crate::sim::items::{self, Item};
use crate::sim::village::{News, Village};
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
        let (outing, tuning, mut news) = (left.outing().clone(), &rules.campaign.tuning, Vec::new());
        let act = self.act(rules);
        self.record(&outing, outcome);
        self.is_won |= outcome.won && outing.terms.chapter == Chapter::Siege;
        match (outing.terms.chapter, outcome.won) {
            (Chapter::Prologue, won) => {
                // The board that was dealt before it was never seen.
                (self.lamp_move, self.missions_offered, self.quests_offered) = Default::default();
                news.extend((!won && left.has_ended()).then_some(News::Found));
                news.extend([News::Welcome, News::Act(act)]);
            }
            (Chapter::Siege, true) => {
                self.buildings_burnt.clone_from(&outcome.buildings_burnt);
                self.awaits_choice = true;
                village.found.retain(|counter| !matches!(counter, Counter::Board | Counter::Works));
            }
            // The crypt pays at its portal.
            (_, true) if outing.place == Place::Crypt => {}
            (_, true) => news.push(News::Paid(hero.gain_gold(outing.terms.gold.into()))),
            (_, false) => {
                let lost = percent_of(hero.gold.max(0), tuning.defeat_costs.0);
                (hero.gold, self.defeats) = (hero.gold - lost, self.defeats.saturating_add(1));
                self.is_snuffed |= hero.handicaps(rules).any(|handicap| handicap.one_life);
                news.push(if left.has_ended() { News::Beaten(lost) } else { News::Retreated(lost) });
            }
        }
        if outing.place != Place::Mine && outcome.kills > 0 {
            news.push(News::Tally { kills: outcome.kills, score: outcome.score });
        }
        if outing.terms.chapter == Chapter::Outing {
            let count = self.outings.entry(outing.place).or_default();
            *count = count.saturating_add(1);
            self.respite = self.respite.saturating_sub(1);
            news.extend(self.settle_lamp_move(&outing, outcome.won));
            news.extend((self.act(rules) > act).then(|| News::Act(self.act(rules))));
        }
        news.extend((outcome.dwarves_freed > 0).then(|| self.free_dwarves(outcome.dwarves_freed)));
        facts::note_site(&left, village);
        let dwarves = self.dwarves;
        match left {
            Site::Crypt(_) if outcome.won => news.extend(self.grant_relic(hero, rules)),
            Site::Moor(moor) => {
                let is_settled = self.grudge.is_some() && moor.grudge.is_none();
                self.grudges_settled = self.grudges_settled.saturating_add(is_settled.into());
                self.grudge = moor.grudge_left(&rules.moor);
                news.extend(self.grudge.map(|grudge| News::Grudge {
                    name: grudge.name,
                    warded: id_of(grudge.warded).as_str().into(),
                }));
            }
            Site::Mine(mut mine) => {
                let finds = mine.take_new_finds();
                self.dwarves =
                    self.dwarves.saturating_add(finds.captives.into()).saturating_sub(mine.take_new_deaths());
                for _ in 0..finds.crypt_ways {
                    news.push(self.open_deep_way());
                    news.extend(self.grant_relic(hero, rules));
                }
                mine.end_shift();
                for work in mine.works(&rules.mine) {
                    // It counts as had, but as bought no times, so it makes nothing dearer.
                    if !self.has(work) {
                        self.purchases.insert(work, 0);
                        news.push(News::MineWork(work));
                    }
                }
                self.mine = Some(mine);
            }
            _ => {}
        }
        if outing.terms.chapter == Chapter::Outing {
            self.hear_from_mine(outing.place, (village, hero), rules, &mut news);
        }
        if outing.terms.chapter == Chapter::Siege && !outcome.won {
            (self.sieges_lost, self.respite) = (self.sieges_lost.saturating_add(1), tuning.respite.0 as u8);
            news.push(News::SiegeLost(self.respite));
        } else if self.sieges_lost > 0 {
            news.push(News::Respite(self.respite));
        } else {
            news.push(News::Moon(self.outings_left(rules)));
        }
        facts::note_news(&news, self.dwarves < dwarves, village);
        self.update_village(village, hero, rules);
        village.shops.board = self.roll_offers(hero, rules);
        village.show_news(if self.is_won { Vec::new() } else { news });
    }

    fn hear_from_mine(
        &mut self,
        from: Place,
        (village, hero): (&mut Village, &mut Hero),
        rules: &Rules,
        news: &mut Vec<News>,
    ) {
        let (Some(mine), tuning) = (&mut self.mine, &rules.campaign.tuning) else { return };
        if from != Place::Mine && !mine.dwarves.is_empty() {
            let crafted = mine.work_unwatched(&rules.mine);
            news.push(News::Mined {
                gold: hero.gain_gold(tuning.wage.0 * mine.dwarves.len() as i32),
                crafted,
            });
        }
        let forged: Vec<_> =
            mine.take_tribute().iter().filter_map(|(good, _)| masterwork(good, rules)).collect();
        news.extend((!forged.is_empty()).then(|| News::Forged(forged.clone())));
        forged.into_iter().for_each(|item| village.give_item(item, hero));
        let reached = tuning.deep_ways.iter().filter(|&&depth| mine.tally.depth >= depth).count()
            + mine.crypt_ways(&rules.mine);
        while usize::from(self.deep_ways) < reached.min(u8::MAX.into()) {
            news.push(self.open_deep_way());
        }
    }
}

/// The item that a good of the mine is. What is made for the monster comes tempered.
fn masterwork(good: &str, rules: &Rules) -> Option<Item> {
    let (base, material) = rules.mine.goods.get(good)?.item.as_ref()?;
    let level = rules.items.loot.materials.iter().find(|rule| rule.id == *material)?.level.0;
    let mut item = items::plain(&rules.items, base, level)?;
    (0..2).for_each(|_| item.temper(rules.village.tuning.temper.0));
    Some(item)
}
