//! The map that is being changed: made once into a temporary folder, and opened there as `edit` opens any map.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail};
use serde::Deserialize;

use super::job::{self, AnyMaker, Job};
use super::recent::Recent;
use crate::base::rng::Seed;
use crate::cli::args::seed_or_fresh;
use crate::cli::call::{flag_words, path_word};
use crate::cli::write::Scratch;
use crate::cli::{Command, console, edit, read};
use crate::document::MapName;
use crate::edit::{Change, ChangeKind, ChangeReport, Editor};
use crate::preview::Backdrop;
use crate::report::summary::Summary;

/// Where a map comes from.
#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct Origin {
    pub job: Job,
    /// `None` takes the job's map as it is.
    pub seed: Option<Seed>,
}

/// One flag of `edit`, as it would be typed.
#[derive(Clone, PartialEq, Deserialize)]
pub(super) struct TypedEdit {
    flag: String,
    value: String,
}

/// A map with the user's edits.
#[derive(Deserialize)]
pub(super) struct Work {
    pub origin: Origin,
    pub edits: Vec<TypedEdit>,
}

pub(super) struct Opened {
    /// Tells its paintings from those of any other map.
    pub id: Seed,
    /// The unedited map.
    pub path: PathBuf,
    /// Of the command that made it, if one did.
    pub summary: Option<Summary>,
    folder: Scratch,
    unedited: Arc<Stage>,
    stages: Recent<Vec<TypedEdit>, Stage, 24>,
    /// By plane and painting.
    backdrops: Recent<(usize, u64), Backdrop, 6>,
}

/// The map after some edits.
#[derive(Clone)]
pub(super) struct Stage {
    pub editor: Editor,
    /// One for each edit.
    pub history: Vec<Arc<ChangeReport>>,
}

impl TypedEdit {
    pub(super) fn change(&self) -> anyhow::Result<Change> {
        let kind = ChangeKind::from_flag(&self.flag);
        let kind = kind.with_context(|| format!("there is no edit `{}`", self.flag))?;
        Ok(Change::read(kind, &self.value)?)
    }

    pub(super) fn title(&self) -> Option<&str> {
        (self.flag == ChangeKind::Title.flag()).then_some(&self.value)
    }
}

impl Origin {
    /// The command that writes the unedited map into `folder`.
    pub(super) fn unedited_words(&self, folder: &Path) -> Option<Vec<String>> {
        let mut more = flag_words("seed", self.seed?.to_string());
        more.extend(self.job.map.is_none().then(|| "--no-preview".into()));
        more.extend(flag_words("output", folder.display().to_string()));
        Some(self.job.words(more))
    }

    /// `edit` as far as its changes.
    pub(super) fn edit_words(&self, map: &Path) -> Vec<String> {
        let opening = vec!["edit".into(), path_word(map.display().to_string())];
        let settings = &self.job.settings;
        // A map of the user's may have starts for several eras.
        let era = settings.only(|name| name == "era" && self.job.map.is_some());
        [opening, settings.of_supplies().words(), era.words()].concat()
    }
}

/// Runs a whole `generate`, `apply` or `edit` command for one map, but prints nothing.
pub(super) fn deliver(words: &[String]) -> anyhow::Result<Summary> {
    if let (Some(Command::Edit(args)), call) = job::parse(words)? {
        return edit::deliver(&args, &call);
    }
    AnyMaker::new(words)?.with_delivery(words, |it| it.deliver_one())
}

impl Opened {
    pub(super) fn new(origin: &Origin) -> anyhow::Result<Self> {
        let folder = Scratch::new()?;
        let words = origin.unedited_words(folder.path());
        let summary = words.map(|it| deliver(&it)).transpose()?;
        summary
            .iter()
            .flat_map(|it| &it.warnings)
            .for_each(console::warn_of);
        let path = (summary.as_ref().map(|it| PathBuf::from(&it.map)))
            .or(origin.job.map.clone())
            .context("no map is chosen; make a world, or choose a map of your own")?;
        let Some(Command::Edit(args)) = job::parse(&origin.edit_words(&path))?.0 else {
            bail!("only edit opens a map");
        };
        let mut editor = edit::open(&args)?;
        if !editor.has_world() {
            // The view can do without a picture that cannot be read.
            let pictures =
                read::pictures(editor.planes()).map_err(|it| console::warn(format_args!("{it:#}")));
            editor.pictures = Arc::new(pictures.unwrap_or_default());
        }
        Ok(Self {
            id: seed_or_fresh(None),
            path,
            summary,
            folder,
            unedited: Arc::new(Stage {
                editor,
                history: Vec::new(),
            }),
            stages: Recent::new(),
            backdrops: Recent::new(),
        })
    }

    /// What it is saved as unless the user says otherwise.
    pub(super) fn usual_name(&self) -> String {
        let name = match &self.summary {
            Some(summary) => summary.name.clone(),
            None => read::map_name(&self.path).of_copy().to_string(),
        };
        MapName::new(&name).map_or_else(|bad| bad.proposal, |_| name)
    }

    /// Where the unedited map would be, had it been written into `folder`.
    pub(super) fn path_in(&self, folder: &Path) -> PathBuf {
        let within = self.path.strip_prefix(self.folder.path());
        within.map_or(self.path.clone(), |it| folder.join(it))
    }

    /// Goes on from the longest run of these edits that is at hand.
    pub(super) fn after(&self, edits: &[TypedEdit]) -> anyhow::Result<Arc<Stage>> {
        let at_hand = |count| Some((count, self.stages.get(&edits[..count].to_vec())?));
        let longest = (1..=edits.len()).rev().find_map(at_hand);
        let (done, mut stage) = longest.unwrap_or((0, self.unedited.clone()));
        for (index, edit) in edits.iter().enumerate().skip(done) {
            stage = self.stages.get_or_make(edits[..=index].to_vec(), || {
                let mut next = Stage::clone(&stage);
                let done = next.editor.change(&edit.change()?, &Default::default())?;
                next.history.push(Arc::new(done));
                Ok(next)
            })?;
        }
        Ok(stage)
    }

    pub(super) fn backdrop(&self, editor: &Editor, plane: usize) -> anyhow::Result<Arc<Backdrop>> {
        let key = (plane, editor.painting(plane));
        self.backdrops
            .get_or_make(key, || Ok(editor.backdrop(plane)))
    }
}
