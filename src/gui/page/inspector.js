// What can be done to the province that is pointed at. The server says what is allowed.

import { Fault, ask } from "./api.js";
import { state } from "./kept.js";
import { disclose } from "./parts.js";
import { standing } from "./questions.js";
import { tellStories } from "./whole_map.js";
import { Turns, agrees, button, capitalised, faint, inputById, openedByKeys, option, refill, select, spaced } from "./widgets.js";
import { edit as makeEdit } from "./work.js";

/** @import {Editable, Figures, Words} from "./types.js" */
/** @typedef {(Node | string)[]} Row A label, and what stands beside it. */

/** @param {string} label @param {(Node | string)[]} controls @param {string} [kind] @returns {Row} */
const row = (label, controls, kind = "row") => [html("b", {}, [label]), html("div", { class: kind }, controls)];

/** @param {string} id @param {string} label @param {Words} words @param {(word: string) => unknown} act @returns {HTMLElement} */
function wordChoice(id, label, { present, allowed }, act) {
  const all = allowed.includes(present ?? "") ? allowed : [present ?? "", ...allowed];
  const node = select(all.map((word) => option(word, capitalised(word) || "Mixed")), present ?? "", act, { id, "aria-label": label });
  node.disabled = all.length < 2;
  return openedByKeys(node);
}

/** A list whose first entry says what choosing does. @param {string} id @param {string} prompt @param {HTMLElement[]} options @param {(value: string) => unknown} act @returns {HTMLElement} */
const menu = (id, prompt, options, act) => openedByKeys(select([option("", prompt), ...options], "", act, { id, "aria-label": prompt }));

/** @returns {Promise<void>} */
async function showStarts() {
  if (await agrees("Show the starts?", "You will see where every player begins.", "Show them")) disclose("starts");
}

export class Inspector {
  node = byId("inspector");
  turns = new Turns();
  /** 0 for none. */
  province = 0;
  /** The scripts that are on offer, if they are newer than the map's. @type {?string} */
  snapshot = null;
  /** Whether the map could have stories, and has none. */
  lacksStories = false;

