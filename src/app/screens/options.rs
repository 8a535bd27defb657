//! The settings, and the comfort page that offers some of them at first launch.

use serde::Serialize;

use super::{BindingSlot, MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, Screen};
use crate::app::settings::{SliderSetting, ToggleSetting};
use crate::content::id_of;
use crate::view::canvas::{Align, ink};
use crate::view::input::Action;
use crate::view::widgets::Dock;

const WIDTH: i32 = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::app) enum Section {
    Game,
    Sound,
    Comfort,
    Controls,
}

impl Section {
    pub const ALL: [Self; 4] = [Self::Game, Self::Sound, Self::Comfort, Self::Controls];
}

pub(super) fn welcome(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(dock(ctx, Screen::Welcome), 250, "welcome.title");
    page.head.extend(page.lines(ctx.ruler, ctx.text.get("welcome.text"), ink::TEXT, Align::Centre));
    page.body = [vec![language(ctx)], comfort(ctx)].concat();
    page.foot.push(MenuRow::of(ctx.button(MenuItem::Back, "welcome.done")));
    page
}

pub(super) fn settings(ctx: &PageContext, section: Section) -> MenuPage {
    let mut page = ctx.page(dock(ctx, Screen::Settings(section)), WIDTH, "menu.settings");
    page.head.push(ctx.tabs("section", &Section::ALL, section, Screen::Settings));
    page.body_lines = Some(12);
    page.body = match section {
        Section::Game => {
            let cap =
                ctx.text.fill("setting.frame_cap.value", &[("n", &ctx.settings.frame_cap.per_second())]);
            vec![
                language(ctx),
                toggle(ctx, ToggleSetting::Fullscreen),
                MenuRow::of(MenuWidget::Choice {
                    id: MenuItem::FrameCap,
                    text: ctx.line("setting.frame_cap"),
                    value: cap,
                }),
                toggle(ctx, ToggleSetting::LargeText),
                toggle(ctx, ToggleSetting::Prompts),
                toggle(ctx, ToggleSetting::ManualNight),
                toggle(ctx, ToggleSetting::ClassicNight),
            ]
        }
        Section::Sound => SliderSetting::VOLUMES.map(|level| slider(ctx, level)).into(),
        Section::Comfort => [comfort(ctx), vec![toggle(ctx, ToggleSetting::ClassicNight)]].concat(),
        Section::Controls => [touch_rows(ctx), bindings(ctx)].concat(),
    };
    page.foot = ctx.hint(&page, &ctx.worded(&hint_key(ctx, section)));
    page.foot.push(match section {
        Section::Controls => MenuRow::even([
            ctx.button(MenuItem::ResetBindings, "bind.reset"),
            ctx.button(MenuItem::Back, "menu.back"),
        ]),
        _ => ctx.back_row(),
    });
    page
}

/// With large text a page fills the frame, so a preview has to show through it.
fn dock(ctx: &PageContext, screen: Screen) -> Dock {
    if screen.previews_night() && !ctx.is_roomy() { Dock::Veil } else { Dock::Side }
}

fn hint_key(ctx: &PageContext, section: Section) -> String {
    match (ctx.rebinding, ctx.focus) {
        (Some(BindingSlot::Key(_)), _) => "bind.key.waiting".to_owned(),
        (Some(BindingSlot::Pad(_)), _) => "bind.pad.waiting".to_owned(),
        (None, MenuItem::Level(level)) => format!("setting.{}.hint", id_of(level)),
        (None, MenuItem::Switch(switch)) => format!("setting.{}.hint", id_of(switch)),
        (None, MenuItem::Language) => "setting.language.hint".to_owned(),
        (None, MenuItem::ButtonSize) => "setting.button_size.hint".to_owned(),
        (None, MenuItem::FrameCap) => "setting.frame_cap.hint".to_owned(),
        (None, MenuItem::Bind(BindingSlot::Key(action) | BindingSlot::Pad(action)))
            if ctx.text.has(&format!("action.{}.hint", id_of(action))) =>
        {
            format!("action.{}.hint", id_of(action))
        }
        (None, _) => format!("section.{}.hint", id_of(section)),
    }
}

