//! The keys and variants that version 2 spells differently.

use serde_json::Value;

use super::{for_each_at, set, take};

/// Each path, with the old and the new names of what is there. A path goes by the new names of the rows above it.
type Renames = &'static [(&'static str, &'static [(&'static str, &'static str)])];

const CAMPAIGN: Renames = &[("", &[("bought", "purchases"), ("dice", "rng")])];

const ENEMY: Renames = &[
    (
        "",
        &[
            ("deed", "state"),
            ("done", "state_time"),
            ("turn", "next_attack"),
            ("rest", "cooldown"),
            ("hunting", "is_alerted"),
            ("mind", "details"),
        ],
    ),
    ("body", &[("shove", "knock_back_left")]),
    ("state", &[("stand", "idle"), ("march", "move_to"), ("press", "engage"), ("stone", "petrified")]),
    (
        "details",
        &[
            ("most_health", "max_health"),
            ("post", "home"),
            ("trail", "last_seen"),
            ("patience", "search_time"),
        ],
    ),
    ("details/origin", &[("dweller", "placed")]),
];

const MONSTER: Renames = &[
    (
        "",
        &[
            ("act", "action"),
            ("acted", "action_time"),
            ("grace", "invulnerable_for"),
            ("stolen", "life_steal_carry"),
            ("pounce_wait", "pounce_cooldown"),
            ("glimpsed", "last_looked_at"),
        ],
    ),
    ("body", &[("shove", "knock_back_left")]),
    ("order/approach", &[("foe", "enemy")]),
];

const MOOR: Renames = &[
    (
        "",
        &[
            ("trail", "last_seen"),
            ("knights_mustered", "knights_spawned"),
            ("gifts", "bonus_offers"),
            ("dice", "rng"),
        ],
    ),
    ("dwarves/*", &[("rest", "cooldown")]),
    ("dwarves/*/body", &[("shove", "knock_back_left")]),
    ("sheep/*/body", &[("shove", "knock_back_left")]),
    ("siege", &[("guise", "phase")]),
    ("siege/defence", &[("edge", "weapon_bonus")]),
];

const CRYPT: Renames = &[("", &[("owed", "pending_reward"), ("dice", "rng")])];

const FLOOR: Renames = &[("", &[("rank", "base_level")])];

const VILLAGE: Renames = &[
    ("", &[("bound_for", "destination"), ("busy", "activity"), ("dealings", "shops"), ("dice", "rng")]),
    ("activity", &[("free", "idle"), ("hearing", "reading_news")]),
];

const MINE: Renames = &[
    (
        "",
        &[
            ("fittings", "buildings"),
            ("running", "moving_water"),
            ("mourned", "deaths_counted"),
            ("sheltering", "alarm"),
            ("dice", "rng"),
        ],
    ),
    ("buildings/*/*", &[("role", "building")]),
    ("dwarves/*", &[("trade", "profession")]),
    ("orders/*/*", &[("hindrance", "blocker")]),
    ("raiders/*", &[("striking", "attack_time"), ("rethinks_in", "replan_in")]),
    ("threat", &[("patience", "time_left"), ("mustered", "spawned")]),
];

const PARTS: [(&[&str], Renames); 8] = [
    (&["campaign"], CAMPAIGN),
    (&["site/moor"], MOOR),
    (&["site/crypt"], CRYPT),
    (&["site/village", "home"], VILLAGE),
    (&["site/mine", "campaign/mine"], MINE),
    (&["site/moor/monster", "site/crypt/monster"], MONSTER),
    (&["site/crypt/floor", "site/crypt/above/*", "site/crypt/below/*"], FLOOR),
    (
        &[
            "site/moor/knights/*",
            "site/crypt/floor/creatures/*",
            "site/crypt/above/*/creatures/*",
            "site/crypt/below/*/creatures/*",
        ],
        ENEMY,
    ),
];

pub(super) fn rename_all(game: &mut Value) {
    for (roots, renames) in PARTS {
        for root in roots {
            for (path, names) in renames {
                for_each_at(game, &format!("{root}/{path}"), &mut |value| {
                    names.iter().for_each(|(old, new)| rename(value, old, new));
                });
            }
        }
    }
}

/// A variant with no fields is saved as a string, and any other as the one key of an object.
fn rename(value: &mut Value, old: &str, new: &str) {
    if value == old {
        *value = new.into();
    } else if value.get(old).is_some() {
        let inner = take(value, old);
        set(value, new, inner);
    }
}
