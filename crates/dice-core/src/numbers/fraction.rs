//! Exact fractions, and their decimals.

/// An exact ratio of two whole numbers.
pub type Fraction = num_rational::Ratio<i128>;

/// The fraction as a floating-point number.
pub fn to_f64(fraction: Fraction) -> f64 {
    *fraction.numer() as f64 / *fraction.denom() as f64
}

/// Rounds half up from the integers, where a float could land on either side of the half.
///
/// ```
/// use dice_core::numbers::fraction::{Fraction, decimal};
///
/// assert_eq!(decimal(Fraction::new(19866, 40000), 4), "0.4967");
/// assert_eq!(decimal(Fraction::new(-31, 36), 2), "-0.86");
/// ```
pub fn decimal(fraction: Fraction, places: usize) -> String {
    let (numer, denom) = fraction.into_raw();
    let scale = 10_i128.pow(places as u32);
    let scaled = (2 * numer.abs() * scale + denom) / (2 * denom);
    let sign = if numer < 0 { "-" } else { "" };
    format!("{sign}{}.{:0places$}", scaled / scale, scaled % scale)
}
