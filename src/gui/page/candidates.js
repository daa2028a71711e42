// Maps to choose from, shown as they are made.

import { ask } from "./api.js";
import { awaited, makeMore, making, pursue, stop, watchBatch } from "./batch.js";
import { compare, standingOf } from "./compare.js";
import { state } from "./kept.js";
import { addPart, go } from "./parts.js";
import { gist } from "./questions.js";
import { attempt, button, capitalised, counted, inputById, tell } from "./widgets.js";
import { openMap } from "./work.js";

/** @import {Batch} from "./kept.js" */
/** @import {Candidate, Remark} from "./types.js" */

const notice = byId("candidates-notice");
/** @type {WeakMap<Candidate, HTMLElement>} */
const cards = new WeakMap();
/** What sets each apart, and the candidates that this was asked for. */
const remarks = { of: /** @type {Candidate[]} */ ([]), said: /** @type {Map<Candidate, Remark[]>} */ (new Map()) };
/** The seed that waits for a second one to be compared with. @type {?number} */
let compared = null;

/** @param {number} seed @returns {Promise<unknown>} */
const choose = (seed) => attempt(notice, async () => state.batch && openMap({ job: state.batch.job, seed }, state.batch.form));

/** @param {Candidate} candidate @returns {Promise<void>} */
async function mark(candidate) {
  const other = compared === null ? undefined : making().made.get(compared);
  compared = other ? null : candidate.seed;
  draw();
  const chosen = other && other !== candidate && await compare([other, candidate]);
  if (chosen) choose(chosen.seed);
}

/** @param {Candidate} candidate @returns {HTMLElement} */
function newCard(candidate) {
  const { seed, picture, reason, remedy, character } = candidate;
  const quests = character.quests.map(([guardian, artifact]) => `Quest: ${artifact}, held by ${guardian}`);
  return html("div", { class: "candidate" }, [
    button([
      html("img", { src: picture, alt: "" }),
      html("span", { class: "heading" }, [standingOf(candidate), html("small", {}, [`Seed ${seed}`])]),
      html("span", { class: "verdict" }, [reason]),
      remedy ? html("span", { class: "remedy" }, [remedy]) : "",
      html("span", { class: "remarks" }),
    ], () => choose(seed), { id: `card-${seed}`, class: "card", title: quests.join("\n") }),
    button("", () => mark(candidate), { id: `compare-${seed}`, class: "compare" }),
  ]);
}

/** @param {Batch} batch @param {Candidate} candidate @param {boolean} isFairest @returns {HTMLElement} */
function card({ job }, candidate, isFairest) {
  const { seed, character } = candidate;
  const node = cards.get(candidate) ?? newCard(candidate);
  cards.set(candidate, node);
  const shape = job.settings.shape === "any" && character.shape ? [{ text: character.shape, is_record: true }] : [];
  const said = [...shape, ...isFairest ? [{ text: "the fairest", is_record: true }] : [], ...remarks.said.get(candidate) ?? []];
  // Where nothing in the land stands out, the quests tell it from the others.
  if (character.quests.length && (job.map || !said.length)) {
    said.push({ text: `quests for ${character.quests.map(([, artifact]) => artifact).join(", ")}`, is_record: false });
  }
  node.querySelector(".remarks")?.replaceChildren(...said.map(({ text, is_record: isRecord }) => html(isRecord ? "b" : "span", {}, [capitalised(text)])));
  const [main, toggle] = node.children;
  main.ariaCurrent = String(JSON.stringify({ job, seed }) === JSON.stringify(state.work?.origin));
  toggle.ariaPressed = String(seed === compared);
  toggle.textContent = compared === null ? "Compare" : seed === compared ? "Now choose another" : "Compare with this";
  return node;
}

/** @param {number} seed @param {number | undefined} begun @returns {HTMLElement} */
function awaitedCard(seed, begun) {
  const seconds = begun && Math.floor((Date.now() - begun) / 1000);
  return html("div", { class: begun ? "card awaited" : "card awaited waiting" }, [
    begun ? `Making seed ${seed}…` : "",
    html("small", {}, [seconds ? counted(seconds, "second") : ""]),
  ]);
}

