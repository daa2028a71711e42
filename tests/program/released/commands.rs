//! Each release's commands, flags and JSON fields.

use std::collections::BTreeSet;

use regex::Regex;
use serde_json::Value;

use super::assert_still_there;

const VERSIONS: [&str; 2] = ["0.1.0", "0.2.0"];

/// The path and type of every field, such as `.starts[].ring integer`.
fn fields(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Object(all) => all
            .iter()
            .flat_map(|(key, it)| fields(it, &format!("{path}.{key}")))
            .collect(),
        Value::Array(all) => all
            .iter()
            .flat_map(|it| fields(it, &format!("{path}[]")))
            .chain([format!("{path} list")])
            .collect(),
        Value::Number(number) if !number.is_f64() => vec![format!("{path} integer")],
        Value::Number(_) => vec![format!("{path} number")],
        Value::String(_) => vec![format!("{path} text")],
        Value::Bool(_) => vec![format!("{path} switch")],
        Value::Null => vec![format!("{path} null")],
    }
}

/// The flags that have an entry of their own in a command's help. A description is indented further.
fn listed_flags(help: &str) -> BTreeSet<String> {
    let entry = Regex::new(r"(?m)^(?:  -\w(?:, --[\w-]+)?|      --[\w-]+)").unwrap();
    let flags = entry.find_iter(help).flat_map(|it| it.as_str().split(','));
    flags.map(|it| it.trim().into()).collect()
}

fn listed_commands(help: &str) -> Vec<&str> {
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let entries = lines.map_while(|line| line.strip_prefix("  ")?.split(' ').next());
    entries.filter(|name| !name.is_empty()).collect()
}

#[test]
fn a_mere_mention_in_the_help_lists_nothing() {
    let help = "Like roll, with --seed

Commands:
  list  List it, or
        export it

Options:
      --game <GAME>
          --era needs it
  -o, --output <DIR>  Not with --install
  -h

Examples:
  semirandom new --god
";
    assert_eq!(
        Vec::from_iter(listed_flags(help)),
        ["--game", "--output", "-h", "-o"]
    );
    assert_eq!(listed_commands(help), ["list"]);
}

#[test]
fn every_command_and_flag_is_still_there() {
    for version in VERSIONS {
        assert_still_there(version, "flags.txt", |sandbox, call| {
            let help = |call| sandbox.ok(&format!("{call} --help")).stdout;
            let (parent, command) = call.rsplit_once(' ').unwrap_or(("", call));
            assert!(
                call.is_empty() || listed_commands(&help(parent)).contains(&command),
                "`{call}` is no longer listed as a command"
            );
            listed_flags(&help(call))
        });
    }
}

#[test]
fn every_json_field_is_still_there_with_its_type() {
    for version in VERSIONS {
        assert_still_there(version, "fields.txt", |sandbox, call| {
            fields(&sandbox.report(call), "").into_iter().collect()
        });
    }
}
