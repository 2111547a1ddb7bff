import sketch, { type Layer } from "sketch";

import type { Box, Drawn, Format, Picture, Piece, Tracing } from "../../core/host.ts";
import { boxOf, convert } from "./geometry.ts";

const ALPHA_MASK = 1;
const WHOLE = { output: false, trimmed: false } as const;

export function draw(screen: Layer, layers: Layer[], size: number): Drawn<Picture> {
  return each(screen, layers, (layer, box) => paint(layer, box, { size }));
}

export function artwork(screen: Layer, layers: Layer[], format: Format): Drawn<Piece> {
  return each<Piece>(screen, layers, (layer, box) => {
    const { sketchObject } = layer;
    if (sketchObject.hasClippingMask() && isAlphaMask(sketchObject))
      return { ...trace(layer, box), mask: true };
    const piece = format === "svg" ? trace(layer, box) : paint(layer, box, format);
    return { ...piece, clips: clipsOf(screen, layer) };
  });
}

export function photograph(screen: Layer, maxPixels: number): Picture | null {
  const box = inkOf(screen, screen);
  if (!box) return null;
  const [x0, y0, x1, y1] = box;
  return paint(screen, box, { scale: Math.min(1, Math.sqrt(maxPixels / ((x1 - x0) * (y1 - y0)))) });
}

export function exportPng(layer: Layer, scale: number): string {
  const options = { ...WHOLE, formats: "png", scales: scale.toFixed(4) } as const;
  return sketch.export(layer, options).toString("base64");
}

function each<Kind>(screen: Layer, layers: Layer[], drawOne: (layer: Layer, box: Box) => Kind): Drawn<Kind> {
  const drawn: Drawn<Kind> = {};
  for (const layer of layers) {
    try {
      const box = inkOf(screen, layer);
      drawn[layer.id] = box && drawOne(layer, box);
    } catch {
      // The others are still wanted, and the panel sees that this one is missing.
    }
  }
  return drawn;
}

function paint(layer: Layer, box: Box, format: Exclude<Format, "svg">): Picture {
  const [x0, y0, x1, y1] = box;
  return {
    png: exportPng(layer, "scale" in format ? format.scale : format.size / Math.max(x1 - x0, y1 - y0)),
    box,
  };
}

function trace(layer: Layer, box: Box): Tracing {
  return { svg: sketch.export(layer, { ...WHOLE, formats: "svg" }).toString("utf8"), box };
}

/**
 * What an export of the layer shows, with its borders and shadows, from the screen's corner. The API
 * does not tell, so this makes the request that `sketch.export` makes.
 */
function inkOf(screen: Layer, layer: Layer): Box | null {
  const exporter = MSSelfContainedHighLevelExporter.alloc().initWithOptions({
    formats: "png",
    trimmed: false,
  });
  const request = exporter
    .exportRequestsForLayer_inRect_exportFormats(layer.sketchObject, CGRectNull, exporter.formatsToExport())
    .firstObject();
  if (!request) return null;
  const [[x0, y0, x1, y1], { x, y }] = [boxOf(request.rect()), convert(0, 0, screen)];
  return x1 > x0 && y1 > y0 ? [x0 - x, y0 - y, x1 - x, y1 - y] : null;
}

/** The outlines that mask it or its folders, since Sketch does not say whether an export is masked. */
function clipsOf(screen: Layer, { id, sketchObject, parent }: Layer): NonNullable<Piece["clips"]> {
  if (id === screen.id) return [];
  const [mask, outer] = [sketchObject.closestClippingLayer?.(), clipsOf(screen, parent)];
  if (!mask?.pathInFrameWithTransforms || isAlphaMask(mask)) return outer;
  const at = (x: number, y: number) => convert(x, y, parent, screen);
  const [{ x, y }, across, down] = [at(0, 0), at(1, 0), at(0, 1)];
  const matrix = [across.x - x, across.y - y, down.x - x, down.y - y, x, y];
  return [{ path: sketch.ShapePath.fromNative(mask).getSVGPath(), matrix }, ...outer];
}

function isAlphaMask(mask: MSLayer): boolean {
  return mask.clippingMaskMode() === ALPHA_MASK;
}
