//! Thrones that the host asks for on a map that exists, in place of its own marks. The thrones that the map places as sites stay.

use std::collections::BTreeSet;

use crate::base::message::{Message, message};
use crate::base::rng::Seed;
use crate::base::stop::Stop;
use crate::base::words::counted;
use crate::fairness::Targets;
use crate::game::Terrain;
use crate::map::{Guardians, Map};
use crate::mapfile::ProvinceNumber;
use crate::options::Options;
use crate::populate::throne_places;

#[derive(Clone, Default)]
pub(super) struct NewThrones {
    /// The provinces that lost or gained the mark.
    pub changed_terrain: BTreeSet<ProvinceNumber>,
    pub notes: Vec<Message>,
    /// The number of thrones, sites included, or `None` where the map's own marks stay.
    count: Option<usize>,
}

impl NewThrones {
    /// Takes the map's own marks off, so that new starts need not keep clear of them.
    pub(super) fn make_room(map: &mut Map, options: &Options) -> Self {
        let own = BTreeSet::from_iter(map.throne_marks().map(|it| it.number));
        let sites = map.throne_sites().count();
        // A generated or edited map records the thrones that it has.
        let are_there = |count| {
            count == own.len() + sites
                && !options.is_chosen("thrones")
                && (map.is_edited || map.generated && !options.new_starts)
        };
        let asked = options.thrones.map(|it| it.count());
        let Some(count) = asked.filter(|&it| !are_there(it)) else {
            return Self::default();
        };
        if !map.game.has_thrones() || options.no_starts && map.starts.is_empty() {
            let cause = if map.game.has_thrones() {
                "they can be fair only to starts".into()
            } else {
                format!("{} has none", map.game)
            };
            let note = (count > 0).then(|| {
                message!(
                    "thrones-not-marked",
                    "no thrones are marked, as {cause}",
                    cause
                )
            });
            return Self {
                notes: Vec::from_iter(note),
                ..Self::default()
            };
        }
        own.iter()
            .for_each(|&it| map.mark(it, Terrain::THRONE, false));
        let note = (!own.is_empty()).then(|| {
            message!(
                "thrones-replaced",
                "the map's own marks for {thrones} are replaced",
                thrones = counted(own.len(), "throne")
            )
        });
        let of_sites = (sites > 0).then(|| {
            let (thrones, rest) = (counted(sites, "throne"), count.saturating_sub(sites));
            message!("throne-sites-stay", "the map places {thrones} itself, so {option:thrones} {count} marks {places}; {change:remove-throne} takes one of the map's away", thrones, count, places = counted(rest, "more place"))
        });
        Self {
            notes: note.into_iter().chain(of_sites).collect(),
            changed_terrain: own,
            count: Some(count),
        }
    }

    /// `map` has its starts by now.
    pub(super) fn place(
        &mut self,
        map: &mut Map,
        guardians: &Guardians,
        targets: Targets,
        seed: Seed,
        stop: &Stop,
    ) {
        let Some(count) = self.count else { return };
        let sites = map.throne_sites().count();
        let places = throne_places(
            map,
            guardians,
            count.saturating_sub(sites),
            targets,
            seed,
            stop,
        );
        if sites + places.len() < count {
            self.notes.push(message!("too-few-thrones", "only {placed} of {count} thrones found a place away from the starts; ask for fewer", count, placed = sites + places.len()));
        }
        for place in places {
            map.mark(place, Terrain::NO_THRONE, false);
            map.mark(place, Terrain::THRONE, true);
            self.changed_terrain.insert(place);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::NewThrones;
    use crate::base::rng::Seed;
    use crate::game::{Game, Terrain};
    use crate::map::Map;
    use crate::mapfile::{MapFile, ProvinceNumber};
    use crate::options::Options;

    #[test]
    fn replaced_marks_are_told_of_when_new_thrones_lack_room() {
        let mut text = String::from("#dom2title Row\n#imagefile row.tga\n#mapsize 900 300\n");
        text.extend((1..=9).map(|it| format!("#terrain {it} 0\n")));
        text.extend((1..9).map(|it| format!("#neighbour {it} {}\n", it + 1)));
        text += "#start 1\n#start 9\n";
        let mut map =
            Map::read(&[MapFile::read("row.map", text.into_bytes())], Game::Dom6).unwrap();
        map.mark(ProvinceNumber(5), Terrain::THRONE, true);
        let mut options = Options::default();
        options.set("thrones", "20").unwrap();
        let mut thrones = NewThrones::make_room(&mut map, &options);
        let targets = crate::fairness::Targets::ANY_MAP;
        thrones.place(
            &mut map,
            &Default::default(),
            targets,
            Seed(1),
            &Default::default(),
        );
        let notes = thrones.notes;
        assert_eq!(notes.len(), 2, "{notes:?}");
        assert_eq!(
            notes[0].with_flags(),
            "the map's own marks for 1 throne are replaced"
        );
        assert!(
            notes[1]
                .with_flags()
                .contains("of 20 thrones found a place")
        );
    }
}
