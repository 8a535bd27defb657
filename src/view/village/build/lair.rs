//! How the lair looks: the monster among its six mutations, and trays of all that it can swap in.

use super::caption::write_wrapped;
use super::lair_layout::{FEWEST_ABILITY_SOCKETS, LairLayout, heading_of};
use super::touch::LairTray;
use super::{BuildContext, BuildScreen, BuildTarget, ability_icon, body_icon, lineage_icon, mutation_icon};

use crate::content::perk::{BodySlot, MutationKind};
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::Rect;
use crate::sim::ABILITY_SLOTS;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::ControlLabels;
use crate::view::input::Action;
use crate::view::shapes::{draw_diamond, draw_outline};
use crate::view::socket::{IRON, IconSocket, READY, SocketShape, SocketState, draw_pips, draw_rank};
use crate::view::widgets::{draw_heading, middle, shade_ellipse};

/// On a narrow phone the slots would hide the monster, so with less room than this it is left out.
const ROOM_TO_SHOW: i32 = 150;
/// With this much room, the monster is drawn at twice the size.
const ROOM_TO_DOUBLE: (i32, i32) = (290, 260);

impl BuildScreen {
    /// Whatever belongs with `pointed` is outlined: a mutation's part and lineage, or their mutations.
    pub(super) fn draw_lair(
        &mut self,
        canvas: &mut Canvas,
        board: Rect,
        ctx: BuildContext,
        pointed: Option<BuildTarget>,
        labels: Option<&ControlLabels>,
    ) {
        if let Some(finger) = canvas.finger() {
            let (layout, tabs) = LairLayout::for_touch(board, finger);
            self.draw_body(canvas, &layout, ctx, pointed);
            self.draw_tray_tabs(canvas, tabs);
            return match self.tray {
                LairTray::Mutations => self.draw_mutations(canvas, &layout, ctx, pointed),
                LairTray::Lineages => self.draw_lineages(canvas, &layout, ctx, pointed),
                LairTray::Abilities => self.draw_abilities(canvas, &layout, ctx, None),
                LairTray::Relics => self.draw_relics(canvas, &layout, ctx),
            };
        }
        let layout = LairLayout::new(board);
        self.draw_body(canvas, &layout, ctx, pointed);
        self.draw_lineages(canvas, &layout, ctx, pointed);
        self.draw_mutations(canvas, &layout, ctx, pointed);
        self.draw_relics(canvas, &layout, ctx);
        if self.placing.is_some() {
            canvas.list.shade(Rect { x: 0, w: canvas.width, ..board }, ink::NIGHT, 150);
        }
        self.draw_abilities(canvas, &layout, ctx, labels);
    }

    fn draw_body(
        &mut self,
        canvas: &mut Canvas,
        layout: &LairLayout,
        ctx: BuildContext,
        pointed: Option<BuildTarget>,
    ) {
        let body = layout.body;
        let zoom = if body.w >= ROOM_TO_DOUBLE.0 && body.h >= ROOM_TO_DOUBLE.1 { 2 } else { 1 };
        let feet = (middle(body).0, (middle(body).1 + 60 * zoom).min(body.bottom() + 6 - 11 * zoom));
        canvas.list.set_clip(Some(Rect { y: body.y - 1, h: body.h + 20, ..body }));
        if canvas.finger().is_none() || body.w >= ROOM_TO_SHOW {
            self.portrait.draw(canvas, feet, zoom, ctx.hero, ctx.rules);
        }
        canvas.list.set_clip(None);
        for slot in BodySlot::ALL {
            let (rect, worn) = (layout.body_slot(slot), ctx.hero.worn_on(slot, ctx.rules));
            let (icon, state) = match worn {
                Some(worn) => (mutation_icon(&worn.id), SocketState::Filled),
                None => (body_icon(slot), SocketState::Idle),
            };
            IconSocket { rect, shape: SocketShape::Square, icon: Some(&icon), state }.draw(canvas);
            let is_about = matches!(pointed, Some(BuildTarget::Mutation(_)))
                && kind_pointed_at(pointed, ctx).is_some_and(|kind| kind.slot == slot);
            outline_if(canvas, rect, is_about);
            if let Some((label, align)) = layout.body_label(slot) {
                let key = phrase!("body.{}", id_of(slot));
                let label = if canvas.finger().is_some() {
                    Rect { x: body.x + 3, w: body.w - 6, ..label }
                } else {
                    label
                };
                canvas.write_in(canvas.text.get(&key), label, align, canvas.small_face(), ink::TEXT);
            }
            worn.inspect(|worn| draw_rank(canvas, rect, worn.rank));
            self.offer(canvas, rect, BuildTarget::Body(slot));
        }
    }

