// Maps to choose from, shown as they are made.

import { ask } from "./api.js";
import { openMap } from "./map.js";
import { addPart, go } from "./parts.js";
import { jobOf, keep, state } from "./state.js";
import { Turns, attempt, button, capitalised, inputById, tell } from "./widgets.js";

/** @import {Kind} from "./state.js" */
/** @import {Candidate, Job, Remark} from "./types.js" */

const AT_A_TIME = 8;
const notice = byId("candidates-notice");
const turns = new Turns();

/** By seed. After a reload they are made again, as only their seeds are kept. @type {Map<number, Candidate>} */
const made = new Map();
/** The seeds that do not suit the settings. @type {Set<number>} */
const passedOver = new Set();
/** @type {WeakMap<Candidate, HTMLElement>} */
const cards = new WeakMap();
/** @type {Map<number, Remark[]>} */
let remarks = new Map();
/** Whether the pictures and verdicts in `made` keep the starts secret. */
let areSecret = false;
let isWorking = false;
/** Ends the searches of the candidates that are being made. */
let searches = new AbortController();

/** @returns {boolean} */
const mustBeSecret = () => state.disclosure === "no-starts";

/**
 * The answer is null if the search is stopped, or an optional seed does not suit. For any other seed, the next that suits is taken.
 * @param {Job} job @param {?number} seed @param {boolean} isOptional @param {AbortSignal} signal
 * @returns {Promise<{answer: ?Candidate, warnings: string[]}>}
 */
const draft = (job, seed, isOptional, signal) =>
  ask("candidate", { job, seed, is_optional: isOptional, disclosure: state.disclosure }, signal).catch((fault) => {
    if (!signal.aborted) throw fault;
    return { answer: null, warnings: [] };
  });

/** @param {Job} job @param {Candidate} candidate @param {boolean} isFairest @returns {HTMLElement} */
function card(job, candidate, isFairest) {
  const { seed, picture, fair, misses, verdict, character } = candidate;
  const shape = job.settings.shape === "any" && character.shape ? [{ text: character.shape, is_record: true }] : [];
  const said = [...shape, ...isFairest ? [{ text: "the fairest", is_record: true }] : [], ...remarks.get(seed) ?? []];
  const quests = character.quests.map(([guardian, artifact]) => `Quest: ${artifact}, held by ${guardian}`);
  const artifacts = character.quests.map(([, artifact]) => artifact).join(", ");
  const origin = { job, seed };
  const node = cards.get(candidate) ?? button([html("img", { src: picture, alt: "" })], () => attempt(notice, () => openMap(origin)), {
    id: `card-${seed}`,
    class: "card",
    title: [verdict, ...quests].join("\n"),
  });
  cards.set(candidate, node);
  node.ariaCurrent = String(JSON.stringify(origin) === JSON.stringify(state.work?.origin));
  node.replaceChildren(
    node.children[0],
    html("span", { class: "heading" }, [
      html("strong", { class: fair ? "fair" : "uneven" }, [fair ? "✓ Fair" : misses ? "Not fair" : "Not known"]),
      html("small", {}, [`Seed ${seed}`]),
    ]),
    fair ? "" : html("span", { class: "verdict" }, [verdict]),
    html("span", { class: "remarks" }, said.map(({ text, is_record: isRecord }) => html(isRecord ? "b" : "span", {}, [capitalised(text)]))),
    // Where nothing in the land stands out, the quests tell it from the others.
    artifacts && (job.map || !said.length) ? html("span", { class: "remarks" }, [`Quests for ${artifacts}`]) : "",
  );
  return node;
}

/** Leaves alone those that are in place, as a click on a node that is moved meanwhile is lost. @param {HTMLElement[]} nodes @returns {void} */
function layOut(nodes) {
  const grid = byId("cards");
  for (const old of [...grid.children]) if (!nodes.some((node) => node === old)) old.remove();
  for (const [index, node] of nodes.entries()) if (grid.children[index] !== node) grid.insertBefore(node, grid.children[index] ?? null);
}

