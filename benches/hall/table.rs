//! Figures as Markdown, ready for `docs/reference/performance.md`.

pub(crate) fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures: Vec<_> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    figures.get(figures.len() / 2).copied().unwrap_or(f64::NAN)
}

pub(crate) fn mean(figures: impl IntoIterator<Item = f64>) -> f64 {
    let figures: Vec<_> = figures.into_iter().collect();
    figures.iter().sum::<f64>() / figures.len() as f64
}

/// A figure and its unit, with no more digits than it deserves.
pub(crate) fn figure(value: f64, unit: &str) -> String {
    let decimals = usize::from(value < 20.0) + usize::from(value < 2.0);
    format!("{value:.decimals$}{}{unit}", if ["", "%", "×"].contains(&unit) { "" } else { " " })
}

pub(crate) fn head<T: AsRef<str>>(first: &str, others: impl IntoIterator<Item = T>) {
    let others: Vec<_> = others.into_iter().collect();
    println!();
    row(first, &others);
    println!("{}|", "|---".repeat(1 + others.len()));
}

pub(crate) fn row<T: AsRef<str>>(first: &str, others: impl IntoIterator<Item = T>) {
    let others: String = others.into_iter().map(|cell| format!(" {} |", cell.as_ref())).collect();
    println!("| {first} |{others}");
}
