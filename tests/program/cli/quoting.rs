//! Names and titles with quotes in them.

use crate::sandbox::{Sandbox, arguments};

#[test]
fn only_the_quotes_round_a_whole_name_are_taken_off() {
    let sandbox = Sandbox::with_map();
    for (typed, name) in [
        (r#"The "Old""#, "The 'Old'"),
        (r#""Old" Wood"#, "'Old' Wood"),
        (r#""Old" and "New""#, "'Old' and 'New'"),
        (r#""The "Old"""#, "The 'Old'"),
        ("The ”Old”", "The 'Old'"),
        (r#""Old Wood""#, "Old Wood"),
    ] {
        let rename = format!("7={typed}");
        let title = r#"The "Old""#;
        let run = sandbox.run(&[
            "edit", "Isle.map", "--force", "--rename", &rename, "--title", title,
        ]);
        assert_eq!(run.code, 0, "{}", run.stderr);
        let map = sandbox.text("Isle_SR.map");
        assert!(map.contains(&format!("#landname 7 \"{name}\"")), "{typed}");
        assert_eq!(arguments(&map, "dom2title"), ["The 'Old'"]);
    }
}
