//! The fast solvers' checks of themselves. The build script compiles this file too.

/// A `debug_assert!` that also stays on in this crate's tests.
///
/// Their profile has no debug assertions, because the standard library's checks of its own unsafe
/// code cost a seventh of the time of `cargo test`.
macro_rules! invariant {
    ($($assertion:tt)*) => {
        if cfg!(any(debug_assertions, debug_profile)) {
            assert!($($assertion)*);
        }
    };
}
