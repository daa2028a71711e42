//! Ctrl+C in the terminal. How soon it ends a search is measured in the benchmark.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::sandbox::Sandbox;

/// A shell leaves its loop only if the program dies of this signal.
const SIGINT: i32 = 2;

/// `env` undoes any order to ignore Ctrl+C, which a shell gives to the jobs that it runs in the background.
fn start(sandbox: &Sandbox, call: &str) -> Child {
    let words = ["--default-signal=INT", env!("CARGO_BIN_EXE_semirandom")].into_iter();
    let mut command = sandbox.command_for("env", &Vec::from_iter(words.chain(call.split(' '))));
    command
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn interrupt(program: Child) {
    let signal = format!("kill -INT {}", program.id());
    assert!(
        Command::new("sh")
            .args(["-c", &signal])
            .status()
            .unwrap()
            .success()
    );
    let ended = program.wait_with_output().unwrap();
    let said = String::from_utf8_lossy(&ended.stderr);
    assert!(
        ended.status.signal() == Some(SIGINT) && !said.contains("error"),
        "{:?} {said}",
        ended.status
    );
}

fn wait_until(is_ready: impl Fn() -> bool) {
    while !is_ready() {
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Lists without failing where a file goes while it is looked at.
fn has_file(sandbox: &Sandbox, part: &str) -> bool {
    let entries = walkdir::WalkDir::new(sandbox.path(""))
        .into_iter()
        .flatten();
    entries
        .into_iter()
        .any(|it| it.file_name().to_string_lossy().contains(part))
}

#[test]
fn a_search_ends_and_leaves_nothing() {
    let sandbox = Sandbox::new();
    let program = start(
        &sandbox,
        "generate --players 32 --shape pangaea --seeds 1..500 --best 1 -o out",
    );
    // The handler is set before any further thread is started.
    let threads = format!("/proc/{}/task", program.id());
    wait_until(|| std::fs::read_dir(&threads).unwrap().count() > 2);
    interrupt(program);
    assert!(sandbox.files().is_empty() && !sandbox.path("out").exists());
}

#[test]
fn a_map_that_is_being_written_is_whole_or_not_there() {
    let sandbox = Sandbox::new();
    let program = start(
        &sandbox,
        "generate --players 4 --game 5 --seeds 1..500 -o out",
    );
    wait_until(|| sandbox.path("out/world_1/world_1.map").exists());
    wait_until(|| has_file(&sandbox, ".semirandom-partial-"));
    interrupt(program);
    let files = sandbox.files();
    assert!(files.iter().all(|it| !it.contains("/.")), "{files:?}");
    for map in sandbox
        .path("out")
        .read_dir()
        .unwrap()
        .map(|it| it.unwrap().path())
    {
        assert!(
            map.ends_with("thumbnails") || map.read_dir().unwrap().count() == 5,
            "{files:?}"
        );
    }
}
