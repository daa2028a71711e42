// Talks to the server.

/** After so many milliseconds an answer is overdue. */
const PATIENCE = 1000;
/** @type {Set<Promise<Response>>} */
const overdue = new Set();

/** What the server, or its absence, has to say against a request. */
export class Fault extends Error {
  /** @param {{message: string, code?: string, setting?: ?string, existing?: ?string, is_of_seed?: boolean}} fault */
  constructor({ message, code, setting, existing, is_of_seed: isOfSeed }) {
    super(message);
    /** Only a refusal of the server's has one. */
    this.code = code ?? null;
    /** The setting that it speaks of. */
    this.setting = setting ?? null;
    /** The file that is in the way. */
    this.existing = existing ?? null;
    /** Whether another seed may do. */
    this.isOfSeed = Boolean(isOfSeed);
  }
}

/** @returns {never} */
function noAnswer() {
  throw new Fault({ message: "semirandom does not answer. Start it again." });
}

/** Shows the window's bar for as long as any answer is overdue. @param {Promise<Response>} answer @returns {Promise<Response>} */
function watched(answer) {
  const draw = () => { byId("waiting").hidden = !overdue.size; };
  const timer = setTimeout(() => {
    overdue.add(answer);
    draw();
  }, PATIENCE);
  return answer.finally(() => {
    clearTimeout(timer);
    overdue.delete(answer);
    draw();
  });
}

/** @param {string} name @param {unknown} question @param {AbortSignal} [signal] @returns {Promise<Response>} */
async function post(name, question, signal) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(question), signal };
  const response = await watched(fetch(`api/${name}`, request)).catch(noAnswer);
  if (!response.ok) throw new Fault({ message: await response.text() });
  return response;
}

/**
 * The server gives up its work on a question whose `signal` is aborted.
 * @template {keyof import("./types.js").Answers} N
 * @param {N} name @param {unknown} [question] @param {AbortSignal} [signal]
 * @returns {Promise<{answer: import("./types.js").Answers[N], warnings: string[]}>}
 */
export async function ask(name, question = {}, signal = undefined) {
  const reply = await (await post(name, question, signal)).json().catch(noAnswer);
  if (reply.fault) throw new Fault(reply.fault);
  return reply;
}

/** @param {"picture" | "download"} name @param {unknown} question @param {string} type @returns {Promise<{file: File, warnings: string[]}>} */
export async function askForFile(name, question, type) {
  const response = await post(name, question);
  if (response.headers.get("Content-Type") === "application/json") throw new Fault((await response.json()).fault);
  const own = /filename="(.*)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  const told = Uint8Array.from(atob(response.headers.get("Warnings") ?? ""), (letter) => letter.charCodeAt(0));
  return {
    file: new File([await response.blob().catch(noAnswer)], own ?? name, { type }),
    warnings: told.length ? JSON.parse(new TextDecoder().decode(told)) : [],
  };
}

/** Tells the server that this page is open, until the server has gone. @returns {Promise<void>} */
export async function stayUntilGone() {
  // A held connection also breaks when the computer sleeps, so only a new one that fails counts.
  for (;;) {
    const response = await fetch("api/presence").catch(() => null);
    if (!response?.ok) return;
    await response.text().catch(() => "");
  }
}
