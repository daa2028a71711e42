//! A page in headless Chromium, worked with real mouse events.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

pub struct Chromium {
    driver: Child,
    replies: BufReader<ChildStdout>,
    _profile: TempDir,
}

impl Chromium {
    /// Needs `node`, and `chromium` on the path or named by `CHROMIUM`.
    pub fn open(page: &Path) -> Self {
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
        let mut browser = Self {
            driver,
            replies,
            _profile: profile,
        };
        browser.send(
            "Page.navigate",
            json!({"url": format!("file://{}", page.display())}),
        );
        browser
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

    pub fn click(&mut self, selector: &str) {
        let [left, top, width, height] = self.bounds(selector);
        let middle = [left + width / 2.0, top + height / 2.0];
        self.drag(middle, middle);
    }
}

impl Drop for Chromium {
    /// Waiting closes the driver's input, at which it closes the browser.
    fn drop(&mut self) {
        let _ = self.driver.wait();
    }
}
