//! The campaign as the village shows it: the moon, the next thing to do, and the news on coming home.

use crate::art::FontFace;
use crate::content::{Rules, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::campaign::Campaign;
use crate::sim::village::{News, VillageCommand};
use crate::sim::{Command, Hero};
use crate::view::camera::round;
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::inventory::item_name;
use crate::view::typewriter::TypedParagraph;
use crate::view::widgets::FocusGrid;

const MOON_RADIUS: i32 = 11;

fn respite_line(outings_left: i32, text: &Text) -> String {
    text.fill(
        if outings_left > 0 { "tiding.respite" } else { "tiding.respite.over" },
        &[("n", &outings_left)],
    )
}

/// How long there is until the siege.
pub(crate) fn date_line(campaign: &Campaign, rules: &Rules, text: &Text) -> String {
    let line = if campaign.sieges_lost > 0 { respite_line } else { moon_line };
    line(campaign.outings_left(rules), text)
}

fn moon_line(outings_left: i32, text: &Text) -> String {
    text.fill(
        ["tiding.moon.new", "tiding.moon.last", "tiding.moon"][outings_left.clamp(0, 2) as usize],
        &[("n", &outings_left)],
    )
}

/// In the top-right corner. Returns the room that it takes.
pub(super) fn draw_calendar(canvas: &mut Canvas, campaign: &Campaign, hero: &Hero, rules: &Rules) -> Rect {
    let (left, (x, y)) = (campaign.outings_left(rules), (canvas.width - MOON_RADIUS - 9, MOON_RADIUS + 8));
    let (text, hint) = (canvas.text, phrase!("counsel.{}", id_of(campaign.journal_hint(hero, rules))));
    let counsel =
        TypedParagraph::fitted(canvas, text.get(&hint), canvas.advice_face(), (230, canvas.height / 4));
    let lines = canvas.art.font.wrap(counsel.words, counsel.face, counsel.width);
    let (width, height) = (
        lines.map(|line| canvas.art.font.width(line, counsel.face)).max().unwrap_or(0),
        counsel.height(canvas),
    );
    let date = match left {
        0 => "village.moon.new",
        _ if campaign.sieges_lost > 0 => "village.moon.respite",
        _ => "village.moon",
    };
    let date = text.phrase(date, &[("n", &left)]);
    let face = canvas.small_face().bold();
    let width = width.max(canvas.art.font.width(&date, face));
    let words = Rect::new(x - MOON_RADIUS - 7 - width, 8 + face.line_height(), width, height);
    let plate = Rect::new(words.x - 6, 3, canvas.width - words.x + 3, (words.bottom() + 1).max(33));
    canvas.list.shade(plate, ink::NIGHT, 150);
    canvas.write(&date, (words.right(), 8), Align::Right, face, ink::GOLD);
    counsel.draw(canvas, (words.right() - counsel.width, words.y + 2), Align::Right, usize::MAX, ink::TEXT);
    let fullness =
        campaign.outings_before_siege(rules) as f32 / rules.campaign.tuning.outings.0.max(1) as f32;
    for row in -MOON_RADIUS..=MOON_RADIUS {
        let half = round(((MOON_RADIUS as f32 + 0.4).powi(2) - (row * row) as f32).sqrt());
        canvas.list.fill(Rect::new(x - half, y + row, 2 * half, 1), Color::hex(0x272e42));
        canvas
            .list
            .fill(Rect::new(x - half, y + row, round(2.0 * half as f32 * fullness), 1), Color::hex(0xe8e1c9));
    }
    for (right, down, side) in [(-6, -4, 4), (1, 3, 3), (-3, 5, 2), (3, -6, 2)] {
        canvas.list.shade(Rect::new(x + right, y + down, side, side), ink::NIGHT, 45);
    }
    plate
}

fn words(item: &News, text: &Text) -> String {
    let line = |key: String| text.noun(&key);
    match item {
        News::Welcome => text.get("tiding.welcome").to_owned(),
        News::Paid(gold) => text.fill("tiding.paid", &[("gold", gold)]),
        News::Beaten(gold) => text.fill("tiding.beaten", &[("gold", gold)]),
        News::Retreated(gold) => text.fill("tiding.retreated", &[("gold", gold)]),
        News::Found => text.get("tiding.found").to_owned(),
        News::Tally { kills, score } => text.fill("tiding.tally", &[("kills", kills), ("score", score)]),
        News::Dwarves(count) => {
            text.fill(if *count == 1 { "tiding.dwarf" } else { "tiding.dwarves" }, &[("n", count)])
        }
        News::Relic(id) => text.fill(
            "tiding.relic",
            &[("name", &line(format!("relic.{id}"))), ("rule", &line(format!("relic.{id}.rule")))],
        ),
        News::Mutation(id) => text.fill("tiding.mutation", &[("name", &line(format!("mutation.{id}.name")))]),
        News::Grudge { name, warded } => text.fill(
            "tiding.grudge",
            &[("name", &line(format!("captain.name.{name}"))), ("warded", &line(format!("means.{warded}")))],
        ),
        News::Mined { gold, crafted: 0 } => text.fill("tiding.wages", &[("gold", gold)]),
        News::Mined { gold, crafted } => text.fill("tiding.mined", &[("gold", gold), ("n", crafted)]),
        News::Forged(items) => {
            let names = text.list("list.items", items.iter().map(|item| item_name(item, text)));
            text.fill("tiding.forged", &[("names", &names), ("n", &items.len())])
        }
        News::MineWork(work) => line(format!("tiding.work.{}", crate::content::id_of(work))).to_string(),
        News::DeepWay => text.get("tiding.deep_way").to_owned(),
        News::Moon(left) => moon_line(*left, text),
        News::Act(act) => text.get(&format!("act.{act}")).to_owned(),
        News::LampStopped => text.get("tiding.lamp_stopped").to_owned(),
        News::Undone(id) => text.fill(
            "tiding.undone",
            &[("name", &line(format!("objective.{id}"))), ("rule", &line(format!("siege.undone.{id}")))],
        ),
        News::CaptainSlain(id) => text.fill("tiding.captain.slain", &[("name", &line(format!("foe.{id}")))]),
        News::CaptainLives(id) => text.fill("tiding.captain.lives", &[("name", &line(format!("foe.{id}")))]),
        News::SiegeLost(left) => {
            let parts = [text.get("tiding.siege_lost").to_owned(), respite_line((*left).into(), text)];
            text.list("list.sentences", parts).into_string()
        }
        News::Respite(left) => respite_line((*left).into(), text),
    }
}

pub(super) fn draw(canvas: &mut Canvas, cells: &mut FocusGrid<Command>, news: &[News]) {
    let (widest, (button_width, button_height)) =
        canvas.finger().map_or((400, (116, 20)), |finger| (720, (200, finger)));
    let around = 54 + button_height;
    let shown = || news.iter().filter(|item| !matches!(item, News::Act(_)));
    let (lines, width): (Vec<_>, _) =
        (shown().map(|item| words(item, canvas.text)).collect(), (canvas.width - 48).min(widest));
    let wrapped = |canvas: &Canvas, face| {
        lines
            .iter()
            .map(|line| canvas.art.font.wrap(line, face, width).count() as i32 * face.line_height() + 5)
            .sum::<i32>()
    };
    let mut faces = [canvas.face(), canvas.small_face()].into_iter();
    let face = faces.find(|&face| wrapped(canvas, face) + around <= canvas.height).unwrap_or(FontFace::Body);
    let height = wrapped(canvas, face) + around;
    let panel = Rect::new((canvas.width - width) / 2 - 16, (canvas.height - height) / 2, width + 32, height);
    canvas.list.shade(canvas.bounds(), ink::NIGHT, 90);
    canvas.panel(panel);
    canvas.write(
        canvas.text.get("tiding.title"),
        (canvas.width / 2, panel.y + 13),
        Align::Centre,
        FontFace::Large,
        ink::GOLD,
    );
    let mut y = panel.y + 38;
    for (line, item) in lines.iter().zip(shown()) {
        let color = match item {
            News::Beaten(_)
            | News::Retreated(_)
            | News::Found
            | News::Grudge { .. }
            | News::Undone(_)
            | News::CaptainLives(_) => ink::DANGER,
            News::Moon(_) | News::Respite(_) | News::SiegeLost(_) => ink::GOLD,
            _ => ink::TEXT,
        };
        for part in canvas.art.font.wrap(line, face, width) {
            canvas.art.font.draw(canvas.list, part, panel.x + 16, y, face, color);
            y += face.line_height();
        }
        y += 5;
    }
    let answers: &[_] = match news.iter().any(|item| matches!(item, News::SiegeLost(_))) {
        true => &[("tiding.hold_out", VillageCommand::Leave), ("tiding.give_up", VillageCommand::GiveUp)],
        false => &[("tiding.close", VillageCommand::Leave)],
    };
    for (index, &(key, answer)) in (0..).zip(answers) {
        let left = canvas.width / 2 + (2 * index - answers.len() as i32) * (button_width / 2 + 6) + 6;
        let button = Rect::new(left, panel.bottom() - 12 - button_height, button_width, button_height);
        let is_focused = cells.add(button, Command::VillageCommand(answer));
        canvas.button(button, ButtonState::focused_if(is_focused));
        canvas.write_in(canvas.text.get(key), button, Align::Centre, canvas.small_face().bold(), ink::BRIGHT);
    }
}
