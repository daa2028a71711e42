// The two forms, New world and Fill a map. They only lay out the fields that the server describes.

import { Fault } from "./api.js";
import { beginBatch } from "./candidates.js";
import { labelled, pathBox } from "./fields.js";
import { openMap } from "./map.js";
import { addPart } from "./parts.js";
import { Roster } from "./roster.js";
import { jobOf, keep, state } from "./state.js";
import { tiles } from "./tiles.js";
import { agrees, attempt, busy, tell } from "./widgets.js";

/** @import {Kind} from "./state.js" */
/** @import {Choice, Description, Field} from "./types.js" */

/** The settings that stand in the open, beside the roster and beside the pictures. All others are folded away. */
const OPEN = {
  world: { players: ["game", "era", "players", "ai-count"], land: ["preset", "provinces-per-player", "percent", "strength", "caves"] },
  fill: { players: ["game", "era", "players", "ai-count"], land: ["preset", "percent", "strength", "new-starts"] },
};
/** The roster and the pictures set these. */
const DRAWN = ["nations", "ai", "shape", "blueprint", "biome"];
const FILES = "Files";

/** @type {Field} */
const SEED = {
  name: "seed", label: "Seed", control: "number", least: 0, most: Number.MAX_SAFE_INTEGER, usual: "a fresh one", group: "Other",
  help: "The number of the first candidate. The same seed and settings give the same map",
};

