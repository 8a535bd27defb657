//! Version 1 had a monster for each place, and a field for each ailment. What lasts for a moment is dropped.

use serde_json::{Value, json};

use super::{for_each_at, set, take};

/// Version 1 had no abilities, and its skill points are spent. These make up for it.
const GIVEN_ABILITIES: [&str; 2] = ["reap", "flare"];
const CREATURES: [&str; 3] =
    ["site/crypt/floor/creatures/*", "site/crypt/above/*/creatures/*", "site/crypt/below/*/creatures/*"];

/// Call this once the keys have their new names.
pub(super) fn unify(game: &mut Value) {
    for_each_at(game, "hero", &mut |hero| set(hero, "given_abilities", json!(GIVEN_ABILITIES)));
    // Loading sends all but the first for each part of the body to the lair.
    for_each_at(game, "hero/mutations/*", &mut |id| *id = json!({"id": id, "rank": 1, "is_worn": true}));
    for_each_at(game, "site/moor", &mut |moor| {
        let mut monster = take(moor, "monster");
        let mut field = |key| take(&mut monster, key);
        let instinct = json!({
            "is_off": field("manual"), "marked": field("marked"),
            "last_looked_at": field("last_looked_at"), "prey": field("prey"),
        });
        set(moor, "instinct", instinct);
        set(moor, "unseen", field("unseen"));
        set(moor, "monster", at_rest(monster));
    });
    for_each_at(game, "site/crypt", &mut |crypt| {
        let mut monster = take(crypt, "monster");
        set(crypt, "keys", take(&mut monster, "keys"));
        let is_covered = take(&mut monster, "covered");
        set(&mut monster, "eye_shut", is_covered);
        set(crypt, "monster", at_rest(monster));
    });
    for enemies in CREATURES.into_iter().chain(["site/moor/knights/*"]) {
        for_each_at(game, enemies, &mut |enemy| {
            if ["panic", "petrified"].iter().any(|state| enemy["state"].get(state).is_some()) {
                set(enemy, "state", "idle");
            }
            for_each_at(enemy, "details", &mut |details| {
                drop_keys(details, &["burning", "ailments", "enraged"])
            });
        });
    }
}

/// A pounce is over at once, and any other action forgotten.
fn at_rest(mut monster: Value) -> Value {
    let action = take(&mut monster, "action");
    if let Some(to) = action.pointer("/pounce/to") {
        for_each_at(&mut monster, "body/at", &mut |at| at.clone_from(to));
    }
    set(&mut monster, "action", if action == "dead" { "dead" } else { "idle" });
    drop_keys(
        &mut monster,
        &["queued", "stare", "ambushing", "pounces_spent", "pounce_cooldown", "ailments"],
    );
    monster
}

fn drop_keys(object: &mut Value, keys: &[&str]) {
    keys.iter().for_each(|key| _ = take(object, key));
}
