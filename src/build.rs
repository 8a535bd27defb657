//! `data/` and `assets/` are embedded, so a change to either must rebuild the game.

fn main() {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=assets");
}
