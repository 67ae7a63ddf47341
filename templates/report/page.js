// The filters, the list of messages and the keys. The filters live in the address, so a view can be reloaded.

const CARDS_AT_ONCE = 20;
const DEFAULTS = { verdicts: "unsupported contradicted", search: "", kind: "", rule: "", agent: "", model: "", project: "", folder: "", severity: "", period: "", order: "" };
const FIELDS = ["search", "kind", "rule", ...GROUPS, "folder", "severity", "order"];
const PLAUSIBLE_TIMES = [Date.UTC(2000, 0), Date.UTC(2100, 0)];

const cards = data.cards;
const claims = cards.flatMap((card) => card.claims);
const state = { ...DEFAULTS };
const list = { cards: [], claims: new Set() };
const calendar = prepareCards();

function prepareCards() {
  for (const card of cards) {
    const time = Date.parse(card.time);
    const path = data.paths[card.path];
    card.at = time >= PLAUSIBLE_TIMES[0] && time < PLAUSIBLE_TIMES[1] ? time : NaN;
    card.folder = path.slice(0, path.lastIndexOf("/") + 1) || "./";
    card.by = data.authors[card.author];
    for (const claim of card.claims) claim.card = card;
  }
  const dated = cards.filter((card) => card.at).sort((a, b) => a.at - b.at);
  const { unit, starts } = calendarOf(dated.map((card) => card.at));
  let index = 0;
  for (const card of dated) {
    while (starts[index + 1] <= card.at) index++;
    card.period = String(starts[index]);
  }
  return { unit, starts, first: dated[0]?.at, last: dated.at(-1)?.at };
}

// A claim is found by its lines of the message, its note or its file.
function indexForSearch() {
  for (const card of cards) {
    for (const { pieces } of card.rows.filter((row) => row.pieces)) {
      const words = pieces.map((piece) => (typeof piece === "string" ? piece : piece[0])).join("");
      for (const [, index] of pieces.filter(Array.isArray)) {
        const claim = card.claims[index];
        const receipts = (claim.receipts ?? []).map((receipt) => receipt.message);
        claim.words ??= [words, data.paths[card.path], claim.rule, claim.message, ...receipts].join("\n").toLowerCase();
      }
    }
  }
}

// A chart leaves out its own filter, so that the other bars stay there to be chosen.
function filtered(except) {
  const chosen = { ...state, [except]: "" };
  const { search, kind, rule, folder, severity, period } = chosen;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length && !claims[0].words) indexForSearch();
  return claims.filter(
    (claim) =>
      (!kind || claim.kind === kind) &&
      (!rule || claim.rule === rule) &&
      (!folder || claim.card.folder === folder) &&
      isBy(claim.card.by, chosen) &&
      (!period || claim.card.period === period) &&
      (!severity || claim.severity !== "note") &&
      words.every((word) => claim.words.includes(word)),
  );
}

function change(changes) {
  Object.assign(state, changes);
  const changed = Object.entries(state).filter(([name, value]) => value !== DEFAULTS[name]);
  try {
    history.replaceState(null, "", "#" + new URLSearchParams(changed));
  } catch {
    // A sandboxed viewer has no address to keep them in.
  }
  draw();
}

function toggleVerdict(toggled) {
  const listed = state.verdicts.split(" ");
  change({ verdicts: VERDICTS.filter((verdict) => listed.includes(verdict) !== (verdict === toggled)).join(" ") });
}

