//! `--help` in another language than that of the doc comments. What `usage.ftl` lacks stays English.

use clap::{Arg, Command};
use fewest::messages::{Message, say};

use super::terminal::{self, localize, styled};

/// `command` and all below it, with their help in the user's language.
pub fn translated(mut command: Command) -> Command {
    // This adds the arguments that are deferred, global or clap's own.
    command.render_usage();
    let name = command.get_name().to_owned();
    if let Some(about) = text(&format!("about-{name}")) {
        command = command.about(about);
    }
    if let Some(english) = command.get_after_help().map(ToString::to_string) {
        let commands = Message::joined(english.lines().filter(|line| line.starts_with(' ')), "\n");
        let examples = text(&format!("examples-{name}")).map_or(commands, Message::from);
        let notes = text(&format!("notes-{name}")).map(|notes| notes + "\n\n").unwrap_or_default();
        command = command.after_help(notes + &localize(say!("examples", examples)));
    }
    let template = template(&command);
    command.help_template(template).mut_args(|it| argument(it, &name)).mut_subcommands(translated)
}

fn text(id: &str) -> Option<String> {
    terminal::language().text(&id.replace('_', "-"), None)
}

fn template(command: &Command) -> String {
    let usage = styled(*command.get_styles().get_usage(), say!("usage"));
    let mut template = format!("{{about}}\n\n{usage} {{usage}}");
    for (is_shown, heading, list) in [
        (command.has_subcommands(), say!("commands"), "{subcommands}"),
        (command.get_positionals().next().is_some(), say!("arguments"), "{positionals}"),
        (command.get_arguments().any(|it| !it.is_positional()), say!("options"), "{options}"),
    ] {
        if is_shown {
            let heading = styled(*command.get_styles().get_header(), heading);
            template += &format!("\n\n{heading}\n{list}");
        }
    }
    template + "{after-help}"
}

/// clap labels a default and the possible values in English, so they become a part of the help.
fn argument(argument: Arg, command: &str) -> Arg {
    let id = argument.get_id().as_str();
    if id == "help" && argument.get_long_help().is_some() {
        return argument.help(localize(say!("see-more"))).long_help(localize(say!("see-less")));
    }
    let Some(help) = text(&format!("help-{command}-{id}")).or(text(&format!("help-{id}"))) else {
        return argument;
    };
    let (mut short, mut long) = (vec![help.clone()], vec![help]);
    if let ([value], true) = (argument.get_default_values(), argument.get_action().takes_values()) {
        short.push(localize(say!("default-value", value = &*value.to_string_lossy())));
        long.push(short[1].clone());
    }
    let values = argument.get_possible_values();
    let names = Vec::from_iter(values.iter().map(|value| value.get_name()));
    if !names.is_empty() && !argument.is_hide_possible_values_set() {
        let listed = localize(say!("possible-values", names = names.join(", ")));
        long.insert(1, text(&format!("values-{id}")).unwrap_or(listed.clone()));
        short.push(listed);
    }
    let has_values = argument.get_action().takes_values();
    let argument = argument.hide_default_value(has_values).hide_possible_values(has_values);
    argument.help(short.join(" ")).long_help(long.join("\n\n"))
}
