//! Keeps what the description tells of quests, rumours and thrones true.

use super::Editor;
use crate::base::message::Message;
use crate::base::tokens::plain_text;
use crate::document::places::Place;
use crate::gan::ValueName;
use crate::make::description::throne_sentence;
use crate::map::Map;
use crate::mapfile::provenance::{self, QUEST, RUMOUR, SET_THRONES};

impl Editor {
    /// Drops the sentences that are `stale`, and adds the `fresh` ones.
    pub(super) fn edit_description(
        &mut self,
        is_stale: impl Fn(&str) -> bool,
        fresh: &[String],
    ) -> Result<(), Message> {
        let edit = provenance::with_sentences_changed(&self.planes()[0], is_stale, fresh);
        self.rewrite_plane(0, Vec::from_iter(edit))
    }

    /// The words by which the description may tell of a place. A sentence tells of it if it holds all the words of one set.
    pub(super) fn mentions(&self, place: &Place) -> Vec<Vec<String>> {
        let commands = place.seat().commands(self.planes());
        let names = commands.filter(|it| it.is("comname"));
        let quests =
            names.filter_map(|it| Some(format!("{QUEST}{} guards ", it.args().next()?.text)));
        let rumour = |written: &String| {
            let (mut pieces, mut from) = (vec![RUMOUR.to_owned()], 0);
            for (value, _) in ValueName::all_in(written) {
                pieces.push(plain_text(&written[from..value.start]));
                from = value.end;
            }
            pieces.push(plain_text(&written[from..]));
            pieces
        };
        let script = self.script_of(place);
        let rumour = script.and_then(|it| it.header.description.as_ref().map(rumour));
        quests.map(|it| vec![it]).chain(rumour).collect()
    }

    pub(super) fn recount_thrones(&mut self, before: &Map) -> Result<(), Message> {
        if before.throne_marks().count() == self.map().throne_marks().count() {
            return Ok(());
        }
        let fresh = self.context.thrones_to_set(self.map()).map(throne_sentence);
        self.edit_description(|it| it.starts_with(SET_THRONES), fresh.as_slice())
    }
}
