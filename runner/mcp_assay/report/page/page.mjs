// The report's grid and its filters, then the panel with the details.
// Data only ever becomes text nodes and attribute values, never markup.

/**
 * @typedef {{id: number, variant: string, level: string, letters: string, text: string}} Row
 *   One case on every release: a letter for each column.
 * @typedef {{area: string, name: string, label: string, title: string, covers: string,
 *   key: string, rows: Row[]}} Scenario
 * @typedef {Omit<Scenario, "key" | "rows"> & {rows: [string, string, string][]}} PackedScenario
 * @typedef {{releases: string[], rowsInAChunk: number, scenarios: PackedScenario[]}} Grid
 * @typedef {HTMLFormControlsCollection & Record<"text" | "differing", HTMLInputElement> &
 *   Record<"level" | "status", HTMLSelectElement>} Filters
 */

/**
 * By letter, worst first. Each has a sign of its own, so nothing depends on colour.
 * @type {Record<string, {name: string, sign: string}>}
 */
const STATUSES = {
  e: { name: "error", sign: "E" },
  f: { name: "failed", sign: "✗" },
  x: { name: "fixed", sign: "↑" },
  w: { name: "warning", sign: "!" },
  k: { name: "known", sign: "K" },
  p: { name: "passed", sign: "✓" },
  s: { name: "skipped", sign: "–" },
};
const WORST_FIRST = Object.keys(STATUSES);
const MOST_WIDE_COLUMNS = 9;
const CELLS_IN_A_BATCH = 2500;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node|string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {Element} holder An element whose text is base64 of deflated JSON. */
function unpack(holder) {
  const bytes = Uint8Array.from(atob(holder.textContent), (byte) => byte.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/** @type {Grid} */
const data = await unpack(byId("data"));
const filters = /** @type {Filters} */ (document.forms[0].elements);
const narrow = data.releases.length > MOST_WIDE_COLUMNS;
let rowCount = 0;
/** @type {Scenario[]} */
const scenarios = data.scenarios.map((scenario) => ({
  ...scenario,
  key: `${scenario.area} ${scenario.name}`,
  rows: scenario.rows.map(([variant, level, letters]) => ({
    id: rowCount++,
    variant,
    level,
    letters,
    text: `${scenario.name}${variant} ${scenario.title} ${scenario.covers}`.toLowerCase(),
  })),
}));
/** @type {Set<string>} The keys of the scenarios whose cases are listed. */
const expanded = new Set();
/** @type {Iterator<HTMLElement>} The lines that have not been drawn yet. */
let pending;

/** Whether the releases that ran a case disagree on it. @param {string} letters */
function differs(letters) {
  return new Set(letters.replace(/[-s]/g, "").replaceAll("k", "f").replaceAll("x", "p")).size > 1;
}

/** @returns {Scenario[]} The scenarios and rows that the filters let through. */
function filtered() {
  const words = filters.text.value.toLowerCase().split(/\s+/);
  const level = filters.level.value;
  const letters = [...filters.status.value];
  const differing = filters.differing.checked;
  /** @param {Row} row */
  const keep = (row) =>
    (!level || row.level === level) &&
    (!letters.length || letters.some((letter) => row.letters.includes(letter))) &&
    (!differing || differs(row.letters)) &&
    words.every((word) => row.text.includes(word));
  return scenarios
    .map((scenario) => ({ ...scenario, rows: scenario.rows.filter(keep) }))
    .filter((scenario) => scenario.rows.length);
}

/**
 * The worst status among these rows on one release.
 * @param {Scenario} scenario
 * @param {Row[]} rows
 * @param {number} column
 */
function cell(scenario, rows, column) {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const { letters } of rows) counts[letters[column]] = (counts[letters[column]] ?? 0) + 1;
  const present = WORST_FIRST.filter((letter) => counts[letter]);
  if (!present.length) return make("td", { title: "not run" });
  const [worst] = present;
  const ran = present.reduce((sum, letter) => sum + counts[letter], 0);
  const summary = present.map((letter) => `${counts[letter]} ${STATUSES[letter].name}`).join(", ");
  const button = make(
    "button",
    { className: `cell ${STATUSES[worst].name}`, title: `${data.releases[column]}: ${summary}` },
    STATUSES[worst].sign,
  );
  button.ariaLabel = button.title;
  if (!narrow && ran > 1) {
    button.append(make("small", {}, present.length > 1 ? `${counts[worst]}/${ran}` : `${ran}`));
  }
  button.onclick = () => openCell(button, scenario, rows, column);
  return make("td", {}, button);
}

/**
 * @param {string} className
 * @param {Scenario} scenario
 * @param {Row[]} rows
 * @param {...(Node|string)} label
 */
function line(className, scenario, rows, ...label) {
  return make(
    "tr",
    { className },
    make("th", { scope: "row" }, make("div", {}, ...label)),
    ...data.releases.map((_, column) => cell(scenario, rows, column)),
  );
}

/** @param {Scenario} scenario */
function scenarioLine(scenario) {
  const { key, title, rows } = scenario;
  const toggle = make("button", { className: "toggle" }, scenario.label);
  toggle.ariaExpanded = String(expanded.has(key));
  toggle.dataset.key = key;
  toggle.onclick = () => {
    if (!expanded.delete(key)) expanded.add(key);
    redraw(byId("lines").childElementCount);
    [...byId("lines").querySelectorAll("button")].find((each) => each.dataset.key === key)?.focus();
  };
  const level = [...new Set(rows.map((row) => row.level))].join(", ");
  const label = [make("small", { title }, title), make("span", { className: "level" }, level)];
  return line("scenario", scenario, rows, toggle, ...label);
}

/** @param {Scenario[]} shown */
function* lines(shown) {
  let area = "";
  for (const scenario of shown) {
    if (scenario.area !== area) {
      area = scenario.area;
      const rest = make("td", { colSpan: data.releases.length });
      yield make("tr", { className: "area" }, make("th", { scope: "row" }, area), rest);
    }
    yield scenarioLine(scenario);
    for (const row of expanded.has(scenario.key) ? scenario.rows : []) {
      yield line("case", scenario, [row], make("small", { title: row.variant }, row.variant));
    }
  }
}

/** Draws the next batch, and asks to be called again when its end comes near the screen. */
function drawMore(least = 0) {
  const batch = Math.max(least, Math.ceil(CELLS_IN_A_BATCH / (data.releases.length + 10)));
  nearEnd.disconnect();
  for (let drawn = 0; drawn < batch; drawn++) {
    const { value, done } = pending.next();
    if (done) return;
    byId("lines").append(value);
  }
  nearEnd.observe(byId("more"));
}

const nearEnd = new IntersectionObserver(([entry]) => entry.isIntersecting && drawMore(), {
  root: byId("sheet"),
  rootMargin: "600px",
});

function redraw(least = 0) {
  const shown = filtered();
  pending = lines(shown);
  byId("lines").replaceChildren();
  drawMore(least);
  byId("shown").textContent = `${shown.length} of ${scenarios.length} scenarios`;
  byId("more").textContent = shown.length ? "" : "No case matches.";
}

byId("grid").classList.toggle("narrow", narrow);
for (const { name, sign } of [..."pkfswxe"].map((letter) => STATUSES[letter])) {
  byId("legend").append(make("li", {}, make("span", { className: `cell ${name}` }, sign), name));
}
byId("filters").onsubmit = (event) => event.preventDefault();
byId("filters").oninput = () => {
  byId("sheet").scrollTop = 0;
  redraw();
};
redraw();

// The panel that a cell or a release opens.

/**
 * @typedef {{number: number, step: string, outcome: string, observed: object, wire: string[]}} Step
 * @typedef {{step: number, at: string, expected: string[], got: string[],
 *   missed: string[]}} Failure
 * @typedef {{title: string, revision: string, file: string | null, link: string | null,
 *   rerun: string, reason: string[] | null, failures: Failure[], unplayed: string,
 *   steps: Step[]}} Detail
 * @typedef {{cases: Record<number, Omit<Detail, "steps"> & {steps: number}>[],
 *   steps: Step[][]}} Chunk The details of some rows, by column. Each has its steps' position.
 * @typedef {[string, Node | string | false | null | undefined]} Fact Left out if it has no value.
 */

const chunks = document.querySelectorAll(".chunk");
/** @type {Map<number, Promise<Chunk>>} */
const unpacked = new Map();
/** @type {HTMLElement|undefined} The button that opened the panel. */
let openedBy;
let latestRequest = 0;

/** @param {Row} row @param {number} column @returns {Promise<Detail>} */
async function detailOf(row, column) {
  const position = Math.floor(row.id / data.rowsInAChunk);
  /** @type {Promise<Chunk>} */
  const unpacking = unpacked.get(position) ?? unpack(chunks[position]);
  unpacked.set(position, unpacking);
  const chunk = await unpacking;
  const detail = chunk.cases[row.id % data.rowsInAChunk][column];
  return { ...detail, steps: chunk.steps[detail.steps] };
}

/** @param {HTMLElement} button @param {...Node} content */
function showPanel(button, ...content) {
  openedBy?.classList.remove("selected");
  openedBy = button;
  button.classList.add("selected");
  byId("detail").replaceChildren(...content);
  byId("panel").hidden = false;
  // The panel narrows the grid, and may have covered the button.
  button.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function closePanel() {
  byId("panel").hidden = true;
  openedBy?.classList.remove("selected");
  openedBy?.focus();
}

/**
 * Shows the cases behind a cell, worst first.
 * @param {HTMLElement} button
 * @param {Scenario} scenario
 * @param {Row[]} rows
 * @param {number} column
 */
function openCell(button, scenario, rows, column) {
  const cases = WORST_FIRST.flatMap((letter) =>
    rows.filter((row) => row.letters[column] === letter),
  );
  /** @param {number} position @param {string} focus */
  async function show(position, focus) {
    const request = ++latestRequest;
    const detail = await detailOf(cases[position], column);
    if (request !== latestRequest) return;
    /** @param {string} id @param {string} text @param {number} by */
    const move = (id, text, by) =>
      make("button", { id, onclick: () => show((position + by) % cases.length, id) }, text);
    const pager = make(
      "nav",
      { hidden: cases.length === 1 },
      move("previous", "‹ Previous", cases.length - 1),
      move("next", "Next ›", 1),
      `Case ${position + 1} of ${cases.length}`,
    );
    showPanel(button, pager, ...caseView(scenario, cases[position], column, detail));
    byId(focus).focus();
  }
  show(0, "panel");
}

/**
 * @param {Scenario} scenario
 * @param {Row} row
 * @param {number} column
 * @param {Detail} detail
 */
function caseView(scenario, row, column, detail) {
  const { name, sign } = STATUSES[row.letters[column]];
  /** @param {string[]} texts */
  const code = (texts) => texts.join("\n") && make("code", {}, texts.join("\n"));
  /** @type {(failure: Failure) => Fact[]} */
  const failureFacts = ({ at, expected, got, missed }) => [
    ["at", detail.failures.length > 1 && at],
    ["expected", code(expected)],
    ["got", code(got)],
    ["missed", code(missed)],
  ];
  const link = detail.link?.match(/^https?:\/\//)
    ? make("a", { href: detail.link, rel: "noreferrer" }, detail.link)
    : detail.link;
  /** @type {Fact[]} */
  const facts = [
    ["case", row.variant],
    ["release", `${data.releases[column]}, revision ${detail.revision}`],
    ["level", [row.level, scenario.covers].filter(Boolean).join(": ")],
    ["file", detail.file],
    ["link", link],
    ...detail.failures.flatMap(failureFacts),
    ["unplayed", detail.unplayed],
    ["reason", detail.reason?.join("\n")],
    ["rerun", detail.rerun && make("code", { id: "rerun" }, detail.rerun)],
  ];
  const pairs = facts.flatMap(([term, value]) =>
    value ? [make("dt", {}, term), make("dd", {}, value)] : [],
  );
  const judged = detail.failures.map((failure) =>
    detail.steps.findLast((step) => step.number <= failure.step),
  );
  const badge = make("span", { className: `cell ${name}` }, `${sign} ${name}`);
  return [
    make("h2", {}, badge, scenario.name),
    make("p", {}, detail.title),
    make("dl", {}, ...pairs),
    ...detail.steps.map((step) => stepView(step, judged.includes(step), !judged.some(Boolean))),
  ];
}

/** @param {Step} step @param {boolean} failed @param {boolean} open */
function stepView(step, failed, open) {
  const outcome = make("small", {}, failed ? `✗ ${step.outcome}` : step.outcome);
  const view = make(
    "details",
    { className: failed ? "step at-fault" : "step", open: failed || open },
    make("summary", {}, outcome, make("code", {}, `${step.number}. ${step.step}`)),
  );
  for (const text of step.wire) view.append(make("code", { className: "wire" }, text));
  if (Object.keys(step.observed).length) {
    const observed = make("pre", {}, JSON.stringify(step.observed, null, 2));
    view.append(make("details", {}, make("summary", {}, "observed"), observed));
  }
  return view;
}

const releaseViews = document.querySelectorAll("template");
/** @type {NodeListOf<HTMLButtonElement>} */
const releaseButtons = document.querySelectorAll("thead button");
releaseButtons.forEach((button, column) => {
  button.onclick = () => showPanel(button, releaseViews[column].content.cloneNode(true));
});
byId("close").onclick = closePanel;
document.onkeydown = (event) => {
  if (event.key === "Escape") closePanel();
};
