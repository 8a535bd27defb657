//! Indicators: attack telegraphs, areas of effect, health bars and goal markers, and the effects that are drawn unlit.

use super::CryptScene;
use crate::art::Art;
use crate::content::units::{Length, Ticks};
use crate::raster::{Color, DrawList, Paint};
use crate::sim::Target;
use crate::sim::crypt::{Creature, CryptFixture, CryptFixtureKind, CryptStage, QuestGoal, TrapPhase};
use crate::sim::skirmish::{Arena, Heading, MoveOrder};
use crate::view::canvas::ink;
use crate::view::iso;
use crate::view::shapes::{Sector, Wash};
use crate::view::telegraph::{HealthBars, Warnings};

/// A trap's warning shows this far around its plate.
const TRAP_MARGIN: Length = Length::tiles(0.13);
/// A goal this near is marked where it stands. Further off, an arrow at the monster's feet shows the way.
const MARKER_RANGE: Length = Length::tiles(4.0);

impl CryptScene<'_> {
    /// Pixels from a creature's feet to just over its head.
    pub(super) fn sprite_height(&self, creature: &Creature, art: &Art) -> i32 {
        let cell = art[self.sheets.creatures[&creature.kind].poses.idle].cell(0, 0);
        -art.atlas.sprite(cell.body).bounds().y
    }

    /// Drawn on the lit floor, under the sprites.
    pub(super) fn draw_ground_indicators(&self, list: &mut DrawList, art: &Art) {
        self.walls.draw_floor_glows(list, art);
        self.fixtures_in_view().for_each(|(_, fixture, _)| self.draw_area_of_effect(list, fixture, art));
        for creature in self.creatures_in_view() {
            if let Some(elite) = creature.elite(self.rules) {
                let wash = Wash(Color::from_channels(elite.glow.color).mix(Color::WHITE, 0.3), 200);
                wash.ring(
                    list,
                    self.projection.feet(&creature.body),
                    iso::half_width(creature.body.radius) + 7.0,
                    1.0,
                );
            }
        }
        let monster = &self.crypt.monster;
        if let MoveOrder::GoTo(spot) = monster.order {
            Wash(ink::GOLD, 200).ring(list, self.projection.point(spot), 9.0, 1.0);
        }
        if self.crypt.stage == CryptStage::Playing
            && self.compass.goal.is_some_and(|(.., at)| !at.is_within(MARKER_RANGE, monster.body.at))
        {
            let ((x, y), (right, down)) = (
                self.projection.feet(&monster.body),
                iso::project(self.compass.heading.times(Length::tiles(1.15))),
            );
            let pointer = &art[self.sheets.spell.pointer];
            let cell = pointer.cell(iso::facing(self.compass.heading, pointer.facings()), 0);
            list.sprite_with(cell.body, x + right as i32, y + down as i32, Paint::new().opacity(150));
        }
    }

    /// The area of effect of a brazier, a lamp or a shrine.
    fn draw_area_of_effect(&self, list: &mut DrawList, fixture: &CryptFixture, art: &Art) {
        let (at, fittings, quests) =
            (self.projection.point(fixture.at), &self.rules.fixtures, &self.rules.quests);
        match fixture.kind {
            CryptFixtureKind::Lamp(channel) => self.draw_lamp_links(list, fixture, channel),
            _ if fixture.done => {}
            CryptFixtureKind::Lens => {
                art[self.sheets.prop.lens].cell(0, 0).glow.inspect(|&glow| list.sprite(glow, at.0, at.1));
            }
            CryptFixtureKind::Brazier(aura) => {
                let color = Color::from_channels(fittings.glows.of_aura(aura).color);
                let reach = iso::half_width(fittings.auras.radius);
                Wash(color, 70).ring(list, at, reach, 7.0);
                Wash(color.mix(Color::WHITE, 0.3), 210).ring(list, at, reach, 1.5);
            }
            CryptFixtureKind::Shrine if fixture.progress > 0 => {
                let (whole, share) = (
                    iso::half_width(quests.shrine_radius),
                    Ticks(fixture.progress).share_of(quests.shrine_takes),
                );
                Wash(ink::GOLD, 110).ring(list, at, whole, 1.0);
                Wash(ink::GOLD, 190).ring(list, at, whole * share, 2.0);
            }
            CryptFixtureKind::Shrine | CryptFixtureKind::Pedestal | CryptFixtureKind::Portal => {
                list.sprite_with(
                    art[self.sheets.fitting.sigil].cell(0, 0).body,
                    at.0,
                    at.1,
                    Paint::new().opacity(170).additive(),
                );
            }
            _ => {}
        }
    }

    pub(super) fn gather_warnings(&self, warnings: &mut Warnings) {
        warnings.reset(self.projection.size);
        let trap = &self.rules.fixtures.trap;
        for (_, fixture, _) in self.fixtures_in_view().filter(|(_, fixture, _)| !fixture.done) {
            if matches!(fixture.kind, CryptFixtureKind::Trap(_))
                && fixture.trap_phase(self.crypt.age, trap) == TrapPhase::Warning
            {
                let reach = trap.radius + TRAP_MARGIN;
                warnings.add_zone(&Sector::new(
                    self.projection.point(fixture.at),
                    Heading::TO_VIEWER,
                    reach,
                    180,
                ));
            }
        }
        for creature in self.creatures_in_view() {
            warnings.add_attack(&self.projection, creature, creature.of(self.rules));
        }
    }

    /// Drawn over the sprites.
    pub(super) fn draw_air_indicators(&self, list: &mut DrawList, art: &Art) {
        let (spell, anim_frame) = (&self.sheets.spell, self.crypt.age as usize / 4);
        self.draw_flames(list, art);
        self.draw_crystal_lights(list, art);
        self.draw_shrouds(list, art);
        for (_, fixture, _) in self.fixtures_in_view() {
            if let (CryptFixtureKind::SecretWall(wall), false) = (fixture.kind, fixture.done) {
                self.draw_leak(list, fixture, wall, art);
            }
        }
        self.fight.draw_air(list, art, |at| self.shows(at), |creature| self.sprite_height(creature, art) + 6);
        let mut bars = HealthBars::default();
        for creature in self.creatures_in_view().filter(|creature| !creature.is_boss(self.rules)) {
            let (x, y) = self.projection.feet(&creature.body);
            bars.add(
                (x, y - self.sprite_height(creature, art) - 6),
                creature.body.health,
                creature.details.max_health,
            );
        }
        bars.draw(list);
        if let Some((goal, target, at)) =
            self.compass.goal.filter(|&(goal, _, at)| goal != QuestGoal::Vigil && self.shows(at))
        {
            let height = match (goal, target) {
                (_, Target::Enemy(id)) => {
                    self.crypt.enemy(id).map_or(0, |boss| self.sprite_height(boss, art) + 2)
                }
                (QuestGoal::Key | QuestGoal::Stairs, _) => 34,
                (QuestGoal::Relic, _) => 42,
                (QuestGoal::Gate, _) => 76,
                _ => 58,
            };
            let (x, y) = self.projection.point(at);
            list.sprite(art[spell.marker].cell(0, anim_frame / 2).body, x, y - height);
        }
    }
}
