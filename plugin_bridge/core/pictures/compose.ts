/** A host draws one layer at a time, and Dev Mode cannot group them. So the panel puts the pieces together. */

import type { Box, Picture, Piece, Tracing } from "../host.ts";

const SVG = "http://www.w3.org/2000/svg";

/** A piece, and the masks among the others that cover it. */
export interface Part {
  piece: Piece;
  masks: readonly Piece[];
}

/** One SVG of the parts, back to front, whose edges are `box`. */
export function compose(parts: readonly Part[], [x0, y0, x1, y1]: Box, opacity = 1): string {
  const [width, height] = [x1 - x0, y1 - y0];
  const root = element("svg", {
    width,
    height,
    viewBox: [0, 0, width, height].map(short).join(" "),
    fill: "none",
  });
  const maskIds = new Map<Piece, string>();
  let [parent, parentsMasks] = [root, ""];
  parts.forEach(({ piece, masks }, index) => {
    const [x, y] = [piece.box[0] - x0, piece.box[1] - y0];
    let drawing = "svg" in piece ? traced(piece, x, y, `p${index}-`) : painted(piece, x, y);
    if (isMask(piece)) {
      maskIds.set(piece, `mask${index}`);
      root.append(element("mask", { id: `mask${index}`, style: "mask-type:alpha" }, drawing));
      return;
    }
    for (const [depth, { path, matrix }] of (piece.clips ?? []).entries()) {
      const id = `clip${index}-${depth}`;
      const transform = `translate(${short(-x0)} ${short(-y0)}) matrix(${matrix.map(short).join(" ")})`;
      const outline = element("path", { d: path, transform, "clip-rule": "evenodd" });
      root.append(element("clipPath", { id }, [outline]));
      drawing = [element("g", { "clip-path": `url(#${id})` }, drawing)];
    }
    const ids = masks.flatMap((mask) => maskIds.get(mask) ?? []);
    if (ids.join() !== parentsMasks) {
      parent = ids.reduce((outer, id) => outer.appendChild(element("g", { mask: `url(#${id})` })), root);
      parentsMasks = ids.join();
    }
    parent.append(...drawing);
  });
  if (opacity < 1) root.append(element("g", { opacity }, [...root.children]));
  return new XMLSerializer().serializeToString(root);
}

export function isMask(piece: Piece): boolean {
  return "svg" in piece && piece.mask === true;
}

export async function rasterise(svg: string, scale: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  const { width, height } = parse(svg);
  canvas.width = Math.max(1, Math.round(width.baseVal.value * scale));
  canvas.height = Math.max(1, Math.round(height.baseVal.value * scale));
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The picture is too large to draw.");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

function painted({ png, box: [x0, y0, x1, y1] }: Picture, x: number, y: number): Element[] {
  const href = `data:image/png;base64,${png}`;
  return [element("image", { href, x, y, width: x1 - x0, height: y1 - y0, preserveAspectRatio: "none" })];
}

/** Each piece numbers its gradients and clips from the start, so their ids get a prefix. */
function traced({ svg }: Tracing, x: number, y: number, prefix: string): Element[] {
  const shapes = [...parse(svg.replace(/(\sid="|url\(#|href="#)/g, `$1${prefix}`)).children];
  const offset = `${short(x)} ${short(y)}`;
  return offset === "0 0" ? shapes : [element("g", { transform: `translate(${offset})` }, shapes)];
}

function parse(svg: string): SVGSVGElement {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement as Element as SVGSVGElement;
}

function element(
  name: string,
  attributes: Record<string, string | number>,
  children: Element[] = [],
): Element {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    made.setAttribute(key, typeof value === "number" ? short(value) : value);
  }
  made.append(...children);
  return made;
}

function short(number: number): string {
  return String(Math.round(number * 1000) / 1000);
}
