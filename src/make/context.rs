//! What stays the same for every seed: the options, the library and the game's tables.

use std::sync::Arc;

use super::missing_files;
use crate::base::message::Message;
use crate::base::rng::{Seed, hash};
use crate::base::stop::Stop;
use crate::document::{Document, Making, Recipe};
use crate::fairness::Targets;
use crate::game::{Game, Tables};
use crate::gan::Script;
use crate::library::{Library, bundled_path};
use crate::map::Map;
use crate::options::{Independents, OptionError, Options, Thrones, Topics};
use crate::populate::{Demand, FillInputs, RollStock};

pub(crate) struct Context {
    pub options: Options,
    pub library: Library,
    pub tables: Tables,
    /// The library's province scripts that the options admit or demand.
    pub scripts: Vec<Arc<Script>>,
    /// The weighed rolls of those scripts, which the seeds of a batch share.
    pub(crate) stock: RollStock,
    /// The library's garrisons. `--only` and `--skip` are for places, and leave these alone.
    pub garrisons: Vec<Arc<Script>>,
    /// Only a command that makes maps reports the error.
    pub(crate) demands: Result<Vec<Demand>, Message>,
    /// The user's own shape or sketch, which the options name.
    pub shape_file: Option<Vec<u8>>,
    /// The mods that a map was made with, which the game still needs though they are not given again.
    pub(crate) earlier_mods: Option<String>,
}

impl Context {
    pub(crate) fn new(options: Options, mut library: Library, tables: Tables) -> Self {
        // A map's recorded --no-bundled is known only after the library is loaded.
        let is_wanted =
            |script: &Script| !options.no_bundled || bundled_path(&script.source).is_none();
        library.gods.retain(|god| is_wanted(god));
        let demands = Demand::all(&options, &library);
        let demanded = Vec::from_iter(demands.iter().flatten().map(|it| &it.script));
        let is_demanded = |script| demanded.iter().any(|it| Arc::ptr_eq(it, script));
        let admitted = library.scripts.iter().filter(|script| {
            script.is_admitted(&options) && is_wanted(script) || is_demanded(script)
        });
        Self {
            scripts: admitted.cloned().collect(),
            garrisons: Vec::from_iter(library.garrisons.iter().filter(|it| is_wanted(it)).cloned()),
            stock: RollStock::default(),
            demands,
            options,
            library,
            tables,
            shape_file: None,
            earlier_mods: None,
        }
    }

    /// Takes the thrones' levels and the mods that a map was made with, which its host must still set.
    pub(crate) fn with_record_of(mut self, document: &Document) -> Self {
        let recipe = document.recipe();
        self.earlier_mods = missing_files::mods(recipe.as_ref(), &self.tables);
        self.options.thrones = (self.options.thrones).or_else(|| recipe?.options().0.thrones);
        self
    }

    pub(crate) fn game(&self) -> Game {
        self.tables.game()
    }

    pub(super) fn demands(&self) -> Result<&[Demand], OptionError> {
        Ok(self.demands.as_ref().map_err(Message::clone)?)
    }

    pub(crate) fn fill_inputs<'a>(
        &'a self,
        targets: Targets,
        stop: &'a Stop,
    ) -> Result<FillInputs<'a>, OptionError> {
        Ok(FillInputs {
            demands: self.demands()?,
            scripts: &self.scripts,
            gods: &self.library.gods,
            ..self.garrison_inputs(targets, stop)
        })
    }

    pub(crate) fn wants_garrisons(&self) -> bool {
        self.options.independents == Some(Independents::Even)
    }

    pub(crate) fn garrison_inputs<'a>(
        &'a self,
        targets: Targets,
        stop: &'a Stop,
    ) -> FillInputs<'a> {
        FillInputs {
            demands: &[],
            scripts: &self.garrisons,
            // It is the places', but garrisons never draw from a stock.
            stock: &self.stock,
            gods: &[],
            resources: &self.library.resources,
            tables: &self.tables,
            options: &self.options,
            targets,
            stop,
        }
    }

    /// `options` are those that the maker settled on.
    pub(super) fn recipe(&self, making: Making, options: &Options) -> Recipe {
        let unused = match making {
            Making::Generated => Topics::STARTS,
            Making::Filled => Topics::WORLD,
        };
        Recipe {
            version: env!("CARGO_PKG_VERSION").into(),
            game: self.game(),
            seed: Seed(0),
            map: None,
            was_filled: false,
            library: self.library.hash,
            game_data: self.tables.fingerprint(),
            shape: self.shape_file.as_deref().map(hash),
            own_files: self.library.own_files,
            mods: self.mods().map_or(Vec::new(), |it| Recipe::mod_names(&it)),
            making,
            flags: options.flags(Topics::all() - Topics::GAME - unused),
        }
    }

    /// Gives the thrones that the host must set in the game: one for each marked place.
    pub(crate) fn thrones_to_set(&self, map: &Map) -> Option<Thrones> {
        let count = map.throne_marks().count();
        let sites = map.throne_sites().flat_map(|it| &it.sites);
        let mut levels = sites.filter_map(|it| it.in_tables(&self.tables)?.throne);
        let asked = self
            .options
            .thrones
            .and_then(|all| match all.count() == count {
                true => Some(all),
                false => levels.try_fold(all, Thrones::without),
            });
        let asked = asked.filter(|it| it.count() == count);
        (count > 0).then(|| asked.unwrap_or(Thrones::AnyLevel(count as u32)))
    }

    /// Names the mods that the game needs, in words that are safe to write in a map.
    pub(crate) fn mods(&self) -> Option<String> {
        let all = missing_files::mod_names(&self.tables).into_iter();
        (all.chain(self.earlier_mods.clone()))
            .reduce(|given, earlier| format!("{given} and {earlier}"))
    }
}
