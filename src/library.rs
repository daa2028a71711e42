//! Every script, god, list and treasure list of a run: ours, then the user's, read and resolved once.

mod library_size;
pub(crate) mod misnamed;
pub(crate) mod pack;

pub(crate) use library_size::LibrarySize;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use include_dir::{Dir, include_dir};
use rayon::prelude::*;

use crate::base::codes::DUPLICATE_SCRIPT;
use crate::base::diagnostic::Diagnostic;
use crate::base::message::{Message, message};
use crate::base::rng::{hash, mix};
use crate::base::source::{Source, plain_name};
use crate::game::Tables;
use crate::gan::{Resources, Role, Script};
use crate::lists::Lists;
use crate::options::{Preset, Word};
use crate::treasure::Treasury;

pub(crate) const MAX_FILE_BYTES: u64 = 4 << 20;
/// What the names of bundled files begin with, where a user's have a folder.
const BUNDLED: &str = "<bundled>/";

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/gan");
static LISTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/list_crate");
static SHAPES: Dir = include_dir!("$CARGO_MANIFEST_DIR/shapes");

/// The bundled shape files, sorted by name.
pub(crate) fn bundled_shapes() -> impl Iterator<Item = Arc<Source>> {
    sorted_files(&[(&SHAPES, "shapes")]).into_iter()
}

/// The presets' settings files.
pub(crate) fn bundled_presets() -> [Arc<Source>; 2] {
    let name = |preset: Preset| format!("{BUNDLED}presets/{}.toml", preset.word());
    Preset::ALL.map(|it| Source::decode(name(it), it.text().as_bytes()))
}

/// Every bundled script and list, sorted by name.
pub(crate) fn bundled_files() -> Vec<Arc<Source>> {
    sorted_files(&[(&SCRIPTS, "gan"), (&LISTS, "list_crate")])
}

fn sorted_files(folders: &[(&Dir, &str)]) -> Vec<Arc<Source>> {
    fn gather(folder: &Dir, top: &str, files: &mut Vec<Arc<Source>>) {
        for file in folder.files() {
            let path = file.path().to_string_lossy().replace('\\', "/");
            let name = format!("{BUNDLED}{top}/{path}");
            files.push(Source::decode(name, file.contents()));
        }
        folder.dirs().for_each(|inner| gather(inner, top, files));
    }
    let mut files = Vec::new();
    folders
        .iter()
        .for_each(|(folder, top)| gather(folder, top, &mut files));
    files.sort_by(|one, other| one.name.cmp(&other.name));
    files
}

/// A bundled file's path within the library, such as `gan/sea/Wreck_SEA_R_U_.gan`; `None` for a user's file.
pub(crate) fn bundled_path(source: &Source) -> Option<&str> {
    source.name.strip_prefix(BUNDLED)
}

#[derive(Default)]
pub(crate) struct Library {
    /// The province scripts and quests that can be rolled, by file name.
    pub scripts: Vec<Arc<Script>>,
    /// The gods that can be rolled, by file name.
    pub gods: Vec<Arc<Script>>,
    /// The ordinary garrisons that can be rolled, by file name.
    pub garrisons: Vec<Arc<Script>>,
    /// Scripts and gods with an error, which is among the diagnostics.
    pub rejected: Vec<Arc<Script>>,
    /// Scripts and gods whose `@MOD` is not given, each with that mod's name.
    pub waiting: Vec<(Arc<Script>, String)>,
    pub resources: Resources,
    /// All that reading and resolving found.
    pub diagnostics: Vec<Diagnostic>,
    /// A hash of the names and text of the files, whatever their folders, encoding and line ends.
    pub hash: u64,
    /// How many of the files are the user's.
    pub own_files: usize,
    /// The scripts that each [`folded`] name can mean.
    by_name: OnceLock<BTreeMap<String, Vec<Arc<Script>>>>,
}

impl Library {
    /// The kinds of library file, as messages list them.
    pub(crate) const KINDS: &str = ".gan, .god, .inc, _DATA1.txt or .treasures";

    /// Whether a file of this name belongs in a library.
    pub(crate) fn wants(file_name: &str) -> bool {
        Script::is_script_file(file_name)
            || Lists::is_list_file(file_name)
            || Treasury::is_treasure_file(file_name)
    }

    /// Whether a file of this name belongs in a library, or may be a misnamed one that does.
    pub(crate) fn may_want(file_name: &str) -> bool {
        Self::wants(file_name) || misnamed::is_possible(file_name)
    }

