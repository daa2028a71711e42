//! Saves the one map of a request, and tells of it.

use super::console::{self, Terminal};
use crate::base::error::Error;
use crate::base::message::text;
use crate::disk;
use crate::report::summary::Summary;
use crate::session::{Folder, Listener, Output, Request, Session, discard};

pub(super) fn run(session: &Session, request: &Request) -> anyhow::Result<()> {
    let reply = session.answer(request, &Terminal);
    let reply = reply.map_err(|error| naming_its_change(error, request))?;
    console::show_activity("Saving");
    let summary = disk::save(request, &reply, &Terminal)?;
    discard(reply);
    summary
        .warnings
        .iter()
        .for_each(|it| Terminal.warn(it.clone()));
    let next = next_step(&summary, &request.output);
    console::report(&summary, |it| it.text(&next, request.output.detail))
}

/// A call may hold many changes, so an error repeats the one that was refused.
fn naming_its_change(error: Error, request: &Request) -> Error {
    let refused = (error.change).and_then(|index| request.changes.as_ref()?.get(index));
    let Some(change) = refused else { return error };
    let typed = change.words().join(" ");
    let error = error.reworded(|cause| text!("{typed}: {cause}", typed, cause));
    error.of_option(change.flag())
}

fn next_step(summary: &Summary, output: &Output) -> String {
    let (game, name) = (summary.game, &summary.name);
    let seed = if summary.changes.is_empty() {
        "the same --seed and "
    } else {
        ""
    };
    let what = match game.nests_maps() {
        true => "put the files in a folder of the map's name in",
        false => "copy the map and its pictures into",
    };
    let stem = summary
        .stories
        .as_ref()
        .map(|it| it.mod_file.trim_end_matches(".dm"));
    let of_mod = match stem {
        Some(stem) if game.nests_mods() => {
            format!(" and the .dm in a folder {stem} in its mods folder")
        }
        Some(_) => " and the .dm into its mods folder".into(),
        None => String::new(),
    };
    let sending = output.zips.iter().map(|it| it.next_step());
    let own = match output.folder {
        Folder::Game => format!("start {game}, create a new game and choose the map {name}."),
        _ => format!(
            "{what} the game's maps folder{of_mod}, or run this again with {seed}--install."
        ),
    };
    sending.fold(own, |all, step| all + "\n      " + step)
}
