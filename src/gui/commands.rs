//! The commands and the settings file that make the same files in a terminal.

use serde::Serialize;

use super::state::Backend;
use super::work::ChosenMap;
use crate::disk::window_files::SnapshotId;
use crate::edit::Change;
use crate::game::Game;
use crate::options::Given;
use crate::report::command_line::{CommandLine, ShellCommand};
use crate::session::{Folder, Output, Request, Settings, UNEDITED_FOLDER, flag_words};

#[derive(Default, Serialize)]
pub(super) struct ShownCommands {
    /// Each spelling holds all the commands, one a line.
    commands: Vec<ShellCommand>,
    settings_file: Option<ShownFile>,
    why_no_commands: Option<&'static str>,
}

#[derive(Serialize)]
struct ShownFile {
    text: String,
    /// The command that reads the file, in place of the first one.
    command: String,
}

impl ShownCommands {
    pub(super) fn new(backend: Backend, chosen: &ChosenMap, request: &Request, game: Game) -> Self {
        let on_disk = Settings {
            snapshot: None,
            ..request.settings.clone()
        };
        let is_on_disk = |id| {
            let now = backend.quiet().reader().snapshot(&on_disk, game);
            now.is_ok_and(|it| SnapshotId::of(&it) == id)
        };
        let none = |why| Self {
            why_no_commands: Some(why),
            ..Self::default()
        };
        if !request.later_scripts.is_empty() || !chosen.job.snapshot.is_none_or(is_on_disk) {
            return none(
                "No command makes this map again, as your files now would give another. Save it to keep it.",
            );
        }
        let shows_start = request.changes.iter().flatten().any(Change::shows_start);
        if shows_start && request.output.disclosure.starts().is_hidden() {
            return none(
                "The commands would give away a start that you have moved. Show the starts to see them.",
            );
        }
        let program = &backend.state.program;
        let commands = request
            .commands()
            .into_iter()
            .map(|it| CommandLine::new(program, &it));
        Self {
            commands: CommandLine::scripts(&Vec::from_iter(commands)),
            settings_file: settings_file(chosen, request, program),
            why_no_commands: None,
        }
    }
}

fn settings_file(chosen: &ChosenMap, request: &Request, program: &str) -> Option<ShownFile> {
    let mut more = vec![("seed", Given::Text(chosen.seed?.to_string()))];
    let mut output = Output {
        disclosure: request.output.disclosure,
        ..Output::default()
    };
    match request.changes {
        Some(_) => output.folder = Folder::Given(UNEDITED_FOLDER.into()),
        None => more.push((
            "name",
            Given::Text(request.name_for(request.seed).to_string()),
        )),
    }
    let words = [
        request.opening_words(),
        flag_words("config", "semirandom.toml"),
        output.words(),
    ];
    Some(ShownFile {
        text: chosen.job.settings.file(&more),
        command: CommandLine::new(program, &words.concat()).usual().into(),
    })
}
