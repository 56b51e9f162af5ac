//! The workspace's chores, run as `cargo xtask TASK`.

mod dist;

use std::{env, path::Path};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match env::args().nth(1).as_deref() {
        Some("ci") => ci(&sh),
        Some("bench") => {
            Ok(cmd!(sh, "cargo bench --locked --quiet --package xtask --bench speed").run()?)
        }
        Some("dist") => dist::dist(&sh),
        _ => bail!("usage: cargo xtask ci | bench | dist"),
    }
}

fn ci(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    cmd!(sh, "cargo test --locked --workspace").run()?;
    cmd!(sh, "cargo doc --locked --workspace --no-deps --document-private-items")
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()?;
    Ok(())
}
