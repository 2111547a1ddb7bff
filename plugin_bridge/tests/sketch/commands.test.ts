import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";

import { strFromU8, unzipSync } from "fflate";

import { scripted } from "../support/fixtures.ts";
import { before } from "../support/interference.ts";
import { button, row, sees } from "../support/panel.ts";
import type { Sketch } from "../support/sketch/app.ts";
import { click, open, scratchFile, told } from "../support/sketch/fixtures.ts";
import { assertSameTree, merged, piecesOf, screen, tree } from "../support/sketch/inspection.ts";
import { Native } from "../support/sketch/model.ts";
import type { SketchRun } from "../support/sketch/plugin.ts";

const names = ({ file }: Sketch) => merged(file).map(({ entry }) => entry.name.slice("#merge#".length));

/** With the same ids, as some real files have. */
function copyScreen({ file }: Sketch, do_objectID: string): Native {
  const copy = new Native(file, { ...structuredClone(screen(file).entry), do_objectID });
  copy.change({ frame: { ...copy.entry.frame, x: 500.5 } });
  copy.insertInto(file.page);
  return copy;
}

describe("Sketch: commands", () => {
  test("is installed with the key in its panel, and the command says how to add it", async () => {
    const companion = await scripted();
    const bundle = join(companion.plugins, "Layerweld.sketchplugin");
    const said = companion.run("plugin", "install", "--to", companion.plugins);
    assert.match(said.slice(0, said.indexOf(bundle)), /Sketch\W+Double-click\s+$/);
    assert.ok(readFileSync(join(bundle, "Contents/Resources/panel.html"), "utf8").includes(companion.key));
  });

  test("groups the artboard in view as one undo step, and not its copy with the same ids", async (t) => {
    const sketch = await open();
    const copy = copyScreen(sketch, "COPY");
    [sketch.file.selection, sketch.view] = [[], [400, 0, 900, 500]];
    sketch.idle();
    const pixels = sketch.renderer.draw(copy, "png");
    assert.match(await told(t, sketch, "auto"), /^Grouped 15 pictures/);
    assert.ok(merged(sketch.file).every(({ topLevel }) => topLevel === copy));
    assert.deepEqual(sketch.history, ["", "Layerweld"]);
    assert.ok(sketch.renderer.draw(copy, "png").equals(pixels));

    sketch.exports.length = 0;
    assert.equal(await told(t, sketch, "auto"), "Everything is grouped already.");
    assert.deepEqual([sketch.exports.map(({ format }) => format), sketch.history.length], [["json"], 2]);
  });

  test("reviews, corrects, applies, remembers a rejection and undoes", async (t) => {
    const sketch = await open();
    const { file } = sketch;
    const first = await click(t, sketch, "review");
    const { panel } = first;
    await row(panel, "campsite").locator("img").waitFor();
    assert.ok(first.cocoa.isVisible);
    await row(panel, "signal").getByRole("checkbox").uncheck();
    await row(panel, "boat").getByLabel("Name").fill("</script> \u2028'🚤");
    await button(panel, /^Apply/).click();
    await sees(panel, "Grouped 14 pictures");
    assert.equal(names(sketch).filter((name) => /^<\/script>\s+'🚤$/u.test(name)).length, 1);

    await button(panel, /^tent/).click();
    await button(panel, "Undo").click();
    await sees(panel, /^Apply/);
    assert.deepEqual(names(sketch), []);
    const [x, y] = piecesOf(screen(file), "tent")[0].toPage([0, 0]);
    const [x0, y0, x1, y1] = sketch.view;
    assert.ok(x0 < x && x < x1 && y0 < y && y < y1 && x1 - x0 < 200, "it zooms to the group");

    // The next command takes the window over.
    file.selection = [screen(file)];
    assert.match(await told(t, sketch, "auto"), /^Grouped 14 pictures/);
    assert.ok(!first.cocoa.isOpen && !names(sketch).includes("signal"));
  });

  test("saves the assets where the user says, masked as on the canvas", async (t) => {
    const sketch = await open();
    const [plate, , , , , ...rest] = piecesOf(screen(sketch.file), "bicycle");
    plate.change({ hasClippingMask: true });
    plate.parent?.children[plate.parent.children.indexOf(rest.at(-1) ?? plate) + 1]?.change({
      shouldBreakMaskChain: true,
    });
    const path = scratchFile(t, "assets.zip");
    const answers = [null, join(path, "no such folder"), path];
    const { panel } = await click(t, sketch, "review", { choosePath: () => answers.shift() ?? null });
    for (const words of [/^Apply/, /could not be written/, /Exported \d+ assets/]) {
      await button(panel, "More").click();
      await panel.getByText("Download assets", { exact: true }).click();
      await sees(panel, words);
    }
    const files = unzipSync(readFileSync(path));
    assert.ok("manifest.json" in files && "assets/campsite.svg" in files);
    assert.match(strFromU8(files["assets/bicycle.svg"] ?? new Uint8Array()), /clip-path="url\(#clip1-0\)"/);
  });

  test("leaves alone a screen that another smart-animates to", async (t) => {
    const sketch = await open();
    const flow = { destinationArtboardID: screen(sketch.file).entry.do_objectID, animationType: 4 };
    copyScreen(sketch, "START").change({ isFlowHome: true, flow });
    assert.match(await told(t, sketch, "auto"), /^Nothing was grouped/);
  });

  test("draws an instance again only when its master has changed", async (t) => {
    const sketch = await open();
    const { file } = sketch;
    const master = copyScreen(sketch, "MASTER");
    master.change({ _class: "symbolMaster", symbolID: "M" });
    const frame = { x: 0, y: 0, width: 9, height: 9 };
    const instance = new Native(file, {
      _class: "symbolInstance",
      do_objectID: "I",
      name: "I",
      symbolID: "M",
      frame,
    });
    instance.insertInto(screen(file));
    const drawings = () => sketch.exports.filter(({ layer }) => layer === instance).length;
    const { panel } = await click(t, sketch, "review");
    const lookAgain = async () => {
      await button(panel, "Look again").click();
      await sees(panel, /^Apply/);
    };
    await lookAgain();
    assert.equal(drawings(), 1);
    piecesOf(master, "tent")[0].change({ rotation: 1 });
    await lookAgain();
    assert.equal(drawings(), 2);
  });

  test("rebuilds a screenshot beside it, as one undo step", async (t) => {
    const sketch = await open();
    const { file, renderer } = sketch;
    const original = screen(file);
    file.members["images/home.png"] = renderer.draw(original, "png", 2);
    const image = { _class: "MSJSONFileReference", _ref: "images/home.png" };
    const frame = { ...original.entry.frame, x: 500, y: 30 };
    const picture = new Native(file, { _class: "bitmap", do_objectID: "P", name: "Home", frame, image });
    picture.insertInto(file.page);
    const path = scratchFile(t, "screenshot.sketch");
    file.saveAs(path, 144);

    const reopened = await open(path);
    reopened.file.selection = reopened.file.page.children.slice(1);
    assert.match(await told(t, reopened, "rebuild"), /^Rebuilt as \d+ layers/);
    const rebuilt = screen(reopened.file, 1);
    assert.deepEqual(
      [rebuilt.entry.name, reopened.file.selection, reopened.history.length],
      ["Home rebuilt", [rebuilt], 1],
    );
    assert.deepEqual({ ...frame, ...rebuilt.entry.frame }, { ...frame, x: 500 + frame.width + 40 });

    const textsIn = ({ family }: Native) => family.filter(({ entry }) => entry._class === "text");
    const distances = textsIn(original).map((text) => {
      const twins = textsIn(rebuilt).filter(({ entry }) => entry.name === text.entry.name);
      const middle = (layer: Native) =>
        layer.toPage([0, layer.entry.frame.height / 2])[1] - layer.topLevel.entry.frame.y;
      return Math.min(...twins.map((twin) => Math.abs(middle(twin) - middle(text))));
    });
    assert.ok(distances.filter((distance) => distance < 4).length > distances.length / 2);
  });
});

describe("Sketch: never harm", () => {
  test("reverses the one group that changes Sketch's picture", async (t) => {
    const sketch = await open();
    const [plate] = piecesOf(screen(sketch.file), "boat");
    const style = plate.entry.style as object;
    // A quirk that the planner cannot know of: this layer fades inside a group.
    sketch.file.beforeEdit = () => {
      plate.entry.style =
        plate.parent?.entry.name === "#merge#boat" ? { ...style, contextSettings: { opacity: 0.2 } } : style;
    };
    assert.match(await told(t, sketch, "auto"), /^Grouped 14 pictures[^]*boat[^]*changed the picture/);
    assert.deepEqual(
      [names(sketch).includes("boat"), plate.entry.style, sketch.history.length],
      [false, style, 1],
    );
  });

  test("leaves the document as it was if Sketch fails midway, or the window is closed", async (t) => {
    const sketch = await open();
    const original = tree(sketch.file);
    let edits = 0;
    sketch.file.beforeEdit = () => assert.ok(++edits !== 100, "Out of memory.");
    assert.match(await told(t, sketch, "auto"), /Out of memory\. Nothing was changed/);
    assertSameTree(tree(sketch.file), original);

    await told(
      t,
      sketch,
      "auto",
      before("commit", 1, (run: SketchRun) => run.cocoa.close()),
    );
    assert.ok(edits > 500);
    assertSameTree(tree(sketch.file), original);
  });

  test("closes its window once the document is closed", async (t) => {
    const sketch = await open();
    assert.equal(
      await told(
        t,
        sketch,
        "review",
        before("read", 1, () => (sketch.isOpen = false)),
      ),
      "",
    );
  });
});
