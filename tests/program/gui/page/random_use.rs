//! A user who clicks, reloads, goes back, stops and opens tabs at random, and waits for nothing that they need not.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use super::{Key, Window};
use crate::gui::work;
use crate::sandbox::Sandbox;

/// Notes each sign of a start that can be seen while they are hidden, however briefly.
const WATCH: &str = "window.watcher ??= ((look) => (new MutationObserver(look).observe(document.body, {subtree: true, childList: true, attributes: true}),     addEventListener('change', look), window.leaks = new Set()))(() => {     if ($('#disclosure').value !== 'no-starts') return;     const seen = (selector) => $$(selector).filter((it) => it.checkVisibility());     for (const it of seen('.card img, #compared img')) leaks.add(it.src);     if (seen('.chip, #history li, .landmarks text').length || seen('#map').length && map.starts.length) leaks.add('a start on the map'); })";
/// The controls that change the map or a script on purpose, or that leave the page, are clicked only by the steps that know of it.
const HARMLESS: &str = "$$('.part :is(button, summary, [type=checkbox])').filter((it) => it.checkVisibility() && !it.disabled     && !it.closest('.card, #toolbar, #inspector, #stories-switch, #own-form, .hiding, #painting-note, #script-bar, #found, .fix, #part-finish .way, .copyable, #copy-message, [id^=download], .tile, .kinds, #world-caves, #world-more, #world-files, #part-fill'))";

struct Session {
    window: Window,
    rng: TestRng,
    tabs: usize,
    /// The map that was chosen, with its provinces as they first were.
    chosen: (Value, Value),
    /// The names that province 1 was given, and how many of them stand.
    names: Vec<String>,
    standing: usize,
    /// The same for the maps that were chosen before, by their origins.
    earlier: BTreeMap<String, (Vec<String>, usize)>,
    /// The job and the seed of every candidate that was asked for.
    candidates: Vec<Value>,
    /// A word from each text that was typed into a script.
    typed: Vec<String>,
    secret_pictures: BTreeSet<String>,
    steps: Vec<&'static str>,
}

impl Session {
    fn below(&mut self, bound: usize) -> usize {
        self.rng.next_u32() as usize % bound
    }

    fn kept(&mut self, key: &str) -> Value {
        self.window
            .value(&format!("JSON.parse(localStorage['semirandom-2-{key}'])"))
    }

    fn provinces_of(&self, origin: &Value) -> Value {
        let question = work(
            &origin["job"],
            origin["seed"].as_u64().unwrap(),
            json!([]),
            "spoilers",
        );
        self.window.server.answer("figures", &question)["facts"]["provinces"].take()
    }

    fn fresh_word(&self) -> String {
        format!("Word{}x", self.steps.len())
    }

    fn choose_a_map(&mut self) {
        self.window.click("#to-candidates");
        if self
            .window
            .value("$('button.card') === null && $('#stop').hidden")
            == true
        {
            self.window.click("#more");
        }
        let pick = self.below(3);
        self.window.until(&format!(
            "($$('button.card')[{pick}] ?? $('button.card'))?.click() ?? !$('#part-map').hidden"
        ));
        let origin = self.kept("work")["origin"].take();
        if origin != self.chosen.0 {
            self.earlier.insert(
                self.chosen.0.to_string(),
                (self.names.clone(), self.standing),
            );
            (self.names, self.standing) =
                self.earlier.remove(&origin.to_string()).unwrap_or_default();
            self.chosen = (origin.clone(), self.provinces_of(&origin));
        }
    }

    fn rename(&mut self) {
        let name = self.fresh_word();
        self.window.choose("#disclosure", "starts");
        self.window.click("#to-map");
        self.window.settle();
        self.window.fill("#find", "1");
        self.window.settle();
        self.window.fill("#new-name", &name);
        self.window.press(Key::Enter);
        self.names.truncate(self.standing);
        self.names.push(name);
        self.standing += 1;
    }

    fn type_a_script(&mut self) {
        let word = self.fresh_word();
        self.window.click("#to-scripts");
        self.window
            .until("!$('#script-text').readOnly && $('#script-bundled').options.length");
        let before = self.window.value("$('#script-name').value");
        let other = 1 + self.steps.len();
        self.window.value(&format!("($('#script-bundled').selectedIndex = {other}, $('#script-bundled').dispatchEvent(new Event('change')))"));
        self.window
            .until(&format!("$('#script-name').value !== {before}"));
        self.window
            .fill("#script-name", &format!("{word}_R_M_.gan"));
        self.window.fill(
            "#script-text",
            &format!("--Description: {word}\n@WEIGHT 1000\n#commander 519"),
        );
        if self.below(2) == 0 {
            self.window.save_script_in("mine");
        }
        self.typed.push(word);
    }

    fn click_anything(&mut self) {
        let pick = self.below(1000);
        self.window.value(&format!(
            "((all) => all[{pick} % all.length]?.click())({HARMLESS})"
        ));
        self.window
            .value("$$('dialog[open]').forEach((it) => it.close())");
    }

    fn change_tabs(&mut self) {
        let disclosure = self.kept("disclosure");
        match (self.tabs, self.below(2)) {
            (1, _) => {
                self.window.open_tab();
                self.tabs = 2;
            }
            (_, 0) => drop(self.window.send("Tab.next", json!({}))),
            _ => {
                self.window.send("Tab.close", json!({}));
                self.tabs = 1;
            }
        }
        self.window
            .until(&format!("$('#disclosure').value === {disclosure}"));
    }

