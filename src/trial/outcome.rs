//! What a run of the game came to, and our reading of what it said.

use serde::Serialize;

use super::process::Ending;
use crate::base::message::{Message, Text, message, text};

/// The game's fatal errors begin "Något gick fel!". Its first word depends on the terminal's encoding.
const BANNER: &str = "gick fel";
const MOST_LINES: usize = 12;
const MOST_CHARACTERS: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Loaded,
    /// The game named an error.
    Refused,
    Crashed,
    /// It ended well, but created no game.
    NoGame,
    TimedOut,
    /// The game was not asked.
    NotRun,
}

pub(crate) struct Outcome {
    pub verdict: Verdict,
    /// `None` only if the map was loaded.
    pub cause: Option<Message>,
    pub exit_code: Option<i32>,
    /// The game's lines from its first error on, or else its last ones.
    pub output: Vec<String>,
}

/// The errors that others have seen, in lower case, with what each means.
fn known_errors() -> [(&'static str, Text); 8] {
    let not_found = || {
        text!(
            "the game did not find the map. It may not look in our temporary folder: install the map, and try again. An empty folder of the map's name among the game's maps hides the real one"
        )
    };
    let no_mod = || {
        text!(
            "the game did not find a mod. Give each with {option:mod}; if you have, the game may not look in our temporary folder, so install them too"
        )
    };
    [
        ("mapfile was not found", not_found()),
        ("cannot find file map file", not_found()),
        ("can't find mod", no_mod()),
        ("mod not installed", no_mod()),
        (
            "myloadmalloc: can't open",
            text!(
                "a picture that the map or a mod names is missing. Put it beside that file, under exactly that name"
            ),
        ),
        (
            "king has throne in capital",
            text!(
                "a throne was forced onto a start. Take the throne or its mark off that province, or set fewer thrones"
            ),
        ),
        (
            "bad ai player",
            text!(
                "a computer player's nation cannot play. Check that each #computerplayer is of the era, and among any #allowedplayer lines"
            ),
        ),
        (
            "king has bad mnr",
            text!(
                "a god's monster is not known to the game. Check the number after each #god, and give its mod with {option:mod}"
            ),
        ),
    ]
}

impl Outcome {
    /// Only a run that ends well, names no error and leaves a saved game has loaded the map.
    pub(super) fn of(ending: Ending, printed: &str, has_game: bool) -> Self {
        let lines = Vec::from_iter(printed.lines().map(str::trim).filter(|it| !it.is_empty()));
        let find = |words: &str| {
            lines
                .iter()
                .position(|it| it.to_lowercase().contains(words))
        };
        let known = known_errors().into_iter();
        let known = known
            .filter_map(|(words, reading)| Some((find(words)?, reading)))
            .min();
        let banner = find(BANNER);
        let first = known.iter().map(|(at, _)| *at).chain(banner).min();
        let shown = &lines[first.unwrap_or(lines.len().saturating_sub(MOST_LINES))..];
        let output = Vec::from_iter(shown.iter().take(MOST_LINES).map(|it| excerpt(it)));
        let (verdict, cause) = match (known, banner, ending) {
            (Some((at, reading)), ..) => {
                let said = excerpt(lines[at]);
                (
                    Verdict::Refused,
                    Some(message!(
                        "game-refused",
                        "the game says \"{said}\": {reading}",
                        said,
                        reading
                    )),
                )
            }
            (None, Some(_), _) => {
                let said = output[..output.len().min(2)].join(" ");
                (
                    Verdict::Refused,
                    Some(message!(
                        "game-refused",
                        "the game says \"{said}\", which is an error that we do not know; {option:report} prints the lines for a bug report",
                        said
                    )),
                )
            }
            (.., Ending::CutOff(time)) => (
                Verdict::TimedOut,
                Some(message!(
                    "game-timed-out",
                    "the game had not finished after {seconds} s, and was ended; it may have been waiting for a key or an update, so start it once yourself, or raise {option:time-limit}",
                    seconds = time.as_secs()
                )),
            ),
            (.., Ending::Flooded) => (
                Verdict::Crashed,
                Some(message!(
                    "game-crashed",
                    "the game printed without end, and was ended; start it yourself to see that it runs, and then use {option:report}"
                )),
            ),
            (.., Ending::Exited(status)) if !status.success() => (
                Verdict::Crashed,
                Some(message!(
                    "game-crashed",
                    "the game ended without naming an error ({status}); start it yourself to see that it runs, and then use {option:report}",
                    status
                )),
            ),
            _ if !has_game => (
                Verdict::NoGame,
                Some(message!(
                    "game-not-created",
                    "the game ended without an error, but created no game, so the map is not known to load; start the game once yourself, as it needs its key"
                )),
            ),
            _ => (Verdict::Loaded, None),
        };
        let exit_code = match ending {
            Ending::Exited(status) => status.code(),
            Ending::CutOff(_) | Ending::Flooded => None,
        };
        Self {
            verdict,
            cause,
            exit_code,
            output,
        }
    }

    pub(crate) fn not_run(cause: Message) -> Self {
        Self {
            verdict: Verdict::NotRun,
            cause: Some(cause),
            exit_code: None,
            output: Vec::new(),
        }
    }
}

fn excerpt(line: &str) -> String {
    line.chars()
        .filter(|it| !it.is_control())
        .take(MOST_CHARACTERS)
        .collect()
}
