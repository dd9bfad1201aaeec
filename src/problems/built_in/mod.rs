//! The problems that come with fewest. Each is a problem file like any other.

macro_rules! files {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!($name, ".toml")))),*]
    };
}

/// Each problem's name, and its file.
pub const BUILT_IN: &[(&str, &str)] = files! {
    "p3371" "p4779" "b3647"
    "acwing844" "acwing850" "acwing851" "acwing852" "acwing854"
    "cf20c"
    "cses1193" "cses1197" "cses1671" "cses1672"
    "grl1a"
    "library-checker"
    "graph" "grid"
};
