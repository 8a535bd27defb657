//! Puts triggers in words. Every number and condition is read from the data, so the words hold under any mod.

use std::collections::BTreeSet;

use crate::content::combat::{CombatRules, StatusKind, ZoneKind};
use crate::content::effect::{Blow, Effect, Element, Recharge};
use crate::content::perk::{Occasion, Trigger, TriggerCondition};
use crate::content::units::{Length, Percent, TICKS_PER_SECOND, TILE, Ticks};
use crate::content::{Id, Noun, Phrase, SlotValue, Text, id_of, phrase};

/// A status does its damage this many times a second.
const PULSES: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct RuleWriter<'a> {
    pub text: &'a Text,
    pub combat: &'a CombatRules,
}

/// Such as `1.5`, or `2` for a whole number.
pub(super) fn decimal(tenths: u32, text: &Text) -> Phrase {
    if tenths.is_multiple_of(10) { phrase!("{}", tenths / 10) } else { text.tenths(tenths) }
}

/// Whether its effects are aimed at an enemy.
fn has_enemy(occasion: Occasion) -> bool {
    use Occasion::*;
    matches!(
        occasion,
        StrikeHit | FinisherHit | PowerHit | AbilityHit | Ambush | Kill | CloseCall | Block | Hurt
    )
}

impl<'a> RuleWriter<'a> {
    pub fn sentence(self, trigger: &Trigger) -> Phrase {
        let mut when = self.line(&phrase!("on.{}", id_of(trigger.on)), &[]);
        if !trigger.conditions.is_empty() {
            let conditions =
                self.text.list("item.rule.and", trigger.conditions.iter().map(|one| self.condition(one)));
            when = self.line("if", &[("when", &when), ("conditions", &conditions)]);
        }
        if let Some(chance) = trigger.chance {
            when = self.line("chance", &[("when", &when), ("n", &chance.0)]);
        }
        let effects = self.effects(&trigger.effects, has_enemy(trigger.on));
        let key = if trigger.cooldown.is_running() { "sentence.cooldown" } else { "sentence" };
        self.line(
            key,
            &[("when", &when), ("effects", &effects), ("seconds", &self.seconds(trigger.cooldown))],
        )
    }

