// The two forms, New world and Fill a map. They only lay out the fields that the server describes.

import { Fault, ask } from "./api.js";
import { beginBatch } from "./batch.js";
import { fieldOf, showFaults } from "./faults.js";
import { labelled, pathBox } from "./fields.js";
import { loadSettings } from "./importing.js";
import { freshForm, keep, state } from "./kept.js";
import { addPart, disclose, go } from "./parts.js";
import { Players } from "./players.js";
import { formOf, gist } from "./questions.js";
import { tiles } from "./tiles.js";
import { Turns, afterPause, agrees, attempt, busy, button, counted, tell } from "./widgets.js";
import { openMap } from "./work.js";

/** @import {Kind} from "./kept.js" */
/** @import {Choice, Description, Field, FieldFault, Fix, Review, Settings} from "./types.js" */

/** The settings that stand above the table of players. */
const OF_PLAYERS = ["game", "era", "players", "ai-count"];
/** The table, the kinds of game and the pictures set these. */
const DRAWN = ["nations", "ai", "preset", "shape", "blueprint", "biome"];
const FILES = "Files";

export class Setup {
  turns = new Turns();
  reviewSoon = afterPause(() => this.review(), 400);

  /** @param {Kind} kind @param {Description} description */
  constructor(kind, description) {
    this.kind = kind;
    this.description = description;
    this.fields = description.fields.filter((field) => kind === "world" ? field.for_worlds : field.for_filling);
    this.form = byId(`${kind}-form`);
    this.notice = byId(`${kind}-notice`);
    this.players = new Players(kind, description, () => this.changed(), () => this.draw());
    addPart(kind, [kind, "files", "map", "disclosure"], () => this.draw());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.run(byId(`${kind}-go`), () => this.begin());
    });
    byId(`${kind}-reset`).addEventListener("click", () => this.reset());
    if (kind === "fill") byId("fill-open").addEventListener("click", () => this.run(byId("fill-open"), () => this.open()));
  }

  /** @param {string} name @returns {Choice[]} */
  choices(name) {
    const field = this.fields.find((each) => each.name === name);
    return field?.control === "choice" ? field.choices : [];
  }

  /** @param {string} name @returns {Settings} Where a setting's value is kept. */
  home(name) {
    return this.description.fields.find((field) => field.name === name)?.group === FILES ? state.files : state[this.kind].settings;
  }

  /** @param {Field} field @returns {Field["usual"]} What holds on this form if the field is left empty. */
  usual(field) {
    if (field.name === "game") return this.kind === "world" ? this.description.usual_game : "the map's own";
    return field.in_presets?.[String(state[this.kind].settings.preset)]?.toString() ?? field.usual;
  }

  /** @param {string} name @param {Settings[string] | undefined} value @returns {void} */
  set(name, value) {
    if (value === undefined) delete this.home(name)[name];
    else this.home(name)[name] = value;
    this.changed();
    if (name === "era" && value) this.players.list.followEra();
  }

  /** @param {Field} field @returns {HTMLElement} */
  field(field) {
    return labelled({ ...field, usual: this.usual(field) }, `${this.kind}-${field.name}`, {
      get: () => this.home(field.name)[field.name],
      set: (value) => this.set(field.name, value),
    });
  }

  /** One row of fields, whose help is shown only on pointing. Its switches share the last place. @param {Field[]} fields @returns {HTMLElement} */
  brief(fields) {
    const [others, switches] = [false, true].map((wanted) => fields.filter(({ control }) => (control === "switch") === wanted).map((field) => this.field(field)));
    return html("div", { class: "fields brief" }, [...others, ...switches.length ? [html("div", { class: "switches" }, switches)] : []]);
  }

  /** @returns {void} */
  changed() {
    keep();
    tell(this.notice);
    this.turns.take();
    this.form.ariaBusy = "true";
    this.reviewSoon();
  }

  /** @returns {Promise<void>} */
  async review() {
    const isLast = this.turns.take();
    this.form.ariaBusy = "true";
    // What stops a review, such as a path that is half typed, is told when the maps are asked for.
    const reply = await ask("review", formOf(this.kind)).catch(() => null);
    if (!isLast()) return;
    if (reply) this.showReview(reply.answer);
    this.form.ariaBusy = "false";
  }

  /** @param {Review} review @returns {void} */
  showReview(review) {
    this.players.showReview(review);
    this.showFaults(review.faults);
    for (const item of this.form.querySelectorAll("li")) {
      const mark = /** @type {HTMLElement} */ (item.querySelector(".missing"));
      mark.hidden = !review.missing.includes(item.dataset.path ?? "");
    }
    byId(`${this.kind}-files`).classList.toggle("lacking", review.missing.length > 0);
  }

  /** @param {FieldFault[]} faults @returns {void} */
  showFaults(faults) {
    const homeless = showFaults(this.kind, faults, (fault, fix) => this.mend(fault, fix));
    if (homeless.length) tell(this.notice, { fault: homeless.map(({ message }) => message).join("\n") });
  }

  /** @param {FieldFault} fault @param {Fix} fix @returns {void} */
  mend(fault, { setting, value }) {
    if (setting || fault.row === null) this.set(setting ?? fault.field, value);
    else this.players.set(fault.row, "nation", { nation: value });
    this.draw();
    fieldOf(this.kind, fault)?.focus();
  }

  /** @param {string} id @param {string} title @param {Field[]} fields @param {HTMLElement[]} [more] @returns {HTMLElement} */
  fold(id, title, fields, more = []) {
    const groups = [...new Set(fields.map(({ group }) => group))];
    const body = groups.flatMap((group) => [
      groups.length > 1 ? html("h3", {}, [group ?? ""]) : "",
      html("div", { class: "fields" }, fields.filter((field) => field.group === group).map((field) => this.field(field))),
    ]);
    const hint = html("small");
    const wasOpen = document.getElementById(`${this.kind}-${id}`)?.hasAttribute("open");
    const fold = html("details", { id: `${this.kind}-${id}`, ...wasOpen ? { open: "" } : {} }, [html("summary", {}, [title, hint]), ...body, ...more]);
    // What is folded away must not be forgotten.
    const remind = () => {
      const set = fields.filter(({ name }) => name in this.home(name));
      hint.textContent = set.length ? `You have set: ${set.map(({ label }) => label).join(", ")}` : "";
    };
    fold.addEventListener("toggle", remind);
    fold.addEventListener("input", remind);
    remind();
    return fold;
  }

  /** @returns {HTMLElement} */
  mapChooser() {
    const path = pathBox({ id: "fill-map", "aria-label": "The map's file", placeholder: "A .map file" }, "map", {
      get: () => state.map,
      set: (value) => {
        state.map = String(value ?? "");
        this.changed();
      },
    });
    return html("div", { class: "field chooser" }, [
      html("h1", {}, ["Fill a map that you have"]),
      html("p", { class: "faint" }, ["Adds guarded places, treasures and quests to any map, and fair starts if it has none. You get a copy: your own file is never changed."]),
      path,
    ]);
  }

  /** @returns {HTMLElement} */
  hiding() {
    const box = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", id: `${this.kind}-hiding` }));
    box.checked = state.disclosure === "no-starts";
    box.addEventListener("change", () => disclose(box.checked ? "no-starts" : "starts"));
    return html("label", { class: "hiding" }, [box, " I play too, so hide the starts from me"]);
  }

  /** @param {Description["kinds"][number]} chosen @returns {HTMLElement} */
  gameKinds(chosen) {
    return html("div", { class: "kinds", id: `${this.kind}-preset`, role: "group", "aria-label": "Kind of game" }, this.description.kinds.map((each) =>
      button([html("b", {}, [each.label]), html("small", {}, [each.meaning])], () => {
        this.set("preset", each.preset ?? undefined);
        this.draw();
      }, { id: `${this.kind}-${each.label.toLowerCase()}`, "aria-pressed": String(each === chosen) })));
  }

  /** @returns {void} */
  draw() {
    const { kinds } = this.description;
    const chosen = kinds.find(({ preset }) => preset === state[this.kind].settings.preset) ?? kinds[0];
    /** @param {string[]} names @returns {Field[]} */
    const named = (names) => names.flatMap((name) => this.fields.filter((field) => field.name === name));
    const [ofPlayers, ofKind] = [named(OF_PLAYERS), named(chosen.fields)];
    const rest = this.fields.filter((field) => ![...ofPlayers, ...ofKind, ...named(DRAWN)].includes(field));
    const load = button("Load a settings file…", () => attempt(this.notice, () => loadSettings(this)), { id: `${this.kind}-config` });
    const focused = this.form.contains(document.activeElement) ? document.activeElement?.id : null;
    this.players.draw();
    this.form.replaceChildren(
      ...this.kind === "fill" ? [this.mapChooser()] : [],
      html("div", { class: "panel" }, [html("h2", {}, ["Who plays", this.hiding()]), this.brief(ofPlayers), this.players.node]),
      html("div", {}, [
        html("h2", {}, ["Kind of game"]),
        this.gameKinds(chosen),
        this.brief(ofKind),
        ...this.kind === "world" ? tiles(this.description, this.choices("biome"), () => this.changed()) : [],
      ]),
      this.fold("files", "Mods and your own files", rest.filter(({ group }) => group === FILES), [load]),
      this.fold("more", "More settings", rest.filter(({ group }) => group !== FILES)),
    );
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    this.review();
  }

  /** @returns {Promise<void>} */
  async begin() {
    const unclear = state[this.kind].unread.filter(({ reading }) => reading === "refused").map(({ text }) => `“${text}”`);
    const loss = `${unclear.join(", ")} could not be read, and will get no start.`;
    if (unclear.length && !await agrees(`Go on without ${counted(unclear.length, "line")} of your list?`, loss, "Go on without")) return;
    const [form, asked] = [structuredClone(state[this.kind]), gist(this.kind)];
    const { answer: { review, batch }, warnings } = await ask("begin", formOf(this.kind));
    if (batch) {
      beginBatch({ ...batch, kind: this.kind, asked, form, warnings });
      if (state.part === this.kind) go("candidates");
    } else {
      this.showReview(review);
      this.point(review.faults[0]);
    }
  }

  /** @returns {Promise<void>} */
  async open() {
    const { map, settings: { game, era } } = formOf(this.kind);
    const { answer: job } = await ask("snapshot", { map, settings: { game, era, ...state.files } });
    await openMap({ job, seed: null }, state.fill);
  }

  /** @param {FieldFault} fault @returns {void} */
  point(fault) {
    tell(this.notice, { fault: fault.message });
    fieldOf(this.kind, fault)?.focus();
    fieldOf(this.kind, fault)?.scrollIntoView({ block: "center" });
  }

  /** Shows a fault at the field that it speaks of. @param {HTMLElement} pressed @param {() => Promise<unknown>} work @returns {Promise<void>} */
  run(pressed, work) {
    return busy(pressed, async () => {
      tell(this.notice);
      const refusal = await attempt(this.notice, async () => {
        if (this.kind === "fill" && !state.map) throw new Fault({ message: "First choose the map's file.", setting: "map" });
        await work();
      });
      if (!refusal) return;
      const fault = { field: refusal.setting ?? "", row: null, message: refusal.message, fixes: [] };
      this.showFaults([fault]);
      this.point(fault);
    });
  }

  /** @returns {Promise<void>} */
  async reset() {
    if (!await agrees("Start afresh?", "The players and settings of this form are forgotten. Your mods and files stay.", "Start afresh")) return;
    state[this.kind] = freshForm();
    this.changed();
    this.draw();
  }
}
