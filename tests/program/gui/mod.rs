//! The window: its server over plain TCP, and its page in a real browser.

mod client;
mod offers;
mod own_files;
mod page;
mod players;
mod refusals;
mod saving;
mod signups;
mod stopping;

use std::collections::BTreeMap;
use std::process::Command;

use serde_json::{Value, json};

use self::client::{Response, Server};
use crate::sandbox::Sandbox;

/// Where Dominions 6 is told to keep its files, since Windows does not go by `HOME`.
const GAME: &str = "game";
const TEMPORARY: &str = "temporary";

/// Keeps all that `program` writes in the sandbox, even what it leaves when it is killed.
fn confined<'a>(program: &'a mut Command, sandbox: &Sandbox) -> &'a mut Command {
    for folder in [GAME, TEMPORARY, "home"] {
        std::fs::create_dir_all(sandbox.path(folder)).unwrap();
    }
    program
        .env("DOM6_CONF", sandbox.path(GAME))
        .envs(["TMPDIR", "TMP"].map(|it| (it, sandbox.path(TEMPORARY))))
}

/// `call` begins with `gui`.
pub fn serve(sandbox: &Sandbox, call: &str) -> Server {
    Server::start(confined(&mut sandbox.command(call), sandbox))
}

impl Server {
    fn send(&self, lines: &[&str], body: &[u8]) -> Response {
        Response::read(self.begin(lines, body))
    }

    /// The job that a form stands for, tied to the files as they are now.
    #[track_caller]
    fn job(&self, form: &Value) -> Value {
        let mut begun = self.answer("begin", form);
        assert_eq!(begun["review"]["faults"], json!([]), "{form}");
        begun["batch"]["job"].take()
    }

    #[track_caller]
    fn fault(&self, name: &str, question: &Value) -> Value {
        let mut reply = self.reply(name, question);
        assert!(reply["answer"].is_null(), "{question}\n{reply}");
        reply["fault"].take()
    }
}

/// A map as the page asks about it.
fn work(job: &Value, seed: u64, edits: Value, disclosure: &str) -> Value {
    json!({"origin": {"job": job, "seed": seed}, "edits": edits, "disclosure": disclosure})
}

/// By each file's path within `folder`.
fn contents(sandbox: &Sandbox, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let within = |path: String| {
        let name = path.strip_prefix(folder)?.strip_prefix('/')?;
        Some((name.into(), sandbox.bytes(&path)))
    };
    sandbox.files().into_iter().filter_map(within).collect()
}

/// Runs shown commands that install a map, in a real shell and for a game of their own. They must give it all that ours has.
#[track_caller]
fn assert_installs_the_same(sandbox: &Sandbox, commands: &str) {
    let other = Sandbox::new();
    let (shell, words) = match cfg!(windows) {
        true => ("cmd", ["/c", "shown.cmd"]),
        false => ("sh", ["-e", "shown.sh"]),
    };
    other.write(words[1], commands);
    let mut shell = other.command_for(shell, &words);
    let output = confined(&mut shell, &other).output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{commands}\n{complaints}");

    let [ours, theirs] = [sandbox, &other].map(|it| contents(it, GAME));
    assert!(ours.keys().any(|it| it.ends_with(".map")));
    assert_eq!(Vec::from_iter(ours.keys()), Vec::from_iter(theirs.keys()));
    for (name, bytes) in ours {
        assert!(bytes == theirs[&name], "{name} differs\n{commands}");
    }
}
