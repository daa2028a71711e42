//! Changes one thing on a map that exists. Each change is made to the map's text, and to its saved world if it has one.

mod borders;
mod change;
mod choices;
mod ground;
mod land;
mod mirror;
mod names;
mod news;
mod output;
mod people;
mod places;
mod placing;
mod rebalance;
mod report;
mod sections;
mod starts;
mod text;
mod thrones;

use std::sync::Arc;

pub(crate) use change::{Change, ChangeKind};
pub(crate) use choices::Choices;
pub(crate) use report::ChangeReport;

use self::change::{Request, TypedProvince};
use self::report::Note;
use crate::base::error::{Error, ErrorKind};
use crate::base::geometry::Pixel;
use crate::base::message::{Message, message};
use crate::base::stop::Stop;
use crate::base::words::counted;
use crate::document::Document;
use crate::game::Terrain;
use crate::make::{BaseMap, Context, chosen_era, lacking, recorded};
use crate::map::Map;
use crate::mapfile::picture::Decoded;
use crate::mapfile::{MapFile, ProvinceNumber, provenance};
use crate::players::RequestedPlayers;
use crate::world::World;

const SAME_PICTURE: &str = "The picture stays as it is, as the map has no saved world";

#[derive(Clone)]
pub(crate) struct Editor {
    context: Arc<Context>,
    /// With its block, unlike the map that `apply` fills.
    base: BaseMap,
    world: Option<World>,
    /// What [`Self::painting`] gave for each plane when the map was opened.
    painted: Vec<u64>,
    /// Where each start is now, in the order that they had when the map was opened.
    numbered: Vec<ProvinceNumber>,
    /// What the change that is being made has brought with it.
    notes: Vec<Note>,
    /// Ends the searches of the change that is being made.
    stop: Stop,
    /// Each plane's picture, for previews of a map without a saved world.
    pub pictures: Arc<Vec<Option<Decoded>>>,
}

impl Editor {
    pub(crate) fn open(
        document: Document,
        centres: &[Option<Vec<Pixel>>],
        context: Context,
    ) -> Result<Self, Error> {
        let (mut options, tables) = (context.options, context.tables);
        let mut map = document.map().map_err(Error::of_map)?;
        let Document { planes, world, .. } = document;
        map.place_by(centres);
        let mut warnings = Vec::from_iter(map.warnings.iter().map(Message::from));
        // Scripts are rolled as the others on the map were.
        let recipe = provenance::recipe_of(&planes[0].source.text).map(String::from);
        let recorded = recipe.as_deref().unwrap_or_default();
        recorded::take_over(&mut options, recorded, &map, &tables);
        let mods = lacking::mods(recorded, &tables);
        warnings.extend(mods.as_deref().map(lacking::mods_remedy));
        let era = match (map.eras(&tables).first(), options.era) {
            (None, _) => None,
            (Some(&first), None) => {
                let shown = first.initials();
                warnings.push(message!("several-eras", "the map has starts for several eras; these are the ones for {shown}, and {option:era} chooses others", shown));
                Some(first)
            }
            (Some(_), Some(_)) => {
                let requested = RequestedPlayers::new(&options, &tables)?;
                chosen_era(&map, &requested, &tables)?.0
            }
        };
        let map = map.in_era(era, &tables);
        let mut editor = Self {
            context: Arc::new(Context {
                earlier_mods: mods,
                ..Context::new(options, context.library, tables)
            }),
            numbered: map.starts.iter().map(|it| it.province).collect(),
            base: BaseMap {
                identity: String::new(),
                planes,
                map,
                recipe,
                earlier_scripts: Default::default(),
                warnings,
            },
            world,
            painted: Vec::new(),
            notes: Vec::new(),
            stop: Stop::default(),
            pictures: Arc::default(),
        };
        editor.painted = Vec::from_iter((0..editor.planes().len()).map(|it| editor.painting(it)));
        editor.mark_places();
        Ok(editor)
    }

    /// A change that is refused leaves all as it was.
    pub(crate) fn change(&mut self, change: &Change, stop: &Stop) -> Result<ChangeReport, Error> {
        let mut changed = self.clone();
        changed.stop = stop.clone();
        let what = changed.make(&change.request).and_then(|what| {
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
    fn make(&mut self, request: &Request) -> Result<String, Message> {
        match request {
            Request::Terrain(it, ground) => self.change_ground(self.find(*it)?, *ground),
            Request::Border([one, other], crossing) => {
                self.change_border([self.find(*one)?, self.find(*other)?], *crossing)
            }
            Request::MoveStart(who, to) => self.move_start(who, self.find(*to)?),
            Request::Swap(players) => self.swap(players),
            Request::AddThrone(it) => self.add_throne(self.find(*it)?),
            Request::RemoveThrone(it) => self.remove_throne(self.find(*it)?),
            Request::Rename(it, name) => self.rename(self.find(*it)?, name),
            Request::Title(title) => self.retitle(title),
            Request::Place(it, script) => self.place(self.find(*it)?, script),
            Request::Clear(it) => self.clear(self.find(*it)?),
            Request::Reroll(it) => self.reroll(self.find(*it)?),
            Request::Rebalance => self.rebalance(),
        }
    }

    /// What any change may bring with it.
    fn settle(&mut self, before: &Map) -> Result<(), Message> {
        let parts = |map: &Map| map.connected(map.playable()).len();
        if parts(self.map()) > parts(before) {
            return Err(message!(
                "cuts-map-apart",
                "no army could then reach a part of the map; open another way to it first"
            ));
        }
        self.mark_as_edited()?;
        self.drop_misfits(before)?;
        self.recount_people()?;
        self.recount_thrones(before)?;
        self.break_mirror(before)
    }

    fn find(&self, TypedProvince(number): TypedProvince) -> Result<ProvinceNumber, Message> {
        let (map, other) = (self.map(), "choose another province");
        match map.get(number) {
            None => {
                let all = counted(map.provinces.len(), "province");
                Err(message!(
                    "no-such-province",
                    "there is no province {number}, as the map has {all}; {other}",
                    number,
                    all,
                    other
                ))
            }
            Some(it) if it.is(Terrain::CAVE_WALL) => Err(message!(
                "cave-wall",
                "province {number} is a cave wall; {other}",
                number,
                other
            )),
            Some(it) => Ok(it.number),
        }
    }

    fn map(&self) -> &Map {
        &self.base.map
    }

    fn called(&self, number: ProvinceNumber) -> String {
        self.map()[number].title()
    }

    pub(crate) fn planes(&self) -> &[MapFile] {
        &self.base.planes
    }

    pub(crate) fn has_world(&self) -> bool {
        self.world.is_some()
    }
}