    fn draw_lineages(
        &mut self,
        canvas: &mut Canvas,
        layout: &LairLayout,
        ctx: BuildContext,
        pointed: Option<BuildTarget>,
    ) {
        let BuildContext { hero, rules, .. } = ctx;
        let shown = hero.shown_lineage(rules).map(|(id, _)| phrase!("lineage.{id}"));
        let name = shown.as_ref().map_or("", |key| canvas.text.get(key));
        draw_tray(canvas, layout.lineages, "build.lineages", name);
        for (index, (id, lineage)) in rules.lineages.iter().enumerate() {
            let rect = layout.lineage(index, rules.lineages.len());
            let (worn, icon) = (hero.worn_of_lineage(id, rules) as i32, lineage_icon(id, canvas.art));
            let has_bonus = lineage.bonuses.iter().any(|bonus| bonus.worn.0 <= worn);
            let state = if has_bonus { SocketState::Ticked } else { SocketState::Idle };
            IconSocket { rect, shape: SocketShape::Square, icon: Some(&icon), state }.draw(canvas);
            let kind = kind_pointed_at(pointed, ctx);
            outline_if(canvas, rect, kind.is_some_and(|kind| kind.lineage.as_ref() == Some(id)));
            let has_bonus_at = |step| lineage.bonuses.iter().any(|bonus| bonus.worn.0 == step);
            let sides = (1..=BodySlot::ALL.len() as i32).map(|step| if has_bonus_at(step) { 5 } else { 3 });
            draw_pips(canvas, (middle(rect).0, rect.bottom() + 2), sides, worn as usize);
            self.offer(canvas, Rect { h: rect.h + 8, ..rect }, BuildTarget::Lineage(index));
        }
    }

    /// Every mutation has a place of its own, so that nothing moves under the pointer when two are swapped.
    fn draw_mutations(
        &mut self,
        canvas: &mut Canvas,
        layout: &LairLayout,
        ctx: BuildContext,
        pointed: Option<BuildTarget>,
    ) {
        let BuildContext { hero, rules, .. } = ctx;
        let found = out_of(hero.mutations().len(), rules.mutations.len(), canvas.text);
        draw_tray(canvas, layout.mutations, "build.mutations", &found);
        for slot in BodySlot::ALL {
            let mut row: Vec<_> = rules.mutations.iter().filter(|(_, kind)| kind.slot == slot).collect();
            row.sort_by_key(|(_, kind)| &kind.lineage);
            for (column, (id, kind)) in row.iter().enumerate() {
                let rect = layout.mutation(slot, column, row.len());
                let owned = hero.mutations().iter().enumerate().find(|(_, mutation)| mutation.id == **id);
                let (icon, state) = match owned {
                    Some((_, mutation)) if mutation.is_worn => (mutation_icon(id), SocketState::Ticked),
                    Some(_) => (mutation_icon(id), SocketState::Idle),
                    None => (body_icon(slot), SocketState::Empty),
                };
                IconSocket { rect, shape: SocketShape::Square, icon: Some(&icon), state }.draw(canvas);
                let Some((index, mutation)) = owned else { continue };
                let is_about = match pointed {
                    Some(BuildTarget::Body(part)) => part == slot,
                    Some(BuildTarget::Lineage(index)) => {
                        rules.lineages.keys().nth(index) == kind.lineage.as_ref()
                    }
                    _ => false,
                };
                outline_if(canvas, rect, is_about);
                draw_rank(canvas, rect, mutation.rank);
                self.offer(canvas, rect, BuildTarget::Mutation(index));
            }
        }
    }