export class Setup {
  /** @param {Kind} kind @param {Description} description */
  constructor(kind, description) {
    this.kind = kind;
    this.description = description;
    this.fields = description.fields.filter((field) => kind === "world" ? field.for_worlds : field.for_filling);
    this.form = byId(`${kind}-form`);
    this.notice = byId(`${kind}-notice`);
    this.roster = new Roster(kind, this.choices("era"), () => this.draw());
    addPart(kind, () => this.draw());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run(byId(`${kind}-go`), () => this.begin());
    });
    byId(`${kind}-reset`).addEventListener("click", () => this.reset());
    if (kind === "fill") {
      byId("fill-open").addEventListener("click", () => this.run(byId("fill-open"), () => openMap({ job: jobOf(kind), seed: null })));
    }
  }

  /** @param {string} name @returns {Choice[]} */
  choices(name) {
    const field = this.fields.find((each) => each.name === name);
    return field?.control === "choice" ? field.choices : [];
  }

  /** @param {Field} field @returns {[Record<string, import("./types.js").Given>, string]} Where its value is kept, and under what key. */
  home(field) {
    if (field === SEED) return [state.seeds, this.kind];
    return [state.settings[field.group === FILES ? "files" : this.kind], field.name];
  }

  /** @param {Field} field @returns {Field["usual"]} What holds on this form if the field is left empty. */
  usual(field) {
    if (field.name === "game") return this.kind === "world" ? this.description.usual_game : "the map's own";
    return field.in_presets?.[String(state.settings[this.kind].preset)]?.toString() ?? field.usual;
  }

  /** @param {Field} field @returns {HTMLElement} */
  field(field) {
    const [values, key] = this.home(field);
    return labelled({ ...field, usual: this.usual(field) }, `${this.kind}-${field.name}`, {
      get: () => values[key],
      set: (value) => {
        if (value === undefined) delete values[key];
        else values[key] = value;
        this.changed();
        if (field.name === "preset") this.showPreset();
      },
    });
  }

  /** Draws anew the fields that a preset sets, and leaves the focus and the folds as they are. @returns {void} */
  showPreset() {
    for (const field of this.fields.filter(({ in_presets }) => Object.keys(in_presets ?? {}).length)) {
      byId(`${this.kind}-${field.name}`).closest(".field")?.replaceWith(this.field(field));
    }
  }

  /** @returns {void} */
  changed() {
    keep();
    tell(this.notice);
    for (const marked of this.form.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
    this.roster.update();
  }

  /** @param {Field[]} fields @returns {HTMLElement} */
  grid(fields) {
    return html("div", { class: "fields" }, fields.map((field) => this.field(field)));
  }

  /** @param {string} id @param {string} title @param {Field[]} fields @returns {HTMLElement} */
  fold(id, title, fields) {
    const groups = [...new Set(fields.map(({ group }) => group))];
    const body = groups.flatMap((group) => [
      groups.length > 1 ? html("h3", {}, [group ?? ""]) : "",
      this.grid(fields.filter((field) => field.group === group)),
    ]);
    const hint = html("small");
    const fold = html("details", { id: `${this.kind}-${id}` }, [html("summary", {}, [title, hint]), ...body]);
    // What is folded away must not be forgotten.
    const remind = () => {
      const set = fields.filter((field) => this.home(field)[1] in this.home(field)[0]);
      hint.textContent = set.length ? `You have set: ${set.map(({ label }) => label).join(", ")}` : "";
    };
    fold.addEventListener("toggle", remind);
    fold.addEventListener("input", remind);
    remind();
    return fold;
  }

  /** @returns {HTMLElement[]} */
  mapChooser() {
    const path = pathBox({ id: "fill-map", "aria-label": "The map's file", placeholder: "A .map file" }, "map", {
      get: () => state.map,
      set: (value) => {
        state.map = String(value ?? "");
        this.changed();
      },
    });
    return [
      html("h1", {}, ["Fill a map that you have"]),
      html("p", { class: "faint" }, ["Adds guarded places, treasures and quests to any map, and fair starts if it has none. You get a copy: your own file is never changed."]),
      path,
    ];
  }

  /** @returns {void} */
  draw() {
    const { players, land } = OPEN[this.kind];
    /** @param {string[]} names @returns {HTMLElement} */
    const named = (names) => this.grid(names.flatMap((name) => this.fields.filter((field) => field.name === name)));
    const rest = [...this.fields, SEED].filter(({ name }) => ![...players, ...land, ...DRAWN].includes(name));
    this.form.replaceChildren(
      html("div", { class: "panel" }, [html("h2", {}, ["Who plays"]), named(players), this.roster.node]),
      html("div", {}, [...this.kind === "world" ? tiles(this.description, this.choices("biome")) : this.mapChooser(), named(land)]),
      this.fold("files", "Mods and your own files", rest.filter(({ group }) => group === FILES)),
      this.fold("more", "More settings", rest.filter(({ group }) => group !== FILES)),
    );
    this.roster.update();
  }

  /** @returns {Promise<void>} */
  async begin() {
    const waiting = byId(`${this.kind}-waiting`);
    const search = new AbortController();
    byId(`${this.kind}-stop`).onclick = () => search.abort();
    waiting.hidden = false;
    await beginBatch(this.kind, search.signal).finally(() => {
      if (waiting.contains(document.activeElement)) byId(`${this.kind}-go`).focus();
      waiting.hidden = true;
    });
  }

  /** Shows a fault at the field that it speaks of. @param {HTMLElement} button @param {() => Promise<unknown>} work @returns {Promise<void>} */
  run(button, work) {
    return busy(button, async () => {
      tell(this.notice);
      const fault = await attempt(this.notice, async () => {
        if (this.kind === "fill" && !state.map) throw new Fault({ message: "First choose the map's file.", setting: "map" });
        await work();
      });
      const field = document.getElementById(`${this.kind}-${fault?.setting}`);
      field?.closest("details")?.setAttribute("open", "");
      field?.setAttribute("aria-invalid", "true");
      field?.focus();
      field?.scrollIntoView({ block: "center" });
    });
  }

  /** @returns {Promise<void>} */
  async reset() {
    if (!await agrees("Start afresh?", "The nations and settings of this form are forgotten. Your mods and files stay.", "Start afresh")) return;
    state.settings[this.kind] = {};
    delete state.seeds[this.kind];
    delete state.unread[this.kind];
    this.changed();
    this.draw();
  }
}
