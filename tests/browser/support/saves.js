// Saved games that the rules generate, so that a test starts at the step that it is about.
// `examples/saves` plays them, and says how each one goes. `scripts/saves` builds it.
import { execFileSync } from "node:child_process";

/**
 * Every step of one game, in order, each named as "2-discussion". The first is "0-setup".
 * `settings` holds those that differ from the defaults, and `cards` is a library as it is stored.
 */
export function stepsOf(game, names, { settings = {}, cards, seed = 1 } = {}) {
  const input = JSON.stringify({ game, names, settings, cards, seed });
  const steps = JSON.parse(execFileSync("target/debug/examples/saves", { input, maxBuffer: 2 ** 28 }));
  return steps.map((step) => ({
    ...step,
    name: `${step.turn}-${step.screen}`,
    hash: step.turn ? "#/game" : `#/${game}`,
  }));
}

/** A backup of a device whose evenings had these numbers of games. The last is the evening under way. */
export function historyOf(game, names, evenings) {
  const input = JSON.stringify({ game, names, settings: {}, seed: 1, evenings });
  return JSON.parse(execFileSync("target/debug/examples/saves", { input, maxBuffer: 2 ** 28 }));
}

export function stepNamed(name, steps) {
  const step = steps.find((step) => step.name === name);
  if (!step) throw new Error(`No step "${name}" among ${steps.map((step) => step.name).join(", ")}`);
  return step;
}
