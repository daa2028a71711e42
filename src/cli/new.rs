//! `semirandom new`

use std::path::{Path, PathBuf};

use super::args::{Common, guard};
use super::option_flags::{ERA, OptionFlags};
use super::{console, wrong_call};
use crate::base::error::{Error, ErrorKind};
use crate::disk::write::{self, Existing, for_notepad};
use crate::gan::Starter;
use crate::report::command_line::CommandLine;
use crate::session::path_word;
use crate::session::paths::{folder_of, name_of};

#[derive(clap::Args)]
pub(super) struct Args {
    /// What to call it, such as Troll_Den
    name: PathBuf,
    /// Where it may go, such as MNT,CLD [default: any land; R and U]
    #[arg(long, value_name = "A,B,...", value_delimiter = ',')]
    flags: Vec<String>,
    /// Write a god script for computer players; its flags are EA, MA, LA, SEA, HOT and CLD
    #[arg(long)]
    god: bool,
    /// The god's nation, by name or number [default: any]
    #[arg(long, requires = "god", conflicts_with = "flags")]
    nation: Option<String>,
    #[command(flatten)]
    _flags: OptionFlags<ERA>,
    /// The folder to write it in [default: the current one]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Replace a file of the same name
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, program: &str) -> anyhow::Result<()> {
    let own_folder = args.name.parent().filter(|it| !it.as_os_str().is_empty());
    if own_folder.is_some() && args.output.is_some() {
        return Err(wrong_call(
            "the name has a folder in it, and so has -o; give only one",
        ));
    }
    let starter = starter(args)?;
    let folder = args
        .output
        .as_deref()
        .or(own_folder)
        .unwrap_or(Path::new(""));
    let path = folder.join(&starter.file_name);
    let text = for_notepad(&starter.text);
    write::file(
        &guard(&args.common.settings()),
        &path,
        text.as_bytes(),
        Existing::Refuse.unless_forced(args.force),
    )?;
    if console::is_json() {
        return console::print_json(&serde_json::json!({ "file": path.display().to_string() }));
    }
    let [file, folder] = [&path, folder_of(&path)].map(path_word);
    let on_a_map = match args.god {
        true => vec!["generate", "--ai", "NATION", "--gods", &folder],
        false => vec!["generate", "--gan", &folder],
    };
    let line = |words: Vec<&str>| {
        let words = Vec::from_iter(words.into_iter().map(String::from));
        format!("  {}\n", CommandLine::new(program, &words).usual())
    };
    let next = [vec!["check", &file], vec!["roll", &file], on_a_map]
        .map(line)
        .concat();
    console::print(&format!(
        "Wrote {}. Edit it in any text editor, and then:\n{next}",
        path.display()
    ))
}

fn starter(args: &Args) -> anyhow::Result<Starter> {
    let name = name_of(&args.name);
    let starter = match &args.nation {
        Some(nation) => {
            let tables = args.common.tables()?;
            let nation = tables.find_nation(nation, args.common.options().era);
            let nation = nation.map_err(|cause| Error::new(ErrorKind::Options, cause))?;
            Starter::god(&name, &[], Some((nation, tables.game())))
        }
        None if args.god => {
            let mut flags = args.flags.clone();
            flags.extend(args.common.options().era.map(|era| era.initials().into()));
            Starter::god(&name, &flags, None)
        }
        None => Starter::province(&name, &args.flags),
    };
    Ok(starter.map_err(|cause| Error::new(ErrorKind::Options, cause))?)
}
