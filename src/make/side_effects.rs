//! What filling changes in someone's map, beyond adding to it.

use super::block::additions;
use super::{Context, FilledMap};
use crate::base::message::{Message, message, text};
use crate::base::words::{counted, joined};
use crate::map::Map;
use crate::mapfile::MapFile;
use crate::populate::{Plan, ScriptedProvince};

/// A script's command, the author's commands that it undoes, and what those set.
const UNDOING: [(&str, &[&str], &str); 5] = [
    ("landname", &["landname"], "name"),
    ("poptype", &["poptype"], "population type"),
    ("population", &["population"], "population"),
    ("unrest", &["unrest"], "unrest level"),
    ("killfeatures", &["feature", "knownfeature"], "site"),
];

pub(super) fn replaced_details(map: &Map, plan: &Plan) -> Option<Message> {
    let gods = plan.gods.iter().flat_map(|god| &god.placement);
    let places = plan.parts().map(|(_, part)| part);
    let parts = Vec::from_iter(places.chain(gods.flat_map(|it| &it.parts)));
    let counts = UNDOING.map(|(command, undone, noun)| {
        let undoes = |part: &ScriptedProvince| {
            let (details, lines) = (&map[part.province].details, &part.roll.lines);
            details.iter().any(|it| undone.contains(it))
                && lines.iter().any(|it| it.args_of(command).is_some())
        };
        (parts.iter().filter(|it| undoes(it)).count(), noun)
    });
    let replaced = counts.iter().filter(|&&(count, _)| count > 0);
    let list = joined(replaced.map(|(count, noun)| counted(count, noun)), ", ");
    let [(names, _), ..] = counts;
    let remedy = if names > 0 {
        text!("without {option:replace-names} the names stay")
    } else {
        text!("a lower {option:percent} replaces fewer")
    };
    (!list.is_empty()).then(|| {
        message!(
            "author-overruled",
            "scripts replace some of what the map's author set: {list}; {remedy}",
            list,
            remedy
        )
    })
}

/// Warns of each file whose encoding lacks a letter that is to go in it.
pub(super) fn changed_encodings(
    planes: &[MapFile],
    filled: &FilledMap,
    context: &Context,
) -> Vec<Message> {
    let warning = |(index, file): (usize, &MapFile)| {
        let encoding = file.source.encoding;
        let is_unicode = encoding.codec.output_encoding() == encoding_rs::UTF_8;
        if is_unicode || encoding.holds(&additions(filled, index, context)) {
            return None;
        }
        let (name, codec) = (&file.source.name, encoding.codec.name());
        Some(message!(
            "encoding-changed",
            "{name} is saved as {codec}, which lacks letters of some new names, so the result is UTF-8 with LF",
            name,
            codec
        ))
    };
    planes.iter().enumerate().filter_map(warning).collect()
}