/** @returns {void} */
function draw() {
  if (!state.batch) return;
  const { job, seeds } = state.batch;
  const [best, next] = [...made.values()].sort((a, b) => a.unfairness - b.unfairness);
  layOut(seeds.flatMap((seed) => {
    const candidate = made.get(seed);
    if (!candidate) return isWorking && !passedOver.has(seed) ? html("div", { class: "card awaited" }) : [];
    return card(job, candidate, candidate === best && next?.unfairness > best.unfairness);
  }));
  byId("working").hidden = byId("stop").hidden = !isWorking;
  inputById("more").disabled = isWorking;
  byId("progress").setAttribute("value", String((made.size + passedOver.size) / seeds.length));
  byId("progress-text").textContent = `${made.size} of ${seeds.length}`;
}

/** Makes those of the batch that are missing. @returns {Promise<void>} */
async function complete() {
  if (!state.batch) return;
  const { job, seeds } = state.batch;
  const isLast = turns.take();
  searches.abort();
  searches = new AbortController();
  const { signal } = searches;
  if (areSecret !== mustBeSecret()) made.clear();
  areSecret = mustBeSecret();
  const missing = seeds.filter((seed) => !made.has(seed) && !passedOver.has(seed));
  isWorking = missing.length > 0;
  draw();
  const worker = async () => {
    for (let seed = missing.shift(); seed !== undefined && isLast(); seed = missing.shift()) {
      const reply = await draft(job, seed, true, signal);
      if (!isLast()) return;
      if (!reply.answer) {
        passedOver.add(seed);
        tell(notice, { warnings: [`Passed over ${passedOver.size} of ${seeds.length} seeds, which have no room for all that you asked.`] });
        draw();
        continue;
      }
      made.set(seed, reply.answer);
      if (reply.warnings.length) tell(notice, reply);
      const all = [...made.values()];
      const { answer } = await ask("remarks", all.map(({ character }) => character));
      if (!isLast()) return;
      if (all.length === made.size) remarks = new Map(all.map((each, index) => [each.seed, answer[index]]));
      draw();
    }
  };
  await Promise.all([attempt(notice, worker), attempt(notice, worker)]);
  if (!isLast()) return;
  isWorking = false;
  draw();
}

/** @param {number} first @returns {number[]} */
const seedsFrom = (first) => Array.from({ length: AT_A_TIME }, (_, index) => first + index);

/**
 * It leaves the form only once the first is made, so that a fault shows beside its cause.
 * @param {Kind} kind @param {AbortSignal} stopped It is aborted if the user will wait no longer. @returns {Promise<void>}
 */
export async function beginBatch(kind, stopped) {
  const [job, isSecret] = [jobOf(kind), mustBeSecret()];
  const reply = await draft(job, state.seeds[kind] ?? null, false, stopped);
  if (!reply.answer) return;
  state.batch = { kind, job, seeds: seedsFrom(reply.answer.seed) };
  made.clear();
  passedOver.clear();
  made.set(reply.answer.seed, reply.answer);
  remarks = new Map();
  areSecret = isSecret;
  tell(notice, reply);
  go("candidates");
}

addPart("candidates", complete);
byId("back").addEventListener("click", () => go(state.batch?.kind ?? "world"));
byId("more").addEventListener("click", () => {
  if (!state.batch) return;
  state.batch.seeds.push(...seedsFrom(Math.max(...state.batch.seeds) + 1));
  keep();
  complete();
  byId("stop").focus();
  document.querySelector(".awaited")?.scrollIntoView({ behavior: "smooth" });
});
byId("stop").addEventListener("click", () => {
  if (!state.batch) return;
  turns.take();
  searches.abort();
  isWorking = false;
  state.batch.seeds = state.batch.seeds.filter((seed, index) => made.has(seed) || index === 0);
  keep();
  draw();
  byId("more").focus();
});
