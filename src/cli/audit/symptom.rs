//! The lines by which runtimes say why a program stopped.
//!
//! They name a failure and choose the lines of a trace. None decides whether a program has a score.

use super::toolchains::pattern;

#[derive(Clone, Copy)]
pub enum Symptom {
    /// An allocation was refused outright, and so it never shows as memory in use.
    NoMemory,
    FullStack,
    /// A stack trace begins here.
    Heading,
    /// A frame of a trace is in the language's own library, though it names no folder.
    Library,
    /// The program reads `/dev/stdin` on a system that has none.
    NoDevStdin,
    /// The source is in an older form of its language.
    Older,
}

impl Symptom {
    /// The first line of `text` that shows it in any language, since a command's language is unknown.
    pub fn line_in(self, text: &str) -> Option<&str> {
        let any = pattern(&self.patterns().join("|"));
        text.lines().find(|line| any.is_match(line))
    }

    fn patterns(self) -> &'static [&'static str] {
        match self {
            Symptom::NoMemory => &[
                "out of memory|Cannot allocate memory|memory exhausted|failed to map segment",
                "std::bad_alloc",
                "memory allocation of",
                "OutOfMemoryError|Could not reserve",
                "MemoryError",
            ],
            Symptom::FullStack => &[
                "has overflowed its stack",
                "goroutine stack exceeds",
                "StackOverflowError",
                "RecursionError",
                "Maximum call stack size exceeded",
            ],
            Symptom::Heading => &[
                "panicked at",
                "^panic: ",
                "^Exception in thread",
                "^(Type|Range|Reference)?Error: ",
            ],
            Symptom::Library => &[r"at (java|sun)\."],
            Symptom::NoDevStdin => &[r":\\dev\\stdin"],
            Symptom::Older => &[
                r#"Missing parentheses in call to|Did you mean "print\("#,
                "name '(raw_input|xrange)'|module named 'Queue'|attribute '(has_key|iteritems)'",
            ],
        }
    }
}
