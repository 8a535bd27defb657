//! The pages that are only read: help and credits.

use serde::Serialize;

use super::options::bound;
use super::{BindingSlot, MenuPage, MenuRow, MenuWidget, PageContext, Screen, figure};
use crate::content::id_of;
use crate::view::canvas::{Align, ink};
use crate::view::input::{Action, Bindings};
use crate::view::widgets::Dock;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::app) enum Topic {
    Controls,
    Day,
    Night,
    Knights,
    Crypt,
    Mine,
    Village,
}

impl Topic {
    pub const ALL: [Self; 7] =
        [Self::Controls, Self::Day, Self::Night, Self::Knights, Self::Crypt, Self::Mine, Self::Village];
}

pub(super) fn help(ctx: &PageContext, topic: Topic) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 500, "menu.help");
    page.head.push(ctx.tabs("topic", &Topic::ALL, topic, Screen::Help));
    page.body_lines = Some(16);
    page.body = match topic {
        Topic::Controls if ctx.is_touch() => {
            gestures(ctx, &["move", "aim", "strike", "buttons", "use", "explain", "scroll", "pause"])
        }
        Topic::Controls => controls(ctx),
        Topic::Day => entries(ctx, &page, "icon", ["swing", "lurch", "roar", "douse", "skull"]),
        Topic::Night => entries(ctx, &page, "icon", ["mark", "pounce", "ray", "shut"]),
        Topic::Crypt => entries(ctx, &page, "icon", ["map", "lantern", "bag", "cage"]),
        Topic::Mine => {
            let rules = entries(ctx, &page, "mine/tool", ["dig", "build", "recipes", "shelter", "monster"]);
            let controls = match ctx.is_touch() {
                true => gestures(ctx, &["mine.view", "mine.zoom", "mine.mark", "explain"]),
                false => mine_controls(ctx),
            };
            [controls, rules].join(&MenuRow::of(MenuWidget::Space))
        }
        Topic::Village => {
            let campaign = entries(ctx, &page, "icon/item", ["boots", "axe", "amulet", "chest_armour"]);
            [campaign, entries(ctx, &page, "icon", ["hint"])].join(&MenuRow::of(MenuWidget::Space))
        }
        Topic::Knights => knights(ctx, &page),
    };
    page.foot.push(ctx.back_row());
    page
}

pub(super) fn credits(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 330, "menu.credits");
    let rows = |paragraph: &str| match paragraph.strip_prefix("# ") {
        Some(heading) => {
            vec![MenuRow::of(MenuWidget::Heading { text: heading.to_owned(), align: Align::Centre })]
        }
        None => page.lines(ctx.ruler, paragraph, ink::TEXT, Align::Centre),
    };
    page.body = ctx
        .text
        .fill("credits.text", &[("version", &env!("CARGO_PKG_VERSION"))])
        .lines()
        .flat_map(rows)
        .collect();
    page.foot.push(ctx.back_row());
    page
}

/// A rule for each icon, from the lines `rule.ICON` and `rule.ICON.text`.
fn entries<const N: usize>(
    ctx: &PageContext,
    page: &MenuPage,
    folder: &str,
    icons: [&str; N],
) -> Vec<MenuRow> {
    let entry = |icon: &str| {
        let [heading, text] =
            [format!("rule.{icon}"), format!("rule.{icon}.text")].map(|key| ctx.worded(&key));
        page.entry(ctx.ruler, &format!("{folder}/{icon}"), &heading, &text)
    };
    icons.map(entry).join(&MenuRow::of(MenuWidget::Space))
}

/// The knights in a line, and what to do about each.
fn knights(ctx: &PageContext, page: &MenuPage) -> Vec<MenuRow> {
    const KINDS: [&str; 7] =
        ["swordsman", "pikeman", "archer", "torchbearer", "hornblower", "mirror", "captain"];
    let mut rows = vec![MenuRow::even(KINDS.map(|kind| figure(kind, 7))), MenuRow::of(MenuWidget::Space)];
    if ctx.is_roomy() {
        let captions = KINDS
            .map(|kind| MenuWidget::label(ctx.line(&format!("foe.{kind}.short")), ink::GOLD, Align::Centre));
        rows.insert(1, MenuRow::even(captions));
    }
    for (index, kind) in KINDS.into_iter().enumerate() {
        let [name, advice] = [format!("foe.{kind}"), format!("foe.{kind}.text")].map(|key| ctx.line(&key));
        if ctx.is_roomy() {
            let cells = [
                (1, MenuWidget::label(name, ink::DIM, Align::Left)),
                (5, MenuWidget::label(advice, ink::TEXT, Align::Left)),
            ];
            rows.push(MenuRow { band: (index % 2 == 0).then_some(ink::STRIPE), ..MenuRow::shared(cells) });
        } else {
            rows.push(MenuRow::of(MenuWidget::Heading { text: name, align: Align::Left }));
            rows.extend(page.lines(ctx.ruler, &advice, ink::TEXT, Align::Left));
        }
    }
    rows
}

/// The keys and the pad buttons of all the shortcuts, in little room.
fn shortcuts(ctx: &PageContext) -> [String; 2] {
    let defaults = Bindings::default();
    let bindings = &ctx.settings.bindings;
    let (mut keys, mut pad) = ("help.shortcuts.keys", "help.shortcuts.pad");
    for action in Action::SHORTCUTS {
        if bindings.keys.of(action) != defaults.keys.of(action) {
            keys = "help.shortcuts.rebound";
        }
        if bindings.pad.of(action) != defaults.pad.of(action) {
            pad = "help.shortcuts.rebound";
        }
    }
    [keys, pad].map(|key| ctx.line(key))
}

