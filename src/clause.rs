//! The clauses of `spec.md`, and what it means to break one.

use std::fmt;

/// One numbered rule of `spec.md`. Its id never changes.
///
/// ```
/// assert_eq!(fewest::Clause::FIRST_WORD.id(), "B7");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Clause(pub(crate) &'static (&'static str, &'static str));

macro_rules! clauses {
    ($($name:ident $id:literal $title:literal)*) => {
        impl Clause {
            $(
                #[doc = concat!($id, ": ", $title, ".")]
                pub const $name: Clause = Clause(&($id, $title));
            )*

            /// Every clause but the editions', which each `judge::Edition` carries.
            pub const RULES: &[Clause] = &[$(Clause::$name),*];
        }
    };
}

clauses! {
    NUMBER          "D1"  "a number is a string of the digits 1 to 9"
    SWAP            "D2"  "a swap exchanges two different digits"
    DELETE          "D3"  "a deletion removes one digit and leaves at least one"
    INSERT          "D4"  "an inserted digit lies strictly between rising neighbours"
    LENGTH_CAP      "D5"  "no number is longer than the start"
    PATH            "D6"  "a path leads from the start to the target, one move a step"
    UNREACHABLE     "D7"  "a target that no path reaches is answered -1"
    REACHABLE       "D8"  "a target that a path reaches is not answered -1"
    ATTAINED        "D9"  "some path is as short as the distance"
    SHORTEST_PATH   "D10" "no path is shorter than the distance"
    FIRST_PATH      "D11" "of the shortest paths, the least by value"

    BOARD           "B1"  "a board is the cells 1 to 8, written clockwise"
    STANDARD_MOVES  "B2"  "the moves A, B and C"
    LETTERS         "B3"  "a word holds only the letters of moves"
    REACHES_TARGET  "B4"  "the word leads from the start to the target"
    COUNT           "B5"  "the count is the length of the word"
    SHORTEST_WORD   "B6"  "no word is shorter"
    FIRST_WORD      "B7"  "of the shortest words, the alphabetically first"
    NO_WORD         "B8"  "the answer is -1 exactly when no word will do"
    MOVE_SET        "B9"  "any move is given by its image of the solved board"
    MOVE_CAP        "B10" "a word keeps within the edition's cap"

    NONE_MISSING    "P1"  "every query is answered"
    NOTHING_EXTRA   "P2"  "nothing follows the last answer"
    ENDS_NORMALLY   "P3"  "the program ends normally"
    TIME            "P4"  "the program keeps to the time limit"
    MEMORY          "P5"  "the program keeps to the memory limit"
    OUTPUT_SIZE     "P6"  "the program keeps to the output limit"
    WELL_DEFINED    "P7"  "the program has no memory error or undefined behaviour"
    HOUSE_RULES     "P8"  "the program keeps to its judge's own rules"
    LAYOUT          "P9"  "the output has the layout that the problem file gives"

    EMPTY_ROUTE     "G1"  "the route to the start is empty"
    ROUTE           "G2"  "a route replays to its target, and the distance is its cost"
    BEST_ROUTE      "G3"  "no move leads to a cheaper or an earlier route"

    ALONG_EDGES     "S1"  "a path leads from a start to a goal along edges"
    IN_REACH        "S2"  "there is an answer exactly when a goal is reachable"
    LEAST_COST      "S3"  "the distance is the cost of a cheapest path"
    CHEAPEST_PATH   "S4"  "no path is cheaper"
    LEAST_PATH      "S5"  "of the cheapest paths, the least as a list of nodes"
    ALL_PATHS       "S6"  "every cheapest path is listed once"
    K_PATHS         "S7"  "the k cheapest simple paths, cheapest first"
    NEGATIVE_CYCLE  "S8"  "a negative cycle is given exactly when the start reaches one"
    LEGAL_STEPS     "S9"  "a path on a grid leads from the start to the goal by legal steps"
    CYCLE_ANYWHERE  "S10" "a negative cycle is given exactly when the graph has one"
    REPORTED_COST   "S11" "the reported cost is the cost of the path"
    EARLIER_QUERIES "S12" "a prepared solver is right whatever it was asked before"
    NO_EXPLOSION    "S13" "the time does not explode on one shape of input"
    CONNECTED       "S14" "in a connected query the start reaches every node"
    DISTINCT_ENDS   "S15" "with distinct ends no start is a goal"
}

impl Clause {
    /// The permanent id, such as `B7`.
    pub fn id(self) -> &'static str {
        self.0.0
    }

    /// The rule in a few words, as its heading in `spec.md` has it.
    pub fn title(self) -> &'static str {
        self.0.1
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.id(), self.title())
    }
}

impl fmt::Debug for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// A broken clause, with the case that shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// The clause that is broken.
    pub clause: Clause,
    /// The question that was asked.
    pub input: String,
    /// What the specification asks for.
    pub expected: String,
    /// What was claimed instead.
    pub observed: String,
    /// Why the claim cannot stand.
    pub reason: String,
}

impl Violation {
    pub(crate) fn of(
        clause: Clause,
        input: impl ToString,
        expected: impl ToString,
        observed: impl ToString,
        reason: impl ToString,
    ) -> Self {
        Violation {
            clause,
            input: input.to_string(),
            expected: expected.to_string(),
            observed: observed.to_string(),
            reason: reason.to_string(),
        }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "breaks {}", self.clause)?;
        // A regression test may follow the reason, after an empty line.
        let (reason, rest) =
            self.reason.split_at(self.reason.find("\n\n").unwrap_or(self.reason.len()));
        let parts = [&self.input, &self.expected, &self.observed, reason];
        for (label, part) in ["input", "expected", "got", "because"].into_iter().zip(parts) {
            // A part's further lines stand under its first.
            write!(f, "\n  {label:10}{}", part.replace('\n', "\n            "))?;
        }
        f.write_str(rest)
    }
}

impl std::error::Error for Violation {}
