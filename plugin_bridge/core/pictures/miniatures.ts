import { batches } from "../batches.ts";
import { boxAround } from "../boxes.ts";
import type { RemoteHost } from "../bridge.ts";
import type { Piece } from "../host.ts";
import { compose, isMask, rasterise } from "./compose.ts";

const SIZE = 64;

export interface Miniature {
  url: string;
  /** A light picture needs a dark plate behind it. */
  ink: "light" | "dark";
}

/** Thumbnails, drawn by the host. One at a time, so that the user's own actions need not queue behind them. */
export class Miniatures {
  private readonly pieces = new Map<string, Piece | null | undefined>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly host: RemoteHost) {}

  /** Null if the layers draw nothing, or are gone. */
  of(artboard: string, layers: string[]): Promise<Miniature | null> {
    return (this.queue = this.queue.then(() => this.draw(artboard, layers)).catch(() => null));
  }

  forget(): void {
    this.pieces.clear();
  }

  private async draw(artboard: string, layers: string[]): Promise<Miniature | null> {
    for (const batch of batches(layers.filter((layer) => !this.pieces.has(layer)))) {
      const pictures = await this.host.artwork(artboard, batch, { size: SIZE });
      for (const layer of batch) this.pieces.set(layer, pictures[layer]);
    }
    const pieces = layers.flatMap((layer) => this.pieces.get(layer) ?? []);
    if (pieces.length === 0) return null;
    const box = boxAround(pieces.map(({ box }) => box));
    // A mask that is alone shows its own shape.
    const shown = pieces.length > 1 ? pieces : pieces.map((piece) => ({ ...piece, mask: false }));
    // Near enough for a thumbnail: each mask covers what follows it.
    let masks: Piece[] = [];
    const parts = shown.map((piece) => ({ piece, masks: (masks = isMask(piece) ? [piece] : masks) }));
    const context = await rasterise(compose(parts, box), SIZE / Math.max(box[2] - box[0], box[3] - box[1]));
    return { url: context.canvas.toDataURL(), ink: inkOf(context) };
  }
}

function inkOf(context: CanvasRenderingContext2D): Miniature["ink"] {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  let [light, cover] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    if (0.3 * red + 0.6 * green + 0.1 * blue > 215) light += alpha;
    cover += alpha;
  }
  return light > 0.9 * cover ? "light" : "dark";
}
