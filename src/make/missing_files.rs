//! The user's own scripts and mods that a map was made with, and that are not given again.

use super::BaseMap;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, message, text};
use crate::base::tokens::plain_text;
use crate::base::words::{counted, some_of};
use crate::document::Recipe;
use crate::game::Tables;
use crate::library::Library;
use crate::options::Options;

/// Names the mods of `tables`, in words that are safe to write in a map.
pub(super) fn mod_names(tables: &Tables) -> Option<String> {
    let names = tables.mod_names();
    (!names.is_empty()).then(|| plain_text(&names.join(" and ")))
}

/// Names the mods of a recipe that `tables` lack.
pub(crate) fn mods(recipe: Option<&Recipe>, tables: &Tables) -> Option<String> {
    let given = Recipe::mod_names(&mod_names(tables).unwrap_or_default());
    let mut missing = recipe?.mods.clone();
    missing.retain(|name| !given.contains(name));
    (!missing.is_empty()).then(|| missing.join(" and "))
}

pub(crate) fn mods_remedy(mods: &str) -> Message {
    message!(
        "mods-missing",
        "the map was made with {mods}; give each mod again with {option:mod}",
        mods
    )
}

fn scripts_remedy(base: &BaseMap, options: &Options, library: &Library) -> Option<Message> {
    let lacks =
        |library: &Library, label: &str| !library.all().any(|it| plain_text(it.label()) == label);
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
    let (count, given) = (base.recipe.as_ref()?.own_files, library.own_files);
    let files = counted(count, "file");
    (given < count).then(|| {
        message!("scripts-missing", "the map was filled with {files} of your own scripts and lists, and now has {given}; {again}", files, given, again)
    })
}

/// Refuses to fill a map again if that would drop what came from the user's own files.
pub(super) fn refuse(
    base: &BaseMap,
    options: &Options,
    library: &Library,
    tables: &Tables,
) -> Result<(), Error> {
    let mods = mods(base.recipe.as_ref(), tables);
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
    let name = &base.document.planes[0].source.name;
    Err(Error::new(ErrorKind::Map, cause.in_file(name)))
}