  constructor() {
    surface.addEventListener("pin", (event) => {
      const before = this.province;
      this.province = /** @type {CustomEvent<number>} */ (event).detail;
      this.outline();
      const drawn = this.draw();
      // A long table of starts would push it out of sight.
      if (this.province !== before) drawn.then(() => this.node.scrollIntoView({ block: "nearest" }));
    });
    byId("find").addEventListener("keydown", ({ key }) => key === "Enter" && visit(search(inputById("find").value)));
    this.node.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  /** @param {string} flag @param {string} value @returns {unknown} */
  edit(flag, value) {
    return makeEdit(this.snapshot ? { flag, value, snapshot: this.snapshot } : { flag, value });
  }

  /** After the map has changed. @param {Figures} figures @returns {void} */
  refresh(figures) {
    this.lacksStories = figures.has_stories === false;
    pin(map.provinces[this.province - 1] ? this.province : 0);
  }

  /** @returns {void} */
  close() {
    pin(0);
    byId("find").focus();
  }

  /** @returns {void} */
  outline() {
    for (const [number, { area }] of chart.shapes) area.classList.toggle("chosen", number === this.province);
  }

  /** @returns {Promise<void>} */
  async draw() {
    const [isLast, { province }] = [this.turns.take(), this];
    const isSecret = state.disclosure === "no-starts";
    const isShown = province > 0 && !isSecret;
    byId("whole-map").hidden = isShown;
    byId("invitation").replaceChildren(...isSecret
      ? ["Provinces cannot be changed while the starts are hidden, as what is allowed would give them away. ", button("Show the starts…", showStarts, { id: "reveal" })]
      : ["Click a province to change its terrain, borders, name or guardians, or to move a start or a throne there."]);
    this.node.ariaBusy = String(isShown);
    if (!isShown) return this.node.replaceChildren();
    const rows = await ask("province", { ...standing(), province, files: state.files }).then(
      ({ answer }) => isLast() ? this.rows(answer) : [],
      (/** @type {unknown} */ error) => {
        if (!(error instanceof Fault)) throw error;
        return row("", [faint(error.message)]);
      },
    );
    if (!isLast()) return;
    this.node.ariaBusy = "false";
    const close = button("×", () => this.close(), { class: "plain", id: "unpin", "aria-label": "Close" });
    const hadFocus = this.node.contains(document.activeElement);
    refill(this.node, [html("h3", {}, [nameOf(province), close]), ...rows]);
    if (hadFocus && !this.node.contains(document.activeElement)) close.focus({ preventScroll: true });
  }

  /** @param {Editable} it @returns {Row} */
  rows(it) {
    const [{ province }, edit] = [this, this.edit.bind(this)];
    this.snapshot = it.snapshot;
    /** @param {string} word @returns {unknown} */
    const ground = (word) => edit("terrain", `${province}=${word}`);
    const borders = it.borders.map((border) => html("label", { title: nameOf(border.to), "data-to": border.to }, [
      html("span", {}, [map.provinces[border.to - 1].name ?? nameOf(border.to)]),
      wordChoice(`border-${border.to}`, `The border with ${nameOf(border.to)}`, border, (word) => edit("border", `${province}-${border.to}=${word}`)),
    ]));
    for (const label of borders) {
      for (const cue of ["pointerenter", "focusin"]) label.addEventListener(cue, () => this.light(Number(label.dataset.to)));
      for (const cue of ["pointerleave", "focusout"]) label.addEventListener(cue, () => this.light(0));
    }
    return [
      ...row("Name", [this.renaming(it)], "whole"),
      ...row("Terrain", [wordChoice("terrain", "Terrain", it.terrain, ground), wordChoice("size", "Size", it.size, ground)]),
      ...row("Start", [this.start(it), this.throne(it)]),
      ...row("Guardians", this.script(it)),
      ...it.notes.map((text) => html("small", { class: "wide" }, [text])),
      ...it.script && this.lacksStories ? row("Story", [faint("It is not told."), button("Tell the stories", () => tellStories(true), { id: "tell" })]) : [],
      html("fieldset", { class: "borders" }, [html("legend", {}, ["Borders"]), ...borders]),
    ];
  }

  /** Shows which neighbour a border leads to. @param {number} number @returns {void} */
  light(number) {
    chart.highlight(0);
    chart.shapes.get(number)?.area.classList.add("here");
  }

  /** @param {Editable} it @returns {HTMLElement} */
  renaming({ name }) {
    const input = html("input", { id: "new-name", value: name ?? "", "aria-label": "Name", autocomplete: "off" });
    const form = html("form", { class: "row" }, [input, html("button", { id: "rename" }, ["Rename"])]);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.edit("rename", `${this.province}=${inputById("new-name").value}`);
    });
    return form;
  }

  /** @param {Editable} it @returns {HTMLElement} */
  start({ start: own, starts }) {
    const movable = map.starts.filter(({ province }) => starts.some((each) => each.province === province && (!own || each.may_swap)));
    const others = movable.map(({ number, title }) => option(String(number), `${number}  ${title}`));
    if (!others.length) return faint(own ? "No other start can be swapped with it." : "There is none to move.");
    return own
      ? menu("swap", "Swap this start with…", others, (other) => this.edit("swap", `${own},${other}`))
      : menu("move-start", "Move a start here…", others, (start) => this.edit("move-start", `${start}=${this.province}`));
  }

  /** Where none may be, the button stays, and the server's refusal says why. @param {Editable} it @returns {HTMLElement} */
  throne({ is_throne: isThrone, may_be_throne: mayBe }) {
    const [label, flag] = isThrone ? ["Remove the throne", "remove-throne"] : ["Add a throne", "add-throne"];
    return button(label, () => this.edit(flag, String(this.province)), { id: flag, class: isThrone || mayBe ? "" : "faint" });
  }

  /** @param {Editable} it @returns {(Node | string)[]} */
  script({ script, scripts, is_scripted: isScripted, no_script: noScript }) {
    if (state.disclosure !== "spoilers") return [faint("They are hidden."), button("Show them", () => disclose("spoilers"), { id: "reveal" })];
    /** @param {string} label @param {string} flag @returns {HTMLElement} */
    const act = (label, flag) => button(label, () => this.edit(flag, String(this.province)), { id: flag });
    const ownFirst = scripts.toSorted((a, b) => Number(b.is_own) - Number(a.is_own));
    const options = ownFirst.map(({ name, description, is_own: isOwn }) =>
      html("option", { value: name, title: description ?? "" }, [spaced(name), isOwn ? " (yours)" : ""]));
    const place = menu("place", isScripted ? "Put another here…" : "Put a place here…", options, (name) => this.edit("place", `${this.province}=${name}`));
    return [
      options.length ? place : faint(noScript ? `None can be here: ${noScript}.` : "None fits here."),
      script ? act("Roll again", "reroll") : "",
      isScripted ? act("Clear", "clear") : "",
    ];
  }
}
