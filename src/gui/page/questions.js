// The kept work, as the server is asked about it.

import { state } from "./kept.js";

/** @import {Kind} from "./kept.js" */
/** @import {Disclosure, Edit, Job, Origin, PlayerRow, Settings} from "./types.js" */

/** What a form asks for now. @param {Kind} kind @returns {Job & {players: PlayerRow[]}} */
export function formOf(kind) {
  const { settings, players } = state[kind];
  return structuredClone({ map: kind === "fill" ? state.map || null : null, settings: { ...settings, ...state.files }, players });
}

/** What the editor reads scripts by. @returns {Settings} */
export const scriptSettings = () => formOf("world").settings;

/** All of a table that bears on a map, which the players' names do not. @param {PlayerRow[]} players @returns {string} */
export const seating = (players) => JSON.stringify(players.map(({ nation, team, home, computer, level }) =>
  [nation ?? "", team ?? "", home ?? null, Boolean(computer), level ?? null]));

/** It changes whenever the form would give other maps. @param {Kind} kind @returns {string} */
export function gist(kind) {
  const { map, settings, players } = formOf(kind);
  return JSON.stringify([map, Object.entries(settings).sort(), seating(players)]);
}

/** The chosen map with the edits that stand. @returns {{origin: Origin | undefined, edits: Edit[], disclosure: Disclosure}} */
export function standing() {
  return { origin: state.work?.origin, edits: state.work?.edits.slice(0, state.work.done) ?? [], disclosure: state.disclosure };
}

/** The form that a job comes from. @param {Job} job @returns {Kind} */
export const kindOf = (job) => job.map ? "fill" : "world";
