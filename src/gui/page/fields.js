// A control for each kind of field that the server describes.

import { pick, unquoted } from "./picker.js";
import { button, capitalised, option, refill, select } from "./widgets.js";

/** @import {Field, Given, Wanted} from "./types.js" */
/** @typedef {{get: () => Given | undefined, set: (value: Given | undefined) => void}} Binding */

/** A longer account of what holds in an empty field would be cut off there, so it goes under it. */
const ROOM_FOR_USUAL = 20;

/** @param {Field} field @returns {boolean} */
const hasLongUsual = ({ usual }) => (usual?.length ?? 0) > ROOM_FOR_USUAL;

/** @param {Attributes} attributes @param {Binding} binding @param {(text: string) => Given} read @returns {HTMLInputElement} */
function box(attributes, binding, read) {
  const input = /** @type {HTMLInputElement} */ (html("input", { autocomplete: "off", spellcheck: "false", ...attributes }));
  input.value = String(binding.get() ?? "");
  input.addEventListener("input", () => binding.set(input.value.trim() ? read(input.value) : undefined));
  return input;
}

/** @param {Attributes} attributes @param {Wanted} wanted @param {Binding} binding @returns {HTMLElement} */
export function pathBox(attributes, wanted, binding) {
  const input = box(attributes, binding, unquoted);
  const browse = button("Browse…", async () => {
    const path = await pick(wanted, wanted === "folder" ? { from: input.value } : {});
    if (path) binding.set(input.value = path);
  }, { id: `${attributes.id}-browse` });
  return html("div", { class: "row" }, [input, browse]);
}

/** @param {Attributes} attributes @param {Wanted} wanted @param {Binding} binding @returns {HTMLElement} */
function pathList(attributes, wanted, binding) {
  const node = html("div", { class: "field" });
  const paths = () => /** @type {string[]} */ (binding.get() ?? []);
  /** @param {string[]} all @returns {void} */
  const change = (all) => {
    binding.set(all.length ? [...new Set(all)] : undefined);
    draw();
  };
  /** @param {string} path @returns {HTMLElement} */
  const item = (path) => html("li", { "data-path": path }, [
    html("span", { class: "path" }, [path]),
    html("b", { class: "missing", hidden: "" }, ["Missing"]),
    button("×", () => change(paths().filter((other) => other !== path)), { class: "plain", "aria-label": `Remove ${path}` }),
  ]);
  const add = async () => change([...paths(), await pick(wanted)].filter(Boolean));
  const draw = () => refill(node, [html("ul", { class: "list" }, paths().map(item)), button("Add…", add, attributes)]);
  draw();
  return node;
}

/** @param {Field} field @param {Attributes} attributes @param {Binding} binding @returns {HTMLElement} */
function control(field, attributes, binding) {
  const placeholder = hasLongUsual(field) ? "automatic" : field.usual ?? "";
  switch (field.control) {
    case "switch": {
      const input = /** @type {HTMLInputElement} */ (html("input", { ...attributes, type: "checkbox" }));
      const usual = field.usual === "true";
      input.checked = (binding.get() ?? usual) === true;
      input.addEventListener("change", () => binding.set(input.checked === usual ? undefined : input.checked));
      return input;
    }
    case "number": {
      // What is no whole number goes to the server as it is, which says what is wrong with it.
      const read = (/** @type {string} */ text) => /^\s*\d{1,15}\s*$/.test(text) ? Number(text) : text;
      // A box for numbers would hide from us what it cannot read.
      return box({ ...attributes, inputmode: "numeric", placeholder }, binding, read);
    }
    case "choice": {
      const usual = field.choices.find(({ word }) => word === field.usual);
      const others = field.choices.filter((choice) => choice !== usual).map(({ word, label }) => option(word, label));
      const first = option("", usual?.label ?? (capitalised(placeholder) || "Not set"));
      const chosen = binding.get() === usual?.word ? "" : String(binding.get() ?? "");
      return select([first, ...others], chosen, (word) => binding.set(word || undefined), attributes);
    }
    case "path":
      return (field.many ? pathList : pathBox)(attributes, field.wanted, binding);
    default:
      return box({ ...attributes, placeholder }, binding, String);
  }
}

/** A control with its label and help. @param {Field} field @param {string} id @param {Binding} binding @returns {HTMLElement} */
export function labelled(field, id, binding) {
  const input = control(field, { id, "aria-describedby": `${id}-help` }, binding);
  const range = field.control === "number" && field.name !== "seed" ? ` (${field.least}\u00a0to\u00a0${field.most})` : "";
  const usual = hasLongUsual(field) ? `. Automatic: ${field.usual}` : "";
  const help = html("small", { id: `${id}-help` }, [field.help + range + usual]);
  const parts = field.control === "switch"
    ? [html("label", {}, [input, field.label])]
    : [html("label", { for: id }, [field.label]), input];
  return html("div", { class: "field", title: help.textContent ?? "" }, [...parts, help]);
}
