// Small things that every part uses.

import { Fault } from "./api.js";

/** @param {string} id @returns {HTMLInputElement} Or a select or text area, which are used alike. */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} text @returns {string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} label A script's, such as `Troll_Den`. @returns {string} */
export const spaced = (label) => label.replaceAll("_", " ");

/** @param {string} path @returns {string} */
export const fileName = (path) => path.split(/[\\/]/).pop() ?? "";

/** @param {number} count @param {string} noun @returns {string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string | (Node | string)[]} label @param {() => unknown} act @param {Attributes} [attributes] @returns {HTMLElement} */
export function button(label, act, attributes = {}) {
  const node = html("button", { type: "button", ...attributes }, [label].flat());
  node.addEventListener("click", act);
  return node;
}

/** @param {string} text @returns {HTMLElement} */
export const faint = (text) => html("span", { class: "faint" }, [text]);

/** @param {string} value @param {string} label @returns {HTMLElement} */
export const option = (value, label) => html("option", { value }, [label]);

/** @param {HTMLElement[]} options @param {string} value @param {(value: string) => unknown} act @param {Attributes} attributes @returns {HTMLSelectElement} */
export function select(options, value, act, attributes) {
  const node = /** @type {HTMLSelectElement} */ (html("select", attributes, options));
  node.value = value;
  node.addEventListener("change", () => act(node.value));
  return node;
}

/**
 * For a list that acts on a choice. While it is closed, each arrow key or letter would be one, so they open it instead.
 * @template {HTMLElement} E
 * @param {E} list @returns {E}
 */
export function openedByKeys(list) {
  list.addEventListener("keydown", (event) => {
    const isChoosing = /^(Arrow.*|Page.*|Home|End|\S)$/.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    if (!isChoosing || !(list instanceof HTMLSelectElement) || !list.showPicker) return;
    event.preventDefault();
    list.showPicker();
  });
  return list;
}

/** Replaces a node's children, and leaves the keyboard on the control of the same id. @param {HTMLElement} node @param {(Node | string)[]} children @returns {void} */
export function refill(node, children) {
  const focused = node.contains(document.activeElement) ? document.activeElement?.id : null;
  node.replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {HTMLElement} notice @param {{fault?: string, done?: string, warnings?: string[]}} [news] @returns {void} */
export function tell(notice, { fault, done, warnings = [] } = {}) {
  /** @param {string} kind @param {string} [text] @returns {HTMLElement[]} */
  const line = (kind, text) => text ? [html("p", { class: kind }, [text])] : [];
  notice.replaceChildren(...line("fault", fault), ...line("done", done), ...warnings.flatMap((text) => line("warning", text)));
}

/** Shows in `notice` why `work` failed, if it does. @param {HTMLElement} notice @param {() => Promise<unknown>} work @returns {Promise<?Fault>} */
export async function attempt(notice, work) {
  try {
    await work();
    return null;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    tell(notice, { fault: error.message });
    return error;
  }
}

/** Marks a button while it works, and ignores it meanwhile. @param {HTMLElement} node @param {() => Promise<unknown>} work @returns {Promise<void>} */
export async function busy(node, work) {
  if (node.ariaBusy === "true") return;
  node.ariaBusy = "true";
  await work().finally(() => node.removeAttribute("aria-busy"));
}

/** Tells the answer to the last of several questions from those that it has overtaken. */
export class Turns {
  last = 0;

  /** @returns {() => boolean} Whether this turn is still the last. */
  take() {
    const own = ++this.last;
    return () => own === this.last;
  }
}

/** @param {() => unknown} act @param {number} [pause] In milliseconds. @returns {() => void} It acts once the user pauses. */
export function afterPause(act, pause = 200) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, pause);
  };
}

/** @param {string} id @returns {Promise<string>} The value of the button that closed the dialog; empty if it was cancelled. */
export function converse(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/** @param {string} title @param {string} text @param {string} yes @returns {Promise<boolean>} */
export async function agrees(title, text, yes) {
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("question-yes").textContent = yes;
  return Boolean(await converse("question"));
}

/**
 * Writes, and asks before it replaces anything.
 * @template T
 * @param {(replace: boolean) => Promise<T>} write @param {string} loss What replacing costs. @returns {Promise<?T>} Null if the user says no.
 */
export async function writeOrAsk(write, loss) {
  try {
    return await write(false);
  } catch (error) {
    if (!(error instanceof Fault && error.existing)) throw error;
    const isMeant = await agrees(`Replace ${fileName(error.existing)}?`, `${error.existing} is there already. ${loss}`, "Replace");
    return isMeant ? write(true) : null;
  }
}

/** @param {Blob} blob @param {string} name @returns {void} */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} label @param {() => string} text @param {() => unknown} show Selects the text, in case the browser refuses to copy.
 * @param {Attributes} [attributes] @returns {HTMLElement}
 */
export function copyButton(label, text, show, attributes = {}) {
  const copy = button(label, async () => {
    show();
    copy.textContent = await navigator.clipboard.writeText(text()).then(() => "Copied", () => "Press Ctrl+C");
    setTimeout(() => { copy.textContent = label; }, 2000);
  }, attributes);
  return copy;
}
