// Who plays: picked from the game's nations, or pasted from a chat.

import { ask } from "./api.js";
import { jobOf, keep, state } from "./state.js";
import { attempt, button, converse, counted, inputById, openedByKeys, option, refill, select, tell } from "./widgets.js";

/** @import {Kind} from "./state.js" */
/** @import {Answers, Choice, Unread} from "./types.js" */

/** The seat of a player who has not chosen a nation. A list may have several. */
const UNDECIDED = "random";

/** @param {string} entry Such as `Abysia:cave` or `Man:4`. @returns {string} */
const nationOf = (entry) => entry.replace(/:\w+$/, "");

/** @param {string} entry @returns {string} Its home or level, or nothing. */
const detailOf = (entry) => entry.slice(nationOf(entry).length + 1);

/** @param {string[]} entries @param {string} entry @returns {boolean} */
const hasNation = (entries, entry) => entries.map(nationOf).includes(nationOf(entry));

export class Roster {
  node = html("div", { class: "roster" });
  /** @type {Answers["nations"]} */
  nations = [];
  /** The question that `nations` answers. */
  asked = "";

  /** @param {Kind} kind @param {Choice[]} eras @param {() => void} drawForm A list may change the form's other fields. */
  constructor(kind, eras, drawForm) {
    this.kind = kind;
    this.eras = eras;
    this.drawForm = drawForm;
    this.notice = byId(`${kind}-notice`);
  }

  /** @param {"nations" | "ai"} name @returns {string[]} */
  listed(name) {
    return /** @type {string[]} */ (state.settings[this.kind][name] ?? []);
  }

  /** @param {"nations" | "ai"} name @param {string[]} entries @returns {void} */
  put(name, entries) {
    const settings = state.settings[this.kind];
    if (entries.length) settings[name] = entries;
    else delete settings[name];
    keep();
  }

  /** @param {"nations" | "ai"} name @param {string[]} entries @returns {string[]} All that it lists but these nations. */
  without(name, entries) {
    return this.listed(name).filter((entry) => !hasNation(entries, entry));
  }

  /** @param {string} era @param {string} nation @returns {Promise<void>} */
  async pick(era, nation) {
    inputById(`${this.kind}-era`).value = state.settings[this.kind].era = era;
    await this.readWithEra();
    if (!hasNation(this.listed("nations"), nation)) this.put("nations", [...this.listed("nations"), nation]);
    this.draw();
  }

  /** Fetches the nations, if the game or its mods have changed. @returns {Promise<void>} */
  async update() {
    this.draw();
    await this.readWithEra();
    const job = jobOf(this.kind);
    const { game, mod, "game-data": data } = job.settings;
    const asked = JSON.stringify([job.map, game, mod, data]);
    if (asked === this.asked) return;
    this.asked = asked;
    // A path may be half typed. What is wrong with it is told when the maps are asked for.
    const reply = await ask("nations", job).catch(() => null);
    if (asked !== this.asked || !reply) return;
    this.nations = reply.answer;
    if (reply.warnings?.length) tell(this.notice, reply);
    this.draw();
  }

  /** @returns {Promise<void>} */
  async paste() {
    inputById("chat-text").value = state.unread[this.kind]?.text ?? "";
    if (await converse("chat")) await this.read(inputById("chat-text").value);
  }

  /** Reads a list again that was waiting for its era. @returns {Promise<void>} */
  async readWithEra() {
    const unread = state.unread[this.kind];
    if (!unread?.needsEra || !state.settings[this.kind].era) return;
    unread.needsEra = false;
    await this.read(unread.text);
  }

  /** @param {string} text @returns {Promise<void>} */
  async read(text) {
    await attempt(this.notice, async () => {
      const { answer } = await ask("roster", { job: jobOf(this.kind), text });
      const lines = answer.lines.filter(({ message }) => message);
      if (lines.length) state.unread[this.kind] = { text, lines, needsEra: answer.needs_era };
      else delete state.unread[this.kind];
      const gone = this.take(answer);
      const seats = answer.nations.length + answer.ai_count;
      const warnings = [
        lines.length ? `No player was taken from ${lines.map((line) => `“${line.text}”`).join(", ")}. The reasons are under Nations.` : "",
        gone.length ? `The list is for another game, so it replaces ${gone.join(", ")}.` : "",
        ...answer.notes,
      ];
      this.drawForm();
      byId(`${this.kind}-paste`).focus();
      tell(this.notice, { done: `Found ${counted(seats, "player")}.`, warnings });
    });
  }

