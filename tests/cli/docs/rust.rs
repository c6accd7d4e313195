//! The pages' Rust examples. Each stands here word for word, so that it is compiled and run.

type Fallible = Result<(), Box<dyn std::error::Error>>;

#[test]
fn every_rust_example_stands_in_this_file() {
    let squeeze = |code: &str| code.split_whitespace().collect::<String>();
    let here = squeeze(include_str!("rust.rs"));
    let pages = super::pages();
    assert!(
        pages
            .iter()
            .any(|page| page.name == "README.md" && !page.rust.is_empty())
    );
    for page in pages {
        for code in page.rust {
            assert!(
                here.contains(&squeeze(&code)),
                "{}: copy this into {}:\n{code}",
                page.name,
                file!()
            );
        }
    }
}

#[test]
fn the_readmes_example_runs() -> Fallible {
    use ninefold_core::{grid::Grid, logic, solve::Solver};

    fn main() -> Result<(), Box<dyn std::error::Error>> {
        let grid: Grid = "1... ..2. .3.. ...4".parse()?;
        let puzzle = Solver::new()
            .check(&grid)?
            .unique()
            .ok_or("not exactly one solution")?;
        println!("{} {}", puzzle.solution(), logic::level(&puzzle)); // 1243342143122134 beginner
        Ok(())
    }

    main()
}

#[test]
fn the_solving_example_runs() -> Fallible {
    use ninefold_core::grid::Grid;
    use ninefold_core::solve::Solver;

    let grid: Grid = "12343412........".parse()?;
    let solver = Solver::new();
    assert_eq!(solver.count(&grid, u128::MAX)?, 4);
    for solution in solver.solutions(&grid) {
        println!("{}", solution?);
    }
    Ok(())
}

#[test]
fn the_generating_example_runs() -> Fallible {
    use ninefold_core::generate::{Disguise, Request};
    use ninefold_core::grid::Shape;
    use ninefold_core::logic::Level;

    let generator = Request::new(Shape::CLASSIC).level(Level::Hard).build()?;
    let puzzle = generator.puzzle(7, 0)?; // number 0 of seed 7
    let many = generator.batch(7, 0..100); // faster, and the same puzzles
    let distinct = generator.puzzles(7).take(10); // what the command prints
    let twin = Disguise::new(puzzle.shape(), 1).puzzle(&puzzle);

    assert_eq!(many[0], Ok(puzzle.clone()));
    assert_eq!(distinct.count(), 10);
    assert!(twin != puzzle && ninefold_core::logic::level(&twin) == Level::Hard);
    Ok(())
}
