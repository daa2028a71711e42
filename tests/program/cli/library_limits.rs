//! Libraries that would fill the memory.

use semirandom::UserFiles;

use crate::sandbox::Sandbox;

#[test]
fn a_small_zip_of_huge_lists_is_refused_by_a_stated_limit() {
    let sandbox = Sandbox::with_faults(&["Forced.map", "lists.zip"]);
    let refusal = "lists.zip/L0_DATA1.txt: this takes your lists over the limit of 1000000 lines";
    sandbox.fails("apply Forced.map --lists lists.zip", 1, refusal);
    let run = sandbox.run("check lists.zip");
    assert!(run.code == 1 && run.stdout.contains("limit of 1000000 lines"));
    let mut files = UserFiles::default();
    let error = files
        .add_pack("lists.zip", &sandbox.bytes("lists.zip"))
        .unwrap_err();
    assert!(error.to_string().starts_with(refusal), "{error}");
}

#[test]
fn the_limit_holds_for_all_folders_and_kinds_together() {
    let (sandbox, half) = (Sandbox::with_map(), "\n".repeat(100_001));
    let mut files = UserFiles::default();
    sandbox.write("a/A_R.gan", &half);
    files.add_script("A_R.gan", half.as_bytes()).unwrap();
    for name in ["B_R.gan", "b.inc", "b.treasures"] {
        sandbox.write(&format!("{name}s/{name}"), &half);
        let refusal = format!(
            "{name}: this takes your scripts and treasure lists over the limit of 200000 lines"
        );
        sandbox.fails(
            &format!("apply Isle.map --gan a --lists {name}s"),
            1,
            &refusal,
        );
        let error = files.add_script(name, half.as_bytes()).unwrap_err();
        assert!(error.to_string().starts_with(&refusal), "{error}");
    }
}

#[test]
fn a_long_comment_cannot_be_multiplied() {
    let sandbox = Sandbox::with(&[
        ("Den_A.gan", &"@INCLUDE tale\n".repeat(9000)),
        ("tale.inc", &format!("#lab -- {}", "a".repeat(100_000))),
    ]);
    sandbox.fails("roll Den_A.gan", 1, "the limit of 512 KiB of comments");
}

#[test]
fn faults_that_could_run_to_millions_are_cut_short() {
    let sandbox = Sandbox::with(&[
        ("a/BAD_DATA1.txt", &"@\n".repeat(5000)),
        ("b/Den_A.gan", "#commander 34\n@INCLUDE bad"),
        ("b/bad.inc", &"@TREASURE nothing_of_the_kind\n".repeat(200)),
    ]);
    for path in ["a", "b/Den_A.gan"] {
        let report = sandbox.report(&["check", path]);
        assert_eq!(report["errors"], 30, "{path}");
        assert!(report.to_string().contains("more faults are shown once"));
    }
}
