//! A story as a map keeps it, in comments under its place. Its mod and its landmark are made from these, so they are a stored format.

use std::fmt;

use super::{Act, Band, Beat, Cue, Intent, Trigger, gem_path};
use crate::base::landmark::Landmark;
use crate::base::tokens::{Token, TokenKind, Tokens};
use crate::gan::{ArgValue, ValueName};
use crate::mapfile::ProvinceNumber;
use crate::mapfile::provenance::STORY;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoryLine {
    Beat(Beat),
    /// The province is a far part of the place whose seat this is.
    Seat(ProvinceNumber),
    /// The name by which a saga's texts speak of the province, which may have another on the map.
    Called(String),
    /// What is painted in the province, where we paint the map.
    Landmark(Landmark),
}

impl StoryLine {
    /// Reads what follows the mark of such a comment.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let tokens = Vec::from_iter(Tokens::new(text, 0));
        match &tokens[..] {
            [word, seat] if word.text == "seat" => {
                Some(Self::Seat(ProvinceNumber(seat.text.parse().ok()?)))
            }
            [word, name] if word.text == "called" => Some(Self::Called(name.text.into())),
            [word, kind] if word.text == "landmark" => {
                Landmark::named(kind.text).map(Self::Landmark)
            }
            [when, verb, args @ ..] => Some(Self::Beat(Beat {
                cue: cue(when.text)?,
                act: act(verb.text, args)?,
            })),
            _ => None,
        }
    }
}

fn cue(word: &str) -> Option<Cue> {
    let (trigger, delay) = word.split_once('+').unwrap_or((word, "0"));
    let trigger = match trigger {
        "rumour" => Trigger::Rumour,
        "conquest" => Trigger::Conquest,
        _ => Trigger::Mark(ValueName::new(trigger.strip_prefix("mark:")?)?),
    };
    let delay = delay.parse().ok()?;
    Some(Cue { trigger, delay })
}

fn act(verb: &str, args: &[Token]) -> Option<Act> {
    let amount = |token: &Token| token.text.parse().ok().filter(|&it| it > 0);
    let unit = |token: &Token| match token.kind {
        TokenKind::Quoted => Some(ArgValue::named(token.text)),
        _ => token.number().map(ArgValue::Number),
    };
    let band = |intent, commander, troops: &[Token]| {
        let troops = match troops {
            [] => None,
            [count, kind] => Some((amount(count)?, unit(kind)?)),
            _ => return None,
        };
        Some(Act::Band(Band {
            intent,
            commander: unit(commander)?,
            troops,
        }))
    };
    match (verb, args) {
        ("tell", [text]) if text.kind == TokenKind::Quoted => Some(Act::Tell(text.text.into())),
        ("gold", [gold]) => amount(gold).map(Act::Gold),
        ("gems", [gems, path]) => Some(Act::Gems(amount(gems)?, gem_path(path.text)?)),
        ("join", [commander, troops @ ..]) => band(Intent::Join, commander, troops),
        ("attack", [commander, troops @ ..]) => band(Intent::Attack, commander, troops),
        ("mark", [name]) => ValueName::new(name.text).map(Act::Mark),
        _ => None,
    }
}

impl fmt::Display for StoryLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Beat { cue, act } = match self {
            Self::Seat(seat) => return write!(f, "{STORY}seat {seat}"),
            Self::Called(name) => return write!(f, "{STORY}called \"{name}\""),
            Self::Landmark(kind) => return write!(f, "{STORY}landmark {kind}"),
            Self::Beat(beat) => beat,
        };
        match &cue.trigger {
            Trigger::Rumour => write!(f, "{STORY}rumour")?,
            Trigger::Conquest => write!(f, "{STORY}conquest")?,
            Trigger::Mark(name) => write!(f, "{STORY}mark:{}", name.as_str())?,
        }
        if cue.delay > 0 {
            write!(f, "+{}", cue.delay)?;
        }
        match act {
            Act::Tell(text) => write!(f, " tell \"{text}\""),
            Act::Gold(gold) => write!(f, " gold {gold}"),
            Act::Gems(gems, path) => write!(f, " gems {gems} {}", path.word()),
            Act::Mark(name) => write!(f, " mark {}", name.as_str()),
            Act::Band(band) => {
                let verb = match band.intent {
                    Intent::Join => "join",
                    Intent::Attack => "attack",
                };
                write!(f, " {verb} {}", band.commander)?;
                let mut troops = band.troops.iter();
                troops.try_for_each(|(count, unit)| write!(f, " {count} {unit}"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{STORY, StoryLine};

    #[test]
    fn a_line_is_read_whole_and_written_as_it_was() {
        for line in [
            "seat 17",
            "landmark ruined-tower",
            "called \"Shut Hill\"",
            "rumour tell \"Lights are seen in {region}.\"",
            "conquest gold 150",
            "conquest gems 3 water",
            "conquest mark bell",
            "conquest+4 attack 1463 12 1465",
            "mark:bell join \"Troll King\"",
            "mark:bell+2 join 34 7 \"Archer\"",
        ] {
            let read = StoryLine::read(line).unwrap();
            assert_eq!(read.to_string(), format!("{STORY}{line}"));
        }
    }

    #[test]
    fn a_damaged_line_is_not_guessed_at() {
        for line in [
            "",
            "conquest",
            "landmark castle",
            "victory gold 5",
            "conquest+x gold 5",
            "conquest gold 0",
            "conquest gems 3 priest",
            "conquest tell \"open",
            "conquest join 34 7",
        ] {
            assert_eq!(StoryLine::read(line), None, "{line}");
        }
    }
}
