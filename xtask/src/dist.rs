//! One archive with the three games, their completions and their manuals.

use std::collections::BTreeSet;
use std::env::{self, consts};
use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use xshell::{Shell, cmd};

const GAMES: [&str; 3] = ["predict", "sum-guess", "craps"];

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
    // Under their own paths, so that the links between them work.
    for file in documents(sh)? {
        sh.write_file(folder.join(&file), sh.read_binary_file(&file)?)?;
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

/// The top README, and every file that links lead to from there. A link to a folder brings all of it.
fn documents(sh: &Shell) -> Result<BTreeSet<PathBuf>> {
    let root = sh.current_dir().canonicalize()?;
    let mut found = BTreeSet::new();
    let mut linked = vec![root.join("README.md")];
    while let Some(link) = linked.pop() {
        let path = link.canonicalize().with_context(|| format!("a link to {}", link.display()))?;
        if path.is_dir() {
            linked.extend(sh.read_dir(path)?);
        } else if found.insert(path.strip_prefix(&root)?.to_owned())
            && path.extension().is_some_and(|ending| ending == "md")
        {
            linked.extend(links(&sh.read_file(&path)?).map(|link| path.with_file_name(link)));
        }
    }
    Ok(found)
}

/// The relative paths in a page's links and images.
fn links(markdown: &str) -> impl Iterator<Item = &str> {
    let targets = markdown.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
    targets.filter(|target| !target.is_empty() && !target.contains("://"))
}

#[test]
fn the_documents_include_manuals_recipes_charts_and_examples() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir("..");
    let found = documents(&sh)?;
    for file in ["TABLE.md", "recipes/press.toml", "compare.svg", "examples/labouchere.rs"] {
        assert!(found.contains(&PathBuf::from("crates/craps").join(file)), "{file}");
    }
    Ok(())
}
