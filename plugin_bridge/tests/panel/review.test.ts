import assert from "node:assert/strict";
import { describe, test } from "node:test";

import {
  assertSamePixels,
  merged,
  mergedNames,
  outline,
  piecesOf,
  screen,
} from "../support/figma/inspection.ts";
import { openSample } from "../support/figma/sample.ts";
import { click } from "../support/fixtures.ts";
import { button, row, sees } from "../support/panel.ts";

describe("The review panel", () => {
  test("goes through review, correct, apply and undo", async (t) => {
    const editor = await openSample();
    const [layers, pixels] = [outline(editor), editor.pixels(screen(editor))];
    const { panel, figma } = await click(t, editor, "review");
    assert.equal(await panel.evaluate("origin"), "null");
    await panel.getByRole("img", { name: "115 layers to ship before, 46 after" }).waitFor();

    const bicycle = row(panel, "bicycle");
    await button(bicycle, "Layers").click();
    await bicycle.locator(".line img").waitFor();
    await bicycle.locator(".pieces input").last().check();
    await button(bicycle, "Drop").click();
    await sees(bicycle, "5 layers");
    assert.deepEqual(
      figma.viewport.shown.map(({ id }) => id),
      [piecesOf(editor, "bicycle")[0].id],
    );
    await bicycle.locator(".pieces input").nth(0).check();
    await bicycle.locator(".pieces input").nth(1).check();
    await button(bicycle, "Split").click();
    await sees(row(panel, "icon"), "2 layers");
    await row(panel, "icon").getByLabel("Name").fill("handlebar");

    await button(row(panel, "signal"), "Layers").click();
    await row(panel, "signal").getByLabel("Join with").selectOption({ label: "wifi" });
    await sees(row(panel, "signal"), "7 layers");
    editor.page.selection = piecesOf(editor, "battery");
    await button(row(panel, "signal"), "Add selection").click();
    await sees(row(panel, "signal"), "10 layers");
    assert.deepEqual(outline(editor), layers);

    await button(panel, "Apply 15 groups").click();
    await sees(panel, "Grouped 15 pictures");
    const sizes = new Map(
      merged(editor).map((group) => [group.name, group.findAll(({ type }) => type !== "GROUP").length]),
    );
    assert.deepEqual(
      ["bicycle", "handlebar", "signal", "wifi"].map((name) => sizes.get(`#merge#${name}`)),
      [3, 2, 10, undefined],
    );
    assertSamePixels(pixels, editor.pixels(screen(editor)));

    await button(panel, "Undo").click();
    await sees(row(panel, "handlebar"), "Edited");
    assert.deepEqual(outline(editor), layers);
  });

  test("undoes marking an earlier run's groups for export, and leaves the groups", async (t) => {
    const editor = await openSample();
    editor.change(piecesOf(editor, "tent")[0].node, { locked: true }); // So that the outcome is shown.
    const first = await click(t, editor, "auto");
    await first.finished();
    await first.close();
    const grouped = outline(editor);
    editor.storage.set("settings", JSON.stringify({ format: 1, markForExport: true }));
    editor.page.selection = [screen(editor)];
    const { panel } = await click(t, editor, "auto");
    const marked = () => merged(editor).filter(({ exportSettings }) => exportSettings.length > 0).length;
    await button(panel, "Undo").waitFor();
    assert.equal(marked(), 14);
    await button(panel, "Undo").click();
    await sees(panel, "Took the export mark off 14 groups");
    assert.deepEqual([marked(), outline(editor)], [0, grouped]);
  });

  test("works by keyboard, and remembers a rejection until it is brought back", async (t) => {
    const editor = await openSample();
    const name = `<b>"{wi/fi}" </script> 📶`;
    const first = await click(t, editor, "review");
    await sees(first.panel, "Apply 15 groups");
    const { keyboard } = first.page;
    for (const key of ["ArrowDown", "Space", "ArrowDown", "Enter"]) await keyboard.press(key);
    await keyboard.insertText(name);
    for (const key of ["Enter", "Control+Enter"]) await keyboard.press(key);
    await sees(first.panel, "1 rejected group won’t be offered again");
    await sees(first.panel, name);
    await keyboard.press("Enter");
    await first.closed;
    assert.ok(mergedNames(editor).includes(name) && !mergedNames(editor).includes("signal"));

    editor.page.selection = [screen(editor)];
    const { panel } = await click(t, editor, "review");
    await sees(panel, "Nothing more to group");
    await button(panel, "More").press("Enter");
    await panel.getByRole("menuitem", { name: "Bring back rejected groups" }).press("Enter");
    await row(panel, "signal").waitFor();
  });

  test("shows more or fewer groups, for a frame or for the page", async (t) => {
    const editor = await openSample(2);
    const { panel } = await click(t, editor, "review");
    await panel.getByLabel("Sensitivity").fill("1");
    await sees(row(panel, "battery"), "30%");
    await panel.getByLabel("Sensitivity").fill("0");
    await sees(panel, "Apply 2 groups");
    await panel.getByLabel("Accept all").uncheck();
    await sees(panel, "Reject 2 groups");
    await button(panel, "Page").click();
    await sees(panel, "Apply 28 groups");
  });

  test("keeps corrections from one scope to the next, and takes back a rejection", async (t) => {
    const editor = await openSample();
    const { panel } = await click(t, editor, "review");
    await row(panel, "boat").getByLabel("Name").fill("canoe");
    await row(panel, "tent").getByRole("checkbox").uncheck();
    await button(row(panel, "signal"), "Layers").click();
    await row(panel, "signal").getByLabel("Join with").selectOption({ label: "wifi" });
    await sees(row(panel, "signal"), "7 layers");

    editor.page.selection = piecesOf(editor, "tent");
    await button(panel, "Selection").click();
    await sees(panel, "Reject 1 group");
    await button(panel, "Page").click();
    await sees(row(panel, "signal"), "7 layers");
    await button(panel, "Apply 13 groups").click();
    await sees(panel, "Grouped 13 pictures");
    assert.ok(mergedNames(editor).includes("canoe"));

    const rejections = () => screen(editor).getSharedPluginData("layerweld", "weld");
    assert.match(rejections(), /rejected/);
    await button(panel, "Undo").click();
    await row(panel, "tent").getByRole("checkbox").check();
    await button(panel, "Apply 14 groups").click();
    await sees(panel, "Grouped 14 pictures");
    assert.equal(rejections(), "");
  });

  test("makes a group of the selection, and keeps it when the design changes under the review", async (t) => {
    const editor = await openSample();
    const { panel } = await click(t, editor, "review");
    await button(panel, "New group from the selected layers").click();
    await sees(panel, "Select more layers first");
    editor.page.selection = piecesOf(editor, "battery");
    await button(panel, "New group from the selected layers").click();
    await sees(panel, "Apply 16 groups");

    piecesOf(editor, "tent")[1].remove();
    await button(panel, "Apply 16 groups").click();
    await sees(panel, "The design changed meanwhile");
    assert.deepEqual(merged(editor), []);
    await sees(row(panel, "tent"), "4 layers");
    await button(panel, "Apply 16 groups").click();
    await sees(panel, "Grouped 16 pictures");
  });
});