/** Leaves alone those that are in place, as a click on a node that is moved meanwhile is lost. @param {HTMLElement[]} nodes @returns {void} */
function layOut(nodes) {
  const grid = byId("cards");
  for (const old of [...grid.children]) if (!nodes.some((node) => node === old)) old.remove();
  for (const [index, node] of nodes.entries()) if (grid.children[index] !== node) grid.insertBefore(node, grid.children[index] ?? null);
}

/** @param {Candidate[]} all @returns {Promise<void>} */
async function fetchRemarks(all) {
  if (all.length === remarks.of.length && all.every((each, index) => each === remarks.of[index])) return;
  remarks.of = all;
  const reply = await ask("remarks", all.map(({ character }) => character)).catch(() => null);
  if (!reply || remarks.of !== all) return;
  remarks.said = new Map(all.map((each, index) => [each, reply.answer[index]]));
  draw();
}

/** @param {Batch} batch @param {number} left How many are yet to come. @returns {void} */
function drawProgress({ kind, asked, seeds, unsuited, warnings }, left) {
  const { fault, unsuited: cause } = making();
  const passed = unsuited.length ? `Passed over ${unsuited.length} of ${seeds.length} seeds, which have no room for all that you asked. ${cause}` : "";
  const isHopeless = !left && unsuited.length === seeds.length;
  const news = { fault: fault || (isHopeless ? passed : ""), warnings: [isHopeless ? "" : passed, ...warnings] };
  // A reader of the screen would else hear it each second.
  if (notice.dataset.news !== JSON.stringify(news)) tell(notice, news);
  notice.dataset.news = JSON.stringify(news);
  if (!left && document.activeElement === byId("stop")) queueMicrotask(() => byId("more").focus());
  byId("working").hidden = byId("stop").hidden = !left;
  inputById("more").disabled = left > 0;
  byId("progress").setAttribute("value", String(1 - left / (seeds.length || 1)));
  byId("progress-text").textContent = `${seeds.length - left} of ${seeds.length}`;
  byId("outdated").hidden = asked === null || asked === gist(kind);
  byId("no-cards").hidden = seeds.length > 0;
}

/** @returns {void} */
function draw() {
  const { batch } = state;
  if (!batch) return;
  const [{ made, begun }, left] = [making(), awaited()];
  const all = batch.seeds.flatMap((seed) => made.get(seed) ?? []);
  const ranked = all.toSorted((a, b) => a.unfairness - b.unfairness);
  const [best, next] = ranked;
  /** @param {number} seed @returns {HTMLElement[]} */
  const nodeOf = (seed) => {
    const candidate = made.get(seed);
    if (candidate) return [card(batch, candidate, candidate === best && next?.unfairness > best.unfairness)];
    if (left.includes(seed)) return [awaitedCard(seed, begun.get(seed)?.since)];
    return batch.finished.includes(seed) ? [button(`Open seed ${seed}`, () => choose(seed), { class: "card awaited waiting" })] : [];
  };
  const order = batch.best ? [...ranked.slice(0, batch.best).map(({ seed }) => seed), ...begun.keys()] : batch.seeds;
  layOut([...new Set(order)].flatMap(nodeOf));
  drawProgress(batch, left.length);
  fetchRemarks(all);
}

watchBatch(draw);
setInterval(() => state.part === "candidates" && making().begun.size && draw(), 1000);
addPart("candidates", ["batch", "disclosure", "work", "world", "fill", "files", "map"], (isOtherTabs) => {
  // It may show starts that have just been hidden.
  if (state.disclosure === "no-starts" && byId("comparison").dataset.disclosure !== "no-starts") {
    /** @type {HTMLDialogElement} */ (byId("comparison")).close();
  }
  pursue(isOtherTabs);
});
byId("back").addEventListener("click", () => go(state.batch?.kind ?? "world"));
byId("renew").addEventListener("click", () => {
  const kind = state.batch?.kind ?? "world";
  go(kind);
  byId(`${kind}-go`).click();
});
byId("more").addEventListener("click", () => {
  makeMore();
  byId("stop").focus();
  document.querySelector(".awaited")?.scrollIntoView({ behavior: "smooth" });
});
byId("stop").addEventListener("click", stop);
