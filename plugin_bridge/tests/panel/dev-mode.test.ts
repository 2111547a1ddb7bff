import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { parseSVGPath } from "@open-pencil/scene-graph/parse-path";
import { strFromU8, unzipSync } from "fflate";

import type { Editor } from "../support/figma/editor.ts";
import type { Rect } from "../support/figma/geometry.ts";
import { outline, piecesOf, screen } from "../support/figma/inspection.ts";
import type { Layer } from "../support/figma/layers.ts";
import type { PluginRun } from "../support/figma/plugin.ts";
import { openSample } from "../support/figma/sample.ts";
import { click } from "../support/fixtures.ts";
import { button, row, sees } from "../support/panel.ts";

interface Manifest {
  artboards: [{ pictures: { name: string; bounds: Rect; files: Record<string, string> }[] }];
}

describe("Dev Mode", () => {
  test("previews the groups and downloads their assets, drawn by the host, with no edit", async (t) => {
    const editor = await openSample();
    addPhoto(editor, piecesOf(editor, "boat")[0]);
    // The mask reaches the rest of its picture, which shares a folder with another.
    editor.group(
      [...piecesOf(editor, "boat"), ...piecesOf(editor, "bicycle")].map(({ node }) => node),
      screen(editor).node,
    );
    editor.change(piecesOf(editor, "bicycle")[0].node, {
      type: "VECTOR",
      vectorNetwork: parseSVGPath("M0 0H60L30 60Z"),
      isMask: true,
    });
    editor.change(piecesOf(editor, "tent")[1].node, { rotation: 20 });
    const layers = outline(editor);
    editor.devMode = true;
    const run = await click(t, editor, "auto");
    await row(run.panel, "boat").getByLabel("Name").fill("../CON 🚤");
    assert.equal(await button(run.panel, /Apply/).count(), 0);
    const { files, pictures } = await download(run);
    assert.deepEqual(outline(editor), layers);
    assert.deepEqual(
      Object.keys(files).filter((name) => !/^(assets\/[\w@-]+\.(svg|png)|manifest\.json)$/.test(name)),
      [],
    );

    const ids = strFromU8(files["assets/campsite.svg"] ?? new Uint8Array()).match(/ id=".+?"/g) ?? [];
    assert.ok(
      ids.length > 1 && new Set(ids).size === ids.length,
      "the pieces' gradients need ids of their own",
    );

    assert.ok("assets/con-icon@3x.png" in files);

    editor.devMode = false;
    for (const [name, truth] of [["../CON 🚤", "boat"], ["tent"], ["mountains"], ["bicycle"]] as const) {
      const { bounds, files: scales } =
        pictures.find((picture) => picture.name === name) ?? assert.fail(name);
      const file = scales[1] ?? "";
      const error = await differenceFrom(
        run,
        grouped(editor, truth ?? name, bounds),
        file,
        files[file],
        bounds,
      );
      assert.ok(error < 2, `${file} differs from the canvas by ${error} a channel`);
    }
  });

  test("cuts an asset by the mask in its folder and by the one around that", async (t) => {
    const editor = await openSample();
    const [bicycle, boat] = [piecesOf(editor, "bicycle"), piecesOf(editor, "boat")];
    const inner = editor.group(
      [...boat, ...bicycle].map(({ node }) => node),
      screen(editor).node,
    );
    const [outerMask] = piecesOf(editor, "tent");
    const outer = editor.group([outerMask.node, inner.node], screen(editor).node);
    outer.insertChild(0, outerMask);
    for (const { node } of [outerMask, bicycle[0]]) editor.change(node, { isMask: true });
    editor.change(outerMask.node, { x: 0, y: 0, width: 400, height: 400 });
    editor.devMode = true;
    const { files } = await download(await click(t, editor, "review"));
    const svg = strFromU8(files["assets/bicycle.svg"] ?? new Uint8Array());
    assert.match(svg, /<g mask="url\(#mask0\)"><g mask="url\(#mask1\)">/);
  });

  test("fades an asset as the folder around it does", async (t) => {
    const editor = await openSample();
    const pieces = [...piecesOf(editor, "boat"), ...piecesOf(editor, "bicycle")].map(({ node }) => node);
    editor.change(editor.group(pieces, screen(editor).node).node, { opacity: 0.5 });
    editor.devMode = true;
    const { files } = await download(await click(t, editor, "review"));
    assert.match(strFromU8(files["assets/boat.svg"] ?? new Uint8Array()), /^<svg[^>]*><g opacity="0.5">/);
  });

  test("downloads code for the whole frame, with every image in the archive", async (t) => {
    const editor = await openSample();
    editor.devMode = true;
    editor.page.selection = piecesOf(editor, "boat");
    const run = await click(t, editor, "review");
    await run.panel.getByLabel("What to download").selectOption({ label: "Assets and HTML" });
    const { files } = await download(run);
    const [, page] = Object.entries(files).find(([name]) => name.endsWith(".html")) ?? assert.fail("no page");
    const images = [...strFromU8(page).matchAll(/src="(.+?)"/g)].map(([, file = ""]) => file);
    assert.ok(strFromU8(page).includes("Where to next?") && images.includes("assets/campsite.svg"));
    assert.deepEqual(
      images.filter((file) => !(file in files)),
      [],
    );
  });
});

function addPhoto(editor: Editor, { node }: Layer): void {
  const photo = editor.export(screen(editor).node, { format: "PNG" }) as Uint8Array;
  const imageHash = editor.pencil.createImage(photo).hash;
  editor.change(node, { fills: node.fills.map((fill) => ({ ...fill, type: "IMAGE", imageHash })) });
}

async function download({ page, panel }: PluginRun) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(panel, "Download").click()]);
  await sees(panel, /Exported \d+ assets/);
  const files = unzipSync(readFileSync(await saved.path()));
  const { artboards } = JSON.parse(strFromU8(files["manifest.json"] ?? new Uint8Array())) as Manifest;
  return { files, pictures: artboards[0].pictures };
}

/** The host's pixels of a picture, once its pieces really are one group. */
function grouped(editor: Editor, picture: string, bounds: Rect): Uint8Array {
  return editor.pixels(
    editor.group(
      piecesOf(editor, picture).map(({ node }) => node),
      screen(editor).node,
    ),
    bounds,
  );
}

/** The mean difference of Chromium's drawing of the file from the premultiplied `pixels`. */
async function differenceFrom(
  { page }: PluginRun,
  pixels: Uint8Array,
  file: string,
  bytes: Uint8Array | undefined,
  size: Rect,
) {
  const url = `data:image/${file.endsWith(".svg") ? "svg+xml" : "png"};base64,${Buffer.from(bytes ?? []).toString("base64")}`;
  const base64 = await page.evaluate(
    async ({ url, width, height }) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const context = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext("2d");
      context?.drawImage(image, 0, 0, width, height);
      const data = context?.getImageData(0, 0, Math.ceil(width), Math.ceil(height)).data ?? [];
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
    },
    { url, ...size },
  );
  const drawn = Buffer.from(base64, "base64");
  assert.equal(drawn.length, pixels.length);
  const premultiplied = (at: number) =>
    ((drawn[at] ?? 0) * (at % 4 === 3 ? 255 : (drawn[at | 3] ?? 0))) / 255;
  return pixels.reduce((sum, value, at) => sum + Math.abs(value - premultiplied(at)), 0) / pixels.length;
}
