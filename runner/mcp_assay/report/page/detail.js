
// The panel that a cell or a release opens.

const chunks = document.querySelectorAll(".chunk");
/** @type {Map<number, Promise<object>>} */
const unpacked = new Map();
/** @type {HTMLElement|undefined} The button that opened the panel. */
let openedBy;
let latestRequest = 0;

/** @param {Row} row @param {number} column */
async function detailOf(row, column) {
  const position = Math.floor(row.id / data.rowsInAChunk);
  if (!unpacked.has(position)) unpacked.set(position, unpack(chunks[position]));
  const chunk = await unpacked.get(position);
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

/** Shows the cases behind a cell, worst first. @param {Scenario} scenario @param {Row[]} rows */
function openCell(button, scenario, rows, column) {
  const cases = WORST_FIRST.flatMap((letter) =>
    rows.filter((row) => row.letters[column] === letter),
  );
  async function show(position, focus) {
    const request = ++latestRequest;
    const detail = await detailOf(cases[position], column);
    if (request !== latestRequest) return;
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

/** @param {Scenario} scenario @param {Row} row @returns {Node[]} */
function caseView(scenario, row, column, detail) {
  const { name, sign } = STATUSES[row.letters[column]];
  const code = (text) => text && make("code", {}, text);
  const link = /^https?:\/\//.test(detail.link)
    ? make("a", { href: detail.link, rel: "noreferrer" }, detail.link)
    : detail.link;
  const facts = [
    ["case", row.variant],
    ["release", `${data.releases[column]}, revision ${detail.revision}`],
    ["level", [row.level, scenario.covers].filter(Boolean).join(": ")],
    ["file", detail.file],
    ["link", link],
    ...detail.failures.flatMap((failure) => [
      ["at", detail.failures.length > 1 && failure.at],
      ...["expected", "got", "missed"].map((term) => [term, code(failure[term].join("\n"))]),
    ]),
    ["unplayed", detail.unplayed],
    ["reason", detail.reason?.join("\n")],
    ["rerun", detail.rerun && make("code", { id: "rerun" }, detail.rerun)],
  ];
  const pairs = facts
    .filter(([, value]) => value)
    .flatMap(([term, value]) => [make("dt", {}, term), make("dd", {}, value)]);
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

/** @param {boolean} failed @param {boolean} open */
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

const releaseViews = document.querySelectorAll("template.release");
document.querySelectorAll("thead button").forEach((button, column) => {
  button.onclick = () => showPanel(button, releaseViews[column].content.cloneNode(true));
});
byId("close").onclick = closePanel;
document.onkeydown = (event) => event.key === "Escape" && closePanel();
