//! The stalls' layout, in every shape of frame.

use rand::SeedableRng;

use super::*;
use crate::app::Assets;
use crate::art::{FontFace, drawn_text};
use crate::embedded;
use crate::raster::DrawList;
use crate::sim::items::{Piles, roll_magic, unique};
use crate::sim::village::Activity;
use crate::sim::{Difficulty, Game, GameRng, Site};
use crate::view::input::{Control, InputEvent, Key, Preferences};
use crate::view::inventory::{CardLine, describe_item};

const FRAMES: [(i32, i32); 7] =
    [(512, 288), (640, 360), (683, 384), (860, 360), (640, 900), (800, 600), (1000, 560)];

/// A campaign at home, whose monster has a bag of fine gear and wears as much of it as it can.
fn outfitted(assets: &Assets) -> Game {
    let (rules, mut rng) = (&assets.rules, GameRng::seed_from_u64(1));
    let mut game = Game::begin_campaign(rules, 1, Difficulty::Normal).next_cycle(rules, 1);
    for _ in 0..60 {
        game.hero = game.hero.wearing(&roll_magic(&rules.items, 20, 500, &mut rng));
        game.hero.receive(roll_magic(&rules.items, 20, 500, &mut rng), &mut Piles::default(), (0, 0));
    }
    game
}

fn context<'a>(game: &'a Game, rules: &'a crate::content::Rules) -> BuildContext<'a> {
    BuildContext { village: game.village().unwrap(), hero: &game.hero, rules }
}

#[test]
fn nothing_covers_anything_else_and_directions_alone_reach_it_all() {
    let mut assets = Assets::load(embedded::files()).unwrap();
    let (game, rules) = (outfitted(&assets), assets.rules.clone());
    let ctx = context(&game, &rules);
    for counter in Counter::ALL.into_iter().filter(|counter| StallScreen::shows(*counter)) {
        for ((width, height), large_text) in FRAMES.into_iter().flat_map(|size| [(size, false), (size, true)])
        {
            let (mut screen, mut list) = (StallScreen::new(), DrawList::new());
            let preferences = Preferences { large_text, ..Preferences::default() };
            let canvas = &mut assets.canvas(&mut list, &preferences, width, height);
            screen.draw(canvas, counter, ctx, &Keeper::default());
            let layout = StallLayout::new(canvas.bounds(), reading_face(canvas));
            let cells = (0..).map_while(|index| {
                screen.cells.focus = index;
                Some(screen.cells.focused()?.0)
            });
            let (cells, case) = (Vec::from_iter(cells), (counter, width, height, large_text));
            let parts = [&cells[..], &[layout.card, layout.terms, layout.remark]].concat();
            for (index, part) in parts.iter().enumerate() {
                assert_eq!(part.intersection(canvas.bounds()), *part, "{case:?}");
                let covered = parts[..index].iter().find(|other| !other.intersection(*part).is_empty());
                assert_eq!(covered, None, "{part:?} in {case:?}");
            }
            let (mut reached, mut next) = (vec![0], 0);
            while let Some(&from) = reached.get(next) {
                for key in [Key::Left, Key::Right, Key::Up, Key::Down] {
                    screen.cells.focus = from;
                    screen.control(&Input::from_events([InputEvent::Down(Control::Key(key))]), ctx);
                    reached.extend(Some(screen.focus()).filter(|to| !reached.contains(to)));
                }
                next += 1;
            }
            assert_eq!(reached.len(), cells.len(), "{case:?}");
        }
    }
}

#[test]
fn the_price_shows_with_every_unique_and_so_does_its_comparison_in_the_smallest_frame() {
    let mut assets = Assets::load(embedded::files()).unwrap();
    let (mut game, rules) = (outfitted(&assets), assets.rules.clone());
    for id in rules.items.uniques.keys() {
        let item = unique(&rules.items, id, 20).unwrap();
        let Site::Village(village) = &mut game.site else { unreachable!() };
        (village.activity, village.shops.stock) = (Activity::At(Counter::Shop), vec![Some(item.clone())]);
        let (ctx, mut list, preferences) = (context(&game, &rules), DrawList::new(), Preferences::default());
        let canvas = &mut assets.canvas(&mut list, &preferences, FRAMES[0].0, FRAMES[0].1);
        let drawn = drawn_text::record(|| {
            _ = StallScreen::new().draw(canvas, Counter::Shop, ctx, &Keeper::default())
        });
        let price = canvas.text.fill("deal.buy", &[("n", &ctx.price(Transaction::Buy(0)))]);
        assert!(drawn.contains(&price), "{id}");
        for line in describe_item(&item, &game.hero, &rules, canvas.text).lines {
            let CardLine::Change { words, .. } = line else { continue };
            let start = canvas.art.font.wrap(&words, FontFace::Body, 60).next().unwrap();
            assert!(drawn.iter().any(|row| row.starts_with(start)), "{id}: {words}");
        }
    }
}
