//! A page of maps that are not written, and the commands that make them.

use crate::sandbox::Sandbox;

const SETTINGS: &str = "players = 2\ncount = 3\nseed = 7\nbest = 1\ngan = [\"Bob's $cripts\"]\ntitle = \"-100% war!\"\n";

fn with_own_files() -> Sandbox {
    let sandbox = Sandbox::with_map();
    sandbox.write("host.toml", SETTINGS);
    sandbox.write("Bob's $cripts/Camp_M.gan", "@WEIGHT 100\n#unrest 17");
    sandbox.write("Elves.dm", "#modname \"Elves\"\n");
    sandbox
}

#[cfg(unix)]
#[test]
fn a_command_makes_the_bytes_that_the_batch_would_have_written() {
    for call in [
        "generate --config host.toml --mod Elves.dm --name Duel --hide-starts -o out",
        "apply Isle.map --seeds 4..5 --percent 30 -o out",
        "apply Isle.map --seeds 4..4 --name Other -o out",
    ] {
        let (offered, written) = (with_own_files(), with_own_files());
        let before = offered.files();
        let offers = offered.batch(&format!("{call} --index-only"));
        let mut new = offered.files();
        new.retain(|it| !before.contains(it));
        assert_eq!(new, ["out/index.html"]);
        let maps = written.batch(call);
        assert_eq!(offers.len(), maps.len());
        for (offer, map) in offers.iter().zip(&maps) {
            assert_eq!(
                (&offer["map"], &offer["files"]),
                (&map["map"], &serde_json::json!([]))
            );
            let run = std::process::Command::new("sh")
                .args(["-c", offer["command"]["sh"].as_str().unwrap()])
                .current_dir(offered.path(""))
                .output()
                .unwrap();
            assert!(run.status.success(), "{run:?}");
            for file in map["files"].as_array().unwrap() {
                let file = file.as_str().unwrap();
                assert!(offered.bytes(file) == written.bytes(file), "{call}: {file}");
            }
        }
    }
}

#[test]
fn later_offers_join_the_page_and_hidden_starts_stay_hidden() {
    let sandbox = with_own_files();
    let pictures = || {
        let page = sandbox.text("index.html");
        let urls = page.split("data:image/jpeg").skip(1);
        Vec::from_iter(urls.map(|it| it.split('"').next().unwrap().to_owned()))
    };
    let printed = sandbox
        .ok("generate --players 2 --seeds 1..1 --index-only")
        .stdout;
    assert!(
        printed.contains(" generate --players 2 --seed 1\n"),
        "{printed}"
    );
    let first = pictures();
    sandbox.ok("generate --players 2 --seeds 2..2 --index-only");
    assert!(pictures().len() == 2 && pictures().contains(&first[0]));
    sandbox.ok("generate --players 2 --seeds 1..1 --index-only --hide-starts");
    assert!(pictures().len() == 1 && pictures() != first);
    assert!(
        sandbox
            .text("index.html")
            .contains("--hide-starts --seed 1<")
    );
}

#[test]
fn it_needs_a_batch_and_draws_no_preview() {
    let sandbox = Sandbox::new();
    sandbox.fails("generate --index-only", 2, "--count");
    sandbox.fails(
        "generate --count 2 --index-only --preview a.png",
        2,
        "--preview",
    );
}

#[test]
fn a_missing_picture_is_told_once_and_for_no_seed_in_particular() {
    let sandbox = Sandbox::with(&[(
        "Isle.map",
        &format!("#imagefile lost.tga\n{}", crate::sandbox::EXAMPLE),
    )]);
    for more in ["--index-only", ""] {
        let said = sandbox
            .ok(&format!("apply Isle.map --seeds 1..2 -o out {more}"))
            .stderr;
        assert_eq!(
            said.matches("warning: Isle.map: its picture lost.tga")
                .count(),
            1,
            "{said}"
        );
    }
}
