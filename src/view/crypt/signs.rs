//! Indicators: attack telegraphs, areas of effect, health bars and goal markers, and the effects that are drawn unlit.

use super::Scene;
use crate::art::{Art, SheetId};
use crate::content::foe::Element;
use crate::content::units::{Length, Ticks};
use crate::raster::{Color, DrawList, Paint};
use crate::sim::Target;
use crate::sim::crypt::{Creature, Fixture, FixtureKind, Goal, Stage, TrapPhase};
use crate::sim::skirmish::Order;
use crate::view::canvas::ink;
use crate::view::feedback::element_color;
use crate::view::iso;
use crate::view::shapes::Wash;
use crate::view::threat::{self, THREAT};

/// Pixels above the floor.
const SHOT_HEIGHT: i32 = 20;
const TORCH_HEIGHT: i32 = 44;
const BRAZIER_HEIGHT: i32 = 32;
/// A goal this near is marked where it stands. Further off, an arrow at the monster's feet shows the way.
const AT_HAND: Length = Length::tiles(4.0);

impl Scene<'_> {
    /// Pixels from a creature's feet to just over its head.
    pub(super) fn stature(&self, creature: &Creature, art: &Art) -> i32 {
        let cell = art[self.sheets.creatures[&creature.kind].poses.idle].cell(0, 0);
        -art.atlas.sprite(cell.body).bounds().y
    }

    /// Drawn on the lit floor, under the sprites.
    pub(super) fn draw_ground_signs(&self, list: &mut DrawList, art: &Art) {
        self.fixtures_in_view().for_each(|(_, fixture, _)| self.draw_reach(list, fixture, art));
        for creature in self.creatures_in_view() {
            if let Some(elite) = creature.elite(self.rules) {
                let wash = Wash(Color::from_channels(elite.glow.color).mix(Color::WHITE, 0.3), 200);
                wash.ring(
                    list,
                    self.lens.feet(&creature.body),
                    iso::half_width(creature.body.radius) + 7.0,
                    1.0,
                );
            }
            threat::draw_warning(list, &self.lens, creature, creature.of(self.rules), 0.0);
        }
        let monster = &self.crypt.monster;
        if let Order::GoTo(spot) = monster.order {
            Wash(ink::GOLD, 200).ring(list, self.lens.point(spot), 9.0, 1.0);
        }
        if self.crypt.stage == Stage::Playing
            && self.guide.goal.is_some_and(|(.., at)| !at.is_within(AT_HAND, monster.body.at))
        {
            let ((x, y), (right, down)) =
                (self.lens.feet(&monster.body), iso::project(self.guide.heading.times(Length::tiles(1.15))));
            let pointer = &art[self.sheets.spell.pointer];
            let cell = pointer.cell(iso::facing(self.guide.heading, pointer.facings()), 0);
            list.sprite_with(cell.body, x + right as i32, y + down as i32, Paint::new().opacity(150));
        }
    }

    /// The area of effect of a brazier, a shrine or a trap.
    fn draw_reach(&self, list: &mut DrawList, fixture: &Fixture, art: &Art) {
        let (at, fittings, quests) = (self.lens.point(fixture.at), &self.rules.fittings, &self.rules.quests);
        match fixture.kind {
            _ if fixture.done => {}
            FixtureKind::Brazier(aura) => {
                let color = Color::from_channels(fittings.glows.of_aura(aura).color);
                let reach = iso::half_width(fittings.auras.radius);
                Wash(color, 70).ring(list, at, reach, 7.0);
                Wash(color.mix(Color::WHITE, 0.3), 210).ring(list, at, reach, 1.5);
            }
            FixtureKind::Shrine if fixture.progress > 0 => {
                let (whole, share) = (
                    iso::half_width(quests.shrine_radius),
                    Ticks(fixture.progress).share_of(quests.shrine_takes),
                );
                Wash(ink::GOLD, 110).ring(list, at, whole, 1.0);
                Wash(ink::GOLD, 190).ring(list, at, whole * share, 2.0);
            }
            FixtureKind::Shrine | FixtureKind::Pedestal | FixtureKind::Portal => {
                list.sprite_with(
                    art[self.sheets.fitting.sigil].cell(0, 0).body,
                    at.0,
                    at.1,
                    Paint::new().opacity(170).additive(),
                );
            }
            FixtureKind::Trap(_)
                if fixture.trap_phase(self.crypt.age, &fittings.trap) == TrapPhase::Warning =>
            {
                Wash(THREAT, 190).ring(list, at, iso::half_width(fittings.trap.radius) + 6.0, 2.0);
            }
            _ => {}
        }
    }

    /// Drawn over the sprites.
    pub(super) fn draw_air_signs(&self, list: &mut DrawList, art: &Art) {
        let (spell, beat) = (&self.sheets.spell, self.crypt.age as usize / 4);
        for (_, fixture, sconce) in self.fixtures_in_view().filter(|(_, fixture, _)| fixture.is_flame()) {
            let ((x, y), height, color) = match (sconce, fixture.kind) {
                (_, FixtureKind::Brazier(aura)) => (
                    self.lens.point(fixture.at),
                    BRAZIER_HEIGHT,
                    self.rules.fittings.glows.of_aura(aura).color,
                ),
                (Some(sconce), _) => {
                    let (_, theme) = self.rules.themes.get_or_first(&self.crypt.floor.level.theme);
                    (self.vault.foot_of(sconce.wall, sconce.face), TORCH_HEIGHT, theme.torch)
                }
                _ => continue,
            };
            let strength = 110.0 - [0.0, 14.0, 6.0, 22.0, 10.0][self.beat(fixture.at) % 5] * self.flash;
            let paint = Paint::new().tint(Color::from_channels(color)).opacity(strength as u8).additive();
            list.sprite_with(art[self.sheets.effect.halo].cell(0, 0).body, x, y - height, paint);
        }
        for missile in self.crypt.missiles.iter().filter(|missile| self.shows(missile.at)) {
            let (x, y) = self.lens.moving(missile.was, missile.at);
            let (sheet, paint): (SheetId, _) = match missile.element {
                Element::Physical => (self.sheets.effect.arrow, Paint::new()),
                Element::Poison => (spell.glob, Paint::new()),
                element => (spell.bolt, Paint::new().tint(element_color(element))),
            };
            list.sprite_with(
                art[sheet].cell(iso::facing(missile.heading, art[sheet].facings()), beat).body,
                x,
                y - SHOT_HEIGHT,
                paint,
            );
        }
        for creature in self.creatures_in_view().filter(|creature| !creature.is_boss(self.rules)) {
            let (x, y) = self.lens.feet(&creature.body);
            threat::draw_health(
                list,
                (x, y - self.stature(creature, art) - 6),
                creature.body.health,
                creature.mind.most_health,
            );
        }
        if let Some((goal, target, at)) =
            self.guide.goal.filter(|&(goal, _, at)| goal != Goal::Vigil && self.shows(at))
        {
            let height = match (goal, target) {
                (_, Target::Foe(id)) => {
                    self.crypt.floor.creature(id).map_or(0, |boss| self.stature(boss, art) + 2)
                }
                (Goal::Key | Goal::Stairs, _) => 34,
                (Goal::Relic, _) => 42,
                (Goal::Gate, _) => 76,
                _ => 58,
            };
            let (x, y) = self.lens.point(at);
            list.sprite(art[spell.marker].cell(0, beat / 2).body, x, y - height);
        }
    }
}
