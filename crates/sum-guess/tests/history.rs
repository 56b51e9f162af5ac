//! The history file loses nothing: not an older file, and not a finished round.

use dice_core::testing::Game;

const HISTORY: &str = "sum-guess-history.csv";

fn sum_guess() -> Game {
    Game::new(env!("CARGO_BIN_EXE_sum-guess")).with_file("dice", "3 4\n1 2\n")
}

#[test]
fn an_older_file_is_replaced_by_the_first_round_and_no_sooner() {
    let older = "older\n".repeat(50);
    let game = sum_guess().with_file(HISTORY, &older);
    game.run("--dice dice", "10\nq\n").success();
    assert_eq!(game.read(HISTORY), older);
    let run = game.run("--dice dice", "12.5\n7\n");
    assert_eq!(run.err, format!("The history is in {HISTORY}\n"));
    assert_eq!(game.read(HISTORY), "sum,guess,balance\n7,7,262.50\n");
}

#[test]
fn a_chosen_path_may_hold_only_a_history_or_nothing() {
    for older in ["", "sum,guess,balance\n2,2,1250\n", "\u{feff}sum,guess,balance\r\n"] {
        let game = sum_guess().with_file("mine", older);
        game.run("--dice dice --history mine", "10\n7\n").success();
        assert_eq!(game.read("mine"), "sum,guess,balance\n7,7,260\n");
    }
    for other in ["My thesis\n", "\nMy thesis", "sum,guess,balance,notes\n"] {
        let game = sum_guess().with_file("mine", other);
        game.run("--history mine", "10\n7\n").fails(1, "something other than a history");
        assert_eq!(game.read("mine"), other);
    }
}

#[cfg(unix)]
#[test]
fn a_history_on_standard_output_keeps_the_log_that_it_is_added_to() {
    let game = sum_guess().with_file("log", "earlier\n").with_file("answers", "10\n7\n");
    let log = std::fs::File::options().append(true).open(game.path("log")).unwrap();
    let answers = std::fs::File::open(game.path("answers")).unwrap();
    let mut command = game.command("--dice dice --history /dev/stdout");
    dice_core::testing::Finished::of(command.stdin(answers).stdout(log)).success();
    let log = game.read("log");
    assert!(log.starts_with("earlier\n") && log.contains("7,7,260\n") && log.ends_with("Bye\n"));
}

#[test]
fn no_round_leaves_no_file() {
    let game = sum_guess();
    game.run("", "q\n").success();
    assert!(!game.path(HISTORY).exists());
}

#[test]
fn a_bad_path_is_reported_before_the_first_bet() {
    let game = sum_guess();
    for path in ["no/such/folder.csv", ".", "./dice"] {
        let run = game.run(&format!("--dice dice --history {path}"), "10\n7\n");
        run.fails(1, &format!("cannot write the history to {path}"));
        assert_eq!(run.out, "");
    }
    assert_eq!(game.read("dice"), "3 4\n1 2\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    sum_guess().run("--history /dev/full", "10\n7\n").fails(1, "/dev/full: No space left");
}

#[cfg(unix)]
mod in_a_terminal {
    use dice_core::testing::Terminal;

    use super::*;

    const ONE_ROUND: &str = "sum,guess,balance\n7,7,350\n";

    fn after_one_round(game: &Game) -> Terminal {
        let mut terminal = game.in_terminal("--dice dice", &[]);
        terminal.answer("betting? ", "100").answer("two dice? ", "7").expect("Y/N: ");
        terminal
    }

    #[test]
    fn a_finished_round_outlives_any_ending() {
        let endings: [fn(Terminal); 3] = [
            |mut terminal| assert!(!terminal.press('\x03').wait().success()),
            |terminal| assert!(!terminal.hang_up().success()),
            Terminal::kill,
        ];
        for end in endings {
            let game = sum_guess();
            end(after_one_round(&game));
            assert_eq!(game.read(HISTORY), ONE_ROUND);
        }
    }

    #[test]
    fn a_second_game_on_the_file_stops_before_its_first_bet() {
        let game = sum_guess();
        let _first = after_one_round(&game);
        let second = game.run("", "10\n7\n");
        second.fails(1, "in use by another game; choose another with --history");
        assert_eq!((second.out.as_str(), game.read(HISTORY).as_str()), ("", ONE_ROUND));
    }
}
