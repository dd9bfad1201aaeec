//! The languages, each with its Fluent files.

use std::cell::Cell;
use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::text::grouped;

/// A language that fewest speaks.
pub struct Language {
    /// Its ISO 639 code.
    pub code: &'static str,
    /// What the messages of any area may refer to.
    shared: &'static str,
    areas: &'static [Area],
}

/// One file. It is parsed when a message is first looked for in it, and `check` needs only the first.
struct Area(&'static str, OnceLock<FluentBundle<FluentResource>>);

macro_rules! areas {
    ($code:literal: $($name:literal)*) => {
        [$(Area(include_str!(concat!($code, "/", $name, ".ftl")), OnceLock::new())),*]
    };
}

static ENGLISH: [Area; 6] = areas!("en": "rules" "command" "audit" "program" "class" "problems");
static CHINESE: [Area; 8] =
    areas!("zh": "rules" "command" "audit" "program" "class" "problems" "core" "usage");

static LANGUAGES: [Language; 2] = [
    Language { code: "en", shared: include_str!("en/counts.ftl"), areas: &ENGLISH },
    Language { code: "zh", shared: "", areas: &CHINESE },
];

thread_local! {
    static IN_FORCE: Cell<&'static Language> = Cell::new(Language::english());
}

impl Language {
    /// Every language, English first.
    pub fn all() -> &'static [Language] {
        &LANGUAGES
    }

    /// The language of `Display`, of JSON and of what judges read.
    pub fn english() -> &'static Language {
        &LANGUAGES[0]
    }

    /// The language of a code or a locale, such as `zh`, `zh-Hans-CN` or `zh_CN.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<&'static Language> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub(super) fn in_force() -> &'static Language {
        IN_FORCE.get()
    }

    /// Whether it is [`Language::english`].
    pub fn is_english(&self) -> bool {
        self.code == Language::english().code
    }

    /// Displays `value`, with every message inside it in this language.
    pub fn localize(&'static self, value: impl Display) -> String {
        let earlier = IN_FORCE.replace(self);
        let text = value.to_string();
        IN_FORCE.set(earlier);
        text
    }

    /// The text of the message `id`, if this language has it.
    pub fn text(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        self.areas.iter().find_map(|Area(source, parsed)| {
            let bundle = parsed.get_or_init(|| self.parse(source));
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
        })
    }

    fn parse(&self, source: &str) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(vec![self.code.parse().expect("a locale")]);
        // A terminal would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.add_function("NUMBER", with_separators).expect("a new function");
        let resource = FluentResource::try_new([source, self.shared].concat());
        let resource = resource.map_err(|(_, errors)| errors).expect("valid Fluent");
        bundle.add_resource(resource).expect("no id stands twice");
        bundle
    }
}

/// `NUMBER($count)` gives `40,320`. The crate's own function does not group digits.
fn with_separators<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(count)] => grouped(count.value as u64).into(),
        _ => FluentValue::Error,
    }
}
