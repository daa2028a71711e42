//! The files of a finished map that the browser saves: zips, previews and the mod of stories.

use serde::Deserialize;

use super::finish::SaveRequest;
use super::state::Backend;
use crate::base::error::{Error, ErrorKind};
use crate::base::message::message;
use crate::document::OutputFile;
use crate::session::{Audience, Collector, PreviewFile, PreviewFormat};

#[derive(Deserialize)]
pub(super) struct DownloadRequest {
    #[serde(flatten)]
    map: SaveRequest,
    wanted: Download,
}

/// A browser takes one file for each click.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Download {
    /// `index` says which of the audience's zips.
    Zip {
        audience: Audience,
        index: usize,
    },
    Picture,
    Page,
    Gazetteer,
    Stories,
}

pub(super) fn file(backend: Backend, asked: DownloadRequest) -> Result<OutputFile, Error> {
    // The page has had the warnings of the map's making, but may still stop it.
    let listener = &Collector::new(backend.listener.stop());
    let making = Backend {
        listener,
        ..backend
    };
    let mut request = asked.map.finished(making)?.request;
    if let Download::Zip { audience, .. } = asked.wanted {
        request.output.zips = vec![audience];
    }
    let reply = making.answer(&request)?;
    let (name, disclosure) = (&reply.name, asked.map.work.disclosure);
    let drawn = |name: String, format| {
        let mut preview = reply.preview(reply.document.backdrops(disclosure.starts()), disclosure);
        let (file, mut bytes) = (
            PreviewFile {
                path: name.as_str().into(),
                format,
            },
            Vec::new(),
        );
        let drawn = reply.draw(&file, &mut preview, disclosure);
        drawn
            .encode_into(&mut bytes)
            .expect("memory can be written to");
        Some(OutputFile { name, bytes })
    };
    let file = match asked.wanted {
        Download::Zip { index, .. } => {
            let zips = reply.zips(name, &request.output.zips, None, backend.reader())?;
            zips.into_iter().nth(index).map(|it| it.file)
        }
        Download::Picture => drawn(name.preview_file(), PreviewFormat::Png),
        Download::Page => drawn(format!("{name}_preview.html"), PreviewFormat::Page),
        Download::Gazetteer => drawn(name.gazetteer_file(), PreviewFormat::Gazetteer),
        Download::Stories => reply.document.stories.as_ref().map(|it| OutputFile {
            name: name.stories_file(),
            bytes: it.mod_text(name).into_bytes(),
        }),
    };
    file.ok_or(Error::new(
        ErrorKind::Options,
        message!("no-stories", "this map has no mod; take only the map"),
    ))
}
