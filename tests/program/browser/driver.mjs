// Starts headless Chromium and relays the DevTools protocol to its first page, one JSON message a line:
// {"method", "params"} in, {"result"} or {"error"} out. Our own methods Tab.open, Tab.next and Tab.close change that page.
// Usage: node driver.mjs PROFILE_FOLDER

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** @typedef {{id?: number, method?: string, params?: any, result?: any, error?: any}} Message */

const flags = [
  "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
  "--disable-component-update", "--disable-sync", "--remote-debugging-pipe", "--window-size=1300,900",
  `--user-data-dir=${process.argv[2]}`,
  // Chromium will not start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
const browser = spawn(process.env.CHROMIUM ?? "chromium", flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
const requests = /** @type {import("node:stream").Writable} */ (browser.stdio[3]);
const replies = /** @type {import("node:stream").Readable} */ (browser.stdio[4]);
browser.on("exit", () => process.exit());

/** By the id of a request, or the name of an event. @type {Map<number | string | undefined, (message: Message) => void>} */
const waiting = new Map();
/** Dialogs, exceptions and refused loads. @type {string[]} */
const troubles = [];
/** @type {string | undefined} */
let sessionId;
let lastId = 0;

/** @param {number | string} key @returns {Promise<Message>} */
const arrival = (key) => new Promise((resolve) => waiting.set(key, resolve));

/** @param {string} method @param {object} [params] @returns {Promise<Message>} */
function send(method, params = {}) {
  requests.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
  return arrival(lastId);
}

let unread = "";
replies.setEncoding("utf8").on("data", (chunk) => {
  const parts = (unread + chunk).split("\0");
  unread = parts.pop() ?? "";
  for (const part of parts) {
    /** @type {Message} */
    const message = JSON.parse(part);
    if (["Page.javascriptDialogOpening", "Runtime.exceptionThrown", "Log.entryAdded"].includes(message.method ?? "")) troubles.push(part);
    if (message.method === "Page.javascriptDialogOpening") send("Page.handleJavaScriptDialog", { accept: true });
    waiting.get(message.id ?? message.method)?.(message);
  }
});

/** The one in front is first. @type {{targetId: string, sessionId: string}[]} */
const tabs = [];

/** @returns {Promise<Message>} */
function showFirstTab() {
  ({ sessionId } = tabs[0]);
  return send("Page.bringToFront");
}

/** @type {Record<string, () => Promise<Message>>} */
const OWN_METHODS = {
  async "Tab.open"() {
    sessionId = undefined;
    const { targetId } = (await send("Target.createTarget", { url: "about:blank" })).result;
    tabs.unshift({ targetId, ...(await send("Target.attachToTarget", { targetId, flatten: true })).result });
    const shown = await showFirstTab();
    for (const domain of ["Page", "Runtime", "Log"]) await send(`${domain}.enable`);
    return shown;
  },
  "Tab.next"() {
    tabs.push(...tabs.splice(0, 1));
    return showFirstTab();
  },
  async "Tab.close"() {
    sessionId = undefined;
    await send("Target.closeTarget", { targetId: tabs.shift()?.targetId });
    return showFirstTab();
  },
};
await OWN_METHODS["Tab.open"]();

for await (const line of createInterface({ input: process.stdin })) {
  const { method, params } = JSON.parse(line);
  const loaded = ["Page.navigate", "Page.reload"].includes(method) ? arrival("Page.loadEventFired") : null;
  const [{ result, error }] = await Promise.all([OWN_METHODS[method]?.() ?? send(method, params), loaded]);
  console.log(JSON.stringify({ result, error: error ?? troubles.shift() }));
}
sessionId = undefined;
send("Browser.close");
