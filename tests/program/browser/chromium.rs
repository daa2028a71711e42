//! A page in headless Chromium, worked with real mouse and keyboard events.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// It only keeps a test that has failed from waiting for ever.
const PATIENCE: Duration = Duration::from_secs(60);

/// Looks again and again until something is found.
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let found = look();
        if found.is_some() || start.elapsed() > PATIENCE {
            return found;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
}

pub struct Chromium {
    driver: Child,
    replies: BufReader<ChildStdout>,
    _profile: TempDir,
}

pub enum Key {
    Enter,
    Escape,
    Tab,
    Down,
    /// The arrow to the right, with Shift held.
    ShiftRight,
    /// With this letter.
    Control(char),
}

impl Chromium {
    pub fn open(page: &Path) -> Self {
        let mut browser = Self::start();
        browser.visit(&format!("file://{}", page.display()));
        browser
    }

    /// Needs `node`, and `chromium` on the path or named by `CHROMIUM`.
    pub fn start() -> Self {
        let profile = TempDir::new().unwrap();
        let mut driver = Command::new("node")
            .arg(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/tests/program/browser/driver.mjs"
            ))
            .arg(profile.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("Node.js is installed");
        let replies = BufReader::new(driver.stdout.take().unwrap());
        Self {
            driver,
            replies,
            _profile: profile,
        }
    }

    pub fn visit(&mut self, url: &str) {
        self.send("Page.navigate", json!({"url": url}));
    }

    /// Fails on any dialog, exception or refused load so far.
    pub fn send(&mut self, method: &str, params: Value) -> Value {
        writeln!(
            self.driver.stdin.as_ref().unwrap(),
            "{}",
            json!({"method": method, "params": params})
        )
        .unwrap();
        let mut line = String::new();
        self.replies.read_line(&mut line).unwrap();
        let mut reply: Value =
            serde_json::from_str(&line).expect("Chromium is installed and answers");
        assert!(
            reply["error"].is_null() && reply["result"]["exceptionDetails"].is_null(),
            "{line}"
        );
        reply["result"].take()
    }

    /// The value of `expression` once the page has been drawn. `$` finds one element and `$$` all.
    pub fn value(&mut self, expression: &str) -> Value {
        let expression = format!(
            "new Promise(requestAnimationFrame).then(((($, $$) => () => {expression})(\
            (selector) => document.querySelector(selector), (selector) => [...document.querySelectorAll(selector)])))"
        );
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        self.send("Runtime.evaluate", params)["result"]["value"].take()
    }

    /// Waits for `expression` to be truthy, and gives its value.
    #[track_caller]
    pub fn until(&mut self, expression: &str) -> Value {
        let truthy = format!("({expression}) || null");
        let Some(value) = eventually(|| Some(self.value(&truthy)).filter(|it| !it.is_null()))
        else {
            let shown = self.value("document.body.innerText");
            panic!("this never held: {expression}\nThe page shows: {shown}");
        };
        value
    }

    /// Left, top, width and height on the screen.
    pub fn bounds(&mut self, selector: &str) -> [f64; 4] {
        let bounds = self.value(&format!("$({selector:?}).getBoundingClientRect().toJSON()"));
        ["x", "y", "width", "height"].map(|side| bounds[side].as_f64().unwrap())
    }

    pub fn hover(&mut self, [x, y]: [f64; 2]) {
        self.send(
            "Input.dispatchMouseEvent",
            json!({"type": "mouseMoved", "x": x, "y": y}),
        );
    }

    pub fn drag(&mut self, from: [f64; 2], to: [f64; 2]) {
        for (kind, [x, y]) in [
            ("mousePressed", from),
            ("mouseMoved", to),
            ("mouseReleased", to),
        ] {
            self.send(
                "Input.dispatchMouseEvent",
                json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}),
            );
        }
    }

    pub fn scroll(&mut self, [x, y]: [f64; 2], down: f64) {
        self.send(
            "Input.dispatchMouseEvent",
            json!({"type": "mouseWheel", "x": x, "y": y, "deltaX": 0, "deltaY": down}),
        );
    }

    /// Waits until it can be seen and used.
    #[track_caller]
    pub fn click(&mut self, selector: &str) {
        let it = format!("$({selector:?})");
        self.until(&format!(
            "{it}?.checkVisibility() && !{it}.disabled && ({it}.scrollIntoView({{block: 'nearest'}}), true)"
        ));
        let [left, top, width, height] = self.bounds(selector);
        let middle = [left + width / 2.0, top + height / 2.0];
        self.drag(middle, middle);
    }

    pub fn double_click(&mut self, selector: &str) {
        let [left, top, width, height] = self.bounds(selector);
        let (x, y) = (left + width / 2.0, top + height / 2.0);
        for (kind, count) in [1, 2]
            .into_iter()
            .flat_map(|it| [("mousePressed", it), ("mouseReleased", it)])
        {
            let event =
                json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": count});
            self.send("Input.dispatchMouseEvent", event);
        }
    }

    /// Types in place of what the box holds.
    #[track_caller]
    pub fn fill(&mut self, selector: &str, text: &str) {
        self.click(selector);
        self.value(&format!("$({selector:?}).select()"));
        self.send("Input.insertText", json!({"text": text}));
    }

    /// An open list is no part of the page, so no event can be aimed at it.
    #[track_caller]
    pub fn choose(&mut self, list: &str, value: &str) {
        let entry = format!("{list} option[value={value:?}]");
        self.until(&format!("$({entry:?}) !== null"));
        self.value(&format!(
            "($({entry:?}).selected = true, $({list:?}).dispatchEvent(new Event('change')))"
        ));
    }

    pub fn press(&mut self, key: Key) {
        let (name, code, text, modifiers) = match key {
            Key::Enter => ("Enter".into(), 13, "\r", 0),
            Key::Escape => ("Escape".into(), 27, "", 0),
            Key::Tab => ("Tab".into(), 9, "", 0),
            Key::Down => ("ArrowDown".into(), 40, "", 0),
            Key::ShiftRight => ("ArrowRight".into(), 39, "", 8),
            Key::Control(it) => (it.to_string(), it.to_ascii_uppercase() as u8, "", 2),
        };
        for kind in ["keyDown", "keyUp"] {
            self.send(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "key": name, "windowsVirtualKeyCode": code, "text": text, "modifiers": modifiers}),
            );
        }
    }
}

impl Drop for Chromium {
    /// Waiting closes the driver's input, at which it closes the browser.
    fn drop(&mut self) {
        let _ = self.driver.wait();
    }
}
