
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
