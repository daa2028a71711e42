//! `try`, against a stand-in for the game.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

use super::packing::WORLD;
use crate::sandbox::{Run, Sandbox};

const PROGRAM: &str = match () {
    () if cfg!(windows) => "Dominions6.exe",
    () if cfg!(target_os = "macos") => "dom6_mac",
    () => "dom6_amd64",
};
const IN_STEAM: &str = "drive/steamapps/common/Dominions6";

/// Under Wine there is no compiler, so it is built beforehand.
static STAND_IN: LazyLock<PathBuf> = LazyLock::new(|| {
    std::env::var_os("STAND_IN_GAME").map_or_else(
        || {
            let source = Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("tests/program/delivery/stand_in_game.rs");
            let built = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
            let mut rustc = Command::new("rustc");
            rustc
                .args(["--edition=2024", "-Cstrip=symbols", "-o"])
                .arg(built.path().join(PROGRAM));
            assert!(rustc.arg(source).status().unwrap().success());
            // Tests in other processes may be running the last one.
            let program = built.path().with_file_name(PROGRAM);
            fs::rename(built.path().join(PROGRAM), &program).unwrap();
            program
        },
        PathBuf::from,
    )
});

/// A user with the game in a second library of Steam, and a map.
pub struct Host {
    pub sandbox: Sandbox,
    /// What the stand-in reports, apart from the user's folders.
    pub notes: Sandbox,
}

impl Host {
    pub fn new(flags: &str) -> Self {
        let sandbox = Sandbox::with(&[
            ("data/dom6key", "secret"),
            ("data/savedgames/Friday/ftherlnd", "mine"),
            (&format!("{IN_STEAM}/data/art"), ""),
            (&format!("{IN_STEAM}/log.txt"), "mine"),
        ]);
        // A fresh copy cannot be run while a process that another test forks still has it open.
        let program = sandbox.path(IN_STEAM).join(PROGRAM);
        if cfg!(windows) {
            fs::copy(&*STAND_IN, program).unwrap();
        } else {
            assert!(
                Command::new("cp")
                    .arg(&*STAND_IN)
                    .arg(program)
                    .status()
                    .unwrap()
                    .success()
            );
        }
        let drive = sandbox
            .path("drive")
            .display()
            .to_string()
            .replace('\\', r"\\");
        let libraries = format!(
            "\"libraryfolders\"\n{{\n\t\"1\"\n\t{{\n\t\t\"path\"\t\t\"{drive}\"\n\t}}\n}}\n"
        );
        sandbox.write("programs/Steam/steamapps/libraryfolders.vdf", libraries);
        sandbox.ok(&format!("{WORLD} --no-preview {flags}"));
        Self {
            sandbox,
            notes: Sandbox::new(),
        }
    }

    pub fn command(&self, act: &str, flags: &str) -> Command {
        self.with_game(act, &format!("try W/W.map {flags}"))
    }

    /// Any `call`, for which the stand-in will do `act`.
    pub fn with_game(&self, act: &str, call: &str) -> Command {
        let mut command = self.sandbox.command(call);
        command
            .env("STAND_IN_ACT", act)
            .env("STAND_IN_NOTES", self.notes.path(""))
            .env("DOM6_CONF", self.sandbox.path("data"))
            .env("ProgramFiles(x86)", self.sandbox.path("programs"));
        command
    }

    /// Whatever happens, the user's folders are as they were, and ours are gone.
    #[track_caller]
    fn run(&self, act: &str, flags: &str) -> (Value, String) {
        let before = self.sandbox.snapshot();
        let [plain, json] =
            [flags, &format!("{flags} --json")].map(|it| Run::of(&mut self.command(act, it)));
        let report: Value =
            serde_json::from_str(&json.stdout).unwrap_or_else(|_| panic!("{}", json.stderr));
        let is_loaded = report["loaded"] == true;
        assert_eq!(
            [plain.code, json.code],
            [i32::from(!is_loaded); 2],
            "{report}"
        );
        assert_eq!(plain.stdout.contains("The game loaded this map"), is_loaded);
        assert_eq!(report["error"].is_null(), is_loaded);
        assert!(self.sandbox.snapshot() == before);
        self.assert_cleaned_up();
        (report, plain.stderr + &plain.stdout)
    }

