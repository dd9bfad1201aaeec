//! Bugs that lie deep in a long search, where no reference gets. Six digits stand in for nine.

use std::cell::Cell;

use fewest::digits::{Number, properties::whole_search};

use crate::parsed;
use crate::planted::digits::{Bug, WithBug, take_the_greatest_detour};

/// Its own mirror image, and a start that is not.
const SYMMETRIC: &str = "919191";
const PLAIN: &str = "911999";

/// The clause and the input of the violation that the fast solver has with these hooks, or "pass".
macro_rules! verdict {
    ($start:expr, $($hooks:tt)*) => {{
        struct Planted;
        impl Bug for Planted { $($hooks)* }
        match whole_search::<WithBug<Planted>>(parsed($start)) {
            Ok(()) => "pass".to_owned(),
            Err(violation) => format!("{:?} {}", violation.clause, violation.input),
        }
    }};
}

#[test]
fn a_right_solver_passes_from_a_start_of_any_length() {
    for start in ["5", "19", "143", "1919", "9119519"] {
        assert_eq!(verdict!(start,), "pass");
    }
}

#[test]
fn one_wrong_entry_differs_from_its_mirror_image() {
    let too_far = verdict!(
        SYMMETRIC,
        fn distance(_: Number, target: Number, right: Option<usize>) -> Option<usize> {
            right.map(|distance| distance + usize::from(target.value() == 738_264))
        }
    );
    assert_eq!(too_far, "D10 919191 to 738264");
    let too_near = verdict!(
        SYMMETRIC,
        fn distance(_: Number, target: Number, right: Option<usize>) -> Option<usize> {
            right.map(|distance| distance - usize::from(target.value() == 738_264))
        }
    );
    assert_eq!(too_near, "D9 919191 to 738264");
    let in_the_table = verdict!(
        SYMMETRIC,
        fn table_entry(_: Number, target: Number, right: Option<usize>) -> Option<usize> {
            right.filter(|_| target.value() != 738_264)
        }
    );
    assert_eq!(in_the_table, "D8 919191 to 738264, in its table");
}

#[test]
fn a_lost_last_layer_lies_beyond_the_furthest_numbers() {
    let verdict = verdict!(
        PLAIN,
        fn distance(_: Number, _: Number, right: Option<usize>) -> Option<usize> {
            right.filter(|&distance| distance < 12)
        }
    );
    assert!(verdict.starts_with("D8"), "{verdict}");
}

#[test]
fn numbers_with_many_equal_digits_are_checked() {
    let verdict = verdict!(
        PLAIN,
        fn distance(_: Number, target: Number, right: Option<usize>) -> Option<usize> {
            right.filter(|_| target.to_string().matches('9').count() != 4 || target.length() != 4)
        }
    );
    assert_eq!(verdict, "D8 911999 to 9999");
}

#[test]
fn a_shortcut_that_ends_with_the_search_is_checked() {
    thread_local!(static HAS_ENDED: Cell<bool> = const { Cell::new(false) });
    let verdict = verdict!(
        PLAIN,
        fn distance(_: Number, target: Number, right: Option<usize>) -> Option<usize> {
            HAS_ENDED.set(HAS_ENDED.get() || right.is_none());
            if !HAS_ENDED.get() && target.length() == 3 { Some(3) } else { right }
        }
    );
    assert!(verdict.ends_with("asked before the search has ended"), "{verdict}");
}

#[test]
fn deep_paths_are_checked() {
    let verdict = verdict!(
        PLAIN,
        fn path(path: &mut Vec<Number>) {
            if path.len() > 9 {
                take_the_greatest_detour(path);
            }
        }
    );
    assert!(verdict.starts_with("D11"), "{verdict}");
}
