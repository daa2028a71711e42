//! What the page builds its forms from: the table of options, and the settings for files.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::IgnoredAny;

use super::settings::{FILE_SETTINGS, FileSetting};
use super::state::Backend;
use super::wanted::Wanted;
use super::wording::{self, in_words, label, with_labels};
use crate::base::error::Error;
use crate::base::source::Source;
use crate::base::words::capitalised;
use crate::disk::home;
use crate::game::Game;
use crate::library::bundled_shapes;
use crate::make::USUAL_SHAPE;
use crate::options::group_heading;
use crate::options::{Form, Given, OptionRow, Options, Topics, Word};

#[derive(Serialize)]
pub(super) struct Description {
    fields: Vec<FormField>,
    shapes: Vec<FieldChoice>,
    usual_shape: &'static str,
    usual_game: String,
    /// The map that the program was started with.
    map: Option<String>,
    /// Where to save, until the user chooses.
    folder: String,
}

#[derive(Serialize)]
struct FormField {
    name: String,
    label: String,
    help: String,
    /// What holds if it is left empty.
    usual: Option<String>,
    /// What holds in its place under each preset that sets it.
    in_presets: BTreeMap<String, Given>,
    group: &'static str,
    #[serde(flatten)]
    control: Control,
    for_worlds: bool,
    for_filling: bool,
}

#[derive(Serialize)]
#[serde(tag = "control", rename_all = "lowercase")]
enum Control {
    Switch,
    Number { least: u32, most: u32 },
    Choice { choices: Vec<FieldChoice> },
    Text,
    Path { wanted: Wanted, many: bool },
}

#[derive(Serialize)]
struct FieldChoice {
    word: String,
    label: String,
    meaning: String,
}

pub(super) fn describe(backend: Backend, _: IgnoredAny) -> Result<Description, Error> {
    let options = Options::default().rows().into_iter().map(option);
    let documents = dirs::document_dir().or_else(dirs::home_dir);
    let folder = home::whole(&documents.unwrap_or_default().join("semirandom"))?;
    let shown = |path: &PathBuf| path.display().to_string();
    Ok(Description {
        fields: options.chain(FILE_SETTINGS.map(file)).collect(),
        shapes: shapes(),
        usual_shape: USUAL_SHAPE,
        usual_game: Game::default().word(),
        map: backend.state.given_map.as_ref().map(shown),
        folder: shown(&folder),
    })
}

fn option((row, default): (OptionRow, Option<Given>)) -> FormField {
    let help = with_labels(&row.help());
    let (help, stated) = help
        .split_once(" [default: ")
        .map_or((&*help, None), |(help, rest)| {
            (help, rest.strip_suffix(']'))
        });
    let is_for = |topics| {
        row.topic
            .intersects(topics | Topics::GAME | Topics::LIBRARY)
    };
    FormField {
        label: label(&row.name),
        help: wording::plainer_help(&row.name).unwrap_or(help).into(),
        usual: (default.map(|it| it.words().concat())).or(stated.map(Into::into)),
        in_presets: BTreeMap::from_iter(row.in_presets().map(|(it, given)| (it.word(), given))),
        group: group_heading(&row.name).unwrap_or_default(),
        control: control(&row),
        for_worlds: is_for(Topics::GENERATING),
        for_filling: is_for(Topics::APPLYING),
        name: row.name,
    }
}

fn control(row: &OptionRow) -> Control {
    // Such words as `ma` and `x` say nothing to a player.
    let is_terse = matches!(row.form, Form::One { choices, .. } if choices.iter().any(|(word, _)| word.len() < 3));
    let choice = |&(word, meaning): &(&str, &str)| FieldChoice {
        word: word.into(),
        label: if is_terse {
            meaning.into()
        } else {
            capitalised(word)
        },
        meaning: meaning.into(),
    };
    match (row.form, row.range()) {
        (Form::Switch, _) => Control::Switch,
        (_, Some(range)) => Control::Number {
            least: *range.start(),
            most: *range.end(),
        },
        (
            Form::One {
                choices: all @ [_, ..],
                ..
            },
            _,
        ) => Control::Choice {
            choices: all.iter().map(choice).collect(),
        },
        _ if row.placeholder.ends_with(".png") => Control::Path {
            wanted: Wanted::Sketch,
            many: false,
        },
        _ => Control::Text,
    }
}

fn file(FileSetting { name, wanted, help }: FileSetting) -> FormField {
    let many = !matches!(wanted, Wanted::Folder | Wanted::Inspector);
    FormField {
        name: name.into(),
        label: label(name),
        help: help.into(),
        usual: None,
        in_presets: BTreeMap::new(),
        group: "Files",
        control: Control::Path { wanted, many },
        for_worlds: true,
        for_filling: true,
    }
}

/// A shape's file opens with a comment that describes it.
fn shapes() -> Vec<FieldChoice> {
    let choice = |source: Arc<Source>| {
        let word = source.file_name().trim_end_matches(".toml").to_owned();
        let comment = source
            .text
            .lines()
            .next()
            .and_then(|it| it.strip_prefix("# "));
        FieldChoice {
            label: in_words(&word),
            meaning: comment.unwrap_or_default().into(),
            word,
        }
    };
    bundled_shapes().map(choice).collect()
}
