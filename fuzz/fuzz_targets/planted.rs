//! The planted bug that `FEWEST_BUG` names, to see how soon it is found. With none, the distances of the
//! digit game's fast solver.
#![no_main]

#[path = "../../tests/planted/mod.rs"]
mod planted;

use std::sync::LazyLock;

use arbitrary::{Arbitrary, Unstructured};
use fewest::digits::{fast, properties};

/// The case that a target of this type gets for these bytes.
fn case<'a, T: Arbitrary<'a>>(bytes: &'a [u8]) -> T {
    T::arbitrary_take_rest(Unstructured::new(bytes)).expect("any bytes are a case")
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    static CHOSEN: LazyLock<Option<planted::Check>> = LazyLock::new(planted::chosen);
    let outcome = match *CHOSEN {
        Some(check) => check(bytes),
        None => properties::distances::<fast::Search>(&case(bytes)),
    };
    outcome.unwrap_or_else(|violation| panic!("the solver {violation}"));
});
