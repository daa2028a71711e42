// The chosen map and its edits. An edit is kept before the server is asked, so that no reload can lose it.

import { Fault, ask } from "./api.js";
import { catchUp, keep, state } from "./kept.js";
import { go } from "./parts.js";
import { standing } from "./questions.js";

/** @import {Form, Work} from "./kept.js" */
/** @import {Edit, Figures, Job, Origin} from "./types.js" */
/**
 * @typedef {object} Watcher
 * @property {() => void} asking
 * @property {(figures: Figures, warnings: string[], isEdited: boolean) => void} answered
 * @property {(fault: Fault) => void} refused
 * @property {() => void} settled
 */

const MOST_EARLIER = 20;

/** @type {?Watcher} */
let watcher = null;
/** @type {?Promise<void>} */
let settling = null;
/** Ends the server's work on a map that is no longer wanted. */
let asked = { origin: "", waiting: new AbortController() };

/** @param {Watcher} own @returns {void} */
export function watchWork(own) {
  watcher = own;
}

/** @returns {string} It changes with all that the next question holds. */
const question = () => JSON.stringify([standing(), state.work?.pending[0]]);

/** Asks for the map with its next pending edit. @returns {Promise<boolean>} Whether there is more to ask. */
async function step() {
  const [before, view, next] = [question(), standing(), state.work?.pending[0]];
  if (!state.work) return false;
  const edits = next ? [...view.edits, next] : view.edits;
  asked = { origin: JSON.stringify(view.origin), waiting: new AbortController() };
  const { job } = state.work.origin;
  // Work from before there were snapshots gets one when it is first shown.
  const questions = job.snapshot ? ask("figures", { ...view, edits }, asked.waiting.signal) : ask("snapshot", job);
  const reply = await questions.catch((/** @type {unknown} */ error) => {
    if (error instanceof Fault) return error;
    throw error;
  });
  catchUp();
  if (question() !== before) return true;
  const { work } = state;
  if (reply instanceof Fault) {
    const isRefused = Boolean(next && reply.code);
    if (isRefused) work.pending.shift();
    keep();
    watcher?.refused(reply);
    return isRefused;
  }
  if ("facts" in reply.answer) {
    if (next) Object.assign(work, { edits, done: edits.length, pending: work.pending.slice(1) });
    keep();
    watcher?.answered(reply.answer, reply.warnings, Boolean(next));
    return work.pending.length > 0;
  }
  if (state.batch && JSON.stringify(state.batch.job) === JSON.stringify(job)) state.batch.job = reply.answer;
  work.origin.job = reply.answer;
  keep();
  return true;
}

/** Brings the map up to date, with every edit that is pending. @returns {Promise<void>} */
export function settle() {
  if (asked.origin !== JSON.stringify(state.work?.origin)) asked.waiting.abort();
  watcher?.asking();
  settling ??= (async () => {
    while (await step());
  })().finally(() => {
    settling = null;
    watcher?.settled();
  });
  return settling;
}

/** @param {Edit} change @returns {Promise<void>} */
export function edit(change) {
  state.work?.pending.push(change);
  keep();
  return settle();
}

/** It moves even if the server then refuses, so that an edit that no longer works can be undone. @param {-1 | 1} way @returns {void} */
export function travel(way) {
  const { work } = state;
  if (!work) return;
  if (work.pending.length) {
    if (way > 0) return;
    Object.assign(work, { edits: [...standing().edits, ...work.pending.splice(-1)] });
  } else if (work.edits[way < 0 ? work.done - 1 : work.done]) {
    work.done += way;
  } else {
    return;
  }
  keep();
  settle();
}

/** The chosen map under its name, once it has all its edits. @returns {Promise<object>} */
export async function finished() {
  if (state.work?.pending.length) await settle();
  return { ...standing(), name: state.work?.name || null };
}

/** Makes the map anew from another job, and its edits again. As it was, it is among the earlier ones. @param {Job} job @returns {Promise<void>} */
export function remake(job) {
  if (state.work) switchTo(structuredClone({ ...state.work, origin: { ...state.work.origin, job } }));
  return settle();
}

/** Puts the open map among the earlier ones, if anything was done with it. @param {Work} next @returns {void} */
export function switchTo(next) {
  const { work } = state;
  const isWorthKeeping = work && (work.edits.length || work.pending.length || work.name || work.wasFinished);
  state.earlier = [...isWorthKeeping ? [work] : [], ...state.earlier.filter((other) => other !== next)].slice(0, MOST_EARLIER);
  state.work = next;
  keep();
}

/** @param {Origin} origin @param {?Form} form @returns {Promise<void>} */
export async function openMap(origin, form) {
  /** @param {?Work} work @returns {boolean} */
  const isSame = (work) => JSON.stringify(work?.origin) === JSON.stringify(origin);
  // A candidate is known to work; a file of the user's is not.
  if (origin.seed === null) await ask("figures", { origin, edits: [], disclosure: state.disclosure });
  if (!isSame(state.work)) switchTo(state.earlier.find(isSame) ?? structuredClone({ origin, form, name: "", edits: [], done: 0, pending: [] }));
  go("map");
}
