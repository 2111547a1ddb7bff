/** What the user is told. Every problem has a title, and a next step. */

import type { App } from "./app.ts";
import type { Problem, ProblemCode } from "./problem.ts";
import type { Proposal } from "./protocol.ts";
import type { Archive } from "./workflow/download.ts";
import type { Outcome } from "./workflow/grouping.ts";

export interface Advice {
  title: string;
  text: string;
  /** For those who use a terminal. */
  command?: string;
}

const UNCHANGED = "Nothing was changed.";

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function describeGroup({ kind, layers }: Proposal): string {
  return `${capitalised(kind)} · ${count(layers.length, "layer")}`;
}

export function headline({ grouped, skipped, kept, rejected }: Outcome): string {
  if (grouped.length > 0) return `Grouped ${count(grouped.length, "picture")}`;
  if (skipped.length > 0 || rejected > 0) return "Nothing was grouped";
  return kept.length > 0 ? "Everything is grouped already" : "No loose fragments found";
}

export function describeOutcome(outcome: Outcome): string {
  const { grouped, layersBefore, layersAfter } = outcome;
  const counts = `: ${count(layersBefore, "layer")} to ship are now ${layersAfter.toLocaleString("en")}`;
  return `${headline(outcome)}${grouped.length > 0 ? counts : ""}.`;
}

export function describeRemoval(removed: number, unmarked = 0): string {
  if (removed > 0) return `Removed ${count(removed, "group")}`;
  return unmarked > 0
    ? `Took the export mark off ${count(unmarked, "group")}`
    : "There are no Layerweld groups here";
}

export function describeArchive({ name, pictures, incomplete }: Archive, app: App): Advice {
  const missing = ` ${app.name} could not draw all of ${incomplete.slice(0, 5).join(", ")}${incomplete.length > 5 ? " and others" : ""}.`;
  return {
    title: `Exported ${count(pictures, "asset")}`,
    text: `They are in ${name}, whose manifest.json says where each belongs.${incomplete.length > 0 ? missing : ""}`,
  };
}

export function advise({ code, message }: Problem, app: App): Advice {
  return adviceFor(app, message)[code];
}

function adviceFor({ name, artboard }: App, detail: string): Record<ProblemCode, Advice> {
  const fault = {
    title: "Something went wrong",
    text: `${detail} ${UNCHANGED} If it happens again, this command finds the cause:`,
    command: "layerweld doctor",
  };
  return {
    unreachable: {
      title: "Layerweld isn’t running",
      text: "Open the Layerweld app, or run this in a terminal. The plugin carries on by itself.",
      command: "layerweld serve",
    },
    blocked: {
      title: "The browser may be blocking Layerweld",
      text: `Check that the Layerweld app is open. Then allow local network access in this site’s settings, or use the ${name} desktop app.`,
    },
    "no-key": {
      title: "Pair with Layerweld",
      text: "This copy of the plugin has no key yet. Paste the one that this command prints:",
      command: "layerweld plugin key",
    },
    "wrong-key": {
      title: "The key doesn’t match",
      text: "Layerweld has a different key from this plugin. Paste the one that this command prints:",
      command: "layerweld plugin key",
    },
    version: {
      title: "The versions differ",
      text: "This plugin came with another version of Layerweld. Restart the Layerweld app or run this, then open the plugin again:",
      command: "layerweld plugin install",
    },
    lost: {
      title: "The connection was lost",
      text: `${UNCHANGED} Check that Layerweld is still running, and try again.`,
    },
    timeout: {
      title: "Layerweld stopped answering",
      text: `${UNCHANGED} Try again, or restart the Layerweld app.`,
    },
    busy: { title: "Layerweld is busy", text: `${UNCHANGED} Try again in a moment.` },
    cancelled: { title: "Cancelled", text: UNCHANGED },
    "nothing-selected": {
      title: `Select ${/^[aeiou]/.test(artboard) ? "an" : "a"} ${artboard}`,
      text: `Or select some layers inside one. Layers that lie loose on the page need to be put in one first.`,
    },
    "select-image": {
      title: "Select a screenshot",
      text: "Pick an image layer on the canvas. Editable layers are added beside it.",
    },
    "select-layers": {
      title: "Select more layers first",
      text: `Pick them on the canvas, in the same ${artboard}. A group needs two or more.`,
    },
    "too-large": {
      title: `This ${artboard} is too large`,
      text: `${detail} Move a part of it to another ${artboard}, and try again.`,
    },
    "bad-design": { ...fault, title: `This ${artboard} can’t be read` },
    "bad-image": { title: "This picture can’t be rebuilt", text: `${detail} ${UNCHANGED}` },
    storage: { title: "Your corrections can’t be reached", text: detail },
    stale: {
      title: "The design changed meanwhile",
      text: "Nothing was applied. Check that it is as you want it, and try again.",
    },
    "looks-different": {
      title: "That would change the picture",
      text: `${UNCHANGED} One of the groups has been styled or moved since it was made. Ungroup that one by hand.`,
    },
    host: { title: `${name} couldn’t finish`, text: `${detail} ${UNCHANGED}` },
    "bad-message": fault,
    internal: fault,
  };
}
