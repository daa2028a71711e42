//! The page in headless Chromium, against the real server.

mod editing;
mod ending;
mod finishing;
mod making;
mod pasting;
mod random_use;
mod reach;
mod released;
mod scripts;

use std::ops::{Deref, DerefMut};

use serde_json::{Value, json};

use super::client::Server;
use super::serve;
use crate::browser::chromium::{Chromium, Key};
use crate::sandbox::Sandbox;

/// The sandbox comes last, to be removed when nothing uses it any more.
struct Window {
    browser: Chromium,
    server: Server,
    sandbox: Sandbox,
}

fn address(server: &Server) -> String {
    format!("http://{}/{}/", server.host, server.token)
}

impl Window {
    /// `call` begins with `gui`.
    fn open(sandbox: Sandbox, call: &str) -> Self {
        let mut window = Self {
            server: serve(&sandbox, call),
            browser: Chromium::start(),
            sandbox,
        };
        window.enter();
        window
    }

    /// With the example map open as it is.
    fn on_the_isle() -> Self {
        let mut window = Self::open(Sandbox::with_map(), "gui Isle.map");
        window.click("#fill-open");
        window.settle();
        window
    }

    /// With a world for two open.
    fn on_a_duel() -> Self {
        let mut window = Self::open(Sandbox::new(), "gui");
        window.paste("MA Ulm\nMA Man");
        window.click("#world-more summary");
        window.fill("#world-seed", "5");
        window.press(Key::Enter);
        window.click("#card-5");
        window.settle();
        window
    }

    /// Opens the page in the tab that is in front.
    fn enter(&mut self) {
        let screen = json!({"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": false});
        self.send("Emulation.setDeviceMetricsOverride", screen);
        self.browser.visit(&address(&self.server));
        self.part();
    }

    fn reload(&mut self) {
        self.send("Page.reload", json!({}));
        self.part();
    }

    fn open_tab(&mut self) {
        self.send("Tab.open", json!({}));
        self.enter();
    }

    /// The part that is shown, once there is one.
    fn part(&mut self) -> String {
        let id = self.until("$('.part:not([hidden])')?.id");
        id.as_str().unwrap().replace("part-", "")
    }

    fn paste(&mut self, list: &str) {
        self.click("#world-paste");
        self.fill("#chat-text", list);
        self.click("#chat-take");
        self.shows("#world-notice .done", "The list is in the table");
        self.until("$('#world-form').ariaBusy === 'false'");
    }

    /// What the boxes or lists hold.
    fn values(&mut self, selector: &str) -> Value {
        self.value(&format!("$$({selector:?}).map((it) => it.value)"))
    }

    /// Makes every answer of the server wait, so that there is time to act however quick the machine is.
    fn delay_answers(&mut self, milliseconds: u32) {
        let conditions = json!({"offline": false, "latency": milliseconds, "downloadThroughput": -1, "uploadThroughput": -1});
        self.send("Network.enable", json!({}));
        self.send("Network.emulateNetworkConditions", conditions);
    }

    /// Saves the open script for the first time.
    fn save_script_in(&mut self, folder: &str) {
        self.click("#script-save");
        self.fill("#prompt-value", folder);
        self.click("#prompt-yes");
        self.shows("#script-notice .done", "Saved as");
    }

    /// Waits for an element to be shown with `text` in it, and gives all its text.
    #[track_caller]
    fn shows(&mut self, selector: &str, text: &str) -> String {
        let found = self.until(&format!(
            "$$({selector:?}).find((it) => it.checkVisibility() && it.innerText.includes({text:?}))?.innerText"
        ));
        found.as_str().unwrap().into()
    }

    fn texts(&mut self, selector: &str) -> Value {
        self.value(&format!("$$({selector:?}).map((it) => it.textContent)"))
    }

    fn count(&mut self, selector: &str) -> u64 {
        let count = self.value(&format!("$$({selector:?}).length"));
        count.as_u64().unwrap()
    }

    fn focused(&mut self) -> Value {
        self.value("document.activeElement.id")
    }

    /// Waits until the map, its picture and the chosen province are up to date.
    #[track_caller]
    fn settle(&mut self) {
        self.until(
            "$('#part-map[aria-busy=false]:not([hidden], .empty) #inspector[aria-busy=false]') !== null",
        );
    }

    /// Clicks it on the map.
    fn point_at(&mut self, province: u32) {
        let area = format!(".area[data-province='{province}']");
        let [left, top, width, height] = self.bounds(&area);
        let spot = self.until(&format!(
            "Array.from({{length: 400}}, (_, n) => [{left} + {width} * (n % 20 + 0.5) / 20, {top} + {height} * n / 400].map(Math.round))\
            .find((spot) => document.elementFromPoint(...spot) === $({area:?}))"
        ));
        let spot = serde_json::from_value(spot).unwrap();
        self.drag(spot, spot);
        self.shows("#inspector h3", &province.to_string());
        self.settle();
    }

    #[track_caller]
    fn rename(&mut self, name: &str) {
        self.fill("#new-name", name);
        self.press(Key::Enter);
        self.shows("#inspector h3", name);
        self.settle();
    }

    /// Takes the first entry of a list that is neither its prompt nor chosen already. `None` if it has none.
    fn choose_another(&mut self, list: &str) -> Option<String> {
        let entry = format!("{list} option:not(:checked, [value=''])");
        let value = self.value(&format!("$({entry:?})?.value ?? null"));
        self.choose(list, value.as_str()?);
        self.settle();
        value.as_str().map(Into::into)
    }

    /// In the open picker, goes to a folder of the sandbox.
    fn browse_to(&mut self, folder: &str) {
        let path = self.sandbox.path(folder).display().to_string();
        self.until("$('#picker').open && $('#picker-path').value");
        self.fill("#picker-path", &path);
        self.press(Key::Enter);
    }
}

impl Deref for Window {
    type Target = Chromium;

    fn deref(&self) -> &Chromium {
        &self.browser
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut Chromium {
        &mut self.browser
    }
}
