//! The bot's fights: it meets raids behind its door, and storms a guarded place once the squad is a match for it.

use super::Foreman;
use crate::sim::mine::{Cell, Dwarf, MineCommand, Raider};

/// The squad gathers this far beyond the ground that a guard watches, before it goes in.
const STAGING: i32 = 9;
/// Guards this near each other are fought together.
const BAND: i32 = 14;
/// The squad's health times its damage must be so many times the guards'.
const ODDS: i32 = 3;
/// The squad sets out with this percent of its health, and gives up under this.
const FIT: i32 = 85;
const BEATEN: i32 = 35;
/// The ticks that the alarm allows for each block that a dwarf is from home, and for taking up arms.
const TICKS_A_BLOCK: i32 = 14;
const MUSTER: i32 = 600;

impl Foreman<'_> {
    pub(super) fn fight(&self) -> Option<MineCommand> {
        let mine = self.mine;
        if let Some(dwarf) =
            mine.dwarves.iter().find(|dwarf| !dwarf.is_enlisted && dwarf.can_enlist(self.rules))
        {
            return Some(MineCommand::Enlist(dwarf.name, true));
        }
        if mine.is_raided() || mine.is_raid_near() {
            return self.defend();
        }
        match self.next_guard() {
            Some(guard) => self.storm(guard),
            None => mine.alarm.then_some(MineCommand::Alarm(false)).or_else(|| self.rally_at(self.home())),
        }
    }

    fn home(&self) -> Cell {
        self.mine.hearth.moved(1, 0)
    }

    fn rally_at(&self, at: Cell) -> Option<MineCommand> {
        let is_far = self.mine.rally_point().distance(at) > if at == self.home() { 0 } else { 3 };
        (is_far && self.mine.is_joined(at)).then_some(MineCommand::Rally(at))
    }

    fn defend(&self) -> Option<MineCommand> {
        let mine = self.mine;
        let furthest = mine.dwarves.iter().map(|dwarf| dwarf.body.at.distance(mine.hearth)).max()?;
        let is_time = mine.is_raided() || mine.threat.next_in.0 as i32 <= MUSTER + TICKS_A_BLOCK * furthest;
        let raiders =
            || mine.raiders.iter().filter(|raider| raider.post.is_none() && mine.is_joined(raider.body.at));
        let is_upon_us =
            |raider: &&Raider| mine.dwarves.iter().any(|dwarf| dwarf.body.at.distance(raider.body.at) <= 5);
        self.rally_at(self.home()).or((is_time && !mine.alarm).then_some(MineCommand::Alarm(true))).or_else(
            || self.send_monster(raiders().find(is_upon_us).filter(|_| self.odds(raiders()) < 4 * ODDS)?),
        )
    }

    fn send_monster(&self, enemy: &Raider) -> Option<MineCommand> {
        let is_ready = self.mine.monster.visit.is_none() && self.mine.monster_blocker(self.rules).is_none();
        (is_ready && self.mine.is_joined(enemy.body.at)).then_some(MineCommand::SendMonster(enemy.body.at))
    }

    /// How many times over the squad could beat these enemies.
    fn odds<'e>(&self, enemies: impl Iterator<Item = &'e Raider> + Clone) -> i32 {
        let kinds = enemies.map(|enemy| &self.rules.raiders[&enemy.kind]);
        let armour = kinds.clone().map(|kind| kind.armour.0).max().unwrap_or(0);
        let health: i32 = kinds.clone().map(|kind| kind.health.0).sum();
        let harm: i32 = kinds.map(|kind| kind.damage.0.max(8) * if kind.sweeps { 3 } else { 1 }).sum();
        let (blows, endurance) = self.mine.squad().fold((0, 0), |(blows, endurance), dwarf| {
            let toughness = dwarf.max_health(self.rules) * (30 + dwarf.armour(self.rules)) / 30;
            (blows + (dwarf.damage(self.rules) - armour).max(1), endurance + toughness)
        });
        blows.saturating_mul(endurance) / health.saturating_mul(harm).max(1)
    }

    /// The nearest guard that the colony has a way to, and that the squad is fit to take on: its post and its range.
    fn next_guard(&self) -> Option<(Cell, i32)> {
        let mine = self.mine;
        let guards =
            || mine.raiders.iter().filter(|enemy| enemy.post.is_some() && mine.ground.is_seen(enemy.body.at));
        let posts =
            guards().filter_map(|guard| guard.post).map(|post| post.at).filter(|&at| mine.is_joined(at));
        let beatable = posts
            .filter(|post| self.odds(guards().filter(|guard| guard.body.at.distance(*post) <= BAND)) >= ODDS);
        let post = beatable.min_by_key(|post| post.distance(self.foot))?;
        let squad = mine.squad().count() as i32;
        let health = mine.squad().map(|dwarf| dwarf.health_percent(self.rules)).sum::<i32>() / squad.max(1);
        // A long march is not begun with a raid due, as the player too can count from the last one.
        let has_time = mine.threat.next_in.0 as i32 > 8 * MUSTER + TICKS_A_BLOCK * post.distance(self.foot);
        let is_fit = if mine.alarm { health > BEATEN } else { health >= FIT && has_time };
        let range = guards()
            .filter_map(|guard| guard.post)
            .filter(|other| other.at.distance(post) <= BAND)
            .map(|other| other.range.0 + other.at.distance(post))
            .max()?;
        (is_fit && (mine.alarm || !self.is_pressed())).then_some((post, range))
    }

    fn storm(&self, (post, range): (Cell, i32)) -> Option<MineCommand> {
        let (mine, rally) = (self.mine, self.mine.rally_point());
        if !mine.alarm || rally == self.home() {
            let way = self.walk_to(post)?;
            let staging =
                way.iter().rev().find(|&&cell| cell.distance(post) >= range + STAGING).unwrap_or(&self.foot);
            return self.rally_at(*staging).or((!mine.alarm).then_some(MineCommand::Alarm(true)));
        }
        let has_come = |dwarf: &&Dwarf| dwarf.body.at.distance(rally) <= 6;
        if rally.distance(post) > 3 {
            let is_gathered = 4 * mine.squad().filter(has_come).count() >= 3 * mine.squad().count();
            return self.rally_at(post).filter(|_| is_gathered);
        }
        let is_champion = |enemy: &&Raider| {
            self.rules.raiders[&enemy.kind].champion && enemy.body.at.distance(post) <= BAND
        };
        self.send_monster(mine.raiders.iter().find(is_champion)?)
    }
}
