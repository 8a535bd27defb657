//! The real binary in a real window. The ignored tests need Xvfb and xdotool:
//! `cargo test --test all window -- --ignored`.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use image::RgbImage;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

const GAME: &str = env!("CARGO_BIN_EXE_duskmaw");
const PLAY: [&str; 4] = ["play", "moor", "--seed", "1"];

/// A process that ends with the test, however that ends.
struct Guest(Child);

impl Drop for Guest {
    fn drop(&mut self) {
        let _already_gone = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The game, with the focus, on an X server of its own.
struct Desktop {
    game: Guest,
    server: Guest,
    display: String,
    home: TempDir,
    screenshots: u32,
}

/// Waits up to half a minute for `attempt` to succeed.
fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let mut attempts = (0..600).map(|_| attempt().ok_or_else(|| sleep(Duration::from_millis(50))));
    attempts.find_map(Result::ok).unwrap_or_else(|| panic!("{what} never came"))
}

impl Desktop {
    fn start(args: &[&str]) -> Self {
        Self::start_at_depth(24, args)
    }

    fn start_at_depth(depth: u8, args: &[&str]) -> Self {
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"])
            .args(["-screen", "0", &format!("640x360x{depth}")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Guest(server.expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().expect("Xvfb starts").unwrap();
        let (display, home) = (format!(":{number}"), TempDir::with_prefix("mes jeux d'été ").unwrap());
        let game = Command::new(GAME)
            .args(args)
            .args(["--window", "640x360", "--home"])
            .arg(home.path())
            // With no configuration ALSA has no device, so each test also starts without one.
            .env("ALSA_CONFIG_PATH", home.path().join("no-sound"))
            .env("DISPLAY", &display)
            .env("XMODIFIERS", "@im=not-running")
            .env("WAYLAND_DISPLAY", home.path().join("no-wayland"))
            .spawn();
        let desktop = Self { game: Guest(game.unwrap()), server, display, home, screenshots: 0 };
        eventually("the window", || {
            desktop.xdotool("search --onlyvisible --name ^Duskmaw windowfocus --sync").then_some(())
        });
        desktop
    }

    fn xdotool(&self, script: &str) -> bool {
        let status = Command::new("xdotool").args(script.split(' ')).env("DISPLAY", &self.display).status();
        status.expect("xdotool is installed").success()
    }

    fn switch_layout(&mut self, layout: &str) {
        // A layout reaches the keyboard that was used last, which must be xdotool's.
        self.screenshot();
        let switch = Command::new("setxkbmap").args(["-display", &self.display, layout]).status();
        assert!(switch.expect("setxkbmap comes with Xvfb").success());
    }

    /// The text of the saves, once there is one.
    fn saved(&self) -> String {
        eventually("a save", || {
            let files = walkdir::WalkDir::new(self.home.path().join("saves")).into_iter().flatten();
            files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).reduce(|all, next| all + &next)
        })
    }

    /// The colour that the X server holds for each pixel of the screen.
    fn screen(&self) -> RgbImage {
        let (connection, number) = x11rb::connect(Some(&self.display)).unwrap();
        let screen = &connection.setup().roots[number];
        let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
        let visual = visuals.find(|visual| visual.visual_id == screen.root_visual).unwrap();
        let image = connection.get_image(ImageFormat::Z_PIXMAP, screen.root, 0, 0, 640, 360, u32::MAX);
        let bytes = image.unwrap().reply().unwrap().data;
        let channels = bytes.chunks(bytes.len() / (640 * 360)).flat_map(|pixel| {
            let pixel = pixel.iter().rfold(0, |sum, byte| sum << 8 | u64::from(*byte));
            [visual.red_mask, visual.green_mask, visual.blue_mask]
                .map(u64::from)
                .map(|mask| ((pixel & mask) * 255 / mask) as u8)
        });
        RgbImage::from_vec(640, 360, channels.collect()).unwrap()
    }

    fn screenshot(&mut self) -> RgbImage {
        self.screenshots += 1;
        let path = self.home.path().join(format!("screenshots/duskmaw-{:04}.png", self.screenshots));
        assert!(self.xdotool("key F12"));
        eventually("a screenshot", || image::open(&path).ok()).into_rgb8()
    }
}

/// How far the scenery has slid between two frames: the shift at which they differ least.
fn slide(before: &RgbImage, after: &RgbImage) -> (i32, i32) {
    let difference = |&(right, down): &(i32, i32)| -> u32 {
        let samples = (200..440).step_by(12).flat_map(|x| (70..250).step_by(9).map(move |y| (x, y)));
        let green = |frame: &RgbImage, x: i32, y: i32| frame.get_pixel(x as u32, y as u32)[1];
        samples.map(|(x, y)| u32::from(green(before, x, y).abs_diff(green(after, x + right, y + down)))).sum()
    };
    (-190..=190).flat_map(|right| (-60..=60).map(move |down| (right, down))).min_by_key(difference).unwrap()
}

/// Holds one key and then the other, and checks that the monster walked right and then left.
fn assert_walks(mut desktop: Desktop, right: &str, left: &str) {
    desktop.screenshot();
    sleep(Duration::from_millis(600));
    let start = desktop.screenshot();
    assert!(desktop.xdotool(&format!("keydown {right} sleep 0.8 keyup {right} sleep 0.5")));
    let east = desktop.screenshot();
    assert!(desktop.xdotool(&format!("keydown {left} sleep 0.8 keyup {left} sleep 0.5")));
    let back = desktop.screenshot();
    // The camera follows the monster, so the ground slides the other way.
    let (there, home) = (slide(&start, &east), slide(&east, &back));
    assert!(there.0 < -15 && home.0 > 15, "the ground slid by {there:?}, then by {home:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_key_walks_the_monster() {
    assert_walks(Desktop::start(&PLAY), "d", "Left");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_right_click_dodges_toward_the_pointer() {
    let mut desktop = Desktop::start(&PLAY);
    desktop.screenshot();
    sleep(Duration::from_millis(600));
    let start = desktop.screenshot();
    assert!(desktop.xdotool("mousemove 500 194 sleep 0.1 click 3 sleep 1"));
    let slid = slide(&start, &desktop.screenshot());
    assert!(slid.0 < -15, "the ground slid by {slid:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_same_keys_walk_it_under_a_cyrillic_layout() {
    let mut desktop = Desktop::start(&PLAY);
    desktop.switch_layout("ru");
    let (code_of_d, code_of_a) = ("40", "38");
    assert_walks(desktop, code_of_d, code_of_a);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn menus_answer_under_cyrillic_and_azerty_layouts() {
    for layout in ["ru", "fr"] {
        let mut desktop = Desktop::start(&[]);
        desktop.switch_layout(layout);
        // Past the comfort page; then off Quit by the key in the place of D, and back to it by an arrow.
        assert!(desktop.xdotool("key --delay 150 Return Escape 40 Left Return"));
        assert!(eventually("the exit", || desktop.game.0.try_wait().unwrap()).success(), "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn instant_taps_and_clicks_lead_from_first_launch_to_a_clean_exit() {
    let mut desktop = Desktop::start(&[]);
    desktop.screenshot();
    let quit_button = "mousemove 518 334";
    assert!(desktop.xdotool(&format!("key --delay 0 Return sleep 0.3 {quit_button} click 1")));
    assert!(eventually("the exit", || desktop.game.0.try_wait().unwrap()).success());
    let settings = std::fs::read_to_string(desktop.home.path().join("settings.json")).unwrap();
    assert!(settings.contains("\"welcomed\": true"), "{settings}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_paused_game_sleeps() {
    let mut desktop = Desktop::start(&PLAY);
    desktop.screenshot();
    assert!(desktop.xdotool("key Escape"));
    let state = format!("/proc/{}/stat", desktop.game.0.id());
    let is_asleep = || {
        sleep(Duration::from_millis(3));
        std::fs::read_to_string(&state).unwrap().contains(") S ")
    };
    // A loop that spins is never seen asleep, however fast or busy the machine.
    eventually("rest", || ((0..100).filter(|_| is_asleep()).count() >= 90).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_name_is_typed_as_the_layout_has_it() {
    // Numbers are key codes: 34 is AZERTY's dead circumflex, 108 its AltGr, and shift+21 the Czech dead caron.
    let ways = [
        ("us", "shift+h i shift+10 space Caps_Lock 38 Caps_Lock shift+20 b x BackSpace shift+61", "Hi! A_b?"),
        ("fr", "24 11 shift+11 34 26 108+19 108+26", "aé2ê@€"),
        ("ru", "shift+52 46 49", "Ядё"),
        ("cz", "shift+21 27 12", "řš"),
    ];
    for (layout, keys, name) in ways {
        let mut desktop = Desktop::start(&PLAY);
        desktop.switch_layout(layout);
        for key in ["Escape", "Down", "Left", "Return", "Return"] {
            assert!(desktop.xdotool(&format!("key {key}")));
            // Each screen gets a frame to open in.
            desktop.screenshot();
        }
        assert!(desktop.xdotool(&format!("key {keys} Return")));
        eventually(name, || desktop.saved().contains(&format!("\"{name}\"")).then_some(()));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_top_row_and_the_keypad_take_the_mines_tools_under_any_layout() {
    for layout in ["fr", "ru"] {
        let mut desktop = Desktop::start(&["play", "mine", "--seed", "1"]);
        desktop.switch_layout(layout);
        let mut tools_after = |code: &str| {
            assert!(desktop.xdotool(&format!("key {code}")));
            // The rest of the picture moves.
            image::imageops::crop_imm(&desktop.screenshot(), 100, 335, 200, 25).to_image()
        };
        sleep(Duration::from_millis(600));
        let [row_3, row_6, keypad_3, keypad_6] = ["12", "15", "89", "85"].map(&mut tools_after);
        assert!(row_3 != row_6 && row_3 == keypad_3 && row_6 == keypad_6, "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn colours_are_right_at_every_depth() {
    for depth in [16, 24, 30] {
        let mut desktop = Desktop::start_at_depth(depth, &PLAY);
        desktop.screenshot();
        assert!(desktop.xdotool("key Escape sleep 0.6"));
        let meant = desktop.screenshot();
        let is_alike = |shown: RgbImage| {
            // The screen also has a notice of the screenshot.
            shown.iter().zip(&*meant).filter(|(shown, meant)| shown.abs_diff(**meant) > 8).count()
                < meant.len() / 20
        };
        eventually(&format!("the picture at depth {depth}"), || is_alike(desktop.screen()).then_some(()));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_game_is_saved_when_its_window_or_the_server_is_destroyed() {
    let ends: [fn(&mut Desktop); 3] = [
        |desktop| assert!(desktop.xdotool("getwindowfocus windowclose")),
        |desktop| assert!(desktop.xdotool("getwindowfocus windowkill")),
        |desktop| desktop.server.0.kill().unwrap(),
    ];
    for end in ends {
        let mut desktop = Desktop::start(&PLAY);
        desktop.screenshot();
        end(&mut desktop);
        let status = eventually("the exit", || desktop.game.0.try_wait().unwrap());
        assert!(status.code().is_some() && desktop.saved().contains("moor"), "{status}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_saves_the_game_and_then_ends_it() {
    for signal in [SIGTERM, SIGINT, SIGHUP] {
        let mut desktop = Desktop::start(&["play", "mine"]);
        desktop.screenshot();
        let sent =
            Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", desktop.game.0.id())).status();
        assert!(sent.unwrap().success());
        let status = eventually("the exit", || desktop.game.0.try_wait().unwrap());
        assert!(status.signal() == Some(signal) && desktop.saved().contains("mine"), "{status}");
    }
}

#[test]
fn no_display_gives_one_message_that_points_to_shot() {
    let home = tempfile::tempdir().unwrap();
    let mut game = Command::new(GAME);
    game.arg("--home")
        .arg(home.path())
        .env_remove("DISPLAY")
        .env("WAYLAND_DISPLAY", home.path().join("no-wayland"));
    let output = game.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains("duskmaw shot"), "{message}");
}