    pub fn assert_cleaned_up(&self) {
        if let Ok(saves) = fs::read_to_string(self.notes.path("saves")) {
            assert!(!Path::new(&saves).parent().unwrap().exists(), "{saves}");
        }
        for name in ["game", "helper"] {
            if let Ok(file) = fs::File::open(self.notes.path(name)) {
                file.lock().unwrap();
                assert_eq!(
                    file.metadata().unwrap().len(),
                    0,
                    "the {name} was left behind"
                );
            }
        }
    }

    pub fn arguments(&self) -> String {
        self.notes.text("arguments")
    }
}

#[test]
fn the_game_gets_the_maps_era_thrones_nations_and_mods() {
    let flags = "--caves --stories --era la --nations Ulm,Man --ai Man --thrones 1,2,0";
    let host = Host::new(flags);
    let (report, said) = host.run("load", "--report --era ea --mod W/W_stories.dm");
    assert_eq!(report["outcome"], "loaded", "{said}");
    let expected = "--textonly --nosteam --nosound --nocrashbox --newgame --era 3 --mapfile W.map \
        --enablemod W_stories/W_stories.dm --thrones 1 2 0 --requiredap 3 --easyai 100 --easyai 101 SemirandomTrial";
    assert_eq!(host.arguments(), expected);
    assert!(said.contains("result: loaded") && said.contains("seed 1") && said.contains(expected));
}

#[test]
fn every_open_start_gets_a_nation_that_can_live_there() {
    let host = Host::new("--players 3 --sea-starts 1");
    assert_eq!(host.run("load", "").0["outcome"], "loaded");
    let (arguments, listed) = (host.arguments(), host.sandbox.json("library list nations"));
    let plays = |it: &&Value| arguments.contains(&format!("--easyai {} ", it["number"]));
    let players = listed["nations"].as_array().unwrap().iter().filter(plays);
    let homes = Vec::from_iter(players.map(|it| it["home"].as_str().unwrap()));
    assert_eq!(homes, ["land", "land", "sea"]);
    assert!(
        arguments.contains("--era 2 --mapfile W.map --nomods"),
        "{arguments}"
    );
}

#[test]
fn a_mod_goes_along_with_its_sprites_and_none_may_be_missing() {
    let host = Host::new("");
    let eels =
        "#modname \"Eels\"\n#newmonster 7000\n#name \"Eel\"\n#spr1 \"./art/eel.tga\"\n#end\n";
    host.sandbox.write("downloads/Eels.dm", eels);
    host.sandbox
        .ok(&format!("{WORLD} --mod downloads/Eels.dm --force"));
    assert_eq!(host.run("load", "").0["error"]["code"], "mods-missing");
    let (_, said) = host.run("load", "--mod downloads/Eels.dm");
    assert!(
        said.contains("can't open ...") && said.contains("a picture that the map or a mod names"),
        "{said}"
    );
    host.sandbox.write("downloads/art/eel.tga", "an eel");
    assert_eq!(
        host.run("load", "--mod downloads/Eels.dm").0["outcome"],
        "loaded"
    );
    assert!(host.arguments().contains("--enablemod Eels/Eels.dm"));
    host.sandbox
        .write("other/Eels.dm", eels.replace("./art", "../downloads/art"));
    assert_eq!(
        host.run("load", "--mod other/Eels.dm").0["outcome"],
        "loaded"
    );
    let (both, _) = host.run("load", "--mod downloads/Eels.dm --mod other/Eels.dm");
    assert_eq!(both["error"]["code"], "mods-of-one-name");
}

