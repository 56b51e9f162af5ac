//! One archive with the three games, their completions and their manuals.

use std::env::{self, consts};
use std::fs::File;

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use xshell::{Shell, cmd};

const GAMES: [&str; 3] = ["predict", "sum-guess", "craps"];
/// Under their own paths, so that the links between them work.
const MANUALS: [&str; 7] = [
    "README.md",
    "crates/craps/README.md",
    "crates/craps/STRATEGIES.md",
    "crates/dice-core/README.md",
    "crates/predict/README.md",
    "crates/sum-guess/README.md",
    "xtask/README.md",
];

pub fn dist(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --locked --release --workspace --exclude xtask").run()?;
    // This program is TARGET/debug/xtask, wherever cargo was told to build.
    let this = env::current_exe()?;
    let target = this.ancestors().nth(2).context("no target folder")?;
    let name = format!("dice-games-{}-{}-{}", env!("CARGO_PKG_VERSION"), consts::ARCH, consts::OS);
    let folder = target.join("dist").join(&name);
    sh.remove_path(&folder)?;

    for game in GAMES {
        let file = format!("{game}{}", consts::EXE_SUFFIX);
        let binary = target.join("release").join(&file);
        for (shell, script) in [
            ("bash", format!("{game}.bash")),
            ("elvish", format!("{game}.elv")),
            ("fish", format!("{game}.fish")),
            ("powershell", format!("_{game}.ps1")),
            ("zsh", format!("_{game}")),
        ] {
            let completions = cmd!(sh, "{binary} completions {shell}").output()?.stdout;
            sh.write_file(folder.join("completions").join(script), completions)?;
        }
        sh.copy_file(binary, folder.join(file))?;
    }
    for manual in MANUALS {
        sh.write_file(folder.join(manual), sh.read_file(manual)?)?;
    }

    let path = folder.with_file_name(format!("{name}.tar.gz"));
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(&name, &folder)?;
    archive.into_inner()?.finish()?;
    println!("{}", path.display());
    Ok(())
}
