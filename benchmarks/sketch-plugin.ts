/** How long "Auto-group fragments" takes on the sample, in the Sketch test host: npx tsx benchmarks/sketch-plugin.ts */

import { Companion } from "../plugin_bridge/tests/support/companion.ts";
import { Windows } from "../plugin_bridge/tests/support/figma/window.ts";
import { SAMPLE } from "../plugin_bridge/tests/support/paths.ts";
import { Sketch } from "../plugin_bridge/tests/support/sketch/app.ts";
import { screen } from "../plugin_bridge/tests/support/sketch/inspection.ts";
import { SketchRun, WebView } from "../plugin_bridge/tests/support/sketch/plugin.ts";
import { Renderer } from "../plugin_bridge/tests/support/sketch/renderer.ts";

const ROUNDS = 5;

const [windows, renderer] = [await Windows.launch(), new Renderer()];
const view = await WebView.open(await windows.newPage());
const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const companion = await new Companion().start(); // A new one, so that it has seen no bitmap.
  const sketch = new Sketch(SAMPLE, renderer);
  sketch.file.selection = [screen(sketch.file)];
  const [clickedAt, drawnBefore] = [performance.now(), renderer.milliseconds];
  let total = 0;
  const run = new SketchRun(view, companion, sketch, "auto", {
    beforeCall: ({ method }) => method === "commit" && (total = performance.now() - clickedAt),
  });
  await run.finished();
  await run.close();
  await companion.stop();
  rounds.push({
    "total ms": Math.round(total),
    "host's drawing ms": Math.round(renderer.milliseconds - drawnBefore),
  });
}
renderer.close();
await windows.close();
console.table({
  "sample, the fastest round": rounds.sort((a, b) => a["total ms"] - b["total ms"])[0],
});
