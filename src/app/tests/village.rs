//! The village's adventure by each device, and the pages that open and end a campaign.

use super::*;
use crate::app::reading::Reading;
use crate::app::session::{Hud, Pilot, Session};
use crate::art::drawn_text;
use crate::raster::DrawList;
use crate::sim::village::{Activity, Village, Walker};
use crate::sim::{Command, Game, Hero, Site};
use crate::view::input::{Input, Preferences};

const CLICK: Control = Control::Button(Button::Left);

/// A player in the village. Frames are recorded but not rendered, which is quick.
struct VillageTester {
    assets: crate::app::Assets,
    session: Session,
    input: Input,
    list: DrawList,
}

impl VillageTester {
    fn at(scene: &str, mark: &str, flags: &[&str]) -> Self {
        let assets = crate::app::Assets::load(crate::embedded::files()).unwrap();
        let rules = &assets.rules;
        let mut game = Game::enter(rules, Hero::new(rules), Outing { place: Place::Village, ..OUTING });
        let Site::Village(village) = &mut game.site else { unreachable!() };
        (village.scene, village.monster) =
            (scene.into(), Walker::new(rules.village.scenes[scene].stand(mark)));
        village.flags.extend(flags.iter().map(|&flag| flag.into()));
        let session = Session::of(&assets, game, Pilot::Player).unwrap();
        let mut rig = Self { assets, session, input: Input::default(), list: DrawList::new() };
        rig.send([]);
        rig
    }

    fn village(&self) -> &Village {
        self.session.game.village().unwrap()
    }

    /// Runs a frame, and returns its words.
    fn send(&mut self, events: impl IntoIterator<Item = InputEvent>) -> String {
        events.into_iter().for_each(|event| self.input.feed(event));
        self.session.control(&self.input, &Preferences::default());
        self.input.end_frame();
        self.session.tick(None);
        self.list.clear();
        let preferences = Preferences::default();
        let canvas = &mut self.assets.canvas(&mut self.list, &preferences, 640, 360);
        Vec::from_iter(drawn_text::record(|| self.session.draw(canvas, 1.0, Hud::Shown))).join("\n")
    }

    fn tap(&mut self, control: Control) -> String {
        self.send([InputEvent::Down(control), InputEvent::Up(control)])
    }

    fn wait(&mut self, ticks: u32) -> String {
        (0..ticks).for_each(|_| self.session.tick(None));
        self.send([])
    }

    /// Presses `step`, or with none moves the pointer about, until the screen has `words`.
    fn seek(&mut self, step: Option<Control>, words: &str) {
        let mut points = (46..340).step_by(14).flat_map(|y| (20..640).step_by(14).map(move |x| (x, y)));
        let is_found = points.any(|point| match step {
            Some(control) => self.tap(control).contains(words),
            None => self.send([InputEvent::Pointer(Some(point))]).contains(words),
        });
        assert!(is_found, "nothing says {words}");
    }

    fn line(&self, key: &str) -> String {
        self.assets.text.get(key).to_owned()
    }

    fn use_label(&self, thing: &str, target: &str) -> String {
        let text = &self.assets.text;
        text.fill("village.use", &[("thing", &text.noun(thing)), ("target", &text.noun(target))])
    }
}

/// For the mouse, the keyboard and a pad: what steps through things, what steps through the scene, and what acts.
fn devices() -> [(Option<Control>, Option<Control>, Control); 3] {
    let (key, pad) = (|sign| Control::Key(Key::Char(sign)), Control::Pad);
    [
        (None, None, CLICK),
        (Some(key('t')), Some(key('f')), key('e')),
        (Some(pad(PadButton::RightTrigger)), Some(pad(PadButton::West)), pad(PadButton::South)),
    ]
}

#[test]
fn each_device_alone_joins_two_things_and_uses_what_they_make() {
    for (next_thing, next_spot, act) in devices() {
        let mut rig = VillageTester::at("street", "well", &["hook", "rope"]);
        rig.seek(next_thing, &rig.line("keepsake.hook"));
        rig.tap(act);
        rig.seek(next_thing, &rig.use_label("keepsake.hook", "keepsake.rope"));
        rig.tap(act);
        assert!(rig.village().flags.contains("grapnel"), "{act:?}");
        // One press finishes the typing, and one goes on.
        rig.tap(act);
        assert!(matches!(rig.village().activity, Activity::Talking(_)));
        rig.tap(act);
        rig.seek(next_thing, &rig.line("keepsake.grapnel"));
        rig.tap(act);
        rig.seek(next_spot, &rig.use_label("keepsake.grapnel", "spot.street.well"));
        rig.tap(act);
        assert!(rig.wait(200).contains(&rig.line("keepsake.key")), "{act:?}");
    }
}

#[test]
fn each_device_alone_skips_a_cutscene_and_reads_the_journal() {
    let ways = [
        (Control::Button(Button::Right), CLICK),
        (Control::Key(Key::Escape), Control::Key(Key::Char('j'))),
        (Control::Pad(PadButton::East), Control::Pad(PadButton::RightBumper)),
    ];
    for (back, journal) in ways {
        let mut rig = VillageTester::at("street", "lane", &["campaign"]);
        assert!(rig.wait(60).contains(&rig.line("resident.pip")) && rig.village().is_in_cutscene());
        rig.tap(back);
        assert_eq!(rig.village().activity, Activity::Idle);
        rig.send([InputEvent::Pointer(Some((20, 46)))]);
        assert!(rig.tap(journal).contains(&rig.line("journal.now")));
        assert!(!rig.tap(back).contains(&rig.line("journal.now")));
    }
}

#[test]
fn the_monster_is_outlined_behind_the_dovecote_and_not_in_the_open() {
    let mut rig = VillageTester::at("street", "front", &[]);
    let is_outlined = |rig: &mut VillageTester| {
        rig.wait(600);
        let (mut frame, mut renderer) =
            (crate::raster::Bitmap::new(640, 360), Renderer::new(SimdLevel::Auto, 1).unwrap());
        renderer.render(&rig.list, &rig.assets.art.atlas, &mut frame);
        frame.pixels().iter().filter(|&&pixel| pixel & 0xff_ffff == 0xf8c8ff).count() > 20
    };
    assert!(!is_outlined(&mut rig));
    let [x, y, width, height] =
        rig.assets.rules.village.scenes["street"].marks["dovecote"].area.map(i32::from);
    let roof = crate::sim::village::VillageCommand::WalkTo((x - width / 5, y + height / 5));
    rig.session.commands.push(Command::VillageCommand(roof));
    assert!(is_outlined(&mut rig));
}

#[test]
fn the_opening_turns_its_own_pages_and_any_device_skips_it() {
    let (mut rig, _home) = AppTester::at_title();
    rig.click(&[MenuItem::Open(Screen::Difficulty(None)), MenuItem::Campaign(Difficulty::Normal)]);
    let seconds = (1..60).find(|_| rig.wait(Duration::from_secs(1)) && rig.app.reading.is_none());
    assert!(matches!(seconds, Some(15..30)) && rig.ticks() == 0, "{seconds:?}");
    for skip in [Control::Key(Key::Escape), Control::Pad(PadButton::Start), Control::Button(Button::Right)] {
        rig.app.open_opening();
        rig.keys(&[Key::Enter, Key::Enter]);
        assert!(matches!(&rig.app.reading, Some(Reading::Story(book)) if book.page_number() == 1));
        rig.tap([skip]);
        assert!(rig.app.reading.is_none() && rig.screen().is_none());
    }
}