    /// What each zone and status is that `triggers` bring about.
    pub fn footnotes<'t>(self, triggers: impl Iterator<Item = &'t Trigger>) -> Vec<Phrase> {
        let (mut zones, mut statuses) = (BTreeSet::new(), BTreeSet::new());
        for effect in triggers.flat_map(|trigger| &trigger.effects) {
            zones.extend(effect.zone());
            statuses.extend(effect.status());
        }
        let zones = zones.into_iter().filter_map(|id| Some(self.zone_note(id, self.combat.zones.get(id)?)));
        let statuses =
            statuses.into_iter().filter_map(|id| Some(self.status_note(id, self.combat.statuses.get(id)?)));
        zones.chain(statuses).collect()
    }

    fn line(self, key: &str, values: &[(&str, &dyn SlotValue)]) -> Phrase {
        self.text.phrase(&phrase!("item.rule.{key}"), values)
    }

    fn seconds(self, time: Ticks) -> Phrase {
        decimal((10 * time.0 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND, self.text)
    }

    fn tiles(self, length: Length) -> Phrase {
        decimal(((10 * length.0 + TILE / 2) / TILE).unsigned_abs(), self.text)
    }

    fn status(self, id: &Id) -> Noun<'a> {
        self.text.noun(&phrase!("status.{id}"))
    }

    /// A mod's zone need not have a name.
    fn zone(self, id: &Id) -> Noun<'a> {
        let key = phrase!("item.zone.{id}");
        self.text.noun(if self.text.has(&key) { &key } else { "item.rule.any_zone" })
    }

    fn damage(self, percent: i32, element: Option<Element>) -> Phrase {
        self.line(&phrase!("damage.{}", id_of(element.unwrap_or_default())), &[("n", &percent)])
    }

    fn condition(self, condition: &TriggerCondition) -> Phrase {
        match condition {
            TriggerCondition::Has(id) => self.line("if.has", &[("status", &self.status(id))]),
            TriggerCondition::EnemyHas(id) => self.line("if.enemy_has", &[("status", &self.status(id))]),
            TriggerCondition::HealthBelow(percent) => self.line("if.health_below", &[("n", &percent.0)]),
            TriggerCondition::EnemyHealthBelow(percent) => {
                self.line("if.enemy_health_below", &[("n", &percent.0)])
            }
            TriggerCondition::Lacks(id) => self.line("if.lacks", &[("status", &self.status(id))]),
            TriggerCondition::AtNight => self.line("if.at_night", &[]),
            TriggerCondition::InDark => self.line("if.in_dark", &[]),
            TriggerCondition::InLight => self.line("if.in_light", &[]),
            TriggerCondition::Hidden => self.line("if.hidden", &[]),
        }
    }

    fn effects(self, effects: &[Effect], has_enemy: bool) -> Phrase {
        self.text.list("list.clauses", effects.iter().map(|effect| self.effect(effect, has_enemy)))
    }

    fn effect(self, effect: &Effect, has_enemy: bool) -> Phrase {
        let aim = if has_enemy { "enemy" } else { "aim" };
        let words = match effect {
            Effect::Blow(blow) | Effect::Burst(blow) => {
                return self.blow(blow, if blow.arc.0 == 180 { "round" } else { "ahead" });
            }
            Effect::Eruption(blow) => return self.blow(blow, aim),
            Effect::Charge(blow) => return self.blow(blow, "charge"),
            Effect::Inflict(id) => return self.line("inflict", &[("status", &self.status(id))]),
            Effect::Gain(id) => return self.line("gain", &[("status", &self.status(id))]),
            Effect::Shot(shot) => self
                .line("shot", &[("n", &shot.count.0), ("damage", &self.damage(shot.damage.0, shot.element))]),
            Effect::Ray(ray) => {
                self.line("ray", &[("n", &(ray.pierce.0 + 1)), ("damage", &self.damage(ray.damage.0, None))])
            }
            Effect::Glare(glare) => self.line(
                "glare",
                &[("tiles", &self.tiles(glare.radius)), ("damage", &self.damage(glare.damage.0, None))],
            ),
            Effect::Summon { count, .. } | Effect::Raise { count, .. } => {
                self.line("call", &[("n", &count.0)])
            }
            Effect::Damage(percent) => self.line("damage", &[("damage", &self.damage(percent.0, None))]),
            Effect::Zone(id) => self.line(&phrase!("zone.{aim}"), &[("zone", &self.zone(id))]),
            Effect::Trail(id) => self.line("trail", &[("zone", &self.zone(id))]),
            Effect::Heal(percent) => self.line("heal", &[("n", &percent.0)]),
            Effect::Fury(fury) => self.line("fury", &[("n", &fury.0)]),
            Effect::Recharge(Recharge::Dodge) => self.line("recharge.dodge", &[]),
            Effect::Recharge(Recharge::Abilities) => self.line("recharge.abilities", &[]),
            Effect::Douse(radius) => self.line("douse", &[("tiles", &self.tiles(*radius))]),
            Effect::Kindle(radius) => self.line("kindle", &[("tiles", &self.tiles(*radius))]),
            Effect::Rally(rally) => self.line("rally", &[("tiles", &self.tiles(rally.radius))]),
            Effect::Deflect(radius) => self.line("deflect", &[("tiles", &self.tiles(*radius))]),
        };
        self.leaving(words, effect.status())
    }

    fn leaving(self, effect: Phrase, status: Option<&Id>) -> Phrase {
        match status {
            Some(id) => self.line("leaving", &[("effect", &effect), ("status", &self.status(id))]),
            None => effect,
        }
    }

    fn blow(self, blow: &Blow, area: &str) -> Phrase {
        let area = self.line(&phrase!("area.{area}"), &[("tiles", &self.tiles(blow.reach))]);
        let mut words = match (&blow.status, blow.damage.0) {
            (Some(id), 0) => self.line("blow.status", &[("area", &area), ("status", &self.status(id))]),
            (status, percent) => {
                let hit =
                    self.line("blow", &[("area", &area), ("damage", &self.damage(percent, blow.element))]);
                self.leaving(hit, status.as_ref())
            }
        };
        if blow.knock_back != Length::ZERO {
            words = self.line(if blow.pulls { "pulls" } else { "pushes" }, &[("effect", &words)]);
        }
        if blow.drains.0 > 0 {
            words = self.line("drains", &[("effect", &words), ("n", &blow.drains.0)]);
        }
        words
    }

    fn zone_note(self, id: &Id, kind: &ZoneKind) -> Phrase {
        let radius = |key, radius: Option<Length>| Some(self.line(key, &[("tiles", &self.tiles(radius?))]));
        let effects = |key, effects: &[Effect]| {
            let values: [(_, &dyn SlotValue); 2] =
                [("effects", &self.effects(effects, false)), ("seconds", &self.seconds(kind.every))];
            (!effects.is_empty()).then(|| self.line(key, &values))
        };
        let traits = [
            radius("zone.lures", kind.lures),
            radius("zone.darkens", kind.darkens),
            effects("zone.repeats", &kind.effects),
            effects("zone.ends", &kind.last),
        ];
        let traits = self.text.list("list.clauses", traits.into_iter().flatten());
        self.line(
            "zone.note",
            &[("zone", &self.zone(id)), ("seconds", &self.seconds(kind.lasts)), ("traits", &traits)],
        )
    }

    fn status_note(self, id: &Id, kind: &StatusKind) -> Phrase {
        let change = |key, percent: Option<Percent>| {
            Some(self.line(key, &[("n", &self.text.signed(percent?.0 - 100))]))
        };
        let traits = [
            kind.rule.map(|rule| self.line(&phrase!("status.{}", id_of(rule)), &[])),
            (kind.damage.0 > 0).then(|| self.line("status.damage", &[("n", &(PULSES * kind.damage.0))])),
            kind.stacks.map(|most| self.line("status.stacks", &[("n", &most.0)])),
            kind.spreads.map(|_| self.line("status.spreads", &[])),
            change("status.deals", kind.deals),
            change("status.takes", kind.takes),
            change("status.speed", kind.speed),
            change("status.haste", kind.haste),
        ];
        let traits = self.text.list("list.items", traits.into_iter().flatten());
        let note = self.line(
            "status.note",
            &[("status", &self.status(id)), ("seconds", &self.seconds(kind.lasts)), ("traits", &traits)],
        );
        self.text.list(
            "list.sentences",
            [note].into_iter().chain(kind.triggers.iter().map(|one| self.sentence(one))),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Rules, json};

    #[test]
    fn a_sentence_gives_the_numbers_and_conditions_of_its_trigger() {
        let files = crate::embedded::files();
        let (rules, text) = (Rules::load(&files).unwrap(), Text::load(&files).unwrap());
        let trigger: Trigger = json::from_value(&serde_json::json!({
            "on": "kill", "if": [{"enemy_has": "burning"}, "in_dark"], "chance": 40, "cooldown": 2.5,
            "effects": [
                {"eruption": {"damage": 70, "reach": 2.2, "arc": 180, "element": "ice", "status": "chilled"}},
                {"trail": "fire"}
            ]
        }))
        .unwrap();
        let writer = RuleWriter { text: &text, combat: &rules.combat };
        assert_eq!(
            &*writer.sentence(&trigger),
            "On a kill, if it is BURNING and you are in the dark, 40% of the time: hit all within 2.2 tiles of it for \
             70% ice damage, leaving them CHILLED; leave FIRE underfoot. Once in 2.5 s."
        );
        assert_eq!(
            Vec::from_iter(writer.footnotes([&trigger].into_iter()).iter().map(|note| &**note)),
            [
                "FIRE, 3 s: every 0.5 s, hit all within 0.9 tiles for 12% fire damage, leaving them BURNING.",
                "CHILLED, 2 s: -40% speed, -25% attack speed."
            ]
        );
    }
}
