//! How course sites name their students' files and folders.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fewest::messages::{Message, say};
use regex_lite::Regex;

use super::names::{WorkNames, is_source, stem};
use crate::cli::audit::sources::is_any_code;
use crate::cli::audit::toolchains::pattern;
use crate::cli::folder::Folder;

pub struct Site {
    pub words: Message,
    /// The `id` tells namesakes apart, and `own` is the file's name without the student's.
    names: Regex,
    /// Whether it is Canvas. Canvas renames uploads, and a teacher's own file names often fit its
    /// pattern.
    pub is_canvas: bool,
}

/// The parts of a name that a site made.
pub struct Label<'a> {
    pub student: &'a str,
    pub id: &'a str,
    pub own_name: Option<&'a str>,
}

static SITES: LazyLock<[Site; 5]> = LazyLock::new(|| {
    let site = |words, names: &str, is_canvas| Site { words, names: pattern(names), is_canvas };
    let canvas = |student: &str, number: &str| {
        let names = format!(r"^{student}_({number}_(?<own>.+)|text\.html|link\.html)$");
        site(say!("layout-of", system = "Canvas"), &names, true)
    };
    let moodle = r"^(?<name>.+?)(?<id>_\d+)?_assignsubmission_[a-z]+(_(?<own>.+)?)?$";
    // Without a student's number, a name that ends in `(1)` may be a namesake's.
    let xuexitong = r"^(?<name>.*\d{5}-.+?|-.+)( ?\(\d+\))?\.(zip|rar|7z|docx?)$";
    [
        site(say!("layout-of", system = "Moodle"), moodle, false),
        canvas(r"(LATE_)?(?<name>anon_[[:alnum:]]+)", r"\d+"),
        // A group's name may end in a number too, so ids are first taken to be long.
        canvas(r"(?<name>[^A-Z]*?)(_LATE|_late)?(?<id>_\d{3,})", r"\d{3,}"),
        canvas(r"(?<name>[^A-Z]*?)(_LATE|_late)?(?<id>_\d+)", r"\d+"),
        site(say!("xuexitong-layout"), xuexitong, false),
    ]
});

impl Site {
    /// The site whose pattern fits the most names in `level`, if it fits at least half of them.
    pub fn of(level: &Folder, work_names: &WorkNames) -> Option<&'static Site> {
        let fitting = |site: &Site| level.keys().filter(|name| site.names.is_match(name)).count();
        let site = SITES.iter().rev().max_by_key(|site| fitting(site))?;
        let fits = 2 * fitting(site) >= level.len().max(1);
        (fits && (!site.is_canvas || site.gives_a_likely_submission(level, work_names)))
            .then_some(site)
    }

    pub fn label<'a>(&self, name: &'a str) -> Option<Label<'a>> {
        let parts = self.names.captures(name)?;
        let part = |part| parts.name(part).map(|it| it.as_str());
        Some(Label { student: part("name")?, id: part("id").unwrap_or(""), own_name: part("own") })
    }

    /// A teacher's `lab_3_2023001_ann.c` and `lab_3_2023002_bob.c` look like two files of a student
    /// called `lab`. A real student has a single source, or a header, or a source named like
    /// `main`.
    fn gives_a_likely_submission(&self, level: &Folder, work_names: &WorkNames) -> bool {
        let mut submissions = BTreeMap::<_, Vec<&str>>::new();
        for label in level.keys().filter_map(|name| self.label(name)) {
            let is_work = |name: &&str| {
                is_any_code(name.as_ref()) || !name.contains('.') || name.ends_with(".zip")
            };
            let works = submissions.entry((label.student, label.id)).or_default();
            works.extend(label.own_name.filter(is_work));
        }
        let is_telling = |name: &&str| {
            let is_a_header = is_any_code(name.as_ref()) && !is_source(name);
            is_a_header || name.contains('.') && work_names.include(stem(name))
        };
        submissions.into_values().any(|mut works| {
            works.sort();
            let has_duplicates = works.windows(2).any(|pair| pair[0] == pair[1]);
            works.len() < 2 || !has_duplicates && works.iter().any(is_telling)
        })
    }
}
