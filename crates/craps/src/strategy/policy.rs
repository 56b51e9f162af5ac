//! Turning wishes into bets. The table refuses what it or the cash cannot cover, so each wish is
//! first cut to fit.
//!
//! Cash that is left over makes no difference: with that much less, every bet would be the same.

use super::plan::Odds;
use super::wishes::Wishes;
use super::{Hold, Note, Notes, Shortfall, Slot};
use crate::table::{Bet, BetSet, Contract, Dollars, Sizes, Spot, Table};

/// Says which spots the strategy must leave as they are, because a player by hand has taken them over.
pub(crate) trait HandsOff: Fn(Spot) -> bool + Copy {}

impl<F: Fn(Spot) -> bool + Copy> HandsOff for F {}

/// Says which bets stay down on purpose, and why.
pub(super) fn explain(table: &Table, wishes: &Wishes, notes: &mut impl Notes) {
    for slot in wishes.slots() {
        if let Some(because) = why_down(table, wishes, slot) {
            notes(Note::Held { bet: slot.spot.bet, because });
        }
    }
}

fn why_down(table: &Table, wishes: &Wishes, slot: &Slot) -> Option<Hold> {
    // Waiting only keeps a bet from being raised, so it says nothing about one that is up.
    let is_up = table.layout.spots_of(slot.spot).next().is_some();
    if !is_up && let Some(hold) = wishes.waits(slot) {
        return Some(hold);
    }
    if let Some(hold) = wishes.barred(slot) {
        return Some(hold);
    }
    let is_zero = wishes.amount(slot) == 0 && has_room(table, slot);
    is_zero.then_some(Hold::AmountIsZero)
}

/// Makes the calls, lowers the bets that are larger than wished, and takes down those that are not
/// wished for. It costs no cash.
#[inline]
pub(super) fn trim(
    table: &mut Table,
    wishes: &Wishes,
    hands_off: impl HandsOff,
    notes: &mut impl Notes,
) {
    let mut log = |event| notes(Note::Table(event));
    let mut kept = BetSet::EMPTY;
    for slot in wishes.slots() {
        if slot.is_called != table.layout.called.contains(slot.spot) {
            let works = !table.layout.works_on_come_out(slot.spot);
            let callable = "the file was checked for bets that cannot be called";
            table.call(slot.spot.bet, works, &mut log).expect(callable);
        }
        kept.set(slot.spot, table.layout.stake(slot.spot) <= wishes.amount(slot));
    }
    for spot in table.layout.removable(kept).filter(|&spot| !hands_off(spot)) {
        let slot = wishes.slots().find(|slot| slot.spot == spot);
        let wished = slot.map_or(0, |slot| wishes.amount(slot));
        table.set_under_checked_rules(spot, wished, &mut log).expect("such a bet may be lowered");
    }
}

/// Puts the bets up in order, each after the odds on older bets of its kind. `lack` is what to
/// blame if the cash is short.
#[inline]
pub(super) fn raise(
    table: &mut Table,
    wishes: &Wishes,
    hands_off: impl HandsOff,
    lack: Shortfall,
    notes: &mut impl Notes,
) {
    for slot in wishes.slots() {
        let spot = slot.spot;
        let amount = wishes.amount(slot);
        let odds = if spot.side.is_some() { wishes.odds(slot) } else { None };
        // A put bet has its number at once, so its odds follow it.
        let is_put = || matches!(spot.bet, Bet::Contract(Contract::Put(_)));
        if let Some(odds) = odds
            && !is_put()
        {
            back(table, spot, odds, hands_off, lack, notes);
        }
        let wants_more = table.layout.stake(spot) < amount && wishes.waits(slot).is_none();
        if wants_more && !hands_off(spot) && has_room(table, slot) && table.may_raise(spot).is_ok()
        {
            cover(table, spot, amount, slot.sizes, lack, notes);
        }
        if let Some(odds) = odds
            && is_put()
        {
            back(table, spot, odds, hands_off, lack, notes);
        }
    }
}

/// A bet that is played out is never topped up, and only so many of it are up at once.
#[inline]
fn has_room(table: &Table, slot: &Slot) -> bool {
    let mut up = table.layout.spots_of(slot.spot);
    !slot.spot.bet.is_played_out() || up.nth(slot.plan.at_once - 1).is_none()
}

/// Puts the odds behind each bet of this kind that has its number.
#[inline]
fn back(
    table: &mut Table,
    bet: Spot,
    odds: Odds,
    hands_off: impl HandsOff,
    lack: Shortfall,
    notes: &mut impl Notes,
) {
    for spot in table.layout.spots_of(bet) {
        let (Some(side), Some(number)) = (spot.side, table.layout.number(spot)) else {
            continue;
        };
        let flat = table.layout.stake(spot);
        let asked = odds.behind(flat, side, number, &table.house);
        if table.layout.stake(spot.odds()) < asked && !hands_off(spot.odds()) {
            let sizes = table.house.odds_sizes(flat, side, number);
            cover(table, spot.odds(), asked, sizes, lack, notes);
        }
    }
}

/// Raises a spot to as much of `asked` as the table and the cash cover. A stake that has to be
/// cut is cut to one that pays whole dollars.
#[inline(always)]
fn cover(
    table: &mut Table,
    spot: Spot,
    asked: Dollars,
    sizes: Sizes,
    lack: Shortfall,
    notes: &mut impl Notes,
) {
    let now = table.layout.stake(spot);
    let allowed = if asked > sizes.most { sizes.proper(sizes.most) } else { asked };
    if now > 0 && allowed <= now {
        return;
    }
    let (covered, because) = if asked < sizes.least {
        (0, Shortfall::WinsNothing)
    } else if table.cost(spot, allowed) <= table.cash {
        (allowed, Shortfall::TableLimit)
    } else {
        (sizes.proper(table.affordable(spot)), lack)
    };
    let got = if covered < sizes.least { now } else { covered.max(now) };
    if got > now {
        table.raise_to_fit(spot, got, |event| notes(Note::Table(event)));
    }
    if got < asked {
        notes(Note::Short { spot, asked, got, because });
    }
}
