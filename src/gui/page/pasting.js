// A sign-up list from a chat: the dialog that shows how it is read, and the lines that gave no player.

import { ask } from "./api.js";
import { keep, state } from "./kept.js";
import { pick } from "./picker.js";
import { formOf } from "./questions.js";
import { Turns, afterPause, attempt, button, converse, counted, inputById, refill, tell } from "./widgets.js";

/** @import {Kind} from "./kept.js" */
/** @import {Answers, Fix, ListLine, PlayerRow} from "./types.js" */

const box = inputById("chat-text");
const readings = byId("chat-readings");
const turns = new Turns();
/** The form that the dialog is open for. @type {Kind} */
let pastingFor = "world";

/** @param {Kind} kind @param {string} text @returns {Promise<Answers["paste"]>} */
const reading = async (kind, text) => (await ask("paste", { form: formOf(kind), text, dismissed: state[kind].dismissed })).answer;

/** @returns {Promise<unknown>} */
function showReadings() {
  const isLast = turns.take();
  return attempt(byId("chat-notice"), async () => {
    const { lines, rows } = await reading(pastingFor, box.value);
    if (!isLast()) return;
    readings.replaceChildren(...box.value.split("\n").map((_, index) => {
      const own = lines.filter(({ number }) => number === index + 1);
      const text = own.map(({ summary }) => summary).filter(Boolean).join("; ");
      const kind = own.some((line) => line.is_open && line.reading === "refused") ? "refused" : own.some(({ seat }) => seat) ? "seat" : "faint";
      return html("div", { class: kind, title: text }, [text]);
    }));
    readings.scrollTop = box.scrollTop;
    const unclear = lines.filter((line) => line.is_open && line.reading === "refused");
    const doubt = unclear.length ? ` You can mend ${counted(unclear.length, "unclear line")} here, or in the next step.` : "";
    tell(byId("chat-problems"), { warnings: unclear.map(({ summary }) => summary) });
    tell(byId("chat-notice"), { done: lines.length ? `The table will have ${counted(rows.length, "player")}.${doubt}` : "" });
  });
}

box.addEventListener("input", afterPause(showReadings));
box.addEventListener("scroll", () => { readings.scrollTop = box.scrollTop; });
byId("chat-file").addEventListener("click", () => attempt(byId("chat-notice"), async () => {
  const path = await pick("list");
  if (path) box.value = (await ask("open-list", path)).answer;
  await showReadings();
}));

export class PastedList {
  /** @param {Kind} kind @param {() => void} drawForm */
  constructor(kind, drawForm) {
    this.kind = kind;
    this.drawForm = drawForm;
    this.unread = html("div", { class: "unread", id: `${kind}-unread` });
  }

  /** @returns {Promise<void>} */
  async paste() {
    pastingFor = this.kind;
    box.value = state[this.kind].list;
    readings.replaceChildren();
    showReadings();
    const answered = converse("chat");
    box.select();
    if (await answered && box.value.trim()) await this.take(box.value);
  }

  /** Puts a list into the table. @param {string} text @returns {Promise<string[]>} What the user should be told. */
  async seat(text) {
    state[this.kind].list = text;
    keep();
    const { lines, rows, era, outgrows_count: outgrowsCount, dismissed, notes } = await reading(this.kind, text);
    const form = Object.assign(state[this.kind], { players: rows, dismissed, unread: lines.filter((line) => line.is_open) });
    if (era) form.settings.era = era;
    else delete form.settings.era;
    if (outgrowsCount) delete form.settings.players;
    this.settle();
    return notes;
  }

  /** Seats a list, and says how that went. @param {string} text @returns {Promise<unknown>} */
  take(text) {
    const notice = byId(`${this.kind}-notice`);
    return attempt(notice, async () => tell(notice, { done: "The list is in the table.", warnings: await this.seat(text) }));
  }

  /** Reads the list again if it may have been waiting for the era. @returns {void} */
  followEra() {
    const { list, unread } = state[this.kind];
    if (unread.some(({ fixes }) => fixes.some(({ setting }) => setting))) this.take(list);
  }

  /** @returns {void} */
  settle() {
    keep();
    this.drawForm();
    (this.unread.querySelector("button") ?? byId(`${this.kind}-paste`)).focus();
  }

  /** @param {Fix} fix @returns {void} */
  mend({ setting, value }) {
    if (setting) state[this.kind].settings[setting] = value;
    this.take(setting ? state[this.kind].list : value);
  }

  /** @param {ListLine[]} lines @param {PlayerRow} [row] The player that the line stands for, if any. @returns {void} */
  decide(lines, row) {
    const form = state[this.kind];
    const decided = lines.map((line) => line.listed_as);
    form.unread = form.unread.filter((line) => !decided.includes(line.listed_as));
    const own = form.players.findIndex(({ listed_as: line }) => line === row?.listed_as);
    if (row && own >= 0) form.players[own] = row;
    else if (row) form.players.splice(form.players.findLastIndex(({ team }) => team === row.team) + 1 || form.players.length, 0, row);
    else form.dismissed.push(...decided);
    this.settle();
  }

  /** @param {ListLine} line @returns {HTMLElement} */
  line(line) {
    const seat = (/** @type {PlayerRow} */ { name, nation, computer }) =>
      `Seat ${name || (computer ? "a computer" : "someone")}${nation ? ` as ${nation}` : ""}`;
    const isFaulty = line.reading === "refused";
    return html("div", { class: isFaulty ? "line refused" : "line" }, [
      html("p", {}, [html("b", {}, [line.text]), isFaulty ? line.message ?? "" : line.summary]),
      html("div", { class: "row" }, [
        ...line.fixes.map((fix) => button(fix.label, () => this.mend(fix), { class: "fix" })),
        ...line.guesses.map((row) => button(seat(row), () => this.decide([line], row), { class: "guess" })),
        button("Not a player", () => this.decide([line]), { class: "dismiss" }),
      ]),
    ]);
  }

  /** @returns {void} */
  drawUnread() {
    const { unread } = state[this.kind];
    const all = unread.length > 1 ? button("None is a player", () => this.decide(unread), { id: `${this.kind}-dismiss` }) : "";
    const heading = html("h3", {}, [`${counted(unread.length, "line")} of the list gave no player`, all]);
    const gravestFirst = unread.toSorted((a, b) => Number(b.reading === "refused") - Number(a.reading === "refused"));
    refill(this.unread, unread.length ? [heading, ...gravestFirst.map((line) => this.line(line))] : []);
  }
}
