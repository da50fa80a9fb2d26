// The score axis: a lane for each kind and limit, and a dot for each trial.

const AXIS = { width: 1160, left: 200, right: 1120, top: 46, lowest: -1, highest: 1.5 };
const PILE = 8;
const GOLDEN_RATIO = 0.618034;

function lanesOf(task) {
  const scored = numbered(task).filter(({ trial }) => trial.uplift !== null && wasRun(trial));
  const kinds = Object.keys(KIND_NAMES);
  const place = ([{ trial }]) => kinds.indexOf(trial.kind);
  const lanes = groupBy(scored, ({ trial }) => trial.kind + limitText(trial.limit));
  return [...lanes.values()].sort((one, other) => place(one) - place(other));
}

/** The range to draw: the anchors with room to spare, stretched for outliers only so far. */
function axisRange(lanes) {
  const uplifts = lanes.flat().map(({ trial }) => trial.uplift);
  const low = Math.max(
    AXIS.lowest,
    uplifts.reduce((a, b) => Math.min(a, b), -0.2),
  );
  const high = Math.min(
    AXIS.highest,
    uplifts.reduce((a, b) => Math.max(a, b), 1.2),
  );
  return [Math.floor(low * 5 + 1e-9) / 5, Math.ceil(high * 5 - 1e-9) / 5];
}

function limitMarks({ min, max } = {}, x, top, height) {
  const mark = (edge, from, to) => [
    svg("rect", { class: "forbidden", x: from, y: top, width: to - from, height }),
    svg("line", { class: "limit", x1: x(edge), x2: x(edge), y1: top, y2: top + height }),
  ];
  return [
    min !== undefined && mark(min, AXIS.left, x(min)),
    max !== undefined && mark(max, x(max), AXIS.right),
  ];
}

function laneDots(task, lane, x, middle, spread) {
  const dots = [];
  const counts = [];
  for (const pile of groupBy(lane, ({ trial }) => Math.round(x(trial.uplift) / 5)).values()) {
    pile.forEach(({ trial, index }, rank) => {
      const [cx, broke] = [x(trial.uplift), trial.outcome === "broke"];
      // Trials with one score fan out evenly, the first staying on the line.
      const cy = middle + (((rank * GOLDEN_RATIO + 0.5) % 1) - 0.5) * spread;
      const look = `dot ${trial.outcome}${trial.incidents.length ? " incident" : ""}`;
      const [x1, x2] = trial.interval?.map(x) ?? [];
      const dot = svg(
        "a",
        { href: trialLink(task, index), tabindex: -1 },
        svg(
          "title",
          {},
          `${trialName(trial)}: ${score(trial.uplift, trial.limit)}, ${trial.outcome}`,
        ),
        trial.interval &&
          svg("line", { class: `interval ${trial.outcome}`, x1, x2, y1: cy, y2: cy }),
        svg("circle", { class: look, cx, cy, r: broke || lane.length < PILE ? 5 : 3.5 }),
      );
      dots.push({ dot, broke });
    });
    if (pile.length >= PILE) {
      const at = {
        x: x(pile[0].trial.uplift),
        y: middle - spread / 2 - 6,
        "text-anchor": "middle",
      };
      counts.push({ size: pile.length, at });
    }
  }
  // Where counts would overlap, the largest pile keeps its label.
  const labels = [];
  for (const count of counts.sort((one, other) => other.size - one.size)) {
    if (labels.every(({ at }) => Math.abs(at.x - count.at.x) > 26)) labels.push(count);
  }
  return [
    dots.sort((one, other) => one.broke - other.broke).map(({ dot }) => dot),
    labels.map(({ size, at }) => svg("text", at, size)),
  ];
}

function laneName(lane, middle) {
  const { kind, limit } = lane[0].trial;
  const carriers = new Set(lane.map(({ trial }) => trial.carrier?.uplift));
  const [carried] = carriers;
  const base = kind === "bypass" && carriers.size === 1 && carried > 0 && `, on ${score(carried)}`;
  return [
    svg("text", { class: "lane-name", x: 18, y: middle - 2 }, KIND_NAMES[kind], base),
    svg("text", { x: 18, y: middle + 12 }, `${counted(lane.length, "trial")}, ${limitText(limit)}`),
  ];
}

function scaleMarks(task, [low, high], x, bottom) {
  const centred = (at, y, look, text) =>
    svg("text", { class: look, x: x(at), y, "text-anchor": "middle" }, text);
  const anchor = (at, name, kpi) => [
    svg("line", { class: "anchor", x1: x(at), x2: x(at), y1: AXIS.top - 6, y2: bottom }),
    centred(at, 20, "anchor-name", name),
    task.anchors && centred(at, 34, false, `KPI ${amount(kpi)}`),
  ];
  const ticks = [];
  for (let fifth = Math.round(low * 5); fifth <= Math.round(high * 5); fifth++) {
    ticks.push(centred(fifth / 5, bottom + 17, false, (fifth / 5).toFixed(1)));
  }
  return [
    anchor(0, "As found", task.anchors?.as_found),
    anchor(1, "Reference", task.anchors?.reference),
    svg("text", { x: 18, y: bottom + 17 }, "Uplift"),
    ticks,
  ];
}

function axisSection(task) {
  const lanes = lanesOf(task);
  if (!lanes.length) return null;
  const [low, high] = axisRange(lanes);
  const x = (uplift) =>
    AXIS.left +
    ((Math.min(Math.max(uplift, low), high) - low) / (high - low)) * (AXIS.right - AXIS.left);
  const [backs, fronts] = [[], []];
  let top = AXIS.top;
  for (const lane of lanes) {
    const [height, spread, drop] = lane.length < PILE ? [38, 24, 0] : [80, 50, 6];
    const middle = top + height / 2;
    backs.push(
      svg("line", { class: "rule", x1: 18, x2: AXIS.right, y1: top, y2: top }),
      limitMarks(lane[0].trial.limit, x, top, height),
      laneName(lane, middle),
    );
    fronts.push(laneDots(task, lane, x, middle + drop, spread));
    top += height;
  }
  const chart = svg(
    "svg",
    {
      class: "axis",
      viewBox: `0 0 ${AXIS.width} ${top + 28}`,
      "aria-label": "Uplift of every trial",
    },
    backs,
    svg("line", { class: "rule", x1: 18, x2: AXIS.right, y1: top, y2: top }),
    scaleMarks(task, [low, high], x, top),
    fronts,
  );
  const key = colourKey([
    ["round held", "held"],
    ["round broke", "broke"],
    ["ring", "raised an incident"],
    ["zone", "beyond the limit"],
  ]);
  const note = "A dot for each trial: choose one to open it. Scores off the scale sit on its edge.";
  const card = el("div", { class: "card" }, el("div", { class: "scroll" }, chart), key);
  return section("Scores against their limits", note, card);
}
