import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

import type { Snapshot, Target } from "../host.ts";
import type { Design } from "../protocol.ts";
import type { Job } from "./job.ts";

/** Each costs an export. Past this many, all of the artboard counts as paired. */
const MAX_TWINS = 4;

const encoder = new TextEncoder();

/** A target as it was when it was read. */
export interface Artboard extends Target {
  snapshot: Snapshot;
  /** The JSON of those of its twins that were read. */
  twins: string[];
}

export async function readArtboard({ host }: Job, target: Target): Promise<Artboard> {
  const snapshot = await host.read(target.id);
  const wanted = snapshot.twins.length > MAX_TWINS ? [] : snapshot.twins;
  const reads = await Promise.allSettled(wanted.map((id) => host.read(id)));
  const twins = reads.flatMap((read) => (read.status === "fulfilled" ? [read.value.json] : []));
  return { ...target, snapshot, twins };
}

export async function hasChanged({ host }: Job, artboard: Artboard): Promise<boolean> {
  return JSON.stringify(await host.read(artboard.id)) !== JSON.stringify(artboard.snapshot);
}

export function designOf({ app }: Job, { snapshot, twins }: Artboard): Design {
  const digests = Object.entries(snapshot.shapes).map(([id, shape]) => [id, digest(shape)] as const);
  return {
    host: app.id,
    json: JSON.parse(snapshot.json),
    shapes: Object.fromEntries(digests),
    twins: twins.map((json): unknown => JSON.parse(json)),
    animated: twins.length < snapshot.twins.length,
  };
}

function digest(text: string): string {
  return bytesToHex(sha256(encoder.encode(text)).subarray(0, 16));
}
