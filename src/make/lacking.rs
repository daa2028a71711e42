//! The user's own scripts and mods that a map was made with, and that are not given again.

use super::BaseMap;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, message, text};
use crate::base::tokens::plain_text;
use crate::base::words::{counted, some_of};
use crate::game::Tables;
use crate::library::Library;
use crate::options::{Options, split_recipe};

/// In a recipe, before the names of the mods, which are the last of its sources.
const MODS: &str = ", mods ";
const BETWEEN_MODS: &str = " and ";
/// In a recipe, before the number of the user's scripts and lists.
const OWN_FILES: &str = ", own files ";

/// Their names, safe to write in a map.
pub(crate) fn mod_names(tables: &Tables) -> Option<String> {
    let names = tables.mod_names();
    (!names.is_empty()).then(|| plain_text(&names.join(BETWEEN_MODS)))
}

/// The part of a recipe that the other functions read.
pub(crate) fn in_recipe(library: &Library, mods: Option<String>) -> String {
    let files = (library.own_files > 0).then(|| format!("{OWN_FILES}{}", library.own_files));
    let mods = mods.map(|names| MODS.to_owned() + &names.replace(',', ""));
    files.into_iter().chain(mods).collect()
}

/// What follows `mark` among a recipe's sources.
fn recorded<'a>(recipe: &'a str, mark: &str) -> Option<&'a str> {
    let (sources, _command) = split_recipe(recipe).0.rsplit_once(", ")?;
    Some(sources.split_once(mark)?.1)
}

/// The names of a recipe's mods that `tables` lack.
pub(crate) fn mods(recipe: &str, tables: &Tables) -> Option<String> {
    let given = mod_names(tables).unwrap_or_default().replace(',', "");
    let given = Vec::from_iter(given.split(BETWEEN_MODS));
    let earlier = recorded(recipe, MODS)?.split(BETWEEN_MODS);
    let lacking = Vec::from_iter(earlier.filter(|name| !given.contains(name)));
    (!lacking.is_empty()).then(|| lacking.join(BETWEEN_MODS))
}

pub(crate) fn mods_remedy(mods: &str) -> Message {
    message!(
        "mods-missing",
        "the map was made with {mods}; give each mod again with {option:mod}",
        mods
    )
}

fn scripts_remedy(base: &BaseMap, options: &Options, library: &Library) -> Option<Message> {
    let lacks = |library: &Library, label: &str| {
        let all = (library.scripts.iter().chain(&library.gods)).chain(&library.rejected);
        !all.map(|it| plain_text(it.label())).any(|it| it == label)
    };
    let mut gone = Vec::from_iter(base.earlier_scripts.iter().filter(|it| lacks(library, it)));
    if options.no_bundled && !gone.is_empty() {
        // The host has asked to do without ours.
        let ours = Library::load(&[], true);
        gone.retain(|label| lacks(&ours, label));
    }
    let again = text!("give them again with {option:gan}, {option:gods} or {option:lists}");
    if !gone.is_empty() {
        let names = some_of(gone);
        return Some(message!(
            "scripts-missing",
            "the map was filled with scripts of your own that are missing now ({names}); {again}",
            names,
            again
        ));
    }
    let count = recorded(base.recipe.as_deref()?, OWN_FILES)?
        .split(',')
        .next()?;
    let (count, given) = (count.parse::<usize>().ok()?, library.own_files);
    let files = counted(count, "file");
    (given < count).then(|| {
        message!("scripts-missing", "the map was filled with {files} of your own scripts and lists, and now has {given}; {again}", files, given, again)
    })
}

/// Refuses to fill a map again if that would drop what came from the user's own files.
pub(crate) fn refuse(
    base: &BaseMap,
    options: &Options,
    library: &Library,
    tables: &Tables,
) -> Result<(), Error> {
    let mods = mods(base.recipe.as_deref().unwrap_or_default(), tables);
    let scripts = scripts_remedy(base, options, library);
    let remedies = scripts.into_iter().chain(mods.as_deref().map(mods_remedy));
    let Some(remedies) = Message::joined(remedies, ". Also, ").filter(|_| !options.fresh) else {
        return Ok(());
    };
    let cause = remedies.reworded(|remedies| {
        text!(
            "{remedies}, or add {option:fresh} to fill it without them and its recorded settings",
            remedies
        )
    });
    Err(Error::new(
        ErrorKind::Map,
        cause.in_file(&base.planes[0].source.name),
    ))
}
