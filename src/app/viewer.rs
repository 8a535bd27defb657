//! Walks about anybody's scene, and reads it again whenever its files change.

use std::time::Duration;

use image::RgbaImage;

use super::Assets;
use super::timestep::Timestep;
use crate::art::{Art, SheetFrame};
use crate::content::FileError;
use crate::content::scene::Scene;
use crate::content::walk_map::Pixel;
use crate::port::WindowClient;
use crate::raster::{Bitmap, DrawList, Paint, Renderer};
use crate::sim::village::Walker;
use crate::sound::Sound;
use crate::view::canvas::{Align, ink};
use crate::view::input::{Action, Button, Input, InputEvent, Preferences};
use crate::view::village::backdrop::{Actor, Backdrop, Costume, Framing, sprite_of};
use crate::view::village::steering;

const LOOKS_EVERY: Duration = Duration::from_millis(400);

/// Gives the scene again whenever its files have changed.
type SceneWatcher = Box<dyn FnMut() -> Option<Result<Scene, FileError>>>;

/// Who walks: the monster, or one picture anchored at the middle of its feet.
#[derive(Clone, Copy)]
pub(crate) enum PreviewWalker {
    Monster(Costume),
    Picture(SheetFrame),
}

impl PreviewWalker {
    pub fn load(art: &mut Art, image: Option<RgbaImage>) -> Result<Self, FileError> {
        let Some(picture) = image else { return Costume::find(art, "monster").map(Self::Monster) };
        let sprite = sprite_of(&picture, (picture.width() as i32 / 2, picture.height() as i32), false);
        Ok(Self::Picture(SheetFrame {
            body: art.atlas.add_sprite("walker", sprite),
            shadow: None,
            glow: None,
        }))
    }

    pub fn on(self, walker: &Walker, art: &Art, age: u32, blend: f32) -> Actor {
        match self {
            Self::Monster(costume) => costume.on(walker, art, age, blend),
            Self::Picture(cell) => Actor { cell, at: walker.at(), paint: Paint::new() },
        }
    }
}

pub(crate) struct Viewer {
    assets: Assets,
    watcher: SceneWatcher,
    backdrop: Backdrop,
    figure: PreviewWalker,
    walker: Walker,
    since_look: Duration,
    /// Why the files could not be read again. The last good scene stays.
    error: Option<String>,
    shows_plan: bool,
    pub fullscreen: bool,
    has_quit: bool,
    input: Input,
    timestep: Timestep,
    age: u32,
    list: DrawList,
    picture: Bitmap,
}

impl Viewer {
    pub fn new(
        assets: Assets,
        watcher: SceneWatcher,
        backdrop: Backdrop,
        figure: PreviewWalker,
        at: Pixel,
    ) -> Self {
        let walker = Walker::new(backdrop.scene.walk.nearest(at, None));
        let (since_look, error, shows_plan, fullscreen, has_quit, input, timestep, age, list, picture) =
            Default::default();
        Self {
            assets,
            watcher,
            backdrop,
            figure,
            walker,
            since_look,
            error,
            shows_plan,
            fullscreen,
            has_quit,
            input,
            timestep,
            age,
            list,
            picture,
        }
    }

    fn watch_files(&mut self, elapsed: Duration) {
        self.since_look += elapsed;
        if self.since_look < LOOKS_EVERY {
            return;
        }
        self.since_look = Duration::ZERO;
        if let Some(scene) = (self.watcher)() {
            let fresh = scene.and_then(|scene| Backdrop::new(scene, &self.assets.art));
            self.error = fresh.map(|backdrop| self.backdrop = backdrop).err().map(|error| error.to_string());
            self.walker.go_to(self.walker.at(), &self.backdrop.scene.walk);
        }
    }

    fn framing(&self) -> Framing {
        Framing::around(
            self.walker.at(),
            self.backdrop.scene.walk.size(),
            (self.picture.width() as i32, self.picture.height() as i32),
        )
    }

    fn play(&mut self, elapsed: Duration) {
        let (input, map) = (&self.input, &self.backdrop.scene.walk);
        self.has_quit |= input.pressed(Action::Pause);
        self.shows_plan ^= input.pressed(Action::Map);
        self.fullscreen ^= input.pressed(Action::Fullscreen);
        if let Some(pointer) = input.pointer().filter(|_| input.button_pressed(Button::Left)) {
            self.walker.go_to(self.framing().pixel_at(pointer), map);
        }
        for _ in 0..self.timestep.advance(elapsed) {
            steering(input).inspect(|&way| self.walker.steer(way, map));
            self.walker.tick(self.assets.rules.village.tuning.monster_speed.0, map);
            self.age = self.age.wrapping_add(1);
        }
        self.input.end_frame();
    }
}

impl WindowClient for Viewer {
    fn feed(&mut self, event: InputEvent) {
        self.input.feed(event);
    }

    fn next_picture(
        &mut self,
        elapsed: Duration,
        size: (u32, u32),
        renderer: &mut Renderer,
    ) -> Result<Option<&Bitmap>, FileError> {
        self.picture.resize(size.0, size.1);
        self.watch_files(elapsed);
        self.play(elapsed);
        let (framing, preferences, (x, y)) = (self.framing(), Preferences::default(), self.walker.at());
        self.list.clear();
        let canvas = &mut self.assets.canvas(&mut self.list, &preferences, size.0 as i32, size.1 as i32);
        let actor = self.figure.on(&self.walker, canvas.art, self.age, 1.0);
        self.backdrop.draw(canvas.list, canvas.art, framing, &[actor], self.age);
        if self.shows_plan {
            self.backdrop.draw_plan(canvas, &self.walker, framing);
        }
        let status = canvas.text.fill(
            "viewer.status",
            &[("x", &x), ("y", &y), ("scale", &self.backdrop.scene.walk.scale((x, y)))],
        );
        let (line, color) = self.error.as_ref().map_or((&status, ink::TEXT), |error| (error, ink::DANGER));
        canvas.paragraph(line, canvas.bounds().inset(4), Align::Left, color);
        self.input.pointer().inspect(|&(x, y)| canvas.picture(canvas.skin.cursor, 0, x, y));
        renderer.render(&self.list, &self.assets.art.atlas, &mut self.picture);
        Ok(Some(&self.picture))
    }

    fn sound(&mut self) -> Option<&mut Sound> {
        None
    }

    fn request_quit(&mut self) {
        self.has_quit = true;
    }

    fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn fullscreen(&self) -> bool {
        self.fullscreen
    }

    fn frame_period(&self) -> Duration {
        Duration::from_secs(1) / 60
    }
}
