// The tables of turns and claims by agent, model and project. Each name is a button that filters.

const GROUPS = ["agent", "model", "project"];
const COUNTED_VERDICTS = ["contradicted", "unsupported", "undecided"];
const MOST_ROWS = 5;

const isBy = (author, chosen) => GROUPS.every((by) => !chosen[by] || author?.[by] === chosen[by]);

// `claims` have passed every filter but this table's own, and the turns those of the other two tables.
function breakdownRows(by, claims, chosen, choose) {
  const turns = new Map();
  for (const author of data.authors.filter((author) => isBy(author, { ...chosen, [by]: "" }))) {
    turns.set(author[by], (turns.get(author[by]) ?? 0) + author.turns);
  }
  const tallies = talliesBy(claims, (claim) => claim.card.by?.[by]);
  const names = [...turns.keys()].sort((a, b) => turns.get(b) - turns.get(a));
  const shown = names.filter((name, rank) => rank < MOST_ROWS || name === chosen[by]);
  const title = by[0].toUpperCase() + by.slice(1);
  const heads = ["Turns", "Claims", ...COUNTED_VERDICTS.map((verdict) => VERDICT_NAMES[verdict])];
  const rows = shown.map((name, index) => {
    const counts = tallies.get(name) ?? tally([]);
    const click = () => choose(name === chosen[by] ? "" : name);
    const attributes = { type: "button", id: `${by}-${index}`, title: name, "aria-pressed": name === chosen[by], click };
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, el("button", attributes, name)),
      [turns.get(name), counts.total].map((count) => el("td", {}, number(count))),
      COUNTED_VERDICTS.map((verdict) => el(counts[verdict] ? `td.${verdict}` : "td", {}, number(counts[verdict]))),
    );
  });
  const rest = names.length - shown.length;
  return el(
    "tbody",
    { id: `by-${by}` },
    el("tr.head", {}, [title, ...heads].map((head) => el("th", { scope: "col" }, head))),
    rows,
    rest > 0 && el("tr", {}, el("td.rest", { colspan: heads.length + 1 }, `${number(rest)} more in the filter below`)),
  );
}
