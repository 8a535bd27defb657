//! `data/` and `assets/` are embedded, so a change to either must rebuild the game. For Windows, the icon and the
//! manifest are linked in as resources.

use std::env::var;
use std::path::Path;
use std::process::Command;

const ICON: &[u8] = include_bytes!("platform/desktop/windows/duskmaw.ico");
const MANIFEST: &[u8] = include_bytes!("platform/desktop/windows/duskmaw.manifest");
/// As on Linux. Windows would give the main thread 1 or 2 MiB.
const STACK_BYTES: u32 = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=assets");
    if var("CARGO_CFG_WINDOWS").is_ok() {
        link_for_windows(Path::new(&var("OUT_DIR").expect("Cargo sets it")));
    }
}

fn link_for_windows(folder: &Path) {
    let (res, object) = (folder.join("duskmaw.res"), folder.join("duskmaw.o"));
    std::fs::write(&res, resources()).expect("Cargo's folder can be written");
    if var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
        println!("cargo::rustc-link-arg-bins={}", res.display());
        return;
    }
    println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
    // MinGW's linker takes only object files.
    let crossing = format!("{}-w64-mingw32-windres", var("CARGO_CFG_TARGET_ARCH").expect("Cargo sets it"));
    let converts = |tool| Command::new(tool).arg(&res).arg(&object).status().is_ok_and(|end| end.success());
    if converts(&*crossing) || converts("windres") {
        println!("cargo::rustc-link-arg-bins={}", object.display());
    } else {
        println!(
            "cargo::warning=without MinGW's windres, the game has no icon and is blurred on scaled screens"
        );
    }
}

/// A `.res` file: an empty entry, the manifest, each picture of the icon, and the list of those pictures.
fn resources() -> Vec<u8> {
    const RT_ICON: u16 = 3;
    const RT_GROUP_ICON: u16 = 14;
    const RT_MANIFEST: u16 = 24;
    let mut file = [resource(0, 0, &[]), resource(RT_MANIFEST, 1, MANIFEST)].concat();
    // An `.ico` file has 6 bytes that end with a count, and then 16 for each picture that end with its length and
    // offset. The list is the same, but has the picture's id in place of its offset.
    let mut list = ICON[..6].to_vec();
    for (id, entry) in (1..=u16::from(ICON[4])).zip(ICON[6..].chunks(16)) {
        let number = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| entry[at + byte])) as usize;
        file.extend(resource(RT_ICON, id, &ICON[number(12)..][..number(8)]));
        list.extend(entry[..12].iter().chain(&id.to_le_bytes()));
    }
    file.extend(resource(RT_GROUP_ICON, 1, &list));
    file
}

/// A header of 32 bytes, whose last 16 give no language or version, and then the data, padded to whole words.
fn resource(kind: u16, id: u16, data: &[u8]) -> Vec<u8> {
    let numbered = |number: u16| 0xffff | u32::from(number) << 16;
    let header = [data.len() as u32, 32, numbered(kind), numbered(id), 0, 0, 0, 0];
    let mut entry = [header.map(u32::to_le_bytes).as_flattened(), data].concat();
    entry.resize(entry.len().next_multiple_of(4), 0);
    entry
}
