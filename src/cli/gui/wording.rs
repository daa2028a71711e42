//! The command line's names and messages, in the words that the page uses for them.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::settings;
use crate::base::words::capitalised;

/// For the names that say too little by themselves. Any other is its own label.
const LABELS: [(&str, &str); 26] = [
    ("ai", "Computer nations"),
    ("ai-count", "Extra computer players"),
    ("ai-level", "Computer's level"),
    ("blueprint", "Sketch"),
    ("borders", "Border lines"),
    ("fresh", "Forget earlier settings"),
    ("gan", "Your scripts"),
    ("gods", "Your gods"),
    ("image", "Picture format"),
    ("lists", "Your lists"),
    ("mod", "Mods"),
    ("no-bundled", "No built-in scripts"),
    ("no-names", "No renaming"),
    ("no-xp", "No experience"),
    ("only", "Only these scripts"),
    ("percent", "Scripted provinces"),
    ("place", "Placed scripts"),
    ("ranges", "Mountain ranges"),
    ("replace-names", "Rename named provinces"),
    ("require", "Required scripts"),
    ("ring", "Neighbours of a capital"),
    ("show-need", "Note missing scripts"),
    ("size", "Picture size"),
    ("skip", "Skipped scripts"),
    ("strength", "Guardians"),
    ("wrap", "Joined edges"),
];

/// For the first settings that a player meets, whose help takes seeds and scripts to be known.
const PLAINER_HELP: [(&str, &str); 3] = [
    ("ai-count", "Their nations are drawn from the era's"),
    (
        "percent",
        "The percentage that get a guarded place, such as a troll den",
    ),
    (
        "strength",
        "How strong those who guard the places are, and how good their loot",
    ),
];

/// As we write one, or as clap does: `'--players <N>'`.
static FLAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:the argument )?'--([a-z-]+)(?: <[^>]*>)?'|--([a-z][a-z-]*)")
        .expect("a valid pattern")
});

/// A command whose one flag has become a label, or else any words.
static TICKED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("`(?:[a-z]+ “([^`”]*)”|([^`]*))`").expect("a valid pattern"));

pub(super) fn label(name: &str) -> String {
    let own = LABELS.iter().find(|it| it.0 == name);
    own.map_or_else(|| in_words(name), |it| it.1.into())
}

/// "New starts" for `new-starts`.
pub(super) fn in_words(name: &str) -> String {
    capitalised(&name.replace('-', " "))
}

pub(super) fn help(name: &str, usual: &str) -> String {
    let own = PLAINER_HELP.iter().find(|it| it.0 == name);
    with_labels(own.map_or(usual, |it| it.1))
}

/// `text` with each flag that the page has a field for called by that field's label.
pub(super) fn with_labels(text: &str) -> String {
    let text = FLAG.replace_all(text, |found: &Captures| match field(found) {
        Some(name) => format!("“{}”", label(name)),
        None => found[0].to_owned(),
    });
    text.into()
}

/// The same, with a capital, and with quotation marks for a terminal's backticks.
pub(super) fn sentence(text: &str) -> String {
    let text = with_labels(text);
    let text = TICKED.replace_all(&text, "“$1$2”").into_owned();
    // A file's name must stay as it is.
    let first = text.split(' ').next().unwrap_or_default();
    if first.chars().all(char::is_alphabetic) && first != "semirandom" {
        capitalised(&text)
    } else {
        text
    }
}

pub(super) fn first_setting(text: &str) -> Option<String> {
    FLAG.captures_iter(text)
        .find_map(|it| field(&it).map(Into::into))
}

fn field<'a>(found: &Captures<'a>) -> Option<&'a str> {
    let name = found.get(1).or(found.get(2))?.as_str();
    (["name", "seed"].contains(&name) || settings::is_known(name)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::{LABELS, PLAINER_HELP, first_setting, sentence, settings};

    #[test]
    fn a_flag_is_called_by_its_label_and_a_file_keeps_its_name() {
        let usage = "invalid value '9' for '--ring <N>': --ring must be from 4 to 8, not 9";
        assert_eq!(
            sentence(usage),
            "Invalid value '9' for “Neighbours of a capital”: “Neighbours of a capital” must be from 4 to 8, not 9"
        );
        assert_eq!(first_setting(usage).as_deref(), Some("ring"));
        assert_eq!(sentence("my.dm: try --jobs"), "my.dm: try --jobs");
        assert_eq!(sentence("try `MyMap`"), "Try “MyMap”");
        assert_eq!(sentence("use `apply --new-starts`"), "Use “New starts”");
        let mut named = LABELS.iter().chain(&PLAINER_HELP);
        assert!(named.all(|it| settings::is_known(it.0)));
    }
}
