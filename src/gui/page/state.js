// All of the user's work. The browser keeps it, so that it survives a reload.

/** @import {Disclosure, Edit, Job, Origin, Settings, Text, Unread, Wanted} from "./types.js" */
/** @typedef {"world" | "fill"} Kind */
/** @typedef {Kind | "candidates" | "map" | "finish" | "scripts"} Part */

/** It changes with the layout of `state`, so that no release reads another's wrongly. */
const KEY = "semirandom-1";

const fresh = {
  /** @type {Part} */
  part: "world",
  /** @type {Disclosure} */
  disclosure: "starts",
  /** Each form's settings. The files serve both, and the script editor. @type {Record<Kind | "files", Settings>} */
  settings: { world: {}, fill: {}, files: {} },
  /** The first seed, where the user has given one. @type {Partial<Record<Kind, number>>} */
  seeds: {},
  /** A pasted list, with those of its lines that gave no player. @type {Partial<Record<Kind, Unread>>} */
  unread: {},
  /** The map to fill. */
  map: "",
  /** The run of the program that was last given a map, which a reload must not take up again. */
  run: "",
  /** @type {?{kind: Kind, job: Job, seeds: number[]}} */
  batch: null,
  /** The chosen map. The edits from `done` on are undone. @type {?{origin: Origin, edits: Edit[], done: number}} */
  work: null,
  name: "",
  folder: "",
  /** With its text as it was last opened or saved. @type {?(Text & {kept: string})} */
  script: null,
  /** Where the picker last was. @type {Partial<Record<Wanted, string>>} */
  places: {},
};

/** @returns {Partial<typeof fresh>} */
function stored() {
  try {
    // A tab has its own copy, so that two tabs do not take each other's work on a reload.
    return JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const state = { ...fresh, ...stored() };

/** @returns {void} */
export function keep() {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, JSON.stringify(state));
  } catch {
    // A browser that allows no storage can still do all else.
  }
}

/** What a form asks for now. @param {Kind} kind @returns {Job} */
export function jobOf(kind) {
  const settings = structuredClone({ ...state.settings[kind], ...state.settings.files });
  return { map: kind === "fill" ? state.map || null : null, settings };
}

/** The chosen map with the edits that stand. @returns {{origin: Origin | undefined, edits: Edit[]}} */
export function standing() {
  return { origin: state.work?.origin, edits: state.work?.edits.slice(0, state.work.done) ?? [] };
}