/// An action's keys, and its pad buttons.
fn both(ctx: &PageContext, action: Action) -> [String; 2] {
    [BindingSlot::Key(action), BindingSlot::Pad(action)].map(|slot| bound(ctx, slot))
}

fn steering_keys(ctx: &PageContext) -> String {
    let [up, left, down, right] = [Action::Up, Action::Left, Action::Down, Action::Right]
        .map(|action| bound(ctx, BindingSlot::Key(action)));
    let keys = ctx
        .text
        .phrase("help.move.directions", &[("up", &up), ("left", &left), ("down", &down), ("right", &right)]);
    ctx.text.fill("help.move.keys", &[("keys", &keys)])
}

fn mine_controls(ctx: &PageContext) -> Vec<MenuRow> {
    let held =
        both(ctx, Action::Strike).map(|control| ctx.text.fill("help.mine.mark.held", &[("keys", &control)]));
    let pointing = [
        ("view", [steering_keys(ctx), ctx.line("help.mine.view.pad")]),
        ("mark", held),
        ("tools", shortcuts(ctx)),
    ];
    let actions = [
        ("tool", Action::Power),
        ("buttons", Action::Use),
        ("workshops", Action::Inventory),
        ("alarm", Action::TakeAll),
        ("home", Action::Dodge),
        ("zoom", Action::Map),
        ("pause", Action::Shut),
        ("speed", Action::Drink),
    ];
    let all = pointing.into_iter().chain(actions.map(|(id, action)| (id, both(ctx, action))));
    device_table(ctx, all.map(|(id, controls)| (format!("mine.{id}"), controls)).collect())
}

/// For each id, the lines `help.ID` and `help.ID.touch`.
fn gestures(ctx: &PageContext, ids: &[&str]) -> Vec<MenuRow> {
    let row = |(index, id): (usize, &&str)| {
        let name = MenuWidget::label(ctx.line(&format!("help.{id}")), ink::TEXT, Align::Left);
        let gesture = MenuWidget::note(ctx.line(&format!("help.{id}.touch")), Align::Left);
        MenuRow {
            band: (index % 2 == 0).then_some(ink::STRIPE),
            ..MenuRow::shared([(2, name), (3, gesture)])
        }
    };
    ids.iter().enumerate().map(row).collect()
}

/// What each device does, as bound now.
fn controls(ctx: &PageContext) -> Vec<MenuRow> {
    let steering = steering_keys(ctx);
    let mut table = vec![
        ("move".to_owned(), [steering.clone(), ctx.line("help.move.pad")]),
        ("aim".to_owned(), [steering, ctx.line("help.aim.pad")]),
    ];
    for action in Action::ALL.into_iter().filter(|action| *action >= Action::Strike) {
        match action.shortcut_number() {
            None => table.push((id_of(action).into_string(), both(ctx, action))),
            Some(1) => table.push(("shortcuts".to_owned(), shortcuts(ctx))),
            Some(_) => {}
        }
    }

    let mut rows = device_table(ctx, table);
    if ctx.is_roomy() {
        rows.push(MenuRow::of(MenuWidget::Heading { text: ctx.line("help.menus"), align: Align::Left }));
        rows.extend(
            ctx.text
                .get("help.menus.text")
                .lines()
                .map(|line| MenuRow::of(MenuWidget::label(line, ink::TEXT, Align::Left))),
        );
    }
    rows
}

/// For each id, the line `help.ID`, what the mouse does, and the given keys and pad buttons.
fn device_table(ctx: &PageContext, table: Vec<(String, [String; 2])>) -> Vec<MenuRow> {
    let devices = ["help.mouse", "help.keyboard", "help.pad"].map(|key| ctx.line(key));
    let cells = |name: String, name_ink, controls: [String; 3], control_ink| {
        let controls = controls.map(|control| (4, MenuWidget::label(control, control_ink, Align::Left)));
        MenuRow::shared([(5, MenuWidget::label(name, name_ink, Align::Left))].into_iter().chain(controls))
    };
    let is_wide = ctx.is_roomy();
    let mut rows =
        Vec::from_iter(is_wide.then(|| cells(String::new(), ink::GOLD, devices.clone(), ink::GOLD)));
    for (index, (id, [keys, pad])) in table.into_iter().enumerate() {
        let (name, controls) =
            (ctx.line(&format!("help.{id}")), [ctx.line(&format!("help.{id}.mouse")), keys, pad]);
        if is_wide {
            rows.push(MenuRow {
                band: (index % 2 == 0).then_some(ink::STRIPE),
                ..cells(name, ink::DIM, controls, ink::TEXT)
            });
        } else {
            // Four columns of large text do not fit, so each device gets a line.
            rows.push(MenuRow::of(MenuWidget::Heading { text: name, align: Align::Left }));
            rows.extend(devices.iter().zip(controls).map(|(device, control)| {
                MenuRow::shared([
                    (1, MenuWidget::label(device, ink::DIM, Align::Left)),
                    (2, MenuWidget::label(control, ink::TEXT, Align::Left)),
                ])
            }));
        }
    }
    rows
}
