import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOf } from "../../scripts/own-classes.js";

const PROJECT = {
  "style/text.css": ".hint { color: grey; }",
  "src/game/shared.css": ".board { display: grid; }",
  "src/game/card.rs": '<div class="card board hint" class:turned=is_turned>',
  "src/game/hand.rs": '<div class="hand">',
  "src/game/hand.css": ".hand { display: flex; } @keyframes deal { to { scale: 1; } }",
};
const faults = (css, more = {}) =>
  faultsOf("src/game/card.css", new Map(Object.entries({ ...PROJECT, "src/game/card.css": css, ...more })));

test("a sheet may style its own classes, their plain children, and itself within a wider sheet's", () => {
  assert.deepEqual(faults(".card.turned::after, .card > p, .board .card, .hint:is(.card, .turned) {}"), []);
});

for (const [css, fault, more] of [
  [".hand .card {}", ".hand is also in src/game/hand.css"],
  [".card {} @keyframes deal {}", "@deal is also in src/game/hand.css"],
  [".card .hint {}", ".card .hint styles what this sheet does not own"],
  [".card p {}", ".card p styles what this sheet does not own"],
  [":is(.card, .board) {}", ":is(.card, .board) styles what this sheet does not own"],
  [".crad {}", ".crad is not in the markup of src/game/card.rs"],
  [".card {}", ".card is used by src/other.rs", { "src/other.rs": '<p class="hint card">' }],
]) {
  test(`it is a fault that ${fault}`, () => assert.equal(faults(css, more)[0], fault));
}