    fn step(&mut self) {
        let step = [
            "click", "click", "click", "part", "reload", "back", "tab", "tab", "disclose",
            "disclose", "more", "stop", "make", "choose", "rename", "rename", "undo", "type",
            "look",
        ][self.below(19)];
        self.steps.push(step);
        match step {
            "click" => self.click_anything(),
            "part" => {
                let part =
                    ["world", "fill", "candidates", "map", "finish", "scripts"][self.below(6)];
                self.window.click(&format!("#to-{part}"));
            }
            "reload" => self.window.reload(),
            "back" if self.window.value("navigation.currentEntry.index") != 0 => {
                self.window
                    .value("navigation.back().finished.then(() => null)");
            }
            "tab" => self.change_tabs(),
            "disclose" => {
                let disclosure = ["no-starts", "no-starts", "starts", "spoilers"][self.below(4)];
                self.window.choose("#disclosure", disclosure);
            }
            "more" | "stop" => {
                self.window.click("#to-candidates");
                self.window.value(&format!("$('#{step}').click()"));
            }
            "make" => {
                self.window.click("#to-world");
                let seed = self.below(50).to_string();
                self.window.value(&format!("($('#world-seed').value = {seed}, $('#world-seed').dispatchEvent(new Event('input')))"));
                self.window.click("#world-go");
                self.window.until("!$('#part-candidates').hidden");
            }
            "choose" => self.choose_a_map(),
            "rename" => self.rename(),
            "undo" if self.standing > 0 => {
                self.window.click("#to-map");
                self.window.click("#undo");
                self.standing -= 1;
            }
            "type" => self.type_a_script(),
            "look" => self.assert_map_is_shown(),
            _ => {}
        }
    }

    fn assert_map_is_shown(&mut self) {
        self.window.choose("#disclosure", "spoilers");
        self.window.click("#to-map");
        self.window.settle();
        let mut expected = self.chosen.1.clone();
        if let Some(name) = self.names[..self.standing].last() {
            expected[0]["name"] = name.as_str().into();
        }
        let of_province = |it: &Value| {
            let mut script = it["script"].clone();
            // Other places' stories may speak of the renamed province.
            if self.standing > 0 && script.is_object() {
                script["story"].take();
            }
            json!([it["name"], it["terrain"], script])
        };
        let gist = |all: &Value| Vec::from_iter(all.as_array().unwrap().iter().map(of_province));
        assert_eq!(
            gist(&self.window.value("map.provinces")),
            gist(&expected),
            "{:?}",
            self.steps
        );
        assert_eq!(
            self.window.count("#history li"),
            self.standing as u64,
            "{:?}",
            self.steps
        );
    }

    fn assert_no_start_was_seen(&mut self) {
        let batch = self.kept("batch");
        for seed in batch["seeds"].as_array().unwrap() {
            let question = json!({"job": batch["job"], "seed": seed, "disclosure": "no-starts"});
            self.candidates.retain(|it| *it != question);
            self.candidates.push(question);
        }
        let leaks = self
            .window
            .value(&format!("({WATCH}, [[...leaks], leaks.clear()][0])"));
        for leak in leaks
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it.as_str().unwrap())
        {
            let mut questions = self.candidates.iter().rev();
            while !self.secret_pictures.contains(leak) {
                let question = questions
                    .next()
                    .unwrap_or_else(|| panic!("{:.40} after {:?}", leak, self.steps));
                let card = self.window.server.answer("candidate", question);
                self.secret_pictures
                    .insert(card["picture"].as_str().unwrap().into());
            }
        }
    }

    fn assert_nothing_is_lost(&mut self) {
        let work = self.kept("work");
        assert_eq!(work["origin"], self.chosen.0, "{:?}", self.steps);
        let done = &work["edits"].as_array().unwrap()[..work["done"].as_u64().unwrap() as usize];
        let edits = done.iter().chain(work["pending"].as_array().unwrap());
        let names = Vec::from_iter(edits.map(|it| &it["value"].as_str().unwrap()[2..]));
        assert_eq!(names, self.names[..self.standing], "{:?}", self.steps);
        let (drafts, files) = (
            self.kept("drafts").to_string(),
            self.window.sandbox.files().concat(),
        );
        for word in &self.typed {
            assert!(
                drafts.contains(&format!("Description: {word}")) || files.contains(word),
                "{word} after {:?}",
                self.steps
            );
        }
    }
}

fn use_at_random(seed: u8, steps: usize) {
    let mut window = Window::open(Sandbox::new(), "gui");
    window.fill("#world-players", "2");
    window.click("#world-more summary");
    for (field, value) in [("count", "3"), ("size", "512x512"), ("seed", "1")] {
        window.fill(&format!("#world-{field}"), value);
    }
    window.click("#world-go");
    let mut session = Session {
        window,
        rng: TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]),
        tabs: 1,
        chosen: Default::default(),
        names: Vec::new(),
        standing: 0,
        earlier: BTreeMap::new(),
        candidates: Vec::new(),
        typed: Vec::new(),
        secret_pictures: BTreeSet::new(),
        steps: Vec::new(),
    };
    session.choose_a_map();
    for _ in 0..steps {
        session.assert_no_start_was_seen();
        session.step();
        session.assert_nothing_is_lost();
    }
    session.assert_map_is_shown();
    assert!(
        !session.typed.is_empty() && !session.secret_pictures.is_empty(),
        "{:?}",
        session.steps
    );
}

#[test]
#[ignore = "needs Chromium"]
fn random_use_loses_nothing_changes_no_map_and_shows_no_hidden_start() {
    use_at_random(1, 100);
}

#[test]
#[ignore = "needs Chromium, and is slow"]
fn sweep_random_use() {
    (2..=9).for_each(|seed| use_at_random(seed, 150));
}
