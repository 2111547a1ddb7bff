/**
 * What one click on "Auto-group fragments" asks of Figma, and whose time it takes, in the test host.
 *
 * npx tsx benchmarks/figma-plugin.ts [FILE.fig ...]      the sample, and each file's largest screen
 */

import { EventEmitter, once } from "node:events";
import { basename } from "node:path";

import type { CDPSession } from "playwright-core";

import { Companion } from "../plugin_bridge/tests/support/companion.ts";
import { pagesOf } from "../plugin_bridge/tests/support/figma/corpus.ts";
import type { Editor } from "../plugin_bridge/tests/support/figma/editor.ts";
import { merged, screen } from "../plugin_bridge/tests/support/figma/inspection.ts";
import type { Layer } from "../plugin_bridge/tests/support/figma/layers.ts";
import { PluginRun } from "../plugin_bridge/tests/support/figma/plugin.ts";
import { openSample } from "../plugin_bridge/tests/support/figma/sample.ts";
import { Windows } from "../plugin_bridge/tests/support/figma/window.ts";

const ROUNDS = 5;

/** Marks when the panel sends its request, and when the result comes. */
const REQUEST_CLOCK = `<script>WebSocket = class extends WebSocket {
  send(text) {
    if (text.startsWith('{"type":"analyse"')) {
      performance.mark("asked");
      this.addEventListener("message", ({ data }) => data.startsWith('{"type":"result"') && performance.mark("answered"));
    }
    super.send(text);
  }
}</script>`;

interface Screen {
  name: string;
  editor: Editor;
  layer: Layer;
}

type Figures = Record<string, number>;

const windows = await Windows.launch();
const screens = [
  ...screensIn("sample", await openSample()),
  ...screensIn("sample, enlarged", await sampleOf(200)),
  ...(await Promise.all(process.argv.slice(2).map(largestIn))),
];
const rounds = new Map<string, Figures[]>();
for (let round = 0; round < ROUNDS; round++) {
  for (const screen of screens) {
    const companion = await new Companion().start(); // A new one, so that it has seen no bitmap.
    for (const name of [screen.name, `${screen.name}, edited`]) {
      rounds.set(name, [...(rounds.get(name) ?? []), await measure(companion, screen)]);
      widenOnePath(screen);
    }
    screen.editor.page.selection = [screen.layer];
    await (
      await PluginRun.start(windows, companion, screen.editor, "remove")
    ).closed;
    await companion.stop();
  }
}
await windows.close();
console.table(Object.fromEntries([...rounds].map(([name, figures]) => [name, least(figures)])));

async function measure(companion: Companion, screen: Screen): Promise<Figures> {
  const { editor, layer } = screen;
  editor.page.selection = [layer];
  editor.exports.length = 0;
  const before = {
    groups: merged(editor).length,
    calls: editor.meter.calls,
    milliseconds: editor.meter.milliseconds,
  };
  let devtools: CDPSession;
  let [clickedAt, panelBefore] = [0, 0];
  const events = new EventEmitter<{ applied: [Figures] }>();
  const applied = once(events, "applied") as Promise<[Figures]>;
  const run = await PluginRun.start(windows, companion, editor, "auto", {
    tamper: (html) => html.replace("<body>", `<body>${REQUEST_CLOCK}`),
    async beforeClick(page) {
      devtools = await page.context().newCDPSession(page);
      await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
      panelBefore = await panelMilliseconds(devtools);
      clickedAt = performance.now();
    },
    async beforeCall({ method }, { calls, mainMilliseconds, page }) {
      if (method !== "commit") return;
      const total = performance.now() - clickedAt;
      const { calls: apiCalls, milliseconds } = editor.meter;
      const host = milliseconds - before.milliseconds;
      const plugin = mainMilliseconds - host + (await panelMilliseconds(devtools)) - panelBefore;
      await devtools.detach();
      const request = await page
        .frames()[1]
        ?.evaluate(`performance.measure("", "asked", "answered").duration`);
      events.emit("applied", {
        layers: sizeOf(screen),
        groups: merged(editor).length - before.groups,
        messages: calls.length,
        "API calls": apiCalls - before.calls,
        exports: editor.exports.filter((each) => each.layer === layer).length,
        bitmaps: editor.exports.filter((each) => each.layer !== layer).length,
        "total ms": total,
        "host ms": host,
        "plugin ms": plugin,
        "rest ms": total - host - plugin,
        "request ms": Number(request),
      });
    },
  });
  const [figures] = await applied;
  await run.finished();
  await run.close();
  return figures;
}

function widenOnePath({ editor, layer }: Screen): void {
  const path = editor.document.within(layer.node).find(({ type }) => type === "VECTOR");
  if (path) editor.change(path, { width: path.width + 0.5 });
}

/** Processor time in the panel: compiling, running and laying out. */
async function panelMilliseconds(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  const ours = metrics.filter(({ name }) => /^(Script|V8Compile|Layout|RecalcStyle)Duration$/.test(name));
  return 1000 * ours.reduce((sum, { value }) => sum + value, 0);
}

/** With part of a second copy beside it. */
async function sampleOf(layers: number): Promise<Editor> {
  const editor = await openSample(2);
  editor.change(screen(editor).node, { width: 875 });
  const copy = screen(editor, 1);
  screen(editor).appendChild(copy);
  while (editor.document.within(screen(editor).node).length > layers) copy.children.at(-1)?.remove();
  return editor;
}

function screensIn(name: string, editor: Editor): Screen[] {
  return editor.page.selection.map((layer) => ({ name, editor, layer }));
}

async function largestIn(path: string): Promise<Screen> {
  const found: Screen[] = [];
  for await (const editor of pagesOf(path)) found.push(...screensIn(basename(path, ".fig"), editor));
  return found.reduce((one, other) => (sizeOf(other) > sizeOf(one) ? other : one));
}

function sizeOf({ editor, layer }: Screen): number {
  return editor.document.within(layer.node).length;
}

function least(rounds: Figures[]): Figures {
  const names = Object.keys(rounds[0] ?? {});
  return Object.fromEntries(
    names.map((name) => [name, Math.round(Math.min(...rounds.map((each) => each[name] ?? 0)))]),
  );
}