function draw() {
  const focused = document.activeElement.id;
  const passing = filtered();
  const verdicts = state.verdicts.split(" ");
  byId("tiles").replaceChildren(...tiles(passing, verdicts, toggleVerdict));
  byId("categories").replaceChildren(...categoryChart(filtered("kind"), state.kind, (kind) => change({ kind })));
  byId("periods").replaceChildren(...timeChart(filtered("period"), calendar, state.period, (period) => change({ period })));
  byId("breakdown").replaceChildren(...GROUPS.map((by) => breakdownRows(by, filtered(by), state, (name) => change({ [by]: name }))));
  for (const name of FIELDS) byId(name).value = state[name];
  byId("clear").hidden = Object.keys(DEFAULTS).every((name) => state[name] === DEFAULTS[name]);
  drawList(passing.filter((claim) => verdicts.includes(claim.verdict)));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

function drawList(listed) {
  const gravity = new Map();
  for (const claim of listed) {
    const own = 1000 * VERDICTS.indexOf(claim.verdict) + (claim.confidence ?? 0);
    gravity.set(claim.card, Math.max(own, gravity.get(claim.card) ?? 0));
  }
  const newest = (a, b) => (b.at || 0) - (a.at || 0);
  const worst = (a, b) => gravity.get(b) - gravity.get(a) || newest(a, b);
  list.claims = new Set(listed);
  list.cards = [...gravity.keys()];
  if (state.order !== "files") list.cards.sort(state.order === "newest" ? newest : worst);
  const period = state.period && ` \u00b7 ${calendar.unit.title(Number(state.period))}`;
  byId("listed").textContent = (listed.length ? `Listing ${counted(listed.length, "claim")}` : "No claim passes the filters") + period;
  byId("cards").replaceChildren();
  drawMore();
}

function drawMore() {
  const drawn = byId("cards").childElementCount;
  const next = list.cards.slice(drawn, drawn + CARDS_AT_ONCE);
  byId("cards").append(...next.map((card) => cardElement(card, (claim) => list.claims.has(claim))));
  byId("more").hidden = drawn + next.length >= list.cards.length;
}

function drawHeading() {
  const { total, supported, undecided } = tally(claims);
  const faults = total - supported - undecided;
  let headline = `${number(faults)} of ${counted(total, "claim")} (${percent(faults, total)}) ${faults === 1 ? "is" : "are"} not backed`;
  if (!supported) headline = `${counted(faults, "claim")} ${faults === 1 ? "is" : "are"} not backed`;
  if (!faults) headline = supported ? `No findings: ${counted(supported, "claim")} backed` : "No findings";
  if (undecided) headline += `; ${number(undecided)} undecided`;
  byId("headline").textContent = data.files ? headline : "No files were checked";
  const days = [...new Set([asDay(calendar.first), asDay(calendar.last)])].join(" to ");
  const flagged = new Set(claims.filter((claim) => claim.severity).map((claim) => claim.card.path)).size;
  const scope = [`${counted(data.files, "file")} checked`, flagged && `${number(flagged)} with findings`, days];
  byId("scope").textContent = scope.filter(Boolean).join(" \u00b7 ");
  byId("time-unit").textContent = `claims by ${calendar.unit.name}`;
  byId("time-panel").hidden = !calendar.starts.length;
  byId("omissions").hidden = !data.omissions.length;
  byId("omissions").append(el("p", {}, data.omissions.join(" ")));
  if (data.errors.length) {
    const errors = el("ul", {}, data.errors.map((error) => el("li", {}, error)));
    byId("omissions").append(el("details", {}, el("summary", {}, "Why"), errors));
  }
}

function fillChoices(id, values, nameOf) {
  const distinct = [...new Set(values)].sort();
  for (const value of distinct) byId(id).append(new Option(visible(nameOf(value, distinct)), value));
  byId(id).hidden = distinct.length < 2;
}

function withoutSharedStart(folder, folders) {
  let length = 0;
  while (length < folders[0].length && folders[0][length] === folders.at(-1)[length]) length++;
  return folder.slice(folder.slice(0, length).lastIndexOf("/") + 1) || "./";
}

function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const name of Object.keys(DEFAULTS)) state[name] = given.get(name) ?? DEFAULTS[name];
  draw();
}

function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  byId("theme").textContent = isDark ? "Light" : "Dark";
}

function moveFocus(step) {
  const elements = byId("cards").children;
  const current = [...elements].indexOf(document.activeElement.closest(".card"));
  const inView = [...elements].findIndex((card) => card.getBoundingClientRect().bottom > 100);
  const wanted = current < 0 ? inView : current + step;
  if (wanted >= elements.length) drawMore();
  elements[wanted]?.focus({ preventScroll: true });
  elements[wanted]?.scrollIntoView();
}

const KEYS = {
  j: () => moveFocus(1),
  k: () => moveFocus(-1),
  o: () => document.activeElement.closest(".card")?.querySelector(".timeline")?.toggleAttribute("open"),
  1: () => toggleVerdict("supported"),
  2: () => toggleVerdict("unsupported"),
  3: () => toggleVerdict("contradicted"),
  4: () => toggleVerdict("undecided"),
  "/": () => byId("search").focus(),
  x: () => change(DEFAULTS),
  t: () => setTheme(document.documentElement.dataset.theme !== "dark"),
  "?": () => byId("keys").showModal(),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || byId("keys").open) return;
  if (event.target.matches("input, select")) {
    if (event.key === "Escape" || (event.key === "Enter" && event.target.matches("input"))) event.target.blur();
  } else if (Object.hasOwn(KEYS, event.key) && (claims.length || "t?".includes(event.key))) {
    event.preventDefault();
    KEYS[event.key]();
  }
}

function startList() {
  if (claims.every((claim) => !claim.severity)) DEFAULTS.verdicts = VERDICTS.join(" ");
  fillChoices("kind", claims.map((claim) => claim.kind), categoryName);
  fillChoices("rule", claims.map((claim) => claim.rule), String);
  fillChoices("folder", cards.map((card) => card.folder), withoutSharedStart);
  for (const by of GROUPS) fillChoices(by, data.authors.map((author) => author[by]), by === "project" ? withoutSharedStart : String);
  byId("folder").hidden ||= !byId("project").hidden;
  byId("breakdown-panel").hidden = !data.authors.length;
  byId("severity").hidden = !claims.some((claim) => claim.severity === "note");
  for (const name of FIELDS) byId(name).addEventListener("input", (event) => change({ [name]: event.target.value }));
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  byId("clear").addEventListener("click", KEYS.x);
  byId("more").addEventListener("click", drawMore);
  addEventListener("hashchange", readAddress);
  new IntersectionObserver(([more]) => more.isIntersecting && drawMore(), { rootMargin: "600px" }).observe(byId("more"));
  byId("report").hidden = false;
  readAddress();
}

const systemTheme = matchMedia("(prefers-color-scheme: dark)");
setTheme(systemTheme.matches);
systemTheme.addEventListener("change", () => setTheme(systemTheme.matches));
byId("theme").addEventListener("click", KEYS.t);
byId("show-keys").addEventListener("click", KEYS["?"]);
byId("skip").addEventListener("click", (event) => {
  event.preventDefault();
  byId("cards").focus();
});
addEventListener("keydown", onKey);
drawHeading();
if (claims.length) startList();
