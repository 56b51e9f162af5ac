//! The columns of a report for programs. Each is declared once, with its name and its cell.

use std::fmt::Display;

use craps::estimate::Estimate;
use dice_core::terminal::rows::{Cell, Column};

use super::{Answer, figures, seed_cell};

/// The columns of a table that has a row for each strategy, in the order in which they were added.
pub struct Export<T> {
    fields: Vec<Field<T>>,
}

struct Field<T> {
    name: String,
    cell: Box<CellOf<T>>,
}

type CellOf<T> = dyn Fn(&Answer<T>) -> Cell + Send + Sync;

impl<T: 'static> Export<T> {
    /// Starts with the column `strategy`.
    pub fn new() -> Self {
        Self { fields: Vec::new() }.column("strategy", strategy_name)
    }

    pub fn column(
        mut self,
        name: impl Display,
        cell: impl Fn(&Answer<T>) -> Cell + Send + Sync + 'static,
    ) -> Self {
        self.fields.push(Field { name: name.to_string(), cell: Box::new(cell) });
        self
    }

    /// Adds a column for each of these figures, and after them `NAME_low` and `NAME_high` for each.
    pub fn estimates<Figure>(mut self, figures: &[(impl Display, Figure)]) -> Self
    where
        Figure: Fn(&T) -> Estimate + Copy + Send + Sync + 'static,
    {
        for &(ref name, figure) in figures {
            self = self.column(name, move |answer| number(figure(&answer.found).value));
        }
        for &(ref name, figure) in figures {
            self = self
                .column(format!("{name}_low"), move |answer| number(figure(&answer.found).low))
                .column(format!("{name}_high"), move |answer| number(figure(&answer.found).high));
        }
        self
    }

    /// Adds `sessions` and `seed`, which are empty for exact figures.
    pub fn sample(self) -> Self {
        self.column("sessions", |answer| match answer.sample {
            Some(sample) => Cell::Whole(sample.sessions),
            None => Cell::Empty,
        })
        .column("seed", |answer| seed_cell(answer.sample.map(|sample| sample.seed)))
    }

    /// Adds `method`, which says whether the row is exact or sampled.
    pub fn method(self) -> Self {
        self.column("method", |answer| Cell::Text(figures::method(answer).into()))
    }

    pub fn columns(&self) -> Vec<Column<'_>> {
        self.fields.iter().map(|field| Column::named(&field.name)).collect()
    }

    pub fn row(&self, answer: &Answer<T>) -> Vec<Cell> {
        self.fields.iter().map(|field| (field.cell)(answer)).collect()
    }
}

pub fn strategy_name<T>(answer: &Answer<T>) -> Cell {
    Cell::Text(answer.scenario.strategy.name.clone())
}

/// A figure that cannot be given, such as a bound from too small a sample, is left empty.
pub fn number(number: f64) -> Cell {
    if number.is_nan() { Cell::Empty } else { Cell::Real(number) }
}
