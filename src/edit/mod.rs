//! Changes one thing on a map that exists. Each change is made to the map's text, and to its saved world if it has one.

mod borders;
mod change;
mod choices;
mod description;
mod garrisons;
mod ground;
mod land;
mod mirror;
mod names;
mod places;
mod placing;
mod populations;
mod rebalance;
mod report;
mod scenario;
mod starts;
mod text;
mod thrones;

use std::sync::Arc;

pub(crate) use change::{Change, ChangeKind};
pub(crate) use choices::Choices;
pub(crate) use report::ChangeReport;

use self::change::{Action, TypedProvince};
use self::garrisons::LiftedGarrison;
use self::report::Note;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::{Message, Text, message};
use crate::base::stop::Stop;
use crate::base::words::counted;
use crate::document::Document;
use crate::fairness::Fairness;
use crate::game::{Era, Terrain};
use crate::library::Library;
use crate::make::{Context, era_to_show, missing_files, recorded};
use crate::map::Map;
use crate::mapfile::{MapFile, ProvinceNumber};

const SAME_PICTURE: &str = "The picture stays as it is, as the map has no saved world";

#[derive(Clone)]
pub(crate) struct Editor {
    context: Arc<Context>,
    document: Document,
    /// What the host should know of the map as it was opened.
    warnings: Vec<Message>,
    /// What the change that is being made has brought with it.
    notes: Vec<Note>,
    /// The ordinary garrisons, while a change is being made.
    lifted: Vec<LiftedGarrison>,
    /// Ends the searches of the change that is being made.
    stop: Stop,
}

impl Editor {
    pub(crate) fn open(mut document: Document, context: Context) -> Result<Self, Error> {
        let (mut options, tables) = (context.options, context.tables);
        document.read_again(tables.game())?;
        if document.world.is_some() {
            // A world is shown as we paint it, before an edit as after.
            for pictures in &mut document.pictures {
                (pictures.decoded, pictures.landscape) = (None, None);
            }
        }
        let (map, recipe) = (&document.map, document.recipe());
        let mut warnings = Vec::from_iter(map.warnings.iter().map(Message::from));
        // Scripts are rolled as the others on the map were.
        recorded::take_over(&mut options, recipe.as_ref(), map, &tables);
        let mods = missing_files::mods(recipe.as_ref(), &tables);
        warnings.extend(mods.as_deref().map(missing_files::mods_remedy));
        if !map.eras(&tables).is_empty() {
            let (era, _) = era_to_show(map, &options, &tables)?;
            let shown = era.filter(|_| options.era.is_none()).map(Era::initials);
            warnings.extend(shown.map(|shown| message!("several-eras", "the map has starts for several eras; these are the ones for {shown}, and {option:era} chooses others", shown)));
            document.choose_era(era, &tables);
        } else {
            document.choose_era(None, &tables);
        }
        let mut editor = Self {
            context: Arc::new(Context {
                earlier_mods: mods,
                ..Context::new(options, context.library, tables)
            }),
            document,
            warnings,
            notes: Vec::new(),
            lifted: Vec::new(),
            stop: Stop::default(),
        };
        editor.mark_places();
        Ok(editor)
    }

    /// Goes on with other scripts to choose from. Those on the map stay as they are.
    pub(crate) fn with_library(&self, library: Library) -> Self {
        let Context {
            options,
            tables,
            earlier_mods,
            ..
        } = &*self.context;
        let context = Context {
            earlier_mods: earlier_mods.clone(),
            ..Context::new(options.clone(), library, tables.clone())
        };
        Self {
            context: context.into(),
            ..self.clone()
        }
    }

    /// A change that is refused leaves all as it was.
    pub(crate) fn change(&mut self, change: &Change, stop: &Stop) -> Result<ChangeReport, Error> {
        let mut changed = self.clone();
        changed.stop = stop.clone();
        let what = changed.lift_garrisons().and_then(|()| {
            let what = changed.make(&change.action)?;
            changed.settle(self.map())?;
            Ok(what)
        });
        stop.check()?;
        let what = what.map_err(|cause| Error::new(ErrorKind::Edit, cause))?;
        *self = changed;
        let notes = std::mem::take(&mut self.notes);
        Ok(ChangeReport { what, notes })
    }

    /// Gives a sentence that says what was done.
    fn make(&mut self, action: &Action) -> Result<String, Message> {
        match action {
            Action::Terrain(it, ground) => self.change_ground(self.find(*it)?, *ground),
            Action::Border([one, other], crossing) => {
                self.change_border([self.find(*one)?, self.find(*other)?], *crossing)
            }
            Action::MoveStart(who, to) => self.move_start(who, self.find(*to)?),
            Action::Swap(players) => self.swap(players),
            Action::AddThrone(it) => self.add_throne(self.find(*it)?),
            Action::RemoveThrone(it) => self.remove_throne(self.find(*it)?),
            Action::Rename(it, name) => self.rename(self.find(*it)?, name),
            Action::RenameCapital(who, name) => self.rename_capital(who, name),
            Action::Describe(text) => self.redescribe(text),
            Action::Victory(points) => self.set_victory(*points),
            Action::Stories(are_told) => self.tell_stories(*are_told),
            Action::Title(title) => self.retitle(title),
            Action::Place(it, script) => self.place(self.find(*it)?, script),
            Action::Clear(it) => self.clear(self.find(*it)?),
            Action::Reroll(it) => self.reroll(self.find(*it)?),
            Action::Rebalance => self.rebalance(),
        }
    }

    /// Does what any change may bring with it.
    fn settle(&mut self, before: &Map) -> Result<(), Message> {
        let parts = |map: &Map| map.connected(map.playable()).len();
        if parts(self.map()) > parts(before) {
            return Err(message!(
                "cuts-map-apart",
                "no army could then reach a part of the map; open another way to it first"
            ));
        }
        self.mark_as_edited()?;
        self.settle_scenario(before)?;
        self.drop_misfits(before)?;
        self.recount_populations()?;
        self.recount_thrones(before)?;
        self.break_mirror(before)?;
        self.return_garrisons(before)
    }

    fn find(&self, TypedProvince(number): TypedProvince) -> Result<ProvinceNumber, Message> {
        let map = self.map();
        match map.get(number) {
            None => Err(message!(
                "no-such-province",
                "there is no province {number}, as the map has {all}; choose another province",
                number,
                all = counted(map.provinces.len(), "province")
            )),
            Some(it) if it.is(Terrain::CAVE_WALL) => Err(message!(
                "cave-wall",
                "province {number} is a cave wall; choose another province",
                number
            )),
            Some(it) => Ok(it.number),
        }
    }

    /// Tells the host of something that the change has brought with it.
    fn note(&mut self, text: impl Into<Text>) {
        self.notes.push(Note::Plain(text.into()));
    }

    /// Adds a note that tells what guarded a province.
    fn spoiler(&mut self, text: String) {
        self.notes.push(Note::Spoiler(text.into()));
    }

    fn map(&self) -> &Map {
        &self.document.map
    }

    fn title_of(&self, number: ProvinceNumber) -> String {
        self.map()[number].title()
    }

    fn planes(&self) -> &[MapFile] {
        &self.document.planes
    }

    fn has_world(&self) -> bool {
        self.document.world.is_some()
    }

    pub(crate) fn fairness(&self) -> Fairness {
        self.document.fairness(&self.context.tables)
    }

    pub(crate) fn document(&self) -> &Document {
        &self.document
    }

    pub(crate) fn context(&self) -> &Arc<Context> {
        &self.context
    }

    pub(crate) fn warnings(&self) -> &[Message] {
        &self.warnings
    }
}
