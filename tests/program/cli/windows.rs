//! What Windows does differently: wildcards, odd paths and files that are in use.

use crate::sandbox::{EXAMPLE, Sandbox};

const SCRIPT: &str = "#commander \"Druid\"\n#units 10 \"Militia\"\n";

#[test]
fn check_reads_wildcards_that_no_shell_has_expanded() {
    let sandbox = Sandbox::with(&[
        ("my [old]/Hut_R_U_.gan", SCRIPT),
        ("my [old]/Den_R_U_.GAN", SCRIPT),
        ("my [old]/Broken.map", "#terrain"),
    ]);
    let pattern = format!("my [old]{}*.gan", std::path::MAIN_SEPARATOR);
    let by_name = sandbox.run(&["check", "my [old]/Den_R_U_.GAN", "my [old]/Hut_R_U_.gan"]);
    let by_pattern = sandbox.run(&["check", &pattern]);
    assert_eq!(by_pattern.code, 0, "{}", by_pattern.stdout);
    assert_eq!(
        by_pattern.stdout.lines().last(),
        by_name.stdout.lines().last()
    );
    let unmatched = sandbox.run("check nothing*.gan");
    assert!(unmatched.code == 1 && unmatched.stdout.contains("there is no such file"));
}

#[test]
fn paths_may_hold_spaces_and_accents() {
    let sandbox = Sandbox::with(&[
        ("Zoë's cartes/Isle.map", EXAMPLE),
        ("Mes scripts à moi/Hut_R_U_.gan", SCRIPT),
    ]);
    let folders = ["--gan", "Mes scripts à moi", "-o", "Été 地図"];
    for call in [
        &["apply", "Zoë's cartes/Isle.map", "--require", "Hut"][..],
        &[
            "generate",
            "--players",
            "2",
            "--name",
            "W",
            "--size",
            "512x512",
        ],
        &["edit", "Été 地図/W/W.map", "--rename", "1=Forêt Noire"],
    ] {
        let run = sandbox.run(&[call, &folders].concat());
        assert_eq!(run.code, 0, "{}", run.stderr);
    }
    let texts = sandbox
        .files()
        .into_iter()
        .filter(|it| it.ends_with("_SR.map"));
    let texts = String::from_iter(texts.map(|it| sandbox.text(&it)));
    assert!(texts.contains("-- script: Hut") && texts.contains("#landname 1 \"Forêt Noire\""));
}

#[test]
#[cfg(windows)]
fn nothing_of_a_map_is_replaced_while_a_program_holds_one_of_its_files() {
    use std::os::windows::fs::OpenOptionsExt;
    /// As C's `fopen` shares a file: to be read and written, but not deleted.
    const SHARING: u32 = 3;

    let sandbox = Sandbox::new();
    let call = "generate --players 2 --name W --size 512x512 --force --seed";
    sandbox.ok(&format!("{call} 1"));
    let contents = || Vec::from_iter(sandbox.files().iter().map(|it| sandbox.bytes(it)));
    let before = contents();
    let mut options = std::fs::File::options();
    let held = options
        .read(true)
        .share_mode(SHARING)
        .open(sandbox.path("W/W.map"));
    sandbox.fails(
        &format!("{call} 2"),
        1,
        "close any program that has it open",
    );
    assert!(contents() == before);
    drop(held.unwrap());
    sandbox.ok(&format!("{call} 2"));
    assert!(contents() != before);
}