fn comfort(ctx: &PageContext) -> Vec<MenuRow> {
    let presets = [(100, "comfort.full"), (40, "comfort.gentle"), (0, "comfort.none")];
    let mut rows =
        vec![MenuRow::even(presets.map(|(percent, key)| ctx.button(MenuItem::Comfort(percent), key)))];
    rows.extend(SliderSetting::COMFORTS.map(|level| slider(ctx, level)));
    rows.push(toggle(ctx, ToggleSetting::LargeText));
    rows
}

fn language(ctx: &PageContext) -> MenuRow {
    let value = ctx.language.unwrap_or(ctx.text.get("setting.language.system")).to_owned();
    MenuRow::of(MenuWidget::Choice { id: MenuItem::Language, text: ctx.line("setting.language"), value })
}

fn slider(ctx: &PageContext, level: SliderSetting) -> MenuRow {
    let percent = level.of(ctx.settings);
    MenuRow::of(MenuWidget::Slider { id: MenuItem::Level(level), text: ctx.name("setting", level), percent })
}

fn toggle(ctx: &PageContext, switch: ToggleSetting) -> MenuRow {
    let on = if switch == ToggleSetting::Fullscreen { ctx.fullscreen } else { switch.of(ctx.settings) };
    let state = ctx.line(if on { "setting.on" } else { "setting.off" });
    MenuRow::of(MenuWidget::Toggle {
        id: MenuItem::Switch(switch),
        text: ctx.name("setting", switch),
        on,
        state,
    })
}

/// None unless the device is touch.
fn touch_rows(ctx: &PageContext) -> Vec<MenuRow> {
    let preferences = &ctx.settings.preferences;
    if preferences.finger.is_none() {
        return Vec::new();
    }
    let size = MenuWidget::Choice {
        id: MenuItem::ButtonSize,
        text: ctx.line("setting.button_size"),
        value: ctx.name("setting.button_size", preferences.touch.button_size),
    };
    vec![toggle(ctx, ToggleSetting::TapToMove), MenuRow::of(size), toggle(ctx, ToggleSetting::SwapSides)]
}

fn bindings(ctx: &PageContext) -> Vec<MenuRow> {
    let button = |slot| {
        let waiting = ctx.rebinding == Some(slot);
        MenuWidget::button(
            MenuItem::Bind(slot),
            if waiting { ctx.line("bind.waiting") } else { bound(ctx, slot) },
        )
    };
    let heading = |key| MenuWidget::label(ctx.line(key), ink::GOLD, Align::Centre);
    let mut rows = vec![MenuRow::even([MenuWidget::gap(), heading("help.keyboard"), heading("help.pad")])];
    for action in Action::ALL {
        let group = match action {
            Action::Shortcut1 => Some("bind.group.shortcuts"),
            Action::Screenshot => Some("bind.group.window"),
            _ => None,
        };
        rows.extend(
            group.map(|key| MenuRow::of(MenuWidget::Heading { text: ctx.line(key), align: Align::Left })),
        );
        let name = MenuWidget::label(ctx.name("action", action), ink::TEXT, Align::Left);
        rows.push(MenuRow::even([name, button(BindingSlot::Key(action)), button(BindingSlot::Pad(action))]));
    }
    rows
}

/// The names of all that is bound in `slot`.
pub(super) fn bound(ctx: &PageContext, slot: BindingSlot) -> String {
    let bindings = &ctx.settings.bindings;
    match slot {
        BindingSlot::Key(action) => bindings.keys.label(action, ctx.text),
        BindingSlot::Pad(action) => bindings.pad.label(action, ctx.text),
    }
}
