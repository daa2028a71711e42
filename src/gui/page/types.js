// What the server sends and takes. The Rust files in the folder above define them.

/**
 * @typedef {boolean | number | string | string[]} Given
 * @typedef {Record<string, Given>} Settings
 * @typedef {{map: ?string, settings: Settings, snapshot?: ?string}} Job
 * @typedef {{job: Job, seed: ?number}} Origin
 * @typedef {{flag: string, value: string, snapshot?: string}} Edit
 * @typedef {"no-starts" | "starts" | "spoilers"} Disclosure
 * @typedef {"map" | "mod" | "sketch" | "script" | "settings" | "list" | "pack" | "inspector" | "folder"} Wanted
 * @typedef {{word: string, label: string, meaning: string}} Choice
 * @typedef {{control: "switch" | "text"} | {control: "number", least: number, most: number}
 *   | {control: "choice", choices: Choice[]} | {control: "path", wanted: Wanted, many: boolean}} Control
 * @typedef {Control & {name: string, label: string, help: string, usual?: ?string, group?: string,
 *   in_presets?: Record<string, Given>, for_worlds?: boolean, for_filling?: boolean}} Field
 * @typedef {{fields: Field[], shapes: Choice[], usual_shape: string, usual_game: string, map: ?string, folder: string, script_folder: string,
 *   kinds: {preset: ?string, label: string, meaning: string, fields: string[]}[], homes: string[], levels: string[],
 *   brushes: [string, number[]][]}} Description
 * @typedef {"name" | "nation" | "team" | "home" | "computer"} Column
 * @typedef {{name?: string, nation?: string, team?: string, home?: ?string, computer?: boolean, level?: ?number,
 *   listed_as?: ?string, by_hand?: Column[]}} PlayerRow
 * @typedef {{label: string, setting: ?string, value: string}} Fix
 * @typedef {{field: string, row: ?number, message: string, fixes: Fix[]}} FieldFault
 * @typedef {{word: string, home: string}} Nation
 * @typedef {{faults: FieldFault[], missing: string[], seats: string, nations: Nation[], meant: (?Nation)[]}} Review
 * @typedef {{number: number, text: string, listed_as: string, reading: "seat" | "vacant" | "heading" | "left out" | "remark" | "refused",
 *   summary: string, seat: ?PlayerRow, message: ?string, is_open: boolean, fixes: Fix[], guesses: PlayerRow[]}} ListLine
 * @typedef {{name: string, path: string}} Entry
 * @typedef {{path: string, parent: ?string, folders: Entry[], files: Entry[], places: Entry[]}} Listing
 * @typedef {{seed: number, picture: string, fair: boolean, misses: number, reason: string, remedy: ?string, unfairness: number,
 *   facts: {meaning: string, value: string, is_missed: boolean}[],
 *   character: {shape: ?string, quests: [string, string][]}}} Candidate
 * @typedef {{text: string, is_record: boolean}} Remark
 * @typedef {{what: string, notes: string[]}} Step
 * @typedef {{facts: Omit<typeof map, "planes" | "legend">, history: Step[], paintings: string[], has_world: boolean, is_painted_by_game: boolean,
 *   wants_game_data: boolean, remedy: ?string, title: ?string, description: ?string, points_to_win: ?number, has_stories: ?boolean,
 *   first_year: number[][], landmarks: [number, string][]}} Figures
 * @typedef {{present: ?string, allowed: string[]}} Words
 * @typedef {{name: ?string, terrain: Words, size: Words, borders: (Words & {to: number})[], is_throne: boolean,
 *   may_be_throne: boolean, start: ?number, script: ?string, is_scripted: boolean, no_script: ?string,
 *   scripts: {name: string, is_own: boolean, description: ?string}[], starts: {province: number, may_swap: boolean}[],
 *   snapshot: ?string, notes: string[]}} Editable
 * @typedef {"server" | "players" | "workshop"} Audience
 * @typedef {{name: string, title: string, game: string, game_settings: string[], missing_pictures: string[],
 *   invitation: string, zips: {audience: Audience, names: string[]}[], has_stories: ?boolean, stories: ?string, can_be_tried: boolean,
 *   own_place: ?string, why_no_commands: ?string,
 *   maps_folder: ?string, commands: {shell: string, text: string}[], settings_file: ?{text: string, command: string}}} SavePlan
 * @typedef {{name: string, text: string}} Text
 * @typedef {{path: string, folder: string, name: string, problem: ?string}} ScriptFile
 * @typedef {{setting: string, path: string, problem: ?string, is_zip: boolean, files: ScriptFile[]}} ScriptFolder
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
 *   review: Review,
 *   begin: {review: Review, batch: ?{job: Job, first: number, count: number, best: ?number, jobs: number}},
 *   paste: {lines: ListLine[], rows: PlayerRow[], era: ?string, outgrows_count: boolean, dismissed: string[], notes: string[]},
 *   "open-list": string,
 *   import: {settings: Settings, players: PlayerRow[], list: ?string},
 *   sketch: string,
 *   snapshot: Job,
 *   "with-tables": Job,
 *   sample: string,
 *   candidate: Candidate,
 *   remarks: Remark[][],
 *   figures: Figures,
 *   overlay: Pick<typeof map, "planes" | "legend">,
 *   province: Editable,
 *   "save-plan": SavePlan,
 *   save: {folder: string, files: string[]},
 *   try: {loaded: boolean, outcome: string, output: string[], report: string},
 *   "script-names": {bundled: string[], flags: {code: string, meaning: string}[]},
 *   "open-script": Text,
 *   "check-script": Checked,
 *   "save-script": string,
 *   "rename-script": string,
 *   "delete-script": null,
 *   "script-folders": ScriptFolder[],
 *   "make-folder": string,
 *   find: {things: Thing[], written: string[], more: number, wants_game_data: boolean},
 *   "keep-game-data": string,
 * }} Answers
 */

export {};
