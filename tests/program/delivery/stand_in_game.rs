//! Stands in for Dominions 6 without a window, as its manual and the tools of others describe it.
//!
//! `STAND_IN_ACT` lists what it does, with `|` between. It reports to the folder `STAND_IN_NOTES`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, exit};
use std::time::Duration;
use std::{env, fs};

/// The banner in Windows-1252.
const BANNER: &[u8] = b"N\xE5got gick fel!\n";

fn main() {
    let args = Vec::from_iter(env::args().skip(1));
    if !args.is_empty() {
        fs::write(note("arguments"), args.join(" ")).unwrap();
        fs::write(
            note("saves"),
            folder("SAVE", "savedgames").to_str().unwrap(),
        )
        .unwrap();
    }
    let acts = env::var("STAND_IN_ACT").unwrap();
    for act in acts.split('|') {
        match act.split_once(' ').unwrap_or((act, "")) {
            ("load", _) => load(&args),
            ("banner", _) => std::io::stderr().write_all(BANNER).unwrap(),
            ("say", words) => println!("{words}"),
            ("flood", _) => println!("{}", "-".repeat(17 << 20)),
            ("exit", code) => exit(code.parse().unwrap()),
            ("hang", name) => hang(name),
            ("start-helper", _) => start_helper(),
            _ => panic!("{act}"),
        }
    }
}

fn note(name: &str) -> PathBuf {
    Path::new(&env::var_os("STAND_IN_NOTES").unwrap()).join(name)
}

fn folder(variable: &str, usual: &str) -> PathBuf {
    let data = || Path::new(&env::var_os("DOM6_CONF").unwrap()).join(usual);
    let own = env::var_os(format!("DOM6_{variable}")).filter(|it| !it.is_empty());
    own.map_or_else(data, PathBuf::from)
}

fn fail(reason: String) -> ! {
    std::io::stdout().write_all(BANNER).unwrap();
    println!("{reason}");
    exit(1)
}

fn load(args: &[String]) {
    let values = |flag: &'static str| {
        args.windows(2)
            .filter(move |it| it[0] == flag)
            .map(|it| &it[1])
    };
    let has = |flag: &str| args.iter().any(|it| it == flag);
    assert!(
        ["--textonly", "--nosteam", "--nocrashbox", "--newgame"]
            .into_iter()
            .all(has)
    );
    assert!(!has("-d") && folder("NONE", "dom6key").is_file() && Path::new("data").is_dir());
    for name in values("--enablemod") {
        let path = folder("MODS", "mods").join(name);
        let text =
            fs::read_to_string(&path).unwrap_or_else(|_| fail(format!("Can't find mod: {name}")));
        let sprites = arguments(&text, "#spr1").map(|it| it.trim_matches('"'));
        sprites.for_each(|it| open(&path.with_file_name(it)));
    }
    let stem = values("--mapfile").next().unwrap().trim_end_matches(".map");
    let own = folder("LOCALMAPS", "maps").join(stem);
    let main = fs::read_to_string(own.join(format!("{stem}.map")));
    let main = main.unwrap_or_else(|_| fail("Map specified by --mapfile was not found".into()));
    let caves = fs::read_to_string(own.join(format!("{stem}_plane2.map")));
    let text = main + &caves.unwrap_or_default();
    arguments(&text, "#imagefile").for_each(|it| open(&own.join(it)));
    for line in arguments(&text, "#god").chain(arguments(&text, "#specstart")) {
        if values("--easyai").all(|it| line.split(' ').next() != Some(it)) {
            fail("bad ai player".into());
        }
    }
    let game = folder("SAVE", "savedgames").join(args.last().unwrap());
    fs::create_dir_all(&game).unwrap();
    fs::write(game.join("ftherlnd"), "a game").unwrap();
}

fn arguments<'a>(text: &'a str, command: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines()
        .filter_map(move |it| it.strip_prefix(command)?.strip_prefix(' '))
}

fn open(picture: &Path) {
    if !picture.is_file() {
        fail(format!("myloadmalloc: can't open {}", picture.display()));
    }
}

/// The lock lasts as long as the process, and the file says so if that was left to run out.
fn hang(name: &str) {
    let mut file = fs::File::create(note(name)).unwrap();
    file.lock().unwrap();
    fs::write(note(&format!("{name}.ready")), "").unwrap();
    std::thread::sleep(Duration::from_secs(60));
    file.write_all(b"left behind").unwrap();
}

#[expect(clippy::zombie_processes, reason = "it is for `try` to end")]
fn start_helper() {
    let mut helper = Command::new(env::current_exe().unwrap());
    helper.env("STAND_IN_ACT", "hang helper").spawn().unwrap();
    while !note("helper.ready").exists() {
        std::thread::sleep(Duration::from_millis(1));
    }
}
