// Elements and words. Linted text only ever becomes text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

const VERDICTS = ["supported", "undecided", "unsupported", "contradicted"];
const VERDICT_NAMES = { supported: "Backed", undecided: "Undecided", unsupported: "Unsupported", contradicted: "Contradicted" };
const CATEGORY_NAMES = new Map([
  ["speculation_language", "Guesses"],
  ["causality_language", "Causes"],
  ["pseudo_quantification", "Figures"],
  ["completeness_claim", "Completeness"],
  ["unverified_result", "Results"],
  ["unsupported_absence", "Absence"],
  ["evaluative_claim", "Praise"],
  ["internal_contradiction", "Consistency"],
  ["fabricated_source", "Sources"],
  ["broken_reference", "References"],
  ["factual_claim", "Outside facts"],
]);

// Controls, marks that reorder text, lone surrogates and invisible tags.
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\u{e0000}-\u{e007f}]/gu;
const FENCE = /^[ \t]*(?:```|~~~)/;
const BULLET = /^([ \t]*)[-*](?= )/gm;
// Each has an opener, content and a closer. The opener and the closer are not shown.
const MARKUP = [
  ["heading", /^(#{1,6} )(.+)()/dgm],
  ["strong", /(\*\*)([^*\n]{1,500})(\*\*)/dg],
  ["emphasis", /(?<![\w*])(\*)([^*\s`](?:[^*\n`]{0,200}[^*\s`])?)(\*)(?![\w*])/dg],
  ["code", /(`)([^`\n]{1,500})(`)/dg],
];

function visible(text) {
  const spelt = (char) => "\\u" + char.codePointAt(0).toString(16).padStart(4, "0");
  return text.replace(/\r\n?/g, "\n").replace(UNSAFE, spelt);
}

// el("p.note", {title: "..."}, "text", child). Empty children and attributes are left out.
function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, visible(String(value)));
  }
  for (const child of children.flat(2)) {
    if (child) element.append(typeof child === "string" ? visible(child) : child);
  }
  return element;
}

// Markdown's headings, bullets, emphasis and code, as nodes. `pieces` are texts, or [text, wrap]: `wrap`
// takes that text's nodes and gives an element.
function styled(pieces) {
  const textOf = (piece) => (typeof piece === "string" ? piece : piece[0]);
  const text = pieces.map(textOf).join("").replace(BULLET, "$1\u2022");
  const styles = new Array(text.length).fill("");
  for (const [name, pattern] of MARKUP) {
    for (const { indices } of text.matchAll(pattern)) {
      styles.fill(null, ...indices[1]).fill(null, ...indices[3]);
      for (let at = indices[2][0]; at < indices[2][1]; at++) {
        if (styles[at] !== null) styles[at] += "." + name;
      }
    }
  }
  let end = 0;
  return pieces.map((piece) => {
    const nodes = [];
    let start = end;
    end += textOf(piece).length;
    for (let at = start + 1; at <= end; at++) {
      if (at < end && styles[at] === styles[start]) continue;
      const run = text.slice(start, at);
      if (styles[start] !== null) nodes.push(styles[start] ? el("span" + styles[start], {}, run) : run);
      start = at;
    }
    return typeof piece === "string" ? nodes : piece[1](nodes);
  });
}

// As `styled`, for text with no claims, in which code may be fenced.
function styledBlocks(text) {
  const blocks = [[]];
  for (const line of text.split(/\r?\n/)) {
    if (FENCE.test(line)) blocks.push([]);
    else blocks.at(-1).push(line);
  }
  return blocks.map((lines, index) => {
    const block = lines.join("\n").replace(/^\n+/, "").trimEnd();
    return block && (index % 2 ? el("pre", {}, block) : el("div", {}, ...styled([block])));
  });
}

const categoryName = (kind) => CATEGORY_NAMES.get(kind) ?? kind;
const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function percent(part, whole) {
  const share = whole ? (100 * part) / whole : 0;
  if (share > 0 && share < 1) return "<1%";
  return share > 99 && share < 100 ? ">99%" : `${Math.round(share)}%`;
}

function dateFormat(options) {
  const format = new Intl.DateTimeFormat("en-GB", options);
  return (time) => (Number.isFinite(time) ? format.format(time) : "");
}

const asDay = dateFormat({ dateStyle: "medium" });
const asMoment = dateFormat({ dateStyle: "medium", timeStyle: "short" });
const asClock = dateFormat({ timeStyle: "medium" });
