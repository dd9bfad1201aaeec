//! Finding an edition by its name.

use super::table::EDITIONS;
use super::{Edition, HouseRules};
use crate::ParseError;
use crate::error::Mistake;
use crate::text::quote;

impl Edition {
    /// Every edition, in the order of their clauses.
    pub fn all() -> &'static [Edition] {
        EDITIONS
    }

    /// The edition with this name, in any case. `digits` is `p1132`, `board` is `acwing1107`, and
    /// `msquare` is `usaco`.
    pub fn named(name: &str) -> Result<&'static Edition, ParseError> {
        let full_name = match name.to_ascii_lowercase().as_str() {
            "digits" => "p1132",
            "board" => "acwing1107",
            "msquare" => "usaco",
            _ => name,
        };
        if let Some(edition) = EDITIONS.iter().find(|it| it.name.eq_ignore_ascii_case(full_name)) {
            return Ok(edition);
        }
        let text = quote(name);
        let names = ["digits", "board"].into_iter().chain(EDITIONS.iter().map(Edition::name));
        Err(ParseError(match Edition::of_judge(name) {
            Some(meant) => Mistake::Judge { text, judges: meant.judges, edition: meant.name },
            None => Mistake::Edition(text, names.collect()),
        }))
    }

    /// The first edition that a judge of this name sets, such as `LOJ 10027`.
    #[doc(hidden)]
    pub fn of_judge(name: &str) -> Option<&'static Edition> {
        let is_meant = |it: &&Edition| squeezed(it.judges).contains(&squeezed(name));
        EDITIONS.iter().find(is_meant).filter(|_| name.len() > 2)
    }
}

impl HouseRules {
    /// The rules of a problem file's judge. Of a judge that sets no edition, nothing is known.
    pub(crate) fn of_judge(judge: &str) -> HouseRules {
        let mut known = EDITIONS.iter().map(Edition::house_rules);
        let known = known.find(|rules| rules.judge.eq_ignore_ascii_case(judge));
        // A class that is named after its problem is no rule of the judge's other problems.
        let known = known.filter(|rules| rules.java_class == Some("Main"));
        known.unwrap_or_else(|| HouseRules::of(judge.to_owned().leak(), None))
    }
}

fn squeezed(name: &str) -> String {
    name.to_ascii_lowercase().replace([' ', '-', '_'], "")
}
