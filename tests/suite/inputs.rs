//! Reading inputs as people save them, and validating them as judges need them.

use fewest::judge::{Edition, plain_text};
use fewest::oracle::{self, Engine};
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::{cases, edition, input, solved};

/// The ways in which a clean file is really saved.
fn saved_forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let text = |text: String| text.into_bytes();
    let windows = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let full_width =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let gbk = |byte: u8| match byte {
        b' ' => vec![0xa1, 0xa1],
        b'\n' => vec![byte],
        _ => vec![0xa3, byte + 0x80],
    };
    vec![
        ("BOM", text(marked.clone())),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("CRLF", text(windows.clone())),
        ("CR", text(clean.replace('\n', "\r"))),
        ("line separators", text(clean.replace('\n', "\u{2028}"))),
        ("no final newline", clean.trim_end().into()),
        ("empty lines", text(format!("\n{}", clean.replace('\n', "\n\n")))),
        ("indented", text(format!("  {}", clean.replace('\n', " \n  ")))),
        ("tabs", text(clean.replace(' ', "\t"))),
        ("non-breaking spaces", text(clean.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n"))),
        (
            "full width",
            text(clean.chars().map(full_width).collect::<String>().replace(' ', "\u{3000}")),
        ),
        ("GBK full width", clean.bytes().flat_map(gbk).collect()),
        ("typeset", text(clean.replace('-', "\u{2212}").replace('\n', "\u{200b}\n"))),
        ("Ctrl-Z", text(format!("{windows}\x1a"))),
        ("BOM and Ctrl-Z", text(format!("{marked}\x1a\r\n"))),
    ]
}

#[test]
fn every_saved_form_reads_as_the_clean_file() {
    for edition in Edition::all() {
        let (sample, clean) = (edition.sample(), edition.sample().to_string());
        let answer = solved(&sample, Engine::Fast);
        let mut forms = saved_forms(&clean);
        forms.extend(
            [", ", ",", "、", "，", ""].map(|gap| ("cells", clean.replace(' ', gap).into_bytes())),
        );
        for (form, bytes) in forms {
            assert_eq!(edition.read(&bytes).as_ref(), Ok(&sample), "{edition:?}, {form}");
            assert_eq!(
                edition.validate(&bytes).is_ok(),
                bytes == clean.as_bytes(),
                "{edition:?}, {form}"
            );
        }
        for (form, bytes) in saved_forms(&answer) {
            assert_eq!(
                oracle::check_answer_file(&sample, &bytes),
                Ok(Ok(())),
                "{edition:?}, {form}"
            );
        }
    }
}

#[test]
fn boards_may_be_laid_out_in_other_ways() {
    let read = |name, text| input(name, text).to_string();
    assert_eq!(read("board", "2 6 8\n4 5 7 3 1"), "2 6 8 4 5 7 3 1\n");
    assert_eq!(read("board", "2684 5731"), "2 6 8 4 5 7 3 1\n");
    assert_eq!(read("hdu1430", "12345678 1 7 2 4 5 3 6 8"), "12345678\n17245368\n");
    assert_eq!(read("sicily1151", "4\n5\n8\n7\n6\n4\n1\n2\n3\n-1"), "4\n5 8 7 6\n4 1 2 3\n-1\n");
    assert_eq!(read("sicily1151", "99999999999 58764123 -1"), "4294967295\n5 8 7 6\n4 1 2 3\n-1\n");
}

#[test]
fn two_rows_are_read_as_the_judge_would_with_one_note() {
    let drawn = input("board", "\n1 2 3 4\n8 7 6 5\n");
    assert_eq!(drawn.to_string(), "1 2 3 4 8 7 6 5\n");
    assert!(
        matches!(&drawn.notes()[..], [note] if note.starts_with("line 2: two rows") && note.contains("not the board as drawn"))
    );
    assert_eq!(input("hdu1430", "1234\n8765\n1234\n8765\n").notes().len(), 1);
    assert_eq!(input("board", "1 2 3\n4 8 7 6 5\n").notes(), [""; 0]);
}

#[test]
fn odd_targets_are_answered() {
    let odd = input("digits", format!("13\n5\n013\n{}\n10\n4294967309\n13\n", "1".repeat(1000)));
    assert_eq!((odd.query_count(), &*solved(&odd, Engine::Fast)), (5, "-1\n-1\n-1\n-1\n0\n"));
    assert_eq!(
        odd.notes(),
        ["line 3: a target holds a 0, which no move makes; each such target is -1"]
    );
    let long = input("digits", "123456789\n3\n123456789\n1234567891\n123456789\n\n\n");
    assert_eq!(long.to_string(), "123456789\n3\n123456789\n1234567891\n123456789\n");
    assert_eq!(solved(&input("digits", "13\n0\n"), Engine::Fast), "");
}

#[test]
fn every_byte_after_a_digit_is_read_alike_in_a_clean_file_and_a_messy_one() {
    for byte in 0..=u8::MAX {
        let with = |gap: &[u8]| {
            let lines = [&b"1\n3"[..], &[b'7', byte], b"9876543", b"12345678", b""];
            edition("digits").read(&lines.join(gap)).map(|input| input.to_string()).ok()
        };
        assert_eq!(with(b"\n"), with(b" \n "), "{byte:#x}");
        oracle::cross_checks::clean_lines(
            &[&b"1\n9876543\n7"[..], &[byte], b"\n55\n12345678\n"].concat(),
        );
    }
    let extra = edition("digits").read(b"1\n1\n1\n2\n\n\n\n\n\n\n\n\n").unwrap_err();
    assert_eq!(extra.cause(), "the count is 1, but more targets follow");
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    for (name, text, message) in [
        ("digits", "", "line 1, column 1: expected the start, but the input ends"),
        ("digits", "Sample\n143\n", r#"line 1, column 1: expected the start, found "Sample""#),
        (
            "digits",
            "103\n1\n1\n",
            r#"line 1, column 1: the start "103" is not a number of the game: it holds a 0, and the game's digits are 1 to 9"#,
        ),
        (
            "digits",
            "1234567891 1 1",
            r#"line 1, column 1: the start "1234567891" is not a number of the game: the limit is 9 digits"#,
        ),
        (
            "digits",
            "143\r\n3\r\n134\r\n",
            "line 2, column 1: the count is 3, but the input has only 1 target",
        ),
        (
            "digits",
            "143\r1\r134\r 32\r",
            "line 4, column 2: the count is 1, but more targets follow",
        ),
        (
            "digits",
            "143\n1\n134\nend\n",
            r#"line 4, column 1: expected the end of the input, found "end""#,
        ),
        ("digits", "143\n1\n-13\n", r#"line 3, column 1: expected a target, found "-13""#),
        (
            "digits",
            "143\n1\n13.0\n\n\n\n\n\n\n\n",
            r#"line 3, column 1: expected a target, found "13.0""#,
        ),
        (
            "digits",
            "12,345\n1\n1\n",
            "line 1, column 3: write the start without a thousands separator",
        ),
        (
            "digits",
            "143\n10000001\n",
            "line 2, column 1: the input exceeds the limit of 10,000,000 queries or cases",
        ),
        (
            "digits",
            "143\n10000000\n",
            "line 2, column 1: the count is 10000000, but the input has only 0 targets",
        ),
        (
            "digits",
            "143\n4294967297\n1\n",
            "line 2, column 1: the input exceeds the limit of 10,000,000 queries or cases",
        ),
        (
            "board",
            "1 2 3 4 5 6 7\n",
            "line 1, column 14: a cell is missing: the board stops after 7 of 8",
        ),
        ("board", "1234567\n", r#"line 1, column 1: a board has 8 cells, and "1234567" has 7"#),
        ("board", "1 2 3 4 5 6 78\n", r#"line 1, column 13: expected 1 cell, found "78""#),
        (
            "board",
            "\n1 2 3 4 5 6 7 7\n",
            "line 2, column 1: cell 7 is repeated and cell 8 is missing",
        ),
        (
            "board",
            "0 1 2 3 4 5 6 7\n",
            "line 1, column 1: cells are 1 to 8, and this board has a 0",
        ),
        (
            "board",
            "1 2 3 4 5 6 7 8 9\n",
            r#"line 1, column 17: expected the end of the input, found "9""#,
        ),
        (
            "board",
            "1 2 \x1b[2J\n",
            r#"line 1, column 5: expected a cell from 1 to 8, found "\u{1b}[2J""#,
        ),
        ("hdu1430", "12345678\n", "line 1, column 9: the last start has no target"),
        (
            "sicily1151",
            "4\n5 8 7\n4 1 2 3\n6\n-1\n",
            "line 2, column 6: a cell is missing: the board stops after 3 of 8",
        ),
        (
            "sicily1151",
            "4\n5 8 7 6\n4 1 2 3\n",
            "line 3, column 8: expected a cap on the moves, or -1 to end, but the input ends",
        ),
        (
            "sicily1151",
            "-2\n",
            r#"line 1, column 1: expected a cap on the moves, or -1 to end, found "-2""#,
        ),
    ] {
        assert_eq!(edition(name).read(text.as_bytes()).unwrap_err().to_string(), message);
    }
}

#[test]
fn damaged_encodings_are_refused_and_not_skipped() {
    for bytes in [
        &b"\xff\xfe1\0\n\x001\0\n\x001\x002"[..],
        b"1\n1\n1\xc2",
        b"\xff\xfe1\0\n\x001\0\n\x001\0\0\xd8",
    ] {
        let cause = edition("digits").read(bytes).unwrap_err().cause();
        assert!(cause.starts_with("expected a target") && !cause.is_ascii(), "{bytes:?}: {cause}");
    }
    assert_eq!(*plain_text("é\t\x0b1\x1a2".as_bytes()), *"é\t\x0b1\x1a2".as_bytes());
}

#[test]
fn an_encoding_that_is_not_read_is_named() {
    for bytes in [&b"1\0\n\x001\0"[..], b"\x001\0\n", b"\xff\xfe\0\x001\0\0\0", b"\0\0\xfe\xff"] {
        let error = edition("digits").read(bytes).unwrap_err().to_string();
        assert!(error.contains("UTF-32") && error.contains("save it as UTF-8"), "{error}");
    }
}

#[test]
fn only_a_file_that_needs_it_is_copied() {
    assert!(matches!(plain_text(b"1 2\n"), std::borrow::Cow::Borrowed(_)));
    assert_eq!(*plain_text("1\u{2028}2".as_bytes()), *b"1\n2");
}

#[test]
fn validate_names_the_line_and_column() {
    for (name, text, message) in [
        (
            "digits",
            "143\r\n1\r\n1\r\n",
            "line 1, column 4: expected the end of the line, found a carriage return (lines must end with LF alone)",
        ),
        (
            "digits",
            "111111\n1\n1\n",
            "line 1, column 1: the start has 6 digits, and the judge allows 5",
        ),
        ("digits", "143\n0\n", "line 2, column 1: the count is 0, not from 1 to 50000"),
        ("digits", "143\n50001\n", "line 2, column 1: the count is 50001, not from 1 to 50000"),
        ("digits", "143\n01\n1\n", "line 2, column 1: the count has a leading zero"),
        ("digits", "143\n1\n1204\n", "line 3, column 3: a target holds a 0"),
        ("digits", "143\n2\n1\n", "line 4, column 1: expected a target, found the end of the file"),
        (
            "digits",
            "143\n1\n1\n\n",
            "line 4, column 1: expected the end of the file, found the end of the line",
        ),
        (
            "board",
            "\u{feff}1 2 3 4 5 6 7 8\n",
            "line 1, column 1: expected a cell from 1 to 8, found a byte order mark",
        ),
        (
            "board",
            "1 2 3 4 5 6 7 8 \n",
            "line 1, column 16: expected the end of the line, found a space",
        ),
        (
            "board",
            "1\u{a0}2\n",
            "line 1, column 2: expected a space, found the byte 0xc2, which is not ASCII",
        ),
        (
            "board",
            "1 2 3 4 5 6 7 9\n",
            r#"line 1, column 15: expected a cell from 1 to 8, found "9""#,
        ),
        ("hdu1430", "12345678\n12345671\n", "line 2, column 8: cell 1 is repeated"),
        ("hdu1430", "", "line 1, column 1: expected a cell from 1 to 8, found the end of the file"),
        ("sicily1151", "-1\n", r#"line 1, column 1: expected the cap, found "-""#),
        (
            "sicily1151",
            "0\n1 2 3 4\n8 7 6 5\n-1",
            "line 4, column 3: expected the end of the line, found the end of the file",
        ),
    ] {
        assert_eq!(edition(name).validate(text.as_bytes()).unwrap_err().to_string(), message);
    }
    assert_eq!(
        edition("digits").validate(format!("99999\n50000\n{}", "1\n".repeat(50_000)).as_bytes()),
        Ok(())
    );
}

/// A valid input of each layout, with its edition's index.
fn valid_input() -> impl Strategy<Value = (u8, String)> {
    let cells = || Just(["1", "2", "3", "4", "5", "6", "7", "8"]).prop_shuffle();
    let rows = (0..40, cells())
        .prop_map(|(cap, c)| format!("{cap}\n{}\n{}\n", c[..4].join(" "), c[4..].join(" ")));
    prop_oneof![
        ("[1-9]{1,3}", vec("[1-9]{1,12}\n", 1..9)).prop_map(|(start, targets)| (
            0,
            format!("{start}\n{}\n{}", targets.len(), targets.concat())
        )),
        (1..5_u8, cells()).prop_map(|(edition, cells)| (edition, cells.join(" ") + "\n")),
        vec(
            (cells(), cells()).prop_map(|(a, b)| format!("{}\n{}\n", a.concat(), b.concat())),
            1..4
        )
        .prop_map(|cases| (5, cases.concat())),
        vec(rows, 1..4).prop_map(|cases| (6, cases.concat() + "-1\n")),
    ]
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn valid_inputs_round_trip((edition, text) in valid_input()) {
        prop_assert_eq!(Edition::all()[usize::from(edition)].validate(text.as_bytes()), Ok(()));
        oracle::cross_checks::input_bytes(edition, text.as_bytes());
    }

    #[test]
    fn damaged_inputs_are_read_rightly_or_refused(
        (edition, text) in valid_input(),
        at: prop::sample::Index,
        removed in 0..3_usize,
        added in "[0-9 ,\r\n\x1a\x1b\u{feff}\u{ff11}-]{0,2}",
    ) {
        let at = at.index(text.len());
        let damaged = [&text[..at], &added, &text[text.len().min(at + removed)..]].concat();
        oracle::cross_checks::input_bytes(edition, damaged.as_bytes());
    }
}
