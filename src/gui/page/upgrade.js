// Reads the work that earlier releases have left in the browser. Their own copy stays as it is.

/** @import {Form, Kind, state} from "./kept.js" */
/** @import {Edit, Job, Origin, PlayerRow, Settings, Text} from "./types.js" */
/**
 * @typedef {Pick<typeof state, "part" | "disclosure" | "map" | "run" | "folder" | "places"> & {
 *   name: string, settings: Record<Kind | "files", Settings>, seeds: Partial<Record<Kind, number>>,
 *   batch: ?{kind: Kind, job: Job, seeds: number[]}, work: ?{origin: Origin, edits: Edit[], done: number},
 *   script: ?(Text & {kept: string})}} Version1
 */

/** @param {Settings} settings @param {"nations" | "ai"} name @returns {string[][]} Each nation, with any home or level. */
const entries = (settings, name) => /** @type {string[]} */ (settings[name] ?? []).map((entry) => entry.split(/:(?=\w+$)/));

/** @param {Settings} old @param {number | undefined} seed @returns {Form} */
function form(old, seed) {
  const [nations, computers] = [entries(old, "nations"), entries(old, "ai")];
  const unlisted = computers.filter(([nation]) => nations.every(([other]) => other !== nation)).map(([nation]) => [nation]);
  /** @type {PlayerRow[]} */
  const players = [...nations, ...unlisted].map(([nation, home]) => {
    const computer = computers.find(([other]) => other === nation);
    return { nation: nation === "random" ? "" : nation, home, computer: Boolean(computer), level: Number(computer?.[1]) || null };
  });
  const settings = Object.fromEntries(Object.entries({ ...old, seed }).filter(([name, value]) => value !== undefined && !["nations", "ai"].includes(name)));
  return { settings: /** @type {Settings} */ (settings), players, list: "", unread: [], dismissed: [] };
}

/** @param {Version1} old @returns {Partial<typeof state>} */
export function fromVersion1({ part, disclosure, map, run, name, folder, places, settings, seeds, batch, work, script }) {
  return {
    part, disclosure, map, run, folder, places,
    world: form(settings.world, seeds.world),
    fill: form(settings.fill, seeds.fill),
    files: settings.files,
    batch: batch && { ...batch, asked: null, form: null, first: batch.seeds[0], count: 8, best: null, jobs: 2, finished: [], unsuited: [], warnings: [] },
    work: work && { ...work, form: null, name, pending: [] },
    drafts: script ? [{ ...script, id: "earlier", file: null }] : [],
    draft: "earlier",
  };
}
