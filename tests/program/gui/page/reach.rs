//! All that the command line can do for a map can be reached in the window.

use std::collections::BTreeSet;

use regex::Regex;

use super::Window;
use crate::sandbox::Sandbox;

/// The controls of the flags that have no field of their own name.
const CONTROLS: [(&str, &str); 20] = [
    ("nations", ".player [list]"),
    ("nations-file", "#chat-file"),
    ("ai", "#world-0-computer"),
    ("shape", "#shape-lakes"),
    ("blueprint", "#pad"),
    ("biome", "#biome-ice"),
    ("seeds", "#world-count"),
    ("index-only", "#cards"),
    ("output", "#folder"),
    ("force", "#question-yes"),
    ("preview", "#download-page"),
    ("no-preview", "#with-preview"),
    ("gazetteer", "#download-gazetteer"),
    ("hide-starts", "#disclosure [value=no-starts]"),
    ("spoilers", "#disclosure [value=spoilers]"),
    ("verbose", "#all-figures"),
    ("zip", "#zip-server-0"),
    ("for", "#zip-workshop-0"),
    ("report", "#try-output"),
    ("config", "#world-config"),
];
/// These say how a terminal is spoken to.
const OF_THE_TERMINAL: [&str; 2] = ["help", "json"];

fn flags(help: &str) -> BTreeSet<String> {
    let flag = Regex::new(r"(?m)^ +(?:-\w, )?--([a-z-]+)").unwrap();
    flag.captures_iter(help)
        .map(|it| it[1].to_owned())
        .collect()
}

/// The flags of the changes that `edit` makes. Another test makes each of them in the page.
pub(super) fn edits() -> BTreeSet<String> {
    let help = Sandbox::new().ok("edit --help").stdout;
    let is_of_changes = |section: &&str| flags(section).contains("rebalance");
    let heading = Regex::new(r"(?m)^\S.*:$").unwrap();
    flags(heading.split(&help).find(is_of_changes).unwrap())
}

#[test]
#[ignore = "needs Chromium"]
fn every_flag_of_the_command_line_has_a_control() {
    let mut window = Window::on_a_duel();
    for part in ["fill", "world", "finish"] {
        window.click(&format!("#to-{part}"));
    }
    window.shows("#game-settings", "choose the map");
    let (edits, mut unreached, mut count) = (edits(), Vec::new(), 0);
    for (command, form) in [
        ("generate", "world"),
        ("apply", "fill"),
        ("edit", "fill"),
        ("pack", "fill"),
        ("try", "fill"),
    ] {
        for flag in flags(&window.sandbox.ok(&format!("{command} --help")).stdout) {
            let own = CONTROLS.iter().find(|(name, _)| *name == flag);
            let control = own.map_or(
                format!("#{form}-{flag}, #part-finish #{flag}"),
                |(_, it)| it.to_string(),
            );
            let is_exempt = OF_THE_TERMINAL.contains(&flag.as_str())
                || command == "edit" && edits.contains(&flag);
            unreached.extend(
                (!is_exempt && window.count(&control) == 0).then(|| format!("{command} --{flag}")),
            );
            count += 1;
        }
    }
    assert!(count > 200 && unreached.is_empty(), "{count} {unreached:?}");
}
