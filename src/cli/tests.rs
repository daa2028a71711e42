//! A request that is printed as commands, and parsed back.

use std::ffi::OsString;

use super::{Command, parse};
use crate::edit::Change;
use crate::session::{Origin, Request};

fn request(words: &[String]) -> Request {
    let args = std::iter::once("semirandom").chain(words.iter().map(String::as_str));
    match parse(&Vec::from_iter(args.map(OsString::from))).unwrap() {
        Some(Command::Generate(args)) => args.request(Origin::Generate),
        Some(Command::Apply(args)) => args.make.request(Origin::Fill(args.map)),
        Some(Command::Edit(args)) => args.request().unwrap(),
        _ => panic!("{words:?} makes no map"),
    }
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(|it| it.replace('^', " ")).collect()
}

#[test]
fn a_printed_request_is_parsed_back_with_nothing_lost() {
    for line in [
        "generate --seed 1",
        "generate --game 5 --nations Ulm,T'ien^Ch'i:cave --era ma --ai= --teams 1v1 --shape my^shapes/a.toml --thrones 2,1,0 --caves \
--percent 20 --only ^x|y --title=-100%^war --gan a,b --gan c --gods d --lists e --mod f.dm --game-data g --strict \
--output=-out --preview p.html --gazetteer g.html --no-preview --verbose --hide-starts --name Friday --seed 7",
        "generate --no-game-data --for server,players --zip --seed 1",
        "generate --preset tournament --populations=false --ai-bonus --seed 1",
        "apply ./-Isle.map --new-starts --fresh --nations-file list.txt --install --spoilers --seed 3",
        "edit Isle.map --era ea --no-bundled --terrain 17=forest --rebalance --title=--x --terrain 2=swamp --name Copy",
    ] {
        assert_eq!(request(&words(line)).commands(), [words(line)]);
    }
}

#[test]
fn a_map_that_is_made_and_edited_takes_two_commands() {
    let mut edited = request(&words(
        "generate --players 4 --gan mine --install --name Duel --seed 5",
    ));
    edited.changes = Some(vec![Change::named("swap", "1,2").unwrap()]);
    let [first, second] = &edited.commands()[..] else {
        panic!("there are not two")
    };
    assert_eq!(
        *first,
        words("generate --players 4 --gan mine --output unedited --no-preview --seed 5")
    );
    assert!(second[1].ends_with("world_5.map"));
    assert_eq!(
        second[2..],
        words("--gan mine --swap 1,2 --install --name Duel")
    );
    assert_eq!(request(second).commands(), std::slice::from_ref(second));
}
