//! Every edition. A new one is a row here and a clause in `spec.md`.

use super::input::{CappedRows, Clockwise, Pairs, StartAndTargets};
use super::output::{CountAndWord, CountThenWord, Distances, LetterPerLine, WordAlone};
use super::{Accepts, Edition, Puzzle};
use crate::Clause;

const ACWING: Edition = Edition {
    name: "acwing1107",
    judges: "AcWing 1107",
    clause: Clause(&("E2", "the format of acwing1107")),
    puzzle: Puzzle::Board,
    input: &Clockwise,
    output: &CountThenWord { keeps_empty_line: false, letters_per_line: usize::MAX },
    accepts: Accepts::First,
    files: None,
    seconds: 1,
    megabytes: 64,
    sample: "2 6 8 4 5 7 3 1\n",
};

pub(super) static EDITIONS: &[Edition] = &[
    Edition {
        name: "p1132",
        judges: "Luogu P1132",
        clause: Clause(&("E1", "the format of p1132")),
        puzzle: Puzzle::Digits,
        input: &StartAndTargets,
        output: &Distances,
        accepts: Accepts::First,
        files: None,
        seconds: 1,
        megabytes: 125,
        sample: "143\n3\n134\n133\n32\n",
    },
    ACWING,
    Edition {
        name: "p2730",
        judges: "Luogu P2730, ybt 1449, LOJ 10027",
        clause: Clause(&("E3", "the format of p2730")),
        output: &CountThenWord { keeps_empty_line: true, letters_per_line: usize::MAX },
        megabytes: 125,
        ..ACWING
    },
    Edition {
        name: "usaco",
        judges: "USACO training, msquare",
        clause: Clause(&("E4", "the format of usaco")),
        output: &CountThenWord { keeps_empty_line: true, letters_per_line: 60 },
        files: Some(("msquare.in", "msquare.out")),
        megabytes: 128,
        ..ACWING
    },
    Edition {
        name: "ioi96",
        judges: "IOI 1996",
        clause: Clause(&("E5", "the format of ioi96")),
        output: &LetterPerLine,
        accepts: Accepts::AnyUpTo(300),
        files: Some(("INPUT.TXT", "OUTPUT.TXT")),
        megabytes: 128,
        ..ACWING
    },
    Edition {
        name: "hdu1430",
        judges: "HDU 1430",
        clause: Clause(&("E6", "the format of hdu1430")),
        input: &Pairs,
        output: &WordAlone,
        seconds: 5,
        megabytes: 32,
        sample: "12345678\n17245368\n12345678\n82754631\n",
        ..ACWING
    },
    Edition {
        name: "sicily1151",
        judges: "Sicily 1151",
        clause: Clause(&("E7", "the format of sicily1151")),
        input: &CappedRows,
        output: &CountAndWord,
        accepts: Accepts::AnyUpTo(u32::MAX),
        megabytes: 32,
        sample: "4\n5 8 7 6\n4 1 2 3\n3\n8 7 6 5\n1 2 3 4\n-1\n",
        ..ACWING
    },
];