    fn draw_abilities(
        &mut self,
        canvas: &mut Canvas,
        layout: &LairLayout,
        BuildContext { hero, rules, .. }: BuildContext,
        labels: Option<&ControlLabels>,
    ) {
        let known = hero.known_abilities(rules);
        let picked = self.placing.as_ref().map(|(ability, _)| *ability);
        draw_tray(canvas, layout.abilities, "build.abilities", "");
        for (slot, action) in Action::ABILITIES.into_iter().enumerate() {
            let (rect, beside) = layout.ability_slot(slot, ABILITY_SLOTS);
            let icon = hero.ability(slot).map(|id| ability_icon(id, rules));
            let state = match icon {
                _ if picked.is_some() => SocketState::Ready,
                Some(_) => SocketState::Filled,
                None => SocketState::Empty,
            };
            IconSocket { rect, shape: SocketShape::Round, icon, state }.draw(canvas);
            labels
                .inspect(|labels| write_wrapped(canvas, labels.name(action), beside, Align::Left, ink::TEXT));
            self.offer(canvas, rect, BuildTarget::AbilitySlot(slot));
        }
        let area = layout.known_abilities();
        canvas.list.fill(Rect { y: area.y - 1, h: 1, ..area }, IRON);
        if known.is_empty() {
            write_wrapped(
                canvas,
                canvas.text.get("build.no_abilities"),
                area.inset(3),
                Align::Centre,
                ink::DIM,
            );
        }
        let count = if known.is_empty() { 0 } else { known.len().max(FEWEST_ABILITY_SOCKETS) };
        for index in 0..count {
            let rect = layout.ability(index, count);
            let Some(&id) = known.get(index) else {
                IconSocket { rect, shape: SocketShape::Round, icon: None, state: SocketState::Empty }
                    .draw(canvas);
                continue;
            };
            if picked == Some(index) {
                shade_ellipse(canvas, middle(rect), (rect.w / 2 + 4, rect.w / 2 + 4), READY, 255);
            }
            let is_slotted = (0..ABILITY_SLOTS).any(|slot| hero.ability(slot) == Some(id));
            let state = if is_slotted { SocketState::Ticked } else { SocketState::Idle };
            IconSocket { rect, shape: SocketShape::Round, icon: Some(ability_icon(id, rules)), state }
                .draw(canvas);
            self.offer(canvas, rect, BuildTarget::Ability(index));
        }
    }

    fn draw_relics(&mut self, canvas: &mut Canvas, layout: &LairLayout, ctx: BuildContext) {
        let (relics, campaign) = (ctx.hero.relics(), &ctx.rules.campaign);
        let slots = campaign.tuning.relic_slots.0 as usize;
        let slotted = out_of(ctx.hero.slotted_relics().count(), slots, canvas.text);
        draw_tray(canvas, layout.relics, "build.relics", &slotted);
        let count = campaign.relics.len().max(relics.len());
        for index in 0..count {
            let (rect, relic) = (layout.relic(index, count), relics.get(index));
            let state = match relic {
                Some(relic) if relic.is_slotted => SocketState::Ticked,
                Some(_) => SocketState::Idle,
                None => SocketState::Empty,
            };
            let icon = relic.map(|relic| &*campaign.relics[&relic.id].icon);
            IconSocket { rect, shape: SocketShape::Square, icon, state }.draw(canvas);
            // The first empty socket says where relics come from.
            if index <= relics.len() {
                self.offer(canvas, rect, BuildTarget::Relic(index));
            }
        }
    }
}

/// The mutation that is pointed at, on the body or in its tray.
fn kind_pointed_at<'r>(pointed: Option<BuildTarget>, ctx: BuildContext<'r>) -> Option<&'r MutationKind> {
    let mutation = match pointed? {
        BuildTarget::Body(slot) => ctx.hero.worn_on(slot, ctx.rules)?,
        BuildTarget::Mutation(index) => ctx.hero.mutations().get(index)?,
        _ => return None,
    };
    ctx.rules.mutations.get(&mutation.id)
}

fn outline_if(canvas: &mut Canvas, rect: Rect, is_outlined: bool) {
    if is_outlined {
        draw_outline(canvas, rect.inset(-1), ink::BRIGHT);
    }
}

fn out_of(count: usize, all: usize, text: &Text) -> Phrase {
    text.phrase("number.out_of", &[("n", &count), ("all", &all)])
}

/// Dark glass in a gilt frame, through which the cave still shows.
fn draw_tray(canvas: &mut Canvas, rect: Rect, heading: &str, note: &str) {
    canvas.list.shade(rect, ink::NIGHT, 185);
    draw_outline(canvas, rect.inset(-1), ink::NIGHT);
    draw_outline(canvas, rect, ink::GILT.mix(ink::DULL_GILT, 0.5));
    for x in [rect.x, rect.right() - 1] {
        [rect.y, rect.bottom() - 1].into_iter().for_each(|y| draw_diamond(canvas, (x, y), 2, ink::GOLD));
    }
    // The row is too low for large letters.
    canvas
        .small_text_if(true, |canvas| draw_heading(canvas, heading_of(rect), canvas.text.get(heading), note));
}
