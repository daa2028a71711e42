//! The verdict and the starts' rows, as players read them.

use crate::sandbox::{EXAMPLE, Sandbox};

/// Seven provinces in a line, with starts at one end and two steps from the other.
fn line() -> Sandbox {
    let links: String = (1..7)
        .map(|low| format!("#neighbour {low} {}\n", low + 1))
        .collect();
    let map = format!(
        "#dom2title Line\n#domversion 500\n{links}#terrain 7 0\n#specstart 7 1\n#start 5\n#landname 5 \"Oakvale\"\n"
    );
    Sandbox::with(&[("Line.map", &map)])
}

fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn the_terminal_and_the_page_give_the_same_verdict_and_rows() {
    let sandbox = line();
    for call in ["inspect Line.map", "apply Line.map --percent 0"] {
        let call = format!("{call} --force --preview p.html");
        let (printed, report) = (sandbox.ok(&call).stdout, sandbox.json(&call));
        let (verdict, page) = (report["verdict"].as_str().unwrap(), sandbox.text("p.html"));
        assert!(
            verdict.starts_with("Uneven: EA Ulm has too little forest near its capital; EA Ulm has 44% less land to take than start 2;"),
            "{verdict}"
        );
        assert!(words(&printed).contains(verdict) && page.contains(verdict));
        assert!(
            words(&printed).contains(
                "Ring Ring Start Player Capital income resources Territory Rivals Open Prizes \
                 1 EA Ulm Province 1 1.0 1.0 2.5 1 2 0.0 2 Oakvale (5) 2.0 2.0 4.5 1 4 0.0"
            ),
            "{printed}"
        );
        assert!(page.contains(r#""values":["2.0","2.0","4.5","1","4","0.0"]"#));
    }
}

#[test]
fn the_ratios_are_listed_only_with_verbose() {
    let sandbox = line();
    for call in [
        "inspect Line.map",
        "apply Line.map --force",
        "apply Line.map --seeds 1..1 -o batch",
    ] {
        assert!(!sandbox.ok(call).stdout.contains("rival_min"), "{call}");
        let verbose = words(&sandbox.ok(&format!("{call} --verbose")).stdout);
        assert!(verbose.contains("territory 1.80 Land"), "{verbose}");
    }
}

#[test]
fn a_batch_is_listed_by_its_figures() {
    let sandbox = line();
    let printed = sandbox.ok("apply Line.map --seeds 1..1 -o batch").stdout;
    assert!(
        printed.contains("targets, territory 1.80, ring_income 2.00, ring_resources 2.00\n"),
        "{printed}"
    );
    let index = sandbox.text("batch/index.html");
    assert!(index.contains("<button>territory<") && index.contains("<p>Uneven: EA Ulm"));
}

#[test]
fn new_starts_are_compared_with_the_old() {
    let sandbox = Sandbox::with(&[("Isle.map", &format!("{EXAMPLE}#start 10\n#start 11\n"))]);
    let call = "apply Isle.map --new-starts --percent 0 --seed 1 --force";
    let (printed, summary) = (words(&sandbox.ok(call).stdout), sandbox.json(call));
    let old = sandbox.json("inspect Isle.map");
    for (label, it) in [("own starts:", old), ("new starts:", summary)] {
        let missed = it["missed"].as_array().unwrap().len();
        let territory = it["figures"]["territory"].as_f64().unwrap();
        let told =
            format!("{label} {missed} targets? missed; largest territory {territory:.2} times");
        assert!(
            regex::Regex::new(&told).unwrap().is_match(&printed),
            "{printed}"
        );
    }
}

#[test]
fn spoilers_name_a_numbered_site_and_keep_an_item_with_its_bearer() {
    let sandbox = line();
    let scripted = "#land 3\n#commander 519\n#feature 509\n#knownfeature 1999\n#lab\n#additem \"Fire Sword\"\n";
    sandbox.write("Line.map", sandbox.text("Line.map") + scripted);
    sandbox.ok("inspect Line.map --spoilers --preview p.html");
    let lines = r#"["Troll King; carries Fire Sword","Site: Great Silver Mine","Site: number 1999","Building: lab"]"#;
    assert!(sandbox.text("p.html").contains(lines));
}
