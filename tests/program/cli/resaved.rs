//! Shape files and saved worlds, after an editor has had them.

use semirandom::World;
use serde_json::Value;

use crate::sandbox::Sandbox;

const RELEASED: &[u8] = include_bytes!("../../released/0.2.0/Duel.world.json");

#[test]
fn a_shape_is_read_in_any_case() {
    let shape = "sea = 30\nwrap = \"none\"\nkeep = [\"one-land\"]\nparts = \"players\"\n\
                 [[step]]\ndo = \"raise\"\nwhere = \"spots\"\nsize = 60";
    let sandbox = Sandbox::with(&[("a/s.toml", shape), ("b/s.toml", &shape.to_uppercase())]);
    let [lower, upper] = ["a", "b"].map(|it| {
        sandbox.ok(&format!(
            "generate --players 2 --seed 1 --size 640x480 --no-preview --name W --shape {it}/s.toml -o {it}"
        ));
        sandbox.bytes(&format!("{it}/W/W.world.json"))
    });
    assert!(lower == upper);
}

/// As a tool that sorts keys, and writes `1.0` as `1`, would leave it.
fn tidy(value: &mut Value) {
    match value {
        Value::Object(object) => {
            object.sort_keys();
            object.values_mut().for_each(tidy);
        }
        Value::Array(values) => values.iter_mut().for_each(tidy),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) = number.as_f64().filter(|it| it.fract() == 0.0) {
                *value = (whole as i64).into();
            }
        }
        _ => {}
    }
}

#[test]
fn a_saved_world_may_be_sorted_and_indented_but_not_changed() {
    let load = |value: &Value| World::load(&serde_json::to_vec_pretty(value).unwrap());
    let mut saved: Value = serde_json::from_slice(RELEASED).unwrap();
    tidy(&mut saved);
    assert!(load(&saved).unwrap().save() == World::load(RELEASED).unwrap().save());
    for (place, other) in [
        ("/world/planes/0/corners/3/at/x", Value::from(17.5)),
        ("/world/planes/0/provinces/0/name", "Elsewhere".into()),
        ("/world/scenery", 8496431408591451004_u64.into()),
    ] {
        let mut changed = saved.clone();
        *changed.pointer_mut(place).unwrap() = other;
        let refusal = load(&changed).unwrap_err().to_string();
        assert!(refusal.contains("changed by hand"), "{refusal}");
    }
}
