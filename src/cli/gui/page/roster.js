// Who plays: picked from the game's nations, or pasted from a chat.

import { ask } from "./api.js";
import { jobOf, keep, state } from "./state.js";
import { attempt, button, converse, counted, inputById, openedByKeys, option, refill, select, tell } from "./widgets.js";

/** @import {Kind} from "./state.js" */
/** @import {Answers, Choice} from "./types.js" */

export class Roster {
  node = html("div", { class: "roster" });
  /** @type {Answers["nations"]} */
  nations = [];
  /** The question that `nations` answers. */
  asked = "";

  /** @param {Kind} kind @param {Choice[]} eras */
  constructor(kind, eras) {
    this.kind = kind;
    this.eras = eras;
    this.notice = byId(`${kind}-notice`);
  }

  /** @param {"nations" | "ai"} name @returns {string[]} */
  listed(name) {
    return /** @type {string[]} */ (state.settings[this.kind][name] ?? []);
  }

  /** @param {"nations" | "ai"} name @param {string} nation @param {boolean} isIn @returns {void} */
  put(name, nation, isIn) {
    const settings = state.settings[this.kind];
    const all = isIn ? [...new Set([...this.listed(name), nation])] : this.listed(name).filter((other) => other !== nation);
    if (all.length) settings[name] = all;
    else delete settings[name];
    keep();
  }

  /** @param {string} era @param {Answers["roster"]["players"]} players @returns {void} */
  add(era, players) {
    if (players.length) inputById(`${this.kind}-era`).value = state.settings[this.kind].era = era;
    for (const { nation, computer } of players) {
      this.put("nations", nation, true);
      this.put("ai", nation, computer);
    }
    this.draw();
  }

  /** Fetches the nations, if the game or its mods have changed. @returns {Promise<void>} */
  async update() {
    this.draw();
    const job = jobOf(this.kind);
    const { game, mod, "game-data": data } = job.settings;
    const asked = JSON.stringify([job.map, game, mod, data]);
    if (asked === this.asked) return;
    this.asked = asked;
    // A path may be half typed. What is wrong with it is told when the maps are asked for.
    const reply = await ask("nations", job).catch(() => null);
    if (asked !== this.asked || !reply) return;
    this.nations = reply.answer;
    tell(this.notice, reply);
    this.draw();
  }

  /** @returns {Promise<void>} */
  async paste() {
    inputById("chat-text").value = "";
    if (!await converse("chat")) return;
    await attempt(this.notice, async () => {
      const { answer } = await ask("roster", { job: jobOf(this.kind), text: inputById("chat-text").value });
      this.add(answer.era, answer.players);
      const warnings = answer.unread.map((line) => `No nation of this era is named in “${line}”.`);
      tell(this.notice, { done: answer.players.length ? `Found ${counted(answer.players.length, "nation")}.` : "", warnings });
    });
  }

  /** @param {string} nation @param {number} index @returns {HTMLElement} */
  row(nation, index) {
    const computer = /** @type {HTMLInputElement} */ (html("input", { type: "checkbox", id: `${this.kind}-computer-${index}` }));
    computer.checked = this.listed("ai").includes(nation);
    computer.addEventListener("change", () => this.put("ai", nation, computer.checked));
    const remove = button("×", () => {
      this.put("nations", nation, false);
      this.put("ai", nation, false);
      this.draw();
      byId(`${this.kind}-nations`).focus();
    }, { class: "plain", "aria-label": `Remove ${nation}` });
    return html("li", {}, [html("span", {}, [nation]), html("label", {}, [computer, " computer"]), remove]);
  }

  /** @returns {void} */
  draw() {
    const [chosen, era] = [this.listed("nations"), state.settings[this.kind].era];
    const groups = this.eras.filter(({ word }) => !era || word === era).map(({ word, label }) => {
      const free = this.nations.filter((nation) => nation.era === word && !chosen.includes(nation.name));
      return html("optgroup", { label }, free.map(({ name, home }) => option(`${word} ${name}`, home === "land" ? name : `${name} (${home})`)));
    });
    const picker = select([option("", "Add a nation…"), ...groups], "", (value) => {
      const [own, ...name] = value.split(" ");
      this.add(own, [{ nation: name.join(" "), computer: false }]);
    }, { id: `${this.kind}-nations`, "aria-label": "Add a nation" });
    refill(this.node, [
      html("h2", {}, ["Nations"]),
      chosen.length ? "" : html("small", {}, ["You may leave this empty. A nation that you name gets a home that suits it."]),
      html("div", { class: "row" }, [openedByKeys(picker), button("Paste from a chat…", () => this.paste(), { id: `${this.kind}-paste` })]),
      html("ul", { class: "list" }, chosen.map((nation, index) => this.row(nation, index))),
    ]);
  }
}
