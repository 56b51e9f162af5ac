//! The parsers behind the prompts. Each takes a trimmed answer; a refusal is one line that says
//! why, and what is allowed.

use crate::dice::Total;
use crate::money::Money;
use crate::money::wallet::{Bet, Wallet};
use crate::terminal::text::quoted;

/// Reads a bet that the wallet covers, of at least `smallest`.
pub fn bet(answer: &str, wallet: &Wallet, smallest: Money) -> Result<Bet, String> {
    let balance = wallet.balance();
    let stake = if answer.eq_ignore_ascii_case("all") { Ok(balance) } else { answer.parse() };
    stake
        .and_then(|stake| if stake < smallest { Err("is too little") } else { Ok(stake) })
        .and_then(|stake| wallet.bet(stake).ok_or("is more than you have"))
        .map_err(|cause| {
            refusal(answer, cause, &format!("Bet {smallest} to {balance}, or all; q quits"))
        })
}

/// Reads a total from 2 to 12.
pub fn guess(answer: &str) -> Result<Total, String> {
    answer.parse().ok().and_then(Total::new).ok_or_else(|| {
        refusal(answer, "is not a total of two dice", "Type a number from 2 to 12; q quits")
    })
}

/// Reads `y`, `yes`, `n` or `no`, in any case.
pub fn yes_or_no(answer: &str) -> Result<bool, String> {
    match answer.to_ascii_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err(refusal(answer, "is not a yes or a no", "Type y, yes, n or no")),
    }
}

/// Words that say why an answer cannot be used, and what is allowed.
pub fn refusal(answer: &str, cause: &str, allowed: &str) -> String {
    if answer.is_empty() {
        format!("The answer is empty. {allowed}.")
    } else if answer.contains(char::REPLACEMENT_CHARACTER) {
        format!("The answer is not UTF-8 text. {allowed}.")
    } else {
        format!("{} {cause}. {allowed}.", quoted(answer))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_bet_lies_between_the_smallest_and_the_balance() {
        let wallet = Wallet::parse("100").unwrap();
        let stake = |answer| bet(answer, &wallet, Money::from_cents(1)).map(|b| b.stake().cents());
        assert_eq!([stake("0.01"), stake("100"), stake("ALL")], [Ok(1), Ok(10_000), Ok(10_000)]);
        assert!(stake("0").unwrap_err().contains("too little. Bet $0.01 to $100"));
        assert!(stake("100.01").unwrap_err().contains("more than you have"));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        #[test]
        fn any_answer_is_taken_or_refused_in_one_clean_line(
            answer in "(?s).{0,20}|[0-9$,. +e\u{a0}-]{0,25}",
        ) {
            let wallet = Wallet::parse("100").unwrap();
            let refusals = [
                bet(&answer, &wallet, Money::ZERO).err(),
                guess(&answer).err(),
                yes_or_no(&answer).err(),
                Wallet::parse(&answer).err(),
                crate::numbers::count(&answer, 1..=1000).err(),
            ];
            for refusal in refusals.into_iter().flatten() {
                prop_assert!(!refusal.is_empty() && !refusal.contains(char::is_control));
            }
        }
    }
}
