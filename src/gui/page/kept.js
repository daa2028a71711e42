// All of the user's work, and its one home: the browser's storage, which every tab of the window shares.

import { fromVersion1 } from "./upgrade.js";

/** @import {Disclosure, Edit, Job, ListLine, Origin, PlayerRow, Settings, Wanted} from "./types.js" */
/**
 * @typedef {"world" | "fill"} Kind
 * @typedef {Kind | "candidates" | "map" | "finish" | "scripts"} Part
 *
 * @typedef {object} Form
 * @property {Settings} settings
 * @property {PlayerRow[]} players
 * @property {string} list The list that was pasted last.
 * @property {ListLine[]} unread Its lines that gave no player, and that the user has yet to look at.
 * @property {string[]} dismissed Its lines that the user has taken out.
 *
 * @typedef {object} Batch
 * @property {Kind} kind
 * @property {?string} asked What its form said, by which it is known to be out of date.
 * @property {Job} job
 * @property {?Form} form As it was when the batch began.
 * @property {number} first
 * @property {number[]} seeds
 * @property {number[]} finished
 * @property {number[]} unsuited
 * @property {string[]} warnings
 * @property {number} count How many seeds are added at a time.
 * @property {?number} best How many are shown, if not all.
 * @property {number} jobs How many are made side by side.
 *
 * @typedef {object} Work The chosen map.
 * @property {Origin} origin
 * @property {?Form} form The one that it was made with.
 * @property {string} name
 * @property {boolean} [wasFinished] Whether the user has gone on to Finish with it.
 * @property {Edit[]} edits Those from `done` on are undone.
 * @property {number} done
 * @property {Edit[]} pending Those that the server has yet to take or refuse.
 *
 * @typedef {object} Draft A script that is open, or not saved.
 * @property {string} id
 * @property {?{path: string, folder: string}} file
 * @property {string} name @property {string} text
 * @property {string} kept Its text as it was last opened or saved.
 */

/** It rises with each change to the layout below, and `upgrade.js` then gets a step. */
const VERSION = 2;

/** @returns {Form} */
export const freshForm = () => ({ settings: {}, players: [], list: "", unread: [], dismissed: [] });

const fresh = {
  /** The part that was last shown in any tab. @type {Part} */
  part: "world",
  /** @type {Disclosure} */
  disclosure: "starts",
  world: freshForm(),
  fill: freshForm(),
  /** The settings that serve both forms, and the script editor. @type {Settings} */
  files: {},
  /** The map to fill. */
  map: "",
  /** The run of the program that was last given a map, which a reload must not take up again. */
  run: "",
  /** What is on the sketch pad, and what was last used of it, with its file. The pictures are data URLs. */
  sketch: { drawing: "", used: "", file: "" },
  /** @type {?Batch} */
  batch: null,
  /** @type {?Work} */
  work: null,
  /** The maps that were changed or finished before it, the latest first. @type {Work[]} */
  earlier: [],
  folder: "",
  gamePath: "",
  /** @type {Draft[]} */
  drafts: [],
  /** The id of the one in the editor. */
  draft: "",
  /** Where the picker last was. @type {Partial<Record<Wanted, string>>} */
  places: {},
};

/** @typedef {keyof typeof fresh} Key */
const KEYS = /** @type {Key[]} */ (Object.keys(fresh));

/** Each key is stored by itself, so that a tab never writes over what it has not changed. @param {Key} key @returns {string} */
const stored = (key) => `semirandom-${VERSION}-${key}`;

export const state = fresh;

/** What the storage held when this tab last read or wrote it. @type {Map<Key, string>} */
const seen = new Map();
/** @type {((changed: Key[]) => void)[]} */
const watchers = [];

/** `keep` tells the user if the browser allows no storage. @param {string} name @returns {?string} */
function read(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** Takes over what other tabs have changed. @returns {void} */
export function catchUp() {
  const changed = KEYS.filter((key) => {
    const text = read(stored(key));
    if (text === null || text === seen.get(key) || key === "part" && seen.has(key)) return false;
    seen.set(key, text);
    Object.assign(state, { [key]: JSON.parse(text) });
    return true;
  });
  if (changed.length) for (const watcher of watchers) watcher(changed);
}

/** @param {(changed: Key[]) => void} watcher It is told what another tab has changed. @returns {void} */
export function watchOtherTabs(watcher) {
  watchers.push(watcher);
}

/** @returns {void} */
export function keep() {
  try {
    for (const key of KEYS) {
      const text = JSON.stringify(state[key]);
      if (text !== seen.get(key)) localStorage.setItem(stored(key), text);
      seen.set(key, text);
    }
    byId("unkept").hidden = true;
  } catch {
    byId("unkept").hidden = false;
  }
}

const earlier = read(stored("part")) === null && read("semirandom-1");
if (earlier) Object.assign(state, fromVersion1(JSON.parse(earlier)));
catchUp();
addEventListener("storage", catchUp);
