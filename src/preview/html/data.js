"use strict";

/**
 * @typedef {Record<string, string | number>} Attributes
 * @typedef {{text?: string, attributes: Attributes}} Figure
 * @typedef {{caption: ?string, width: number, height: number, first: number, areas: string[],
 *   marks: Figure[], names: Figure[], regions: Figure[], picture: string}} Plane
 * @typedef {{name: ?string, terrain: string, traits: string[], holders: number[], steps: number,
 *   ways: {to: number, by: ?string}[], script?: {label: string, description: string, lines: string[], story: Scene[]}}} Province
 * @typedef {{when: string, paragraphs: string[], effects: string[]}} Scene
 * @typedef {{number: number, province: number, title: string, colour: string, values: string[]}} Start
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

/** @param {string} id @returns {HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @type {{title: string, subtitle: string, verdict: string, uneven: boolean, key: string,
 *   columns: {heading: string, meaning: string}[], planes: Plane[], provinces: Province[], starts: Start[],
 *   figures: {name: string, value: string, meaning: string}[], legend: {picture: string, label: string}[]}}
 */
let map = JSON.parse(byId("data").textContent ?? "");

/**
 * Strings among `children` become text nodes, never markup.
 * @template {Element} E
 * @param {E} node @param {Attributes} attributes @param {(Node | string)[]} children @returns {E}
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) node.append(child);
  return node;
}

/** @param {string} tag @param {Attributes} [attributes] @param {(Node | string)[]} [children] @returns {HTMLElement} */
const html = (tag, attributes = {}, children = []) => filled(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} [attributes] @param {(Node | string)[]} [children] @returns {SVGElement} */
const svg = (tag, attributes = {}, children = []) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);


/** One message of a story, as a player would meet it. @param {Scene} scene @returns {HTMLElement} */
function retold({ when, paragraphs, effects }) {
  const gains = effects.map((text) => html("li", {}, [text]));
  const message = paragraphs.map((text) => html("p", {}, [text]));
  return html("div", { class: "scene" }, [html("b", {}, [when]), ...message, html("ul", {}, gains)]);
}
