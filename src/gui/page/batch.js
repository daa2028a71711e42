// Makes the candidates of the kept batch, a few at a time.

import { Fault, ask } from "./api.js";
import { catchUp, keep, state, watchOtherTabs } from "./kept.js";

/** @import {Batch} from "./kept.js" */
/** @import {Candidate} from "./types.js" */

/** The making of one job's candidates in this tab. Only their seeds are kept, and the server remembers the rest. */
class Making {
  /** By seed. @type {Map<number, Candidate>} */
  shown = new Map();
  /** The same without a sign of the starts. @type {Map<number, Candidate>} */
  secret = new Map();
  /** The searches that are going on, by seed. @type {Map<number, {since: number, waiting: AbortController}>} */
  begun = new Map();
  /** Whether the user or a fault has ended it. */
  isHalted = false;
  /** Whether it only fetches what another tab has finished. */
  isFollowing = false;
  fault = "";
  /** Why the last seed that was passed over does not suit. */
  unsuited = "";

  /** @param {string} job */
  constructor(job) {
    this.job = job;
  }

  /** @param {(seed: number) => boolean} isUnwanted @returns {void} */
  abort(isUnwanted) {
    for (const [seed, { waiting }] of this.begun) {
      if (!isUnwanted(seed)) continue;
      waiting.abort();
      this.begun.delete(seed);
    }
  }

  /** Those that may be seen now. @returns {Map<number, Candidate>} */
  get made() {
    return state.disclosure === "no-starts" ? this.secret : this.shown;
  }
}

let current = new Making("");
let onProgress = () => {};

/** @param {() => void} watcher @returns {void} */
export function watchBatch(watcher) {
  onProgress = watcher;
}

/** @returns {Making} */
export function making() {
  const job = JSON.stringify(state.batch?.job);
  if (job !== current.job) {
    current.abort(() => true);
    current = new Making(job);
  }
  return current;
}

/** The seeds that are yet to be shown, the finished ones first. @returns {number[]} */
export function awaited() {
  const { seeds = [], finished = [], unsuited = [] } = state.batch ?? {};
  const missing = making().isHalted ? [] : seeds.filter((seed) => !making().made.has(seed) && !unsuited.includes(seed));
  return missing.toSorted((a, b) => Number(finished.includes(b)) - Number(finished.includes(a)));
}

/** @param {Making} own @param {number} seed @param {"finished" | "unsuited"} outcome @returns {void} */
function record(own, seed, outcome) {
  catchUp();
  if (own !== making() || !state.batch?.seeds.includes(seed) || state.batch[outcome].includes(seed)) return;
  state.batch[outcome].push(seed);
  keep();
}

/** @param {number} seed @returns {Promise<void>} */
async function make(seed) {
  const own = making();
  // The answer belongs with the secrecy that it was asked with, which may change meanwhile.
  const [{ made, begun }, waiting] = [own, new AbortController()];
  const { signal } = waiting;
  begun.set(seed, { since: Date.now(), waiting });
  try {
    made.set(seed, (await ask("candidate", { job: state.batch?.job, seed, disclosure: state.disclosure }, signal)).answer);
    record(own, seed, "finished");
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    if (error.isOfSeed) {
      own.unsuited = error.message;
      record(own, seed, "unsuited");
    } else if (!signal.aborted) {
      Object.assign(own, { fault: error.message, isHalted: true });
    }
  }
  if (!signal.aborted) begun.delete(seed);
  fillWorkers();
}

/** @returns {void} */
function fillWorkers() {
  const { begun, isFollowing } = making();
  const { jobs = 0, seeds, finished = [] } = state.batch ?? {};
  making().abort((seed) => !seeds?.includes(seed));
  for (const seed of awaited()) {
    const isQuick = finished.includes(seed);
    // One more may run if it is at hand, so that it need not wait for a search.
    const room = jobs + Number(isQuick) - begun.size;
    if (room > 0 && !begun.has(seed) && (isQuick || !isFollowing)) make(seed);
  }
  onProgress();
}

/** Goes on with those that are missing. @param {boolean} isOtherTabs @returns {void} */
export function pursue(isOtherTabs) {
  const own = making();
  own.isFollowing = isOtherTabs && (own.isFollowing || !own.begun.size);
  if (!isOtherTabs) Object.assign(own, { isHalted: false, fault: "" });
  fillWorkers();
}

/** @returns {void} */
export function makeMore() {
  if (!state.batch) return;
  const { seeds, first, count } = state.batch;
  const next = Math.max(first - 1, ...seeds) + 1;
  seeds.push(...Array.from({ length: count }, (_, index) => next + index));
  keep();
  pursue(false);
}

/** @param {Omit<Batch, "seeds" | "finished" | "unsuited">} batch @returns {void} */
export function beginBatch(batch) {
  state.batch = { ...batch, seeds: [], finished: [], unsuited: [] };
  current.job = "";
  makeMore();
}

/** The finished ones stay, and are still fetched unless that is all that is going on. @returns {void} */
export function stop() {
  if (!state.batch) return;
  const [own, { seeds, finished, unsuited }] = [making(), state.batch];
  state.batch.seeds = seeds.filter((seed) => finished.includes(seed) || unsuited.includes(seed));
  keep();
  own.isHalted = state.batch.seeds.length === seeds.length;
  own.abort(() => true);
  fillWorkers();
}

// Stop may be pressed in another tab, and the tab that was making them may have been closed.
watchOtherTabs((changed) => changed.includes("batch") && making().begun.size && fillWorkers());
addEventListener("focus", () => state.part === "candidates" && making().isFollowing && pursue(false));
