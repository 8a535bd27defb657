//! The direction of the quest's next goal, along the shortest path.

use std::collections::VecDeque;

use crate::content::crypt::CryptRules;
use crate::sim::Target;
use crate::sim::crypt::level::{Area, TileAt, centre_of, tile_of};
use crate::sim::crypt::{Crypt, Floor, QuestGoal};
use crate::sim::skirmish::{Arena, Heading, Point};

/// The compass points at the furthest of this many steps along the path that is in line of sight.
const LOOK_AHEAD: usize = 7;
const TURN_DEGREES: i32 = 9;

#[derive(Debug)]
pub(super) struct GoalCompass {
    pub goal: Option<(QuestGoal, Target, Point)>,
    pub heading: Heading,
    /// For each tile, the next one on a shortest path to `path_goal`.
    next_step: Vec<Option<TileAt>>,
    path_goal: Option<TileAt>,
}

impl GoalCompass {
    pub fn new() -> Self {
        Self { goal: None, heading: Heading::TO_VIEWER, next_step: Vec::new(), path_goal: None }
    }

    pub fn tick(&mut self, crypt: &Crypt, rules: &CryptRules) {
        let (floor, from) = (&crypt.floor, crypt.monster.body.at);
        self.goal = crypt
            .next_goal(rules)
            .filter(|_| crypt.cutscene.is_none())
            .and_then(|(goal, target)| Some((goal, target, crypt.position_of(target)?)));
        let Some((.., goal)) = self.goal else { return };
        let mut toward = goal;
        if !floor.is_in_sight(from, goal) {
            if self.path_goal.replace(tile_of(goal)) != self.path_goal {
                self.find_paths(floor, tile_of(goal));
            }
            let next = |&(x, y): &TileAt| {
                self.next_step.get((y * floor.level.size().0 + x) as usize).copied().flatten()
            };
            let way =
                std::iter::successors(Some(tile_of(from)), next).skip(1).take(LOOK_AHEAD).map(centre_of);
            toward = way.take_while(|&step| floor.is_in_sight(from, step)).last().unwrap_or(goal);
        }
        self.heading = self.heading.turned_toward(from.heading_to(toward), TURN_DEGREES);
    }

    fn find_paths(&mut self, floor: &Floor, goal: TileAt) {
        let area = Area::of_size(floor.level.size());
        self.next_step.clear();
        self.next_step.resize((area.w * area.h) as usize, None);
        let mut frontier = VecDeque::from([goal]);
        while let Some((x, y)) = frontier.pop_front() {
            for tile in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                if floor.field.footing(centre_of(tile)).bears()
                    && let Some(next_step @ None) =
                        self.next_step.get_mut((tile.1 * area.w + tile.0) as usize)
                {
                    *next_step = Some((x, y));
                    frontier.push_back(tile);
                }
            }
        }
    }
}
