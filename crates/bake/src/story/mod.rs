//! The story's pictures: `story/NAME`, the illustrations of the opening and the endings, and `keepsake/ID`, the icons
//! of carried things.

mod endings;
mod illustration;
mod keepsakes;
mod landscape;
mod opening;
mod painter;
mod sky;

use illustration::Illustration;

use crate::job::BakeJob;
use crate::sheet::Crop;
use crate::sprite::BakedSprite;

type IllustrationEntry = (&'static str, fn() -> Illustration);

pub(crate) fn jobs() -> Vec<BakeJob> {
    let illustrations: [IllustrationEntry; 7] = [
        ("count", opening::count),
        ("parting", opening::parting),
        ("tally", opening::tally),
        ("host", opening::host),
        ("stars", endings::stars),
        ("nightlight", endings::nightlight),
        ("road", endings::road),
    ];
    let job = |(name, build): IllustrationEntry| {
        BakeJob::sheet(format!("story/{name}"), 1, 1, move |_, _| {
            BakedSprite::new(painter::paint(&build()), (0, 0))
        })
        .cropped(Crop::Whole)
    };
    illustrations.map(job).into_iter().chain(keepsakes::jobs()).collect()
}
