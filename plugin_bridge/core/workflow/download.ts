/** Assets and code, without editing the document: the companion plans the files and the host draws them. */

import { strToU8, type Zippable, zipSync } from "fflate";

import { batches } from "../batches.ts";
import type { Drawn, Piece } from "../host.ts";
import { compose, rasterise } from "../pictures/compose.ts";
import { Problem } from "../problem.ts";
import type { Asset, Export } from "../protocol.ts";
import { type Artboard, designOf, readArtboard } from "./artboard.ts";
import { inTurn, type Job } from "./job.ts";
import type { Review } from "./review.ts";
import { analyse } from "./search.ts";

export type Code = NonNullable<Export["code"]> | null;

export interface Archive {
  name: string;
  zip: Uint8Array<ArrayBuffer>;
  /** How many image files it holds. */
  pictures: number;
  /** Files that the host could draw nothing, or only a part, of. */
  incomplete: string[];
}

/** Several artboards get a folder each. */
export async function archiveOf(job: Job, review: Review, code: Code): Promise<Archive> {
  const { targets } = review;
  const entries: Zippable = {};
  const incomplete: string[] = [];
  let pictures = 0;
  await inTurn(job, "Exporting", targets, async (job, target) => {
    const folder = targets.length > 1 ? `${targets.indexOf(target) + 1}-${stemOf(target.name)}/` : "";
    // Code shows the whole artboard, so it also needs the groups outside the selection.
    const whole = code ? await analyse(job, { ...target, selection: [] }, { readOnly: true }) : null;
    const artboard = whole?.artboard ?? (await readArtboard(job, target));
    const [design, groups] = [designOf(job, artboard), review.wanted(target, whole?.result.groups ?? [])];
    const assets = await job.link.ask(
      { type: "export", design, groups, selection: target.selection, code },
      job.signal,
    );
    for (const [file, text] of Object.entries(assets.files)) entries[folder + file] = strToU8(text);
    for (const [index, asset] of assets.pictures.entries()) {
      job.report({ doing: "Exporting", done: index / assets.pictures.length });
      const drawn = await piecesOf(job, artboard, asset);
      if (asset.layers.some((layer) => drawn[layer] === undefined)) incomplete.push(folder + asset.file);
      entries[folder + asset.file] = await fileOf(asset, drawn);
      pictures++;
    }
  });
  const name = `${targets.length === 1 ? stemOf(targets[0]?.name ?? "") : "page"}.zip`;
  return { name, zip: zipSync(entries), pictures, incomplete };
}

async function piecesOf(job: Job, { id }: Artboard, asset: Asset): Promise<Drawn<Piece>> {
  const drawn: Drawn<Piece> = {};
  for (const batch of batches(asset.layers)) {
    job.signal.throwIfAborted();
    Object.assign(drawn, await job.host.artwork(id, batch, isSvg(asset) ? "svg" : { scale: asset.scale }));
  }
  return drawn;
}

async function fileOf(asset: Asset, drawn: Drawn<Piece>): Promise<Zippable[string]> {
  const parts = asset.layers.flatMap((layer) => {
    const [piece, masks] = [drawn[layer], asset.masks?.[layer] ?? []];
    return piece ? { piece, masks: masks.flatMap((mask) => drawn[mask] ?? []) } : [];
  });
  const svg = compose(parts, asset.box, asset.opacity);
  if (isSvg(asset)) return strToU8(svg);
  const { canvas } = await rasterise(svg, asset.scale);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Problem("too-large", `${asset.file} has more pixels than the panel can draw.`);
  return [new Uint8Array(await png.arrayBuffer()), { level: 0 }];
}

function isSvg({ file }: Asset): boolean {
  return file.endsWith(".svg");
}

function stemOf(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return Array.from(words.join("-")).slice(0, 40).join("") || "assets";
}
