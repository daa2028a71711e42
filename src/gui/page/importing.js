// Fills a form from a settings file.

import { ask } from "./api.js";
import { freshForm, keep, state } from "./kept.js";
import { pick } from "./picker.js";
import { formOf } from "./questions.js";
import { agrees, tell } from "./widgets.js";

/** @import {Setup} from "./setup.js" */

/** @param {Setup} setup @returns {Promise<void>} */
export async function loadSettings(setup) {
  const { kind, fields, description, notice } = setup;
  const path = await pick("settings");
  if (!path) return;
  const { answer, warnings } = await ask("import", { path, form: formOf(kind) });
  const { settings, players } = state[kind];
  const isFilledIn = Object.keys(settings).length || players.length;
  if (isFilledIn && !await agrees("Load these settings?", "They replace the players and settings of this form.", "Load them")) return;
  state[kind] = { ...freshForm(), players: answer.players };
  for (const [name, value] of Object.entries(answer.settings)) {
    if (fields.some((field) => field.name === name)) setup.home(name)[name] = value;
    else warnings.push(`This form has no “${description.fields.find((field) => field.name === name)?.label}”, so that is left out`);
  }
  keep();
  setup.draw();
  const ofList = answer.list ? await setup.players.list.seat(answer.list) : [];
  tell(notice, { done: "The settings are loaded.", warnings: [...warnings, ...ofList] });
}