  /** Adds a list's players. One of another era, or with teams, stands alone. @param {Answers["roster"]} list @returns {string[]} The nations that made way. */
  take({ era, nations, ai, ai_count: drawn, teams }) {
    const settings = state.settings[this.kind];
    const isOtherEra = Boolean(settings.era) && settings.era !== era;
    const others = this.without("nations", nations);
    const gone = isOtherEra || teams ? others : [];
    if (era) settings.era = era;
    else delete settings.era;
    if (teams) settings.teams = teams;
    if (drawn) settings["ai-count"] = drawn;
    this.put("nations", [...gone.length ? [] : others, ...nations]);
    this.put("ai", [...this.without("ai", [...gone, ...nations]), ...ai]);
    return gone.map(nationOf);
  }

  /** @param {string} entry @param {number} index @returns {HTMLElement} */
  row(entry, index) {
    const [nation, home] = [nationOf(entry), detailOf(entry)];
    const played = this.listed("ai").find((other) => nationOf(other) === nation);
    const level = played && detailOf(played) ? `, level ${detailOf(played)}` : "";
    const computer = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", id: `${this.kind}-computer-${index}` }));
    computer.checked = Boolean(played);
    computer.addEventListener("change", () => this.put("ai", [...this.without("ai", [nation]), ...computer.checked ? [played ?? nation] : []]));
    const remove = button("×", () => {
      this.put("nations", this.listed("nations").filter((_, other) => other !== index));
      this.put("ai", this.without("ai", [nation]));
      this.draw();
      byId(`${this.kind}-nations`).focus();
    }, { class: "plain", "aria-label": `Remove ${nation}` });
    if (nation === UNDECIDED) return html("li", {}, [html("span", {}, ["Any nation"]), remove]);
    return html("li", {}, [html("span", {}, [home ? `${nation} (${home})` : nation]), html("label", {}, [computer, ` computer${level}`]), remove]);
  }

  /** The lines stay until the user has mended or dismissed them. @param {Unread} unread @returns {HTMLElement} */
  unreadLines({ lines, needsEra }) {
    const dismiss = () => {
      delete state.unread[this.kind];
      keep();
      tell(this.notice);
      this.draw();
      byId(`${this.kind}-paste`).focus();
    };
    return html("div", { class: "notice", id: `${this.kind}-unread` }, [
      needsEra ? html("p", { class: "fault" }, ["Choose the era above, and the list is read again."]) : "",
      ...lines.map(({ number, text, message }) => html("p", { class: "warning" }, [html("b", {}, [`Line ${number}: ${text}`]), message ?? ""])),
      html("div", { class: "row" }, [button("Mend the list…", () => this.paste(), { id: `${this.kind}-mend` }), button("Dismiss", dismiss, { id: `${this.kind}-dismiss` })]),
    ]);
  }

  /** @returns {void} */
  draw() {
    const [chosen, era] = [this.listed("nations"), state.settings[this.kind].era];
    const groups = this.eras.filter(({ word }) => !era || word === era).map(({ word, label }) => {
      const free = this.nations.filter((nation) => nation.era === word && !hasNation(chosen, nation.name));
      return html("optgroup", { label }, free.map(({ name, home }) => option(`${word} ${name}`, home === "land" ? name : `${name} (${home})`)));
    });
    const picker = select([option("", "Add a nation…"), ...groups], "", (value) => {
      const [own, ...name] = value.split(" ");
      this.pick(own, name.join(" "));
    }, { id: `${this.kind}-nations`, "aria-label": "Add a nation" });
    const unread = state.unread[this.kind];
    refill(this.node, [
      html("h2", {}, ["Nations"]),
      chosen.length ? "" : html("small", {}, ["You may leave this empty. A nation that you name gets a home that suits it."]),
      html("div", { class: "row" }, [openedByKeys(picker), button("Paste from a chat…", () => this.paste(), { id: `${this.kind}-paste` })]),
      html("ul", { class: "list" }, chosen.map((nation, index) => this.row(nation, index))),
      unread ? this.unreadLines(unread) : "",
    ]);
  }
}
