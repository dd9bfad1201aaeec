//! The fast solvers behind the traits, with a hook at each place where a bug can be planted. The fuzz
//! target `planted` compiles this folder too.

/// Declares each bug as a module with its `Solver`, and with the test that its property catches it:
/// in the case that is given, or else in those of `assert_all`.
///
/// A bug that is for another fuzz target than its property's says `with costly_cases` or `with replays`.
macro_rules! planted_bugs {
    (@caught $puzzle:ident $property:ident $clause:ident) => {
        let properties = [crate::property_named(stringify!($property))];
        let assert = |config| crate::planted::$puzzle::assert_each::<Solver>(&properties, config);
        crate::is_caught(assert, stringify!($clause));
    };
    (@caught $puzzle:ident $property:ident $clause:ident $trial:expr) => {
        let violation = fewest::$puzzle::properties::$property::<Solver>(&$trial).unwrap_err();
        assert_eq!(violation.clause.id(), stringify!($clause));
    };
    (@fuzzed $puzzle:ident $property:ident $solver:ty) => {
        |bytes| fewest::$puzzle::properties::$property::<$solver>(&crate::case(bytes))
    };
    (@fuzzed $puzzle:ident $property:ident $solver:ty, $cases:ident) => {
        |bytes| crate::planted::$puzzle::$cases::<$solver>(crate::case(bytes))
    };
    ($(
        $name:ident: $puzzle:ident::$property:ident finds $clause:ident $(in ($trial:expr))?
        $(with $cases:ident)? { $($hooks:tt)* }
    )*) => {
        $(pub mod $name {
            #[allow(unused_imports, reason = "some bugs need nothing")]
            use super::*;

            pub struct Planted;

            impl crate::planted::$puzzle::Bug for Planted { $($hooks)* }

            pub type Solver = crate::planted::$puzzle::WithBug<Planted>;

            #[test]
            fn is_caught() {
                planted_bugs!(@caught $puzzle $property $clause $($trial)?);
            }
        })*

        /// Each bug's name, with what the fuzz target that should find it asserts.
        #[cfg(not(test))]
        pub const ALL: &[(&str, crate::planted::Check)] = &[$((
            stringify!($name),
            planted_bugs!(@fuzzed $puzzle $property $name::Solver $(, $cases)?),
        )),*];
    };
}

pub mod board;
pub mod bugs;
pub mod digits;
pub mod rare;

#[cfg(not(test))]
pub type Check = fn(&[u8]) -> Result<(), fewest::Violation>;

/// The check of the bug that `FEWEST_BUG` names, if it is set.
#[cfg(not(test))]
pub fn chosen() -> Option<Check> {
    let name = std::env::var("FEWEST_BUG").ok()?;
    let bug = bugs::ALL.iter().chain(rare::ALL).find(|bug| bug.0 == name);
    Some(bug.expect("FEWEST_BUG names no planted bug").1)
}