    /// Each of the user's `layers` replaces earlier files of the same name. Our lists and fragments are always there.
    pub(crate) fn load(layers: &[Vec<Arc<Source>>], bundled_scripts: bool) -> Self {
        let mut bundled = bundled_files();
        bundled.retain(|file| {
            bundled_scripts || !file.name.ends_with(".gan") && !file.name.ends_with(".god")
        });
        let own_files = BTreeSet::from_iter(layers.iter().flatten().map(|it| identity(it))).len();
        let layers = Vec::from_iter(std::iter::once(&bundled).chain(layers));
        let files = layers.iter().copied().flatten();
        let wanted = files.filter(|file| Self::wants(file.file_name()));
        let (library, hash) = rayon::join(|| Self::read(&layers), || hash_of(wanted));
        Self {
            hash,
            own_files,
            ..library
        }
    }

    fn read(layers: &[&Vec<Arc<Source>>]) -> Self {
        let mut library = Self::default();
        let mut scripts = BTreeMap::new();
        for layer in layers {
            for file in layer.iter() {
                let faults = if Script::is_script_file(file.file_name()) {
                    let replaced = scripts.insert(identity(file), file);
                    let of_this_layer =
                        replaced.filter(|old| layer.iter().any(|it| Arc::ptr_eq(it, old)));
                    Vec::from_iter(of_this_layer.and_then(|old| duplicate(old, file)))
                } else if Lists::is_list_file(file.file_name()) {
                    library.resources.lists.add_file(file)
                } else if Treasury::is_treasure_file(file.file_name()) {
                    library.resources.treasury.add_file(file)
                } else {
                    Vec::from_iter(misnamed::warning(file))
                };
                library.diagnostics.extend(faults);
            }
            library
                .diagnostics
                .extend(library.resources.lists.next_layer());
        }
        library.add_scripts(scripts.into_values());
        library
    }

    fn add_scripts<'a>(&mut self, files: impl Iterator<Item = &'a Arc<Source>>) {
        let mut whole = Vec::new();
        let files = Vec::from_iter(files).into_par_iter();
        for (script, faults) in files.map(Script::parse).collect::<Vec<_>>() {
            self.diagnostics.extend(faults);
            match script.role {
                Role::Fragment => self.resources.add_fragment(Arc::new(script)),
                _ => whole.push(Arc::new(script)),
            }
        }
        let faults: Vec<_> = whole
            .par_iter()
            .map(|it| self.resources.check(it))
            .collect();
        for (script, faults) in whole.into_iter().zip(faults) {
            match script.role {
                _ if script.broken || !faults.is_empty() => self.rejected.push(script),
                Role::God(_) => self.gods.push(script),
                _ if script.is_garrison() => self.garrisons.push(script),
                _ => self.scripts.push(script),
            }
            self.diagnostics.extend(faults);
        }
    }

    /// Every script, god and garrison that can be rolled.
    pub(crate) fn sound(&self) -> impl Iterator<Item = &Arc<Script>> {
        self.scripts.iter().chain(&self.gods).chain(&self.garrisons)
    }

    pub(crate) fn garrison_named(&self, label: &str) -> Option<&Arc<Script>> {
        self.garrisons.iter().find(|it| it.label() == label)
    }

    /// A script or god by its label or its file's name, in any case. Of those that share a label, the user's comes first.
    pub(crate) fn script_named(&self, name: &str) -> Option<&Arc<Script>> {
        let by_name = self.by_name.get_or_init(|| {
            let mut by_name = BTreeMap::<_, Vec<_>>::new();
            for script in self.all() {
                for own in [script.label(), &script.stem, script.source.file_name()] {
                    by_name.entry(folded(own)).or_default().push(script.clone());
                }
            }
            by_name
        });
        let called = by_name.get(&folded(name))?;
        let is_called = |script: &&Arc<Script>| called.iter().any(|it| Arc::ptr_eq(it, script));
        let sound = self.sound().filter(is_called);
        let best = sound.min_by_key(|it| bundled_path(&it.source).is_some());
        best.or_else(|| self.all().find(is_called))
    }

    /// The shortest name by which [`Self::script_named`] finds this very script.
    pub(crate) fn name_of<'a>(&self, script: &'a Arc<Script>) -> &'a str {
        match self.script_named(script.label()) {
            Some(found) if Arc::ptr_eq(found, script) => script.label(),
            _ => &script.stem,
        }
    }

    /// Every script, god and garrison, whether or not it can be rolled.
    pub(crate) fn all(&self) -> impl Iterator<Item = &Arc<Script>> {
        let waiting = self.waiting.iter().map(|(script, _)| script);
        self.sound().chain(&self.rejected).chain(waiting)
    }

    /// Those that cannot be rolled, each with the reason in words that follow its name.
    pub(crate) fn unusable(&self) -> impl Iterator<Item = (&Arc<Script>, Message)> {
        let broken = || message!("broken-script", "has errors, which {command:check} lists");
        let rejected = self.rejected.iter().map(move |it| (it, broken()));
        rejected.chain((self.waiting.iter()).map(|(script, name)| (script, needs_mod(name))))
    }

    pub(crate) fn set_aside_for_missing_mods(&mut self, tables: &Tables) {
        for sound in [&mut self.scripts, &mut self.gods, &mut self.garrisons] {
            sound.retain(|script| {
                let missing = script.missing_mod(tables);
                (self.waiting).extend(missing.map(|it| (script.clone(), it.name.clone())));
                missing.is_none()
            });
        }
    }

    /// Moves the scripts and gods that `is_faulty` to the rejected ones.
    pub(crate) fn reject(&mut self, is_faulty: impl Fn(&Script) -> bool) {
        for sound in [&mut self.scripts, &mut self.gods, &mut self.garrisons] {
            self.rejected
                .extend(sound.extract_if(.., |script| is_faulty(script)));
        }
    }
}

