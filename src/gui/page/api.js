// Talks to the server.

/** What the server, or its absence, has to say against a request. */
export class Fault extends Error {
  /** @param {{message: string, setting?: ?string, existing?: ?string}} fault */
  constructor({ message, setting, existing }) {
    super(message);
    /** The setting that it speaks of. */
    this.setting = setting ?? null;
    /** The file that is in the way. */
    this.existing = existing ?? null;
  }
}

/** @param {string} name @param {unknown} question @param {AbortSignal} [signal] @returns {Promise<Response>} */
async function post(name, question, signal) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(question), signal };
  const response = await fetch(`api/${name}`, request).catch(() => {
    throw new Fault({ message: "semirandom does not answer. Start it again." });
  });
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
  const reply = await (await post(name, question, signal)).json();
  if (reply.fault) throw new Fault(reply.fault);
  return reply;
}

/** @param {"picture" | "zip"} name @param {unknown} question @param {string} type @returns {Promise<Blob>} */
export async function askForFile(name, question, type) {
  const response = await post(name, question);
  if (response.headers.get("Content-Type") === "application/json") throw new Fault((await response.json()).fault);
  return new Blob([await response.blob()], { type });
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
