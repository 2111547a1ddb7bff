import type { NewLayer, Step } from "./protocol.ts";

export type Box = [x0: number, y0: number, x1: number, y1: number];
export type Command = "auto" | "review" | "remove" | "rebuild";
export type Scope = "selection" | "artboard" | "page";

export interface Launch {
  command: Command;
  /** The user may look but not edit, as in Figma's Dev Mode. */
  readOnly: boolean;
  /** What `storeSettings` was last given. */
  settings: string | null;
}

/** A top-level artboard, frame or component to work on. */
export interface Target {
  id: string;
  name: string;
  /** The selected layers in it, which may be the target itself. Empty means all of it. */
  selection: string[];
}

/** An artboard as the host exports it. Equal while the artboard is unchanged. */
export interface Snapshot {
  /** The host's own JSON export, with the welds that earlier steps stored. */
  json: string;
  /** By layer id, any text that stands for what the layer draws and `json` leaves out. */
  shapes: Record<string, string>;
  /** The screens that smart-animate to or from this one. */
  twins: string[];
}

export interface Picture {
  /** Base64. */
  png: string;
  /** What it shows, from the top left corner of the artboard. */
  box: Box;
}

export interface Tracing {
  /** Its top left corner is that of `box`. */
  svg: string;
  box: Box;
  /** It is not drawn itself, but clips other pieces. */
  mask?: boolean;
}

export type Piece = (Picture | Tracing) & {
  /** The outlines that it shows within, each with the transform from it to the artboard. */
  clips?: { path: string; matrix: number[] }[];
};

/** Boxes are in the page's coordinates. */
export interface Screenshots {
  /** The selected layers that show an image. */
  screenshots: { id: string; name: string; box: Box }[];
  /** Of all the page's top-level layers. */
  taken: Box[];
}

/** For a PNG, how many pixels on its longer side or how many to a point. */
export type Format = "svg" | { size: number } | { scale: number };

/** By layer id. Null if the layer draws nothing, and missing if the host failed to draw it. */
export type Drawn<Kind> = Record<string, Kind | null>;

/**
 * All that the panel asks of a design app. Arguments and results are plain JSON.
 *
 * Edits stay pending until `commit`. A host reverses the pending ones if the plugin is closed.
 */
export interface Host {
  launch(): Launch | Promise<Launch>;
  storeSettings(settings: string): void | Promise<void>;
  showPanel(): void;
  /** Ends the plugin, and tells the user `message` in the host's own way. */
  close(message: string): void;

  /** With nothing selected, `selection` and `artboard` both mean the artboard in view. */
  findTargets(scope: Scope): Target[];
  read(artboard: string): Snapshot | Promise<Snapshot>;
  /** Of those that still exist. */
  names(layers: string[]): Record<string, string> | Promise<Record<string, string>>;
  /** Each layer alone, `size` pixels on its longer side. */
  draw(artboard: string, layers: string[], size: number): Drawn<Picture> | Promise<Drawn<Picture>>;
  /** Each layer alone, for the panel to put together as a thumbnail or an asset. */
  artwork(artboard: string, layers: string[], format: Format): Drawn<Piece> | Promise<Drawn<Piece>>;
  /** The whole artboard at its own size, or scaled down to `maxPixels`. Null if it draws nothing. */
  photograph(artboard: string, maxPixels: number): Picture | null | Promise<Picture | null>;
  /** Selects the layers and brings them into view. */
  reveal(layers: string[]): void | Promise<void>;

  findScreenshots(): Screenshots;
  /** A base64 PNG of the layer's box, about as fine as its image is. */
  readScreenshot(layer: string): string | Promise<string>;
  /** Puts new layers on the page, as one pending edit. Returns the first, which holds the rest. */
  addLayers(layers: NewLayer[]): string | Promise<string>;

  /** Carries out the steps in order. Returns the layer that each one made or changed. */
  apply(steps: Step[], artboard: string): string[] | Promise<string[]>;
  /** Reverses the latest `apply`, also one that failed midway. */
  takeBack(): void;
  /** Reverses every pending edit. */
  rollBack(): void;
  /** Makes the pending edits one step in the host's undo history. */
  commit(): void;
}
