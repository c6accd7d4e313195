use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_game::new_game::{self, NoPuzzle};

fn shape(side: usize) -> Shape {
    Shape::with_side(side).unwrap()
}

#[test]
fn every_common_size_is_on_offer() {
    let sides: Vec<usize> = new_game::common_shapes().map(Shape::side).collect();
    assert_eq!(sides, [4, 6, 9, 12, 16]);
}

#[test]
fn a_level_that_a_size_lacks_is_refused_and_the_nearest_is_below_it() {
    for (side, nearest) in [(4, Level::Beginner), (6, Level::Expert)] {
        let refusal = new_game::puzzle(shape(side), &[], Level::Master, 1);
        assert!(matches!(refusal, Err(NoPuzzle::Refused(_))));
        assert_eq!(
            new_game::nearest_level(shape(side), &[], Level::Master),
            nearest
        );
    }
    assert_eq!(
        new_game::nearest_level(shape(9), &[], Level::Master),
        Level::Master
    );
}

#[test]
fn the_default_level_is_easy_where_there_is_one() {
    let levels = [4, 6, 9]
        .map(shape)
        .map(|shape| new_game::default_level(shape, &[]));
    assert_eq!(levels, [Level::Beginner, Level::Easy, Level::Easy]);
}
