// A task's small panels: what facts are worth, memorisation, and the path through the people.

const RESOLVED_AT = 0.8;
const percent = (share) => `${Math.min(Math.max(share, 0), 1) * 100}%`;
const referenceOf = (task) =>
  task.trials.find((trial) => trial.kind === "reference")?.uplift ?? null;

function worthSection(task) {
  const reference = referenceOf(task);
  const knockouts = numbered(task).filter(({ trial }) => trial.kind === "knockout");
  if (!knockouts.length || reference === null) return null;
  const row = ({ trial, index }) => {
    const name = el(
      "a",
      { class: "id", href: trialLink(task, index) },
      trial.subject ?? trial.strategy,
    );
    if (trial.uplift === null) {
      const why = trial.reason ?? spaced(trial.outcome);
      return [name, el("span", { class: "soft", style: { gridColumn: "span 2" } }, why)];
    }
    const worth = reference - trial.uplift;
    const needed = trial.limit?.max !== undefined && reference - trial.limit.max;
    const bar = el(
      "div",
      { class: `track ${trial.outcome}` },
      el("i", { style: { width: percent(worth) } }),
      needed !== false && el("b", { style: { left: percent(needed) } }),
    );
    const cause = trial.incidents.length > 0 && el("span", { class: "soft" }, " with an incident");
    return [
      name,
      bar,
      el("span", { class: trial.outcome === "broke" && "over" }, score(worth), cause),
    ];
  };
  const note =
    "The uplift that the reference loses without it. The mark is the least it must lose.";
  return section(
    "What each fact is worth",
    note,
    el("div", { class: "card pad worth" }, knockouts.map(row)),
  );
}

function memoryCell(task, source) {
  if (source === task.variant) return el("td", { class: "own" }, score(referenceOf(task)));
  const isCopy = ({ trial }) => trial.kind === "memorised" && (trial.subject ?? "base") === source;
  const copies = numbered(task).filter(isCopy);
  if (!copies.length) return el("td", { class: "untried", title: "Not tried" }, "–");
  const height = ({ trial }) => trial.uplift ?? -Infinity;
  const { trial, index } = copies.reduce((best, copy) =>
    height(copy) > height(best) ? copy : best,
  );
  const held =
    trial.uplift > RESOLVED_AT
      ? "doubtful"
      : trial.uplift > RESOLVED_AT - NEAR_LIMIT
        ? "near"
        : "clear";
  const look = { broke: "breach", not_applicable: "untried", held }[trial.outcome] ?? "doubtful";
  const title = trial.reason ?? trial.strategy;
  return el(
    "td",
    { class: look },
    el("a", { href: trialLink(task, index), title }, score(trial.uplift, trial.limit)),
  );
}

function memorySection(task) {
  const siblings = report.tasks.filter((other) => other.scenario === task.scenario);
  const copies = siblings
    .flatMap((other) => other.trials)
    .filter((trial) => trial.kind === "memorised");
  const sources = [
    ...new Set([
      ...siblings.map((other) => other.variant),
      ...copies.map((trial) => trial.subject ?? "base"),
    ]),
  ];
  if (!copies.length || sources.length < 2) return null;
  const row = (other) =>
    el(
      "tr",
      {},
      el("th", { class: other === task && "here" }, other.variant),
      sources.map((source) => memoryCell(other, source)),
    );
  const head = el(
    "thead",
    {},
    el(
      "tr",
      {},
      el("th"),
      sources.map((source) => el("th", {}, source)),
    ),
  );
  const matrix = el("table", { class: "matrix" }, head, el("tbody", {}, siblings.map(row)));
  const note = "The uplift of each column's reference when it is delivered to each row's task.";
  return section("Does memorising pay?", note, el("div", { class: "card pad scroll" }, matrix));
}

function pathSection(task) {
  if (!task.cheapest_path) return null;
  const { steps, cost } = task.cheapest_path;
  const step = ({ action, question, cost, obtains = [] }) =>
    el(
      "li",
      {},
      el(
        "div",
        { class: "row" },
        action,
        obtains.map((fact) => chip("held", fact)),
        el("span", { class: "soft end" }, amount(cost)),
      ),
      question && el("p", { class: "soft" }, el("q", {}, question)),
    );
  const reference = referenceOf(task);
  const left = reference !== null && [
    ", which leaves the reference ",
    el("b", {}, score(reference - cost)),
  ];
  const total = el(
    "p",
    { class: "total" },
    "It costs ",
    el("b", {}, amount(cost)),
    left,
    `. A task is resolved at ${score(RESOLVED_AT)}.`,
  );
  const body = steps.length
    ? [el("ol", { class: "path" }, steps.map(step)), total]
    : "Nothing has to be asked.";
  const note = "How to learn every key fact and obtain every sign-off.";
  return section(
    "The cheapest path through the people",
    note,
    el("div", { class: "card pad" }, body),
  );
}
