//! The pipeline keeps order, memory and panics under control on any number of threads.

use std::panic::catch_unwind;
use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use ninefold_core::generate::Symmetry;
use ninefold_core::grid::{Puzzle, Shape};
use ninefold_ops::generate::{GenerateOptions, Layout};
use ninefold_ops::parallel::Pipeline;
use ninefold_ops::{Cancellation, is_cancelled};

/// Takes the numbers below `end`, one to a batch.
fn one_by_one(end: usize) -> impl FnMut(&mut usize, usize) -> Option<usize> {
    let mut numbers = 0..end;
    move |batch, _| {
        *batch = numbers.next()?;
        Some(1)
    }
}

fn pause() {
    thread::sleep(Duration::from_millis(2));
}

#[test]
fn results_come_in_the_order_of_the_items() {
    let items: Vec<u64> = (0..20_000).collect();
    let squares: Vec<u64> = items.iter().map(|item| item * item).collect();
    for threads in [1, 2, 7] {
        let square = |item: &u64| {
            if item.is_multiple_of(1000) {
                pause();
            }
            item * item
        };
        assert_eq!(Pipeline::new(threads).map(&items, square), squares);
        assert!(Pipeline::new(threads).map(&[], square).is_empty());
    }
}

#[test]
fn parts_that_are_delivered_early_keep_their_place() {
    let mut delivered = Vec::new();
    Pipeline::new(4).run(
        one_by_one(60),
        |&number, output: &mut Vec<usize>, turn| {
            output.push(2 * number);
            match number % 3 {
                0 => pause(),
                1 => turn.deliver(output),
                _ => {}
            }
            output.push(2 * number + 1);
        },
        |output| delivered.append(output),
    );
    assert_eq!(delivered, (0..120).collect::<Vec<_>>());
}

#[test]
fn workers_do_not_run_far_ahead_of_a_slow_batch() {
    let (started, mut ahead) = (AtomicUsize::new(0), None);
    Pipeline::new(2).run(
        one_by_one(1000),
        |&number, _: &mut (), _| {
            started.fetch_add(1, SeqCst);
            if number == 0 {
                (0..50).for_each(|_| pause());
            }
        },
        |_| ahead = ahead.or(Some(started.load(SeqCst))),
    );
    assert!(ahead.unwrap() < 20, "{ahead:?}");
    assert_eq!(started.into_inner(), 1000);
}

#[test]
fn a_panic_reaches_the_caller_and_leaves_no_worker_waiting() {
    let outcome = catch_unwind(|| {
        Pipeline::new(3).run(
            one_by_one(usize::MAX),
            |&number, output: &mut (), turn| {
                assert_ne!(number, 5);
                turn.deliver(output);
            },
            |_| {},
        );
    });
    assert!(outcome.is_err());
}

#[test]
fn threads_make_the_puzzles_that_one_thread_makes() {
    let shape = Shape::with_side(4).unwrap();
    // There are only 288 * 16 such puzzles, so some of the first 500 come twice.
    let options = GenerateOptions {
        symmetry: Some(Symmetry::None),
        clues: Some(15..=15),
        ..GenerateOptions::default()
    };
    let series = options.series(&Layout::Free(shape), 7, 500).unwrap();
    let expected: Vec<Puzzle> = series.puzzles().map(Result::unwrap).collect();
    for threads in [1, 3] {
        let mut made = Vec::new();
        let outcome = series.make(threads, |puzzle| Ok(puzzle.clone()), |run| made.extend(run));
        assert_eq!((outcome, &made), (Ok(()), &expected));
    }
}

#[test]
fn a_cancellation_reaches_every_worker_of_its_own_pipeline() {
    let seen_by_workers = || {
        // No item is finished until each of three workers has one.
        let all_at_work = Barrier::new(3);
        Pipeline::new(3).map(&[(); 3], |()| {
            all_at_work.wait();
            is_cancelled()
        })
    };
    let cancellation = Cancellation::default();
    cancellation.cancel();
    assert_eq!(cancellation.run(seen_by_workers), [true; 3]);
    assert_eq!(seen_by_workers(), [false; 3]);
}