#[test]
fn each_known_error_is_quoted_and_explained_however_the_game_ends() {
    let host = Host::new("");
    for (error, reading) in [
        (
            "Map specified by --mapfile was not found",
            "did not find the map",
        ),
        ("Cannot find file map file: W.map", "did not find the map"),
        ("Can't find mod: A.dm", "did not find a mod"),
        ("myloadmalloc: can't open W.tga", "a picture that the map"),
        (
            "bc: king has throne in capital (p43 c385 h160 vp2)",
            "forced onto a start",
        ),
        ("bad ai player", "#computerplayer"),
        ("king has bad mnr", "god's monster"),
        ("something new", "an error that we do not know"),
    ] {
        for act in [
            format!("banner|say {error}|exit 1"),
            format!("load|banner|say {error}|exit 0"),
        ] {
            let (report, said) = host.run(&act, "");
            assert!(
                report["outcome"] == "refused" && said.contains(error) && said.contains(reading),
                "{said}"
            );
            assert_eq!(report["output"][0], "Något gick fel!");
        }
    }
    assert_eq!(
        host.run("load|say bad ai player", "").0["outcome"],
        "refused"
    );
}

#[test]
fn silence_a_crash_and_a_hang_are_no_success_and_leave_no_process() {
    for (act, flags, outcome) in [
        ("exit 0", "", "no-game"),
        ("load|exit 3", "", "crashed"),
        ("hang game", "--time-limit 1", "timed-out"),
        ("load|start-helper|hang game", "--time-limit 2", "timed-out"),
        ("load|start-helper", "", "loaded"),
        ("load|flood", "", "crashed"),
    ] {
        let (report, said) = Host::new("").run(act, flags);
        assert_eq!(report["outcome"], outcome, "{act}: {said}");
    }
}

#[test]
fn the_game_is_not_started_on_a_map_that_it_would_spoil_in_silence() {
    let host = Host::new("--caves");
    let map = host.sandbox.text("W/W.map");
    host.sandbox
        .write("W/W.map", map.clone() + "#neighbour 3 3\n");
    let (report, _) = host.run("load", "");
    assert_eq!(report["error"]["code"], "bad-link");
    assert_eq!(report["error"]["line"], map.lines().count() + 1);
    host.sandbox.write("W/W.map", map);
    fs::remove_file(host.sandbox.path("W/W_plane2.map")).unwrap();
    assert_eq!(host.run("load", "").0["error"]["code"], "plane-missing");
    assert_eq!(host.notes.files(), [""; 0]);
    assert_eq!(
        Host::new("--game 5").run("load", "").0["error"]["code"],
        "no-trial"
    );
}

#[test]
fn the_game_is_found_where_it_is_said_to_be_or_the_command_is_printed() {
    let host = Host::new("");
    fs::remove_file(
        host.sandbox
            .path("programs/Steam/steamapps/libraryfolders.vdf"),
    )
    .unwrap();
    for path in [IN_STEAM.into(), format!("{IN_STEAM}/{PROGRAM}")] {
        assert_eq!(
            host.run("load", &format!("--game-path {path}")).0["outcome"],
            "loaded"
        );
    }
    let (report, said) = host.run("load", "--game-path data");
    assert_eq!(report["outcome"], "not-run");
    assert!(
        said.contains("is not there") && said.contains(&format!("{PROGRAM} {}", host.arguments())),
        "{said}"
    );
    host.sandbox.write("data/maps/W/W.map", "an earlier map");
    let (_, said) = host.run("load", &format!("--game-path {IN_STEAM}"));
    assert!(said.contains("another map of the same name"), "{said}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupted_trial_ends_the_game_and_leaves_nothing() {
    for signal in ["INT", "TERM", "QUIT"] {
        let host = Host::new("");
        let own = host.command("start-helper|hang game", "--json");
        // `env` undoes any order to ignore Ctrl+C.
        let mut command = host.sandbox.command_for("env", "--default-signal=INT");
        command.arg(own.get_program()).args(own.get_args());
        command.envs(
            own.get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        let quiet = command
            .stdout(std::process::Stdio::piped())
            .stderr(std::process::Stdio::null());
        let trial = quiet.spawn().unwrap();
        crate::browser::chromium::eventually(|| host.notes.path("game.ready").metadata().ok())
            .unwrap();
        let kill = format!("kill -{signal} {}", trial.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        let ended = trial.wait_with_output().unwrap();
        let report: Value = serde_json::from_slice(&ended.stdout).unwrap();
        assert!(ended.status.code().is_none() && report["error"]["code"] == "stopped");
        host.assert_cleaned_up();
    }
}
