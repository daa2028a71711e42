//! What the page builds its forms from: the table of options, and the settings for files.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::IgnoredAny;

use super::settings::{EXTRA_SETTINGS, ExtraKind, ExtraSetting};
use super::state::Backend;
use super::wanted::Wanted;
use super::wording::{self, in_words, label, with_labels};
use crate::base::error::Error;
use crate::base::source::Source;
use crate::base::words::capitalised;
use crate::disk::home;
use crate::game::{Game, Home};
use crate::library::bundled_shapes;
use crate::make::USUAL_SHAPE;
use crate::mapfile::picture::Rgb;
use crate::options::{Form, Given, OptionRow, Options, Topics, Word, group_heading};
use crate::players::level_names;
use crate::world::SKETCH_COLOURS;

#[derive(Serialize)]
pub(super) struct Description {
    fields: Vec<FormField>,
    shapes: Vec<FieldChoice>,
    kinds: [GameKind; 3],
    homes: [&'static str; 5],
    levels: [&'static str; 5],
    /// The name and the colour of each brush of the sketch pad.
    brushes: [(&'static str, Rgb); 4],
    usual_shape: &'static str,
    usual_game: String,
    /// The map that the program was started with.
    map: Option<String>,
    /// Where to save, until the user chooses.
    folder: String,
    script_folder: String,
}

/// A preset, or none, as a host thinks of it.
#[derive(Serialize)]
struct GameKind {
    preset: Option<&'static str>,
    label: &'static str,
    meaning: &'static str,
    /// The settings that matter most for it. A form shows those that it has.
    fields: &'static [&'static str],
}

const GAME_KINDS: [GameKind; 3] = [
    GameKind {
        preset: None,
        label: "Friendly",
        meaning: "Fair, with places to find",
        fields: &[
            "provinces-per-player",
            "percent",
            "strength",
            "caves",
            "new-starts",
            "stories",
        ],
    },
    GameKind {
        preset: Some("tournament"),
        label: "Tournament",
        meaning: "As fair as can be, and slower to make",
        fields: &[
            "provinces-per-player",
            "percent",
            "throne-layout",
            "mirror",
            "caves",
            "new-starts",
        ],
    },
    GameKind {
        preset: Some("adventure"),
        label: "Adventure",
        meaning: "Against the computer, full of stories",
        fields: &["ai-level", "strength", "percent", "stories", "caves"],
    },
];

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
    Number { least: u64, most: u64 },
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
        fields: options.chain(EXTRA_SETTINGS.map(extra)).collect(),
        shapes: shapes(),
        kinds: GAME_KINDS,
        homes: Home::ALL.map(Home::word),
        levels: level_names(),
        brushes: SKETCH_COLOURS,
        usual_shape: USUAL_SHAPE,
        usual_game: Game::default().word(),
        map: backend.state.given_map.as_ref().map(shown),
        script_folder: shown(&folder.join("scripts")),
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
    let stated = wording::plainer_usual(&row.name).or(stated);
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
    // Such words as `ma`, `x` and `tga` say nothing to a player.
    let is_terse = matches!(row.form, Form::One { choices, .. } if choices.iter().any(|(word, _)| word.len() < 3))
        || row.name == "image";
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
            least: (*range.start()).into(),
            most: (*range.end()).into(),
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

fn extra(setting: ExtraSetting) -> FormField {
    let many = setting.takes_many();
    let ExtraSetting { name, kind, help } = setting;
    let (control, group, usual) = match kind {
        ExtraKind::Path(wanted) => (Control::Path { wanted, many }, "Files", None),
        ExtraKind::Switch => (Control::Switch, "Files", None),
        ExtraKind::OfBatch(range, usual) => {
            let (least, most) = range.into_inner();
            (
                Control::Number { least, most },
                "Candidates",
                Some(usual.into()),
            )
        }
    };
    FormField {
        name: name.into(),
        label: label(name),
        help: help.into(),
        usual,
        in_presets: BTreeMap::new(),
        group,
        control,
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
