//! Turning wishes into bets. The table refuses what it or the cash cannot cover, so each wish is
//! first cut to fit.
//!
//! Cash that is left over makes no difference: with that much less, every bet would be the same.

use super::wishes::Wish;
use super::{Note, Notes, Scope, Shortfall};
use crate::table::{Bet, Contract, Dollars, Spot, Table};

const FITS: &str = "the stake was chosen to fit the table";

/// Lowers the bets that are larger than wished, takes down those that are not wished for, and
/// makes the calls. It costs no cash.
pub(super) fn trim(table: &mut Table, wishes: &[Wish], notes: &mut impl Notes) {
    for wish in wishes {
        let bet = wish.slot.bet;
        if let Some(because) = wish.held {
            notes(Note::Held { bet, because });
        }
        if let Some(works) = wish.working.or(bet.works_by_default())
            && works != table.layout.works_on_come_out(bet)
        {
            let callable = "the file was checked for bets that cannot be called";
            table.call(bet, works, |event| notes(Note::Table(event))).expect(callable);
        }
    }
    for spot in table.layout.spots().filter(|spot| !spot.bet.is_played_out()) {
        let wish = wishes.iter().find(|wish| wish.slot.bet == spot.bet);
        let wished = wish.map_or(0, |wish| wish.amount);
        if wished < table.layout.stake(spot) {
            table.set(spot, wished, |event| notes(Note::Table(event))).expect(FITS);
        }
    }
}

/// Puts the bets up in order, each after the odds on older bets of its kind. `lack` is what to
/// blame if the cash is short.
pub(super) fn raise(
    table: &mut Table,
    scope: Scope,
    wishes: &[Wish],
    lack: Shortfall,
    notes: &mut impl Notes,
) {
    for wish in wishes {
        let bet = wish.slot.bet;
        let back = |table: &mut Table, notes: &mut _| {
            let (Some(odds), Some(side)) = (wish.odds, bet.side()) else { return };
            for spot in table.layout.spots_of(bet).filter(|&spot| scope.holds(spot)) {
                let Some(number) = table.layout.number(spot) else { continue };
                let asked = odds.behind(table.layout.stake(spot), side, number, &table.house);
                cover(table, spot.odds(), asked, lack, notes);
            }
        };
        // A put bet has its number at once, so its odds follow it.
        let is_put = matches!(bet, Bet::Contract(Contract::Put(_)));
        if !is_put {
            back(table, &mut *notes);
        }
        if wish.is_due && table.may_raise(bet.into()).is_ok() {
            cover(table, bet.into(), wish.amount, lack, notes);
        }
        if is_put {
            back(table, notes);
        }
    }
}

/// Raises a spot to as much of `asked` as the table and the cash cover. A stake that has to be
/// cut is cut to one that pays whole dollars.
fn cover(table: &mut Table, spot: Spot, asked: Dollars, lack: Shortfall, notes: &mut impl Notes) {
    let now = table.layout.stake(spot);
    if asked <= now {
        return;
    }
    let sizes = table.sizes(spot).expect("the file was checked against these house rules");
    let allowed = if asked > sizes.most { sizes.proper(sizes.most) } else { asked };
    if now > 0 && allowed <= now {
        return;
    }
    let (covered, because) = match table.cost(spot, allowed) <= table.cash {
        _ if asked < sizes.least => (0, Shortfall::WinsNothing),
        true => (allowed, Shortfall::TableLimit),
        false => (sizes.proper(table.affordable(spot)), lack),
    };
    let got = if covered < sizes.least { now } else { covered.max(now) };
    if got > now {
        table.set(spot, got, |event| notes(Note::Table(event))).expect(FITS);
    }
    if got < asked {
        notes(Note::Short { spot, asked, got, because });
    }
}
