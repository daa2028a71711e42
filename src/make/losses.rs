//! What filling changes in someone's map, beyond adding to it.

use std::collections::BTreeMap;

use super::block::additions;
use super::{Context, FilledMap};
use crate::base::message::{Message, message, text};
use crate::base::words::counted;
use crate::map::Map;
use crate::mapfile::MapFile;
use crate::populate::Plan;

/// A script's command, the author's commands that it undoes, and what those set.
const UNDOING: [(&str, &[&str], &str); 5] = [
    ("landname", &["landname"], "name"),
    ("poptype", &["poptype"], "population type"),
    ("population", &["population"], "population"),
    ("unrest", &["unrest"], "unrest level"),
    ("killfeatures", &["feature", "knownfeature"], "site"),
];

pub(super) fn replaced_details(map: &Map, plan: &Plan) -> Option<Message> {
    let mut counts = BTreeMap::<_, usize>::new();
    let gods = plan
        .gods
        .iter()
        .flat_map(|god| &god.placement)
        .flat_map(|it| &it.parts);
    for part in plan.parts().map(|it| it.1).chain(gods) {
        for (index, (command, undone, _)) in UNDOING.into_iter().enumerate() {
            let is_set = map[part.province]
                .details
                .iter()
                .any(|it| undone.contains(it));
            if is_set
                && part
                    .roll
                    .lines
                    .iter()
                    .any(|it| it.args_of(command).is_some())
            {
                *counts.entry(index).or_default() += 1;
            }
        }
    }
    let list = Vec::from_iter(
        counts
            .iter()
            .map(|(&index, &count)| counted(count, UNDOING[index].2)),
    )
    .join(", ");
    let remedy = if counts.contains_key(&0) {
        text!("without {option:replace-names} the names stay")
    } else {
        text!("a lower {option:percent} replaces fewer")
    };
    (!counts.is_empty()).then(|| {
        message!(
            "author-overruled",
            "scripts replace some of what the map's author set: {list}; {remedy}",
            list,
            remedy
        )
    })
}

/// Each file whose encoding lacks a letter that is to go in it.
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
