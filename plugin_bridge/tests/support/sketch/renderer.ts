/** `sketch.export` is synchronous, so the Python renderer is reached through a pair of pipes. */

import { execFileSync, spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import type { Box } from "../../../core/host.ts";
import { PYTHON } from "../companion.ts";
import type { Native } from "./model.ts";

export class Renderer {
  /** Spent waiting for it. */
  milliseconds = 0;
  private readonly requests: number;
  private readonly answers: number;
  private readonly chunk = Buffer.alloc(2 ** 16);
  private sent?: { screen: Native; revision: number };

  constructor() {
    const folder = mkdtempSync(join(tmpdir(), "layerweld-"));
    const pipes = [join(folder, "requests"), join(folder, "answers")] as const;
    execFileSync("mkfifo", pipes);
    // The shell opens the pipes, so that a failure to start cannot leave the tests waiting.
    const script = join(import.meta.dirname, "renderer.py");
    spawn("sh", ["-c", 'exec "$0" "$1" <"$2" >"$3"', PYTHON, script, ...pipes], {
      stdio: ["ignore", "ignore", "inherit"],
    });
    [this.requests, this.answers] = [openSync(pipes[0], "w"), openSync(pipes[1], "r")];
    rmSync(folder, { recursive: true });
  }

  /** From the corner of its screen. */
  box(layer: Native): Box {
    return this.ask(layer, "box", 1) as Box;
  }

  draw(layer: Native, format: "png" | "svg", scale = 1): Buffer {
    return Buffer.from(this.ask(layer, format, scale) as string, "base64");
  }

  close(): void {
    [this.requests, this.answers].forEach((pipe) => closeSync(pipe));
  }

  private ask({ file, topLevel, entry }: Native, format: string, scale: number): unknown {
    const started = performance.now();
    const isKnown = this.sent?.screen === topLevel && this.sent.revision === file.revision;
    const screen = isKnown ? undefined : JSON.stringify(topLevel.entry);
    this.sent = { screen: topLevel, revision: file.revision };
    const request = { path: file.path, screen, layer: entry.do_objectID, format, scale };
    writeFileSync(this.requests, `${JSON.stringify(request)}\n`);
    let line = "";
    for (let size = 0; this.chunk[size - 1] !== 10; line += this.chunk.toString("latin1", 0, size)) {
      size = readSync(this.answers, this.chunk);
      if (size === 0) throw new Error("The renderer has stopped");
    }
    const { result, error } = JSON.parse(line) as { result: unknown; error?: string };
    if (error) throw new Error(`Failed to export. ${error}`);
    this.milliseconds += performance.now() - started;
    return result;
  }
}
