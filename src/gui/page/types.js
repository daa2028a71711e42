// What the server sends and takes. The Rust files in the folder above define them.

/**
 * @typedef {boolean | number | string | string[]} Given
 * @typedef {Record<string, Given>} Settings
 * @typedef {{map: ?string, settings: Settings}} Job
 * @typedef {{job: Job, seed: ?number}} Origin
 * @typedef {{flag: string, value: string}} Edit
 * @typedef {"no-starts" | "starts" | "spoilers"} Disclosure
 * @typedef {"map" | "mod" | "sketch" | "script" | "pack" | "inspector" | "folder"} Wanted
 * @typedef {{word: string, label: string, meaning: string}} Choice
 * @typedef {{control: "switch" | "text"} | {control: "number", least: number, most: number}
 *   | {control: "choice", choices: Choice[]} | {control: "path", wanted: Wanted, many: boolean}} Control
 * @typedef {Control & {name: string, label: string, help: string, usual?: ?string, group?: string,
 *   in_presets?: Record<string, Given>, for_worlds?: boolean, for_filling?: boolean}} Field
 * @typedef {{fields: Field[], shapes: Choice[], usual_shape: string, usual_game: string, map: ?string, folder: string}} Description
 * @typedef {{number: number, text: string, reading: "seat" | "vacant" | "heading" | "left out" | "remark" | "refused",
 *   message: ?string, nation?: ?string, home?: ?string, player?: ?string, computer?: boolean, level?: ?number, team?: ?string}} ListLine
 * @typedef {{text: string, lines: ListLine[], needsEra: boolean}} Unread
 * @typedef {{name: string, path: string}} Entry
 * @typedef {{path: string, parent: ?string, folders: Entry[], files: Entry[], places: Entry[]}} Listing
 * @typedef {{seed: number, picture: string, fair: boolean, misses: number, verdict: string, unfairness: number,
 *   character: {shape: ?string, quests: [string, string][]}}} Candidate
 * @typedef {{text: string, is_record: boolean}} Remark
 * @typedef {{what: string, notes: string[]}} Step
 * @typedef {{facts: Omit<typeof map, "planes" | "legend">, history: Step[], paintings: string[], has_world: boolean, painting_note: ?string,
 *   wants_game_data: boolean}} Figures
 * @typedef {{present: ?string, allowed: string[]}} Words
 * @typedef {{name: ?string, terrain: Words, size: Words, borders: (Words & {to: number})[], is_throne: boolean,
 *   may_be_throne: boolean, start: ?number, script: ?string, is_scripted: boolean, no_script: ?string,
 *   scripts: {name: string, description: ?string}[], starts: {province: number, number: number, may_swap: boolean}[]}} Editable
 * @typedef {"server" | "players" | "workshop"} Audience
 * @typedef {{name: string, title: string, game: string, game_settings: string[], missing_pictures: string[],
 *   zips: {audience: Audience, names: string[]}[],
 *   maps_folder: ?string, commands: {shell: string, text: string}[], settings_file: ?{text: string, command: string}}} SavePlan
 * @typedef {{name: string, text: string}} Text
 * @typedef {{line: number, column: number}} Position
 * @typedef {{file: string, line: ?number, column: ?number, end: ?Position, severity: string, message: string,
 *   help: ?string, fix: ?(Position & {end: Position, replacement: string})}} Diagnostic
 * @typedef {{diagnostics: Diagnostic[], wants_game_data: boolean,
 *   rolls: {lines: string[], stakes: ?string, stories: {province: number, scenes: Scene[]}[]}[]}} Checked
 * @typedef {{kind: string, number: ?number, name: string, might: ?number, magic: ?string, gives: string[], traits: string[]}} Thing
 */

/**
 * The answer to each question.
 * @typedef {{
 *   form: Description,
 *   folder: Listing,
 *   nations: {name: string, era: string, home: string}[],
 *   roster: {lines: ListLine[], era: ?string, needs_era: boolean, nations: string[], ai: string[], ai_count: number,
 *     teams: ?string, notes: string[]},
 *   sample: string,
 *   candidate: ?Candidate,
 *   remarks: Remark[][],
 *   figures: Figures,
 *   overlay: Pick<typeof map, "planes" | "legend">,
 *   province: Editable,
 *   "save-plan": SavePlan,
 *   save: {folder: string, files: string[]},
 *   "script-names": {bundled: string[], flags: {code: string, meaning: string}[]},
 *   "open-script": Text,
 *   "check-script": Checked,
 *   "save-script": string,
 *   find: {things: Thing[], more: number, wants_game_data: boolean},
 *   "keep-game-data": string,
 * }} Answers
 */

export {};
