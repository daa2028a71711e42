//! The page's words for the options and for the core's messages.

use super::settings;
use crate::base::error::Error;
use crate::base::message::{Mention, Text};
use crate::base::words::capitalised;
use crate::session::{Reply, Request};

/// The labels of the names that say too little by themselves. Any other name is its own label.
const LABELS: &[(&str, &str)] = &[
    ("ai", "Played by"),
    ("ai-count", "Random computers"),
    ("ai-bonus", "Richer land for computers"),
    ("best", "Keep the fairest"),
    ("count", "Candidates at a time"),
    ("force", "Replace"),
    ("game-path", "The game's folder"),
    ("jobs", "Made side by side"),
    ("nations", "Nation"),
    ("no-game-data", "Only the built-in tables"),
    ("output", "To keep"),
    ("players", "Players in all"),
    ("preset", "Kind of game"),
    ("rebalance", "Even it out again"),
    ("remove-throne", "Remove the throne"),
    ("report", "Copy a report"),
    ("strict", "Strict with scripts"),
    ("victory-thrones", "Throne points to win"),
    ("ai-level", "Computer's level"),
    ("blueprint", "Sketch"),
    ("borders", "Border lines"),
    ("fresh", "Forget earlier settings"),
    ("gan", "Your scripts"),
    ("gods", "Your gods"),
    ("image", "Picture format"),
    ("sheets", "Terrain sheets"),
    ("lists", "Your lists"),
    ("mod", "Mods"),
    ("no-bundled", "No built-in scripts"),
    ("no-names", "No renaming"),
    ("no-xp", "No experience"),
    ("only", "Only these scripts"),
    ("rename", "Names of capitals"),
    ("percent", "Guarded places (%)"),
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

/// The help for the first settings that a player meets, as their usual help takes seeds and scripts to be known.
const PLAINER_HELP: &[(&str, &str)] = &[
    ("ai-count", "They count among the players"),
    ("players", "People and computers"),
    ("game", "The version of Dominions"),
    (
        "teams",
        "For players who are not in the table: how many teams, or their sizes as in 3v2",
    ),
    (
        "image",
        "Who paints the map. Only our own painting has landmarks",
    ),
    (
        "percent",
        "The percentage of provinces that get a guarded place, such as a troll den",
    ),
    (
        "strength",
        "How strong those who guard the places are, and how good their loot",
    ),
];

/// Where the window does what a subcommand does, by that one's first words.
const PLACES: [(&str, &str); 10] = [
    ("apply", "“Fill a map”"),
    ("check", "the editor under “Scripts”"),
    ("explain", "the places that the province offers"),
    ("inspect", "the table of starts"),
    ("library export", "the manual's page on shapes"),
    ("library list nations", "the box under “Nation”"),
    ("library", "“Look up”"),
    ("new", "“New”"),
    ("roll", "“What it may give”"),
    ("", "the manual"),
];

pub(super) fn label(name: &str) -> String {
    let own = LABELS.iter().find(|&&(own, _)| own == name);
    own.map_or_else(|| in_words(name), |&(_, label)| label.into())
}

/// Gives "New starts" for `new-starts`.
pub(super) fn in_words(name: &str) -> String {
    capitalised(&name.replace('-', " "))
}

pub(super) fn plainer_help(name: &str) -> Option<&'static str> {
    PLAINER_HELP
        .iter()
        .find_map(|&(own, help)| (own == name).then_some(help))
}

/// What holds in an empty field, where the option's own help does not say it in a word or two.
pub(super) fn plainer_usual(name: &str) -> Option<&'static str> {
    match name {
        "ai-count" => Some("0"),
        "era" => Some("any"),
        _ => None,
    }
}

/// The field that is at fault, or would help.
pub(super) fn field_of(error: &Error) -> Option<String> {
    error.options().into_iter().find(|it| is_field(it))
}

fn is_field(name: &str) -> bool {
    ["map", "name", "game-path", "time-limit"].contains(&name)
        || settings::names().any(|it| it == name)
}

/// Calls each option, edit and subcommand by what the page shows for it.
pub(super) fn with_labels(text: &Text) -> String {
    text.worded(&mut |mention| match mention {
        Mention::Option(name) | Mention::Change(name) => format!("“{}”", label(name)),
        Mention::Command(name) => {
            let place = PLACES.iter().find(|(own, _)| name.starts_with(own));
            place.map(|&(_, place)| place.into()).unwrap_or_default()
        }
    })
}

/// Words a text [`with_labels`] and a capital, and with quotation marks for a terminal's backticks.
pub(super) fn sentence(text: impl Into<Text>) -> String {
    let mut text = with_labels(&text.into());
    for _ in 0..text.matches('`').count() / 2 {
        text = text.replacen('`', "“", 1).replacen('`', "”", 1);
    }
    // A file's name must stay as it is.
    let first = text.split(' ').next().unwrap_or_default();
    let is_word = first.chars().all(char::is_alphabetic) && first != "semirandom";
    if is_word { capitalised(&text) } else { text }
}

/// What would help, if the map is not fair.
pub(super) fn remedy(request: &Request, reply: &Reply) -> Option<String> {
    let has_new_starts = request.origin.map().is_none() || request.settings.options.new_starts;
    let remedy = reply
        .fairness
        .remedy(&reply.document.map, !has_new_starts)?;
    Some(sentence(remedy) + ".")
}

#[cfg(test)]
mod tests {
    use super::{PLAINER_HELP, is_field, sentence};
    use crate::base::message::text;

    #[test]
    fn options_get_their_labels_and_the_users_own_words_stay() {
        let told = text!(
            "there is no script `{name}`; lower {option:percent}, or use {change:remove-throne}",
            name = "--percent"
        );
        assert_eq!(
            sentence(told),
            "There is no script “--percent”; lower “Guarded places (%)”, or use “Remove the throne”"
        );
        assert_eq!(sentence("isle.map: one ` stays"), "isle.map: one ` stays");
        assert_eq!(
            sentence(text!(
                "{command:check} lists them; raise {option:time-limit}"
            )),
            "The editor under “Scripts” lists them; raise “Time limit”"
        );
        assert!(PLAINER_HELP.iter().all(|(name, _)| is_field(name)));
    }
}
