//! The pages' Rust examples. Each stands here word for word, so that it is compiled and run.

type Fallible = Result<(), Box<dyn std::error::Error>>;

#[test]
fn every_rust_example_asserts_something_and_stands_in_this_file() {
    let squeeze = |code: &str| code.split_whitespace().collect::<String>();
    let here = squeeze(include_str!("rust.rs"));
    assert_eq!(super::Page::read("README.md").rust.len(), 1);
    for page in super::pages() {
        let (name, file) = (page.name, file!());
        for code in page.rust {
            assert!(
                code.contains("assert_eq!"),
                "{name}: assert the result of:\n{code}"
            );
            assert!(
                here.contains(&squeeze(&code)),
                "{name}: copy this into {file}:\n{code}"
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
        let answer = format!("{} {}", puzzle.solution(), logic::level(&puzzle));
        assert_eq!(answer, "1243342143122134 beginner");
        println!("{answer}");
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
fn the_variant_example_runs() -> Fallible {
    use ninefold_core::grid::{Cell, Grid, Shape};
    use ninefold_core::rules::{Cage, Rule, Rules, Variant};
    use ninefold_core::solve::Solver;

    let shape = Shape::with_side(4)?;
    let (cells, sum) = (vec![Cell::new(0, 0), Cell::new(0, 1)], Some(3));
    let diagonal = Rules::classic(shape).with_variant(Variant::Diagonal)?;
    let rules = diagonal.with([Rule::Cage(Cage { cells, sum })])?;
    let grid = Grid::empty(shape).with_rules(rules);
    assert_eq!(Solver::new().count(&grid, u128::MAX)?, 8);
    Ok(())
}

#[test]
fn the_generating_example_runs() -> Fallible {
    use ninefold_core::generate::{Disguise, Request};
    use ninefold_core::grid::Shape;
    use ninefold_core::logic::{self, Level};

    let generator = Request::new(Shape::CLASSIC).level(Level::Hard).build()?;
    let puzzle = generator.puzzle(7, 0)?; // puzzle number 0 of seed 7

    // A batch gives the same puzzles, faster.
    assert_eq!(generator.batch(7, 0..10)[0], Ok(puzzle.clone()));

    // This is the series that the command prints, which skips repeats.
    assert_eq!(generator.puzzles(7).next(), Some(Ok(puzzle.clone())));

    let copy = Disguise::new(puzzle.shape(), 1).puzzle(&puzzle);
    assert_ne!(copy, puzzle);
    assert_eq!(logic::level(&copy), Level::Hard);
    Ok(())
}
