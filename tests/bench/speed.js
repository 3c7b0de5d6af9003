// The figures of docs/performance.md. The arguments are one group of them, if not all, and other builds.
import { serve } from "../browser/support/server.js";
import { buildsWith } from "./builds.js";
import { loads, phone } from "./loads.js";
import { browser } from "./measure.js";
import { cues, memory, pastes, taps } from "./playing.js";
import { stored } from "./stored.js";

const GROUPS = { loads, phone, taps, pastes, cues, memory, stored };
const given = process.argv.slice(2);
const groups = Object.hasOwn(GROUPS, given[0]) ? [given.shift()] : Object.keys(GROUPS);
const sites = await Promise.all(buildsWith(given).map((build) => serve(build)));

for (const group of groups) await GROUPS[group](sites);
sites.forEach((site) => site.stop());
await browser.close();
