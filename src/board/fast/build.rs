//! The build script: runs the solver's own search once, so that the standard board needs none.

#[macro_use]
#[path = "../../invariant.rs"]
mod invariant;
mod packed;
mod rank;
mod search;

fn main() -> std::io::Result<()> {
    for module in ["packed", "rank", "search"] {
        println!("cargo::rerun-if-changed=src/board/fast/{module}.rs");
    }
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=debug_profile");
    }
    let folder = std::env::var_os("OUT_DIR").ok_or(std::io::ErrorKind::NotFound)?;
    let table = search::last_moves(&search::STANDARD);
    std::fs::write(std::path::Path::new(&folder).join("last_moves.bin"), table)
}
