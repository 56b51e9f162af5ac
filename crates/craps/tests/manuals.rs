//! The manuals are true: their examples, recipes, chart and links, and the program's own help.
#![cfg(unix)]

#[expect(dead_code, reason = "only `play` is called here")]
#[path = "../examples/labouchere.rs"]
mod labouchere;

use std::fs;
use std::path::{Path, PathBuf};

use dice_core::dice::Roll;
use dice_core::testing::Game;

const TOP_README: &str = "../../README.md";

fn craps() -> Game {
    Game::new(env!("CARGO_BIN_EXE_craps"))
}

fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

fn files_in(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn manuals_in(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    files_in(folder).filter(|path| path.extension().is_some_and(|ending| ending == "md"))
}

#[test]
fn the_examples_print_what_is_shown() {
    for manual in manuals_in(".").filter(|manual| read(manual).contains("```console")) {
        craps().check_manual(manual.to_str().unwrap());
    }
}

#[test]
fn the_top_readme_shows_real_output_and_the_chart_that_it_draws() {
    let craps = craps();
    craps.check_manual(TOP_README);
    let is_current = craps.read("compare.svg") == read("compare.svg");
    assert!(is_current, "draw crates/craps/compare.svg again, with the top README's command");
}

#[test]
fn each_recipe_is_copied_exactly_or_linked() {
    let manual = read("STRATEGIES.md");
    let copies = manual.split("```").filter_map(|block| block.strip_prefix("toml\n# "));
    let copies: Vec<_> = copies.map(|block| block.split_once('\n').unwrap()).collect();
    for (name, copy) in &copies {
        assert_eq!(*copy, read(format!("recipes/{name}")), "{name}");
    }
    for recipe in files_in("recipes") {
        let is_copied = copies.iter().any(|(name, _)| recipe.ends_with(name));
        assert!(is_copied || manual.contains(&format!("]({})", recipe.display())), "{recipe:?}");
    }
}

#[test]
fn links_lead_to_files_and_headings() {
    let folders = files_in("..").chain(["../..", "../../xtask"].map(PathBuf::from));
    let mut broken = Vec::new();
    for manual in folders.filter(|path| path.is_dir()).flat_map(manuals_in) {
        let text = read(&manual);
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { manual.clone() } else { manual.with_file_name(file) };
            if !target.exists() || !(anchor.is_empty() || has_anchor(&read(target), anchor)) {
                broken.push(format!("{}: {link}", manual.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

fn has_anchor(manual: &str, anchor: &str) -> bool {
    manual.lines().filter(|line| line.starts_with('#')).any(|heading| {
        let words = heading.replace(|c: char| !c.is_alphanumeric() && !" -".contains(c), "");
        words.trim().to_lowercase().replace(' ', "-") == anchor
    })
}

/// The commands and their options are taken from the completions, which are made from the code.
#[test]
fn help_fits_a_screen_and_the_manuals_have_every_option() {
    let (help, completions) = (craps().output("--help"), craps().output("completions fish"));
    assert!(help.lines().count() < 24 && help.lines().all(|line| line.len() <= 80), "{help}");
    let rules = &completions[completions.find("\ncomplete ").unwrap()..];
    let words_after =
        |mark| rules.split(mark).skip(1).filter_map(|it| it.split([' ', '"', ';']).next());
    for command in words_after("_using_subcommand ").filter(|&command| command != "help") {
        assert!(help.contains(&format!("craps {command}")), "{command}");
    }
    let manuals = [
        "README.md",
        "REFERENCE.md",
        "TABLE.md",
        "PLAY.md",
        "TALK.md",
        "DICE.md",
        "../dice-core/README.md",
    ]
    .map(read)
    .concat();
    for option in words_after(" -l ").filter(|&option| option != "vectors") {
        assert!(manuals.contains(&format!("`--{option}")), "--{option}");
    }
}

#[test]
fn labouchere_stakes_what_its_list_says() {
    let play = |bankroll, faces: &[[u8; 2]]| {
        let mut dice = faces.iter().map(|&[a, b]| Roll::from_faces(a, b).unwrap());
        let cash = labouchere::play(bankroll, &mut dice);
        assert_eq!(dice.count(), 0);
        cash
    };
    let (seven, two, four, nine) = ([3, 4], [1, 1], [2, 2], [4, 5]);
    // 1 2 3 4, then 1 2 3 4 5, then 2 3 4, and 3 alone. The second bet makes a point.
    assert_eq!(play(300, &[two, four, nine, four, seven, seven]), 300 - 50 + 60 + 60 + 30);
    // A win leaves 2 3. Losses add 5, 7 and 9, the first by a seven-out, and 11 is too much.
    assert_eq!(play(250, &[seven, four, seven, two, two]), 250 + 50 - 50 - 70 - 90);
    // The 497th bet would be $5,010, which is over the table's maximum.
    assert_eq!(play(2_000_000, &[two; 496]), 2_000_000 - (50 + 5000) * 496 / 2);
}
