// The table of players. The server says what each row means, and what is wrong with it.

import { keep, state } from "./kept.js";
import { PastedList } from "./pasting.js";
import { button, capitalised, option, refill, select } from "./widgets.js";

/** @import {Kind} from "./kept.js" */
/** @import {Column, Description, PlayerRow, Review} from "./types.js" */

const HEADINGS = ["Player", "Nation", "Team", "Home", "Played by"];

export class Players {
  node = html("div", { class: "players" });
  rows = html("div", { class: "rows" });
  seats = html("span", { class: "seats", role: "status" });

  /**
   * @param {Kind} kind @param {Description} description @param {() => void} changed
   * @param {() => void} drawForm A list may change the form's other fields.
   */
  constructor(kind, description, changed, drawForm) {
    this.kind = kind;
    this.description = description;
    this.changed = changed;
    this.list = new PastedList(kind, drawForm);
    this.nations = html("datalist", { id: `${kind}-nation-list` });
    this.node.append(
      this.rows,
      this.list.unread,
      html("div", { class: "row" }, [
        button("Paste from a chat…", () => this.list.paste(), { id: `${kind}-paste` }),
        button("Add a player", () => this.add(), { id: `${kind}-add` }),
        this.seats,
      ]),
      this.nations,
    );
  }

  /** @returns {PlayerRow[]} */
  get all() {
    return state[this.kind].players;
  }

  /** @param {number} index @param {Column} column @param {PlayerRow} values @returns {void} */
  set(index, column, values) {
    const row = this.all[index];
    Object.assign(row, values, { by_hand: [...new Set([...row.by_hand ?? [], column])] });
    this.changed();
  }

  /** @param {string} id The control that takes the keyboard. @returns {void} */
  rearranged(id) {
    keep();
    this.draw();
    const wanted = /** @type {?HTMLButtonElement} */ (document.getElementById(`${this.kind}-${id}`));
    (wanted?.disabled ? wanted.closest(".player")?.querySelector("input") : wanted)?.focus();
    this.changed();
  }

  /** @returns {void} */
  add() {
    this.all.push({});
    this.rearranged(`${this.all.length - 1}-name`);
  }

  /** @param {number} index @returns {void} */
  remove(index) {
    const [{ listed_as: line }] = this.all.splice(index, 1);
    if (line) state[this.kind].dismissed.push(line);
    this.rearranged(this.all.length ? `${Math.min(index, this.all.length - 1)}-name` : "add");
  }

  /** @param {number} index @param {"up" | "down"} way @returns {void} */
  move(index, way) {
    const to = index + (way === "up" ? -1 : 1);
    this.all.splice(to, 0, ...this.all.splice(index, 1));
    this.rearranged(`${to}-${way}`);
  }

  /** @param {PlayerRow} row @param {number} index @returns {HTMLElement} */
  row(row, index) {
    const id = `${this.kind}-${index}`;
    /** @param {Column} column @param {string} label @returns {Attributes} */
    const named = (column, label) => ({ id: `${id}-${column}`, "aria-label": `${label} of player ${index + 1}` });
    /** @param {"name" | "nation" | "team"} column @param {Attributes} more @returns {HTMLElement} */
    const box = (column, more) => {
      const attributes = { ...named(column, capitalised(column)), value: row[column] ?? "", autocomplete: "off", spellcheck: "false", ...more };
      const input = /** @type {HTMLInputElement} */ (html("input", attributes));
      input.addEventListener("input", () => this.set(index, column, { [column]: input.value }));
      // In the table, Enter must not begin the maps.
      input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
      return input;
    };
    const homes = [option("", "Usual"), ...this.description.homes.map((home) => option(home, capitalised(home)))];
    const levels = this.description.levels.map((name, below) => option(String(below + 1), `${capitalised(name)} AI`));
    /** @param {string} word @returns {void} */
    const play = (word) => this.set(index, "computer", { computer: word !== "", level: Number(word) || null });
    /** @param {"up" | "down"} way @param {string} sign @param {boolean} isAtEnd @returns {HTMLElement} */
    const mover = (way, sign, isAtEnd) => button(sign, () => this.move(index, way), {
      id: `${id}-${way}`, class: "plain", "aria-label": `Move player ${index + 1} ${way}`, ...isAtEnd ? { disabled: "" } : {},
    });
    return html("div", { class: "player" }, [
      box("name", { placeholder: "Name" }),
      box("nation", { placeholder: "Any nation", list: this.nations.id }),
      box("team", { placeholder: "None" }),
      select(homes, row.home ?? "", (home) => this.set(index, "home", { home: home || null }), named("home", "Home")),
      select([option("", "Human"), option("usual", "Computer"), ...levels], row.computer ? String(row.level ?? "usual") : "", play, named("computer", "Who takes the part")),
      mover("up", "↑", index === 0),
      mover("down", "↓", index === this.all.length - 1),
      button("×", () => this.remove(index), { id: `${id}-remove`, class: "plain", "aria-label": `Remove player ${index + 1}` }),
    ]);
  }

  /** @returns {void} */
  draw() {
    const headings = html("div", { class: "headings", "aria-hidden": "true" }, HEADINGS.map((heading) => html("span", {}, [heading])));
    const invitation = html("p", { class: "invitation" }, [
      "If you know who plays what, paste your sign-up list or add the players. Each nation then gets a home that suits it. You can also leave this out.",
    ]);
    refill(this.rows, this.all.length ? [headings, ...this.all.map((row, index) => this.row(row, index))] : [invitation]);
    this.list.drawUnread();
  }

  /** @param {Review} review @returns {void} */
  showReview({ nations, meant, seats }) {
    this.seats.textContent = this.kind === "world" ? seats : "";
    this.nations.replaceChildren(...nations.map(({ word, home }) => html("option", { value: word }, home === "land" ? [] : [`starts: ${home}`])));
    for (const old of this.rows.querySelectorAll(".meant")) old.remove();
    for (const [index, nation] of meant.entries()) {
      const home = /** @type {?HTMLSelectElement} */ (document.getElementById(`${this.kind}-${index}-home`));
      if (!home) continue;
      home.options[0].text = nation ? `(${nation.home})` : "Usual";
      const isAsTyped = nation?.word.toLowerCase().endsWith(this.all[index].nation?.trim().toLowerCase() ?? "");
      if (nation && !isAsTyped) home.closest(".player")?.append(html("small", { class: "meant" }, [`Read as ${nation.word}`]));
    }
  }
}
