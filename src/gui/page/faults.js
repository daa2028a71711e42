// Shows each slip of a form at its field, with the buttons that mend it.

import { button } from "./widgets.js";

/** @import {FieldFault, Fix} from "./types.js" */

/** @param {string} kind @param {Pick<FieldFault, "field" | "row">} fault @returns {?HTMLElement} */
export const fieldOf = (kind, { field, row }) => document.getElementById(row === null ? `${kind}-${field}` : `${kind}-${row}-${field}`);

/**
 * @param {string} kind @param {FieldFault[]} faults @param {(fault: FieldFault, fix: Fix) => void} mend
 * @returns {FieldFault[]} Those that have no field to be shown at.
 */
export function showFaults(kind, faults, mend) {
  const form = byId(`${kind}-form`);
  for (const old of form.querySelectorAll(".slip")) old.remove();
  for (const marked of form.querySelectorAll("[aria-invalid]")) marked.removeAttribute("aria-invalid");
  return faults.filter((fault) => {
    const field = fieldOf(kind, fault);
    const holder = field?.closest(".field, .player");
    const fixes = fault.fixes.map((fix) => button(fix.label, () => mend(fault, fix)));
    holder?.append(html("p", { class: "slip", role: "alert" }, [fault.message, ...fixes]));
    field?.setAttribute("aria-invalid", "true");
    field?.closest("details")?.setAttribute("open", "");
    return !holder;
  });
}
