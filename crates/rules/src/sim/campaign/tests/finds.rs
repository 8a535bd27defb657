//! What the mine's discoveries give the campaign.

use super::*;
use crate::sim::mine::DiscoveryStage;

#[test]
fn captives_stay_and_a_way_into_the_crypt_brings_a_relic_and_a_deep_quest() {
    let mut story = Story::begun();
    let (dwarves, relics) = (story.campaign().dwarves, story.game.hero.relics().len());
    story.set_out(Place::Mine);
    let Site::Mine(mine) = &mut story.game.site else { panic!("not in the mine") };
    // Their props are moved into the first hall, with no guards.
    for (id, right) in [("gaol", 3), ("crypt_gate", 10)] {
        let found = mine.discoveries.iter_mut().find(|found| *found.kind == *id).unwrap();
        let (x, y) = story.rules.mine.discoveries[id].prop_place().unwrap();
        (found.corner, found.stage) = (mine.hearth.moved(right - x, -y), DiscoveryStage::Found);
    }
    (0..600).for_each(|_| story.send(&[]));
    story.send(&[Command::GoHome]);
    assert_eq!((story.campaign().dwarves, story.game.hero.relics().len()), (dwarves + 2, relics + 1));
    assert!(story.game.village().unwrap().shops.board.iter().any(|outing| outing.terms.is_deep));
}
