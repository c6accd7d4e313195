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
fn the_killer_example_runs() -> Fallible {
    use ninefold_core::grid::{Cell, Grid, Shape};
    use ninefold_core::rules::{Cage, Rule, Rules};
    use ninefold_core::solve::Solver;

    // Rows and columns count from 0.
    let cage = |sum, cells: &[(usize, usize)]| {
        let cells = cells.iter().map(|&(row, column)| Cell::new(row, column));
        Rule::Cage(Cage {
            cells: cells.collect(),
            sum: Some(sum),
        })
    };
    let shape = Shape::with_side(4)?;
    let rules = Rules::classic(shape).with([
        cage(5, &[(0, 0), (0, 1)]),
        cage(9, &[(0, 2), (0, 3), (1, 3)]),
        cage(5, &[(1, 0), (2, 0)]),
        cage(7, &[(1, 1), (1, 2), (2, 1)]),
        cage(6, &[(2, 2), (2, 3), (3, 3)]),
        cage(8, &[(3, 0), (3, 1), (3, 2)]),
    ])?;
    let killer = Grid::empty(shape).with_rules(rules);
    let verdict = Solver::new().check(&killer)?;
    let puzzle = verdict.unique().ok_or("not exactly one solution")?;
    assert_eq!(puzzle.solution().to_string(), "4123321424311342");
    Ok(())
}

#[test]
fn the_explaining_example_runs() -> Fallible {
    use ninefold_core::logic::{self, Explainer, Level};
    use ninefold_core::solve::Solver;

    let verdict = Solver::new().check(&"1... ..2. .3.. ...4".parse()?)?;
    let puzzle = verdict.unique().ok_or("not exactly one solution")?;
    for step in Explainer::new().explain(&puzzle)?.steps() {
        let technique = step.technique();
        for placed in step.placements() {
            println!("{technique}: {} is {}", placed.cell(), placed.digit());
        }
        for removed in step.eliminations() {
            println!("{technique}: {} is not {}", removed.cell(), removed.digit());
        }
    }
    assert_eq!(logic::level(&puzzle), Level::Beginner);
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

#[test]
fn the_minlex_example_runs() -> Fallible {
    use ninefold_core::transform::Minlex;

    let grid = "1... ..2. .3.. ...4".parse()?;
    let form = Minlex::of(&grid, Minlex::DEFAULT_BUDGET)?;
    assert_eq!(form.grid().to_string(), "...1.2....3.4...");
    Ok(())
}
