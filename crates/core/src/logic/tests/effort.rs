use crate::Budget;
use crate::logic::effort::{WEIGHTS, Workload};
use crate::logic::test_data::{committed, puzzle};

type Sample = ([f64; 3], f64);

/// Least squares, by Gauss-Jordan elimination of the normal equations.
fn fit<'a>(samples: impl Iterator<Item = &'a Sample>) -> [f64; 3] {
    let mut rows = [[0.0; 4]; 3];
    for &([a, b, c], time) in samples {
        for (row, term) in rows.iter_mut().zip([a, b, c]) {
            row.iter_mut()
                .zip([a, b, c, time])
                .for_each(|(sum, other)| *sum += term * other);
        }
    }
    for pivot in 0..3 {
        let unit = rows[pivot].map(|value| value / rows[pivot][pivot]);
        rows =
            rows.map(|row| std::array::from_fn(|column| row[column] - row[pivot] * unit[column]));
        rows[pivot] = unit;
    }
    rows.map(|row| row[3])
}

/// Ranks less their mean. Ties share a rank.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        values
            .iter()
            .map(|other| f64::from(value.total_cmp(other) as i8))
            .sum()
    };
    values.iter().map(rank).collect()
}

fn spearman(one: &[f64], other: &[f64]) -> f64 {
    let (one, other) = (centred_ranks(one), centred_ranks(other));
    dot(&one, &other) / (dot(&one, &one) * dot(&other, &other)).sqrt()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

#[test]
fn effort_predicts_the_times_of_puzzles_that_it_was_not_fitted_to() {
    const FOLDS: usize = 10;

    let sample = |line: &String| {
        let fields: Vec<&str> = line.split('\t').collect();
        (
            Workload::of(&puzzle(fields[0]), Budget::UNLIMITED)
                .unwrap()
                .terms(),
            fields[2].parse::<f64>().unwrap().ln(),
        )
    };
    let samples: Vec<Sample> = committed("human-times.tsv").iter().map(sample).collect();
    let fit_without = |fold| {
        fit(samples
            .iter()
            .enumerate()
            .filter(|(at, _)| at % FOLDS != fold)
            .map(|(_, kept)| kept))
    };
    let fits: Vec<_> = (0..FOLDS).map(fit_without).collect();
    let (predicted, times): (Vec<f64>, Vec<f64>) = samples
        .iter()
        .enumerate()
        .map(|(at, (terms, time))| (dot(terms, &fits[at % FOLDS]), *time))
        .unzip();

    let (correlation, weights) = (spearman(&predicted, &times), fit(samples.iter()));
    println!("cross-validated Spearman {correlation:.4}; weights fitted to all {weights:.3?}");
    assert!(correlation >= 0.67);
    assert!(
        weights
            .iter()
            .zip(WEIGHTS)
            .all(|(fitted, used)| (fitted - used).abs() < 0.001)
    );
}
