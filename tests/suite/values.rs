//! The value types: how they parse, refuse and print.

use std::fmt::Debug;
use std::str::FromStr;

use fewest::board::{self, Board, MoveSet};
use fewest::digits::{self, Number, Target};
use fewest::{Clause, ParseError, Shard, printable};
use pretty_assertions::assert_eq;

use crate::support::parsed;

#[track_caller]
fn refused<T: FromStr<Err = ParseError> + Debug>(text: &str, cause: &str) {
    let message = text.parse::<T>().unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn numbers() {
    assert_eq!(parsed::<Number>("999999999").value(), 999_999_999);
    assert_eq!([0, 10, 1_111_111_111].map(Number::new), [None; 3]);
    assert_eq!(format!("{0} {0:?}", parsed::<Number>("143")), "143 143");
    refused::<Number>("", "digits 1 to 9 alone");
    refused::<Number>("-1", "digits 1 to 9 alone");
    refused::<Number>("013", "holds a 0");
    refused::<Number>("1111111111", "the limit is 9 digits");
}

#[test]
fn targets() {
    let shown = |text: &str| parsed::<Target>(text).to_string();
    assert_eq!(shown(&"9".repeat(19)), "9".repeat(19));
    assert_eq!(shown(&"1".repeat(20)), "a target of 20 digits or more");
    assert_eq!(shown("013"), "a target with a 0");
    assert_eq!(parsed::<Target>("999999999").number(), Number::new(999_999_999));
    assert_eq!(parsed::<Target>("4294967297").number(), None);
    refused::<Target>("", "digits alone");
    refused::<Target>("1.5", "digits alone");
}

#[test]
fn boards() {
    assert_eq!(
        format!("{0} | {0:#} | {0:?}", parsed::<Board>("2,6,8,4 5731")),
        "26845731 | 2 6 8 4 5 7 3 1 | 26845731"
    );
    refused::<Board>("1234567", "it has 7 of 8 cells");
    refused::<Board>("1234567x", "as digits");
    refused::<Board>("12345679", "this board has a 9");
    refused::<Board>("12345675", "cell 5 is repeated and cell 8 is missing");
}

#[test]
fn move_sets() {
    assert_eq!(
        format!("{0} {0:?}", parsed::<MoveSet>("Z=21345678, B=12345678")),
        "B=12345678,Z=21345678 B=12345678,Z=21345678"
    );
    assert_eq!(MoveSet::default(), MoveSet::standard());
    refused::<MoveSet>("", "write it like A=87654321");
    refused::<MoveSet>("AB=12345678", "write it like A=87654321");
    refused::<MoveSet>("a=12345678", "capital letter");
    refused::<MoveSet>("A=12345678,A=21345678", "move A is given twice");
    assert!(MoveSet::new(('A'..='H').zip(Board::all())).is_ok());
    assert!(MoveSet::new(('A'..='I').zip(Board::all())).is_err());
    assert!(MoveSet::new([]).is_err());
}

#[test]
fn shards() {
    assert_eq!(parsed::<Shard>("2/4").to_string(), "2/4");
    ["0/2", "3/2", "1/0", "1", "a/b"].into_iter().for_each(|text| refused::<Shard>(text, "K/N"));
}

#[test]
#[cfg(feature = "audit")]
fn editions() {
    use fewest::judge::{Edition, Puzzle};

    use crate::support::edition;

    assert_eq!((edition("digits"), edition("BOARD")), (edition("P1132"), edition("acwing1107")));
    assert_eq!(edition("msquare"), edition("usaco"));
    assert!(Edition::named("LOJ10027").unwrap_err().to_string().ends_with("choose p2730"));
    assert_ne!(edition("usaco"), edition("p2730"));
    assert!(edition("ioi96").accepts_any_word() && !edition("usaco").accepts_any_word());
    assert_eq!(edition("ioi96").files(), Some(("INPUT.TXT", "OUTPUT.TXT")));
    assert_eq!(format!("{:?}", edition("board")), "acwing1107");
    assert_eq!(
        (edition("digits").puzzle(), edition("usaco").puzzle()),
        (Puzzle::Digits, Puzzle::Board)
    );
    assert_eq!(
        (edition("usaco").files(), edition("board").files()),
        (Some(("msquare.in", "msquare.out")), None)
    );
    assert!(
        Edition::named("p1133").unwrap_err().to_string().contains("choose digits, board, p1132")
    );
}

#[test]
fn searches_and_clauses_describe_themselves() {
    assert_eq!(Clause::COUNT.to_string(), "B5 (the count is the length of the word)");
    assert_eq!(
        format!("{:?}", board::fast::Search::new(Board::SOLVED, &MoveSet::standard())),
        "Search from 12345678"
    );
    assert_eq!(
        format!("{:?}", digits::fast::Search::new(parsed("12")).unwrap()),
        "Search from 12 through 1 layers"
    );
}

#[test]
fn foreign_text_cannot_drive_a_terminal() {
    assert_eq!(
        printable("a\x1b]0;x\x07\u{9b}\u{202e}\"'\\é"),
        r#"a\u{1b}]0;x\u{7}\u{9b}\u{202e}"'\é"#
    );
}