/// The words follow a script's name.
pub(crate) fn needs_mod(name: &str) -> Message {
    message!(
        "mod-not-given",
        "needs the mod \"{name}\"; give it with {option:mod}",
        name
    )
}

/// A script's name, whatever its letter case and with `_` for a space.
fn folded(name: &str) -> String {
    name.to_ascii_lowercase().replace(' ', "_")
}

fn duplicate(old: &Arc<Source>, new: &Source) -> Option<Diagnostic> {
    let cause = format!("{} has the same name, and is used instead", new.name);
    let fault = Diagnostic::warning(DUPLICATE_SCRIPT, old, cause);
    (old.name != new.name).then(|| fault.help("rename one of them"))
}

/// What makes two files the same file: their names, whatever the letter case, a last `_` or an added `.txt`.
pub(crate) fn identity(file: &Source) -> String {
    plain_name(&file.file_name().to_lowercase()).replace("_.", ".")
}

/// The order of the files counts only among those of one name, where the last replaces the others.
fn hash_of<'a>(files: impl Iterator<Item = &'a Arc<Source>>) -> u64 {
    let mut by_name = BTreeMap::new();
    for file in files {
        let name = hash(identity(file).as_bytes());
        // Even an empty file replaces one.
        let state = (by_name.entry(name).and_modify(|it| *it = mix(*it))).or_insert(name);
        for line in file.lines().filter(|line| !line.text.is_empty()) {
            *state = mix(*state ^ hash(line.text.as_bytes()));
        }
    }
    by_name.into_values().fold(0, u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use super::{Library, Source, bundled_files};

    #[test]
    fn a_users_file_replaces_ours_and_a_broken_one_is_set_aside() {
        let ours = bundled_files()
            .into_iter()
            .find(|file| file.name.ends_with(".gan"))
            .unwrap();
        let mine = Source::decode(
            format!("mine/{}.txt", ours.file_name().to_lowercase()),
            b"#lab",
        );
        let broken = Source::decode("mine/Bad_R.gan", b"@RANDOM landname NOWHERE");
        let (plain, library) = (
            Library::load(&[], true),
            Library::load(&[vec![mine, broken]], true),
        );
        assert_eq!(library.scripts.len(), plain.scripts.len());
        assert!(library.scripts.iter().all(|script| script.source != ours));
        assert_eq!(
            library
                .rejected
                .iter()
                .map(|script| script.label())
                .collect::<Vec<_>>(),
            ["Bad"]
        );
        assert_ne!(library.hash, plain.hash);
    }

    #[test]
    fn the_hash_ignores_folders_and_how_a_file_was_saved() {
        let hash = |name: &str, text: &str| {
            Library::load(&[vec![Source::decode(name, text.as_bytes())]], false).hash
        };
        assert_eq!(
            hash("a/Den_R.gan", "#lab\n#temple"),
            hash("b\\DEN_R.GAN.txt", "\u{FEFF}  #lab \r\n#temple\r\n\r\n")
        );
    }

    #[test]
    fn the_hash_tells_which_of_two_namesakes_is_used() {
        let hash = |texts: [&str; 2]| {
            let layers = texts.map(|it| vec![Source::decode("Den_R.gan", it.as_bytes())]);
            Library::load(&layers, false).hash
        };
        assert_ne!(hash(["#lab", "#temple"]), hash(["#temple", "#lab"]));
        assert_ne!(hash(["#lab", ""]), hash(["", "#lab"]));
    }
}
