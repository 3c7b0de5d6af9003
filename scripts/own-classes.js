// A stylelint rule that keeps a style sheet from reaching beyond its component.
//
// `name.css` serves `name.rs`, `shared.css` serves its folder, and `style/` serves everything. A sheet
// owns each class that it names and that no wider sheet does. Only the files that it serves may use
// such a class, and each of its rules must style one.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import postcss from "postcss";
import selectors from "postcss-selector-parser";
import stylelint from "stylelint";

const RULE = "rendez-vous/own-classes";

/** @typedef {Map<string, string>} Sources The text of each style sheet and Rust file, by its path. */

/** What every path that a sheet serves begins with. @param {string} sheet */
function scopeOf(sheet) {
  if (sheet.startsWith("style/")) return "";
  return sheet.endsWith("/shared.css") ? sheet.replace(/shared\.css$/, "") : sheet.replace(/css$/, "rs");
}

/** Its classes as `.name`, and its animations as `@name`. @param {string} css */
function namesInSheet(css) {
  const [names, root] = [/** @type {Set<string>} */ (new Set()), postcss.parse(css)];
  root.walkRules(/\./, (rule) => {
    selectors()
      .astSync(rule.selector)
      .walkClasses(({ value }) => void names.add(`.${value}`));
  });
  root.walkAtRules("keyframes", ({ params }) => void names.add(`@${params}`));
  return names;
}

/** @param {string} rust @param {RegExp} pattern */
const wordsIn = (rust, pattern) =>
  [...rust.matchAll(pattern)].flatMap(([, text, toggled]) => (text ?? toggled).split(" "));

/** A computed class can come from any string in the file. @param {string} rust */
const possibleClasses = (rust) => wordsIn(rust, /"([^"\n]*)"|class:([\w-]+)/g);

/** @param {string} rust */
const certainClasses = (rust) => wordsIn(rust, /class=(?:format!\()?"([^"\n]*)"|class:([\w-]+)/g);

/**
 * Whether a selector can only match an element with one of the `own` classes, or a plain child of one.
 * @param {import("postcss-selector-parser").Node[]} nodes @param {Set<string>} own
 * @returns {boolean}
 */
function stylesItsOwn(nodes, own) {
  const at = nodes.findLastIndex((node) => node.type === "combinator");
  const subject = nodes.slice(at + 1);
  const isOwn = subject.some((node) =>
    node.type === "pseudo" && node.value === ":is"
      ? node.nodes.every((option) => stylesItsOwn(option.nodes, own))
      : node.type === "class" && own.has(`.${node.value}`)
  );
  const isPlainChild = nodes[at]?.value === ">" && subject.every((node) => node.type !== "class");
  return isOwn || (isPlainChild && stylesItsOwn(nodes.slice(0, at), own));
}

/** @param {string} sheet @param {Sources} sources @returns {string[]} */
export function faultsOf(sheet, sources) {
  const scope = scopeOf(sheet);
  if (scope === "") return [];
  const css = sources.get(sheet) ?? "";
  const others = [...sources].filter(([file]) => file !== sheet && file.endsWith(".css"));
  const named = others.map(([file, text]) => ({ file, scope: scopeOf(file), names: namesInSheet(text) }));
  const wider = named.filter((other) => scope.startsWith(other.scope));
  const own = new Set([...namesInSheet(css)].filter((name) => !wider.some(({ names }) => names.has(name))));
  const faults = [];

  for (const other of named.filter((other) => !other.scope.startsWith(scope))) {
    faults.push(
      ...[...own].filter((name) => other.names.has(name)).map((name) => `${name} is also in ${other.file}`)
    );
  }
  const unused = new Set([...own].filter((name) => name.startsWith(".")));
  for (const [file, rust] of [...sources].filter(([file]) => file.endsWith(".rs"))) {
    if (file.startsWith(scope)) {
      possibleClasses(rust).forEach((name) => unused.delete(`.${name}`));
    } else {
      faults.push(
        ...certainClasses(rust)
          .filter((name) => own.has(`.${name}`))
          .map((name) => `.${name} is used by ${file}`)
      );
    }
  }
  faults.push(...[...unused].map((name) => `${name} is not in the markup of ${scope}`));

  postcss.parse(css).walkRules((rule) => {
    const isTheme = rule.selectors.every((selector) => /^\[data-theme="\w+"\]$/.test(selector));
    const isKeyframe = rule.parent instanceof postcss.AtRule && rule.parent.name === "keyframes";
    if (isTheme || isKeyframe) return;
    for (const selector of selectors().astSync(rule.selector).nodes) {
      if (!stylesItsOwn(selector.nodes, own))
        faults.push(`${String(selector).trim()} styles what this sheet does not own`);
    }
  });
  return faults;
}

/** @type {Sources | undefined} */
let project;

function readProject() {
  const files = ["src", "style"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file}`)
  );
  return new Map(
    files.filter((file) => /\.(css|rs)$/.test(file)).map((file) => [file, readFileSync(file, "utf8")])
  );
}

/** @type {import("stylelint").RuleBase} */
const rule = () => (root, result) => {
  project ??= readProject();
  for (const message of faultsOf(path.relative("", root.source?.input.file ?? ""), project)) {
    stylelint.utils.report({ ruleName: RULE, result, node: root, message });
  }
};

export default stylelint.createPlugin(RULE, Object.assign(rule, { ruleName: RULE, messages: {} }));
