//! Makes every zip of a map.

mod players;
mod server;
mod workshop;

use std::path::Path;

use super::audience::Audience;
use super::read::Reader;
use super::reply::Reply;
use crate::base::archive::zipped;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::document::{MapName, OutputFile};
use crate::report::Disclosure;
use crate::report::written::WrittenRole;

pub(crate) struct Zip {
    pub file: OutputFile,
    pub role: WrittenRole,
}

impl Reply {
    /// Gives each audience's zip of the map, and after it any of the mod. `folder` is where the map's own files lie.
    pub(crate) fn zips(
        &self,
        name: &MapName,
        audiences: &[Audience],
        folder: Option<&Path>,
        reader: Reader,
    ) -> Result<Vec<Zip>, Error> {
        self.insist_on_whole(reader)?;
        let (game, sent) = (self.document.game(), name.to_send());
        if !audiences.iter().all(|it| it.suits(game)) {
            let cause = message!(
                "no-workshop",
                "{game} has no Workshop for maps; pack the map for a server or for players",
                game
            );
            return Err(Error::new(ErrorKind::Options, cause));
        }
        if sent != *name {
            reader.listener.warn(message!(
                "renamed-for-zip",
                "in the zip the map is called {sent}, as servers cannot load one called {name}; {option:name} gives it another name",
                sent,
                name
            ));
        }
        (self.document.missing_scenery_warnings()).for_each(|it| reader.listener.warn(it));
        let files = self.files_to_send(&sent, reader)?;
        let is_drawn = audiences.iter().any(|it| it.has_picture());
        let planes = is_drawn.then(|| self.document.backdrops_for_players());
        let preview = self.preview(planes.unwrap_or_default(), Disclosure::NoStarts);

        let mut zips = Vec::new();
        for &audience in audiences {
            let mut names = audience
                .zip_names(name, files.stories.is_some())
                .into_iter();
            let mut add = |role, entries: Vec<(String, &[u8])>| {
                let bytes = zipped(&entries).map_err(|it| Error::new(ErrorKind::File, it))?;
                let file = OutputFile {
                    name: names.next().unwrap_or_default(),
                    bytes,
                };
                zips.push(Zip { file, role });
                Ok::<_, Error>(())
            };
            match audience {
                Audience::Server => {
                    add(WrittenRole::MapZip, server::entries(&files)?)?;
                    if let Some(stories) = &files.stories {
                        add(WrittenRole::ModZip, vec![stories.within("")])?;
                    }
                }
                Audience::Players => {
                    let extras = players::extras(self, &files, &preview);
                    let extras = extras.iter().map(|it| it.within(""));
                    add(
                        WrittenRole::MapZip,
                        extras.chain(files.as_installed()).collect(),
                    )?;
                }
                Audience::Workshop => {
                    let item = |stem: String, own: Option<&Path>| {
                        workshop::Item::new(stem, own, &preview, reader)
                    };
                    add(
                        WrittenRole::MapZip,
                        item(sent.to_string(), folder)?.entries(files.main_first()),
                    )?;
                    if let Some(stories) = &files.stories {
                        let stored = self.stored_mod(reader);
                        let item = item(
                            sent.stories_stem(),
                            stored.as_deref().and_then(Path::parent),
                        )?;
                        add(WrittenRole::ModZip, item.entries(vec![stories]))?;
                        workshop::doubt_about_mods(game)
                            .into_iter()
                            .for_each(|it| reader.listener.warn(it));
                    }
                }
            }
        }
        Ok(zips)
    }
}
