// The counts at the top. Each tile and bar is a button that filters.

const MOST_PERIODS = 45;
const MOST_LABELS = 5;
const HOUR = 3600e3;
// In the reader's time zone. `start` gives the start of the period `step` periods after that of `date`.
const UNITS = [
  {
    name: "hour",
    length: HOUR,
    start: (date, step) => new Date(date - date.getMinutes() * 6e4 - (date % 6e4) + step * HOUR),
    label: dateFormat({ timeStyle: "short" }),
    title: asMoment,
  },
  {
    name: "day",
    length: 24 * HOUR,
    start: (date, step) => new Date(date.getFullYear(), date.getMonth(), date.getDate() + step),
    label: dateFormat({ day: "numeric", month: "short" }),
    title: asDay,
  },
  {
    name: "week",
    length: 7 * 24 * HOUR,
    start: (date, step) => new Date(date.getFullYear(), date.getMonth(), date.getDate() - ((date.getDay() + 6) % 7) + 7 * step),
    label: dateFormat({ day: "numeric", month: "short" }),
    title: (time) => `Week of ${asDay(time)}`,
  },
  {
    name: "month",
    length: 30 * 24 * HOUR,
    start: (date, step) => new Date(date.getFullYear(), date.getMonth() + step),
    label: dateFormat({ month: "short", year: "numeric" }),
    title: dateFormat({ month: "long", year: "numeric" }),
  },
  {
    name: "year",
    length: Infinity,
    start: (date, step) => new Date(date.getFullYear() + step, 0),
    label: dateFormat({ year: "numeric" }),
    title: dateFormat({ year: "numeric" }),
  },
];

// The unit that suits these sorted times, and the start of each period from the first to the last.
function calendarOf(times) {
  const unit = UNITS.find(({ length }) => !(times.at(-1) - times[0] > length * MOST_PERIODS));
  const starts = [];
  while (times.length) {
    const start = +unit.start(new Date(times[0]), starts.length);
    if (start > times.at(-1)) break;
    starts.push(start);
  }
  return { unit, starts };
}

function tally(claims) {
  const counts = { supported: 0, undecided: 0, unsupported: 0, contradicted: 0, total: claims.length };
  for (const claim of claims) counts[claim.verdict]++;
  return counts;
}

function talliesBy(claims, keyOf) {
  const groups = new Map();
  for (const claim of claims) {
    const key = keyOf(claim);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(claim);
  }
  return new Map([...groups].map(([key, group]) => [key, tally(group)]));
}

// Only a log leaves claims undecided.
const shownVerdicts = (counts) => VERDICTS.filter((verdict) => verdict !== "undecided" || counts.undecided);
const inWords = (counts) => shownVerdicts(counts).map((verdict) => `${number(counts[verdict])} ${VERDICT_NAMES[verdict].toLowerCase()}`).join(", ");

// The worst verdict comes first, at the axis, where lengths are easiest to compare.
function bar(counts, most, dimension) {
  const parts = VERDICTS.filter((verdict) => counts[verdict]).reverse().map((verdict) => {
    const part = el(`i.${verdict}`, {});
    part.style[dimension] = `${(100 * counts[verdict]) / most}%`;
    return part;
  });
  return el("span.bar", {}, parts);
}

function tiles(claims, listed, toggle) {
  const counts = tally(claims);
  const meanings = {
    supported: "The evidence bears them out",
    undecided: "The log shows too little to tell",
    unsupported: "Nothing shows them to be true",
    contradicted: "The evidence says otherwise",
  };
  return shownVerdicts(counts).map((verdict) =>
    el(
      `button.tile.${verdict}`,
      { type: "button", id: `tile-${verdict}`, "aria-pressed": listed.includes(verdict), click: () => toggle(verdict) },
      el("span.name", {}, VERDICT_NAMES[verdict], el("span.box", { title: "Listed below" })),
      el("span.count", {}, el("b", {}, number(counts[verdict])), el("span", {}, percent(counts[verdict], counts.total))),
      el("span.meaning", {}, meanings[verdict]),
    ),
  );
}

function categoryChart(claims, chosen, choose) {
  const rows = [...talliesBy(claims, (claim) => claim.kind)].sort((a, b) => b[1].total - a[1].total);
  if (!rows.length) return [el("p.empty", {}, "No claims.")];
  return rows.map(([kind, counts]) => {
    const title = `${categoryName(kind)}: ${inWords(counts)}`;
    const click = () => choose(kind === chosen ? "" : kind);
    return el(
      "button.category",
      { type: "button", id: `category-${kind}`, title, "aria-label": title, "aria-pressed": kind === chosen, click },
      el("span", {}, categoryName(kind)),
      bar(counts, rows[0][1].total, "width"),
      el("span.total", {}, number(counts.total)),
    );
  });
}

function timeChart(claims, { unit, starts }, chosen, choose) {
  const tallies = talliesBy(claims, (claim) => claim.card.period);
  const most = Math.max(1, ...starts.map((start) => tallies.get(String(start))?.total ?? 0));
  const stride = Math.ceil(starts.length / MOST_LABELS);
  const columns = starts.map((start, index) => {
    const period = String(start);
    const counts = tallies.get(period);
    const label = index % stride === Math.floor(stride / 3) && el("span.label", {}, unit.label(start));
    if (!counts) return el("span.period", {}, label);
    const title = `${unit.title(start)}: ${inWords(counts)}`;
    const click = () => choose(period === chosen ? "" : period);
    const attributes = { type: "button", id: `period-${period}`, title, "aria-label": title, "aria-pressed": period === chosen, click };
    return el("button.period", attributes, bar(counts, most, "height"), label);
  });
  const axis = el("div.axis", { "aria-hidden": "true" }, el("span", {}, number(most)), el("span", {}, "0"));
  return [axis, el("div.columns", {}, columns)];
}
