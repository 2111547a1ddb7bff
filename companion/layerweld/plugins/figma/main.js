/* Layerweld 0.3.0, built from plugin_bridge/figma/main/index.ts by `npm run build`. */
"use strict";
(() => {
  var __defProp = Object.defineProperty;
  var __defProps = Object.defineProperties;
  var __getOwnPropDescs = Object.getOwnPropertyDescriptors;
  var __getOwnPropSymbols = Object.getOwnPropertySymbols;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __propIsEnum = Object.prototype.propertyIsEnumerable;
  var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
  var __spreadValues = (a, b) => {
    for (var prop in b || (b = {}))
      if (__hasOwnProp.call(b, prop))
        __defNormalProp(a, prop, b[prop]);
    if (__getOwnPropSymbols)
      for (var prop of __getOwnPropSymbols(b)) {
        if (__propIsEnum.call(b, prop))
          __defNormalProp(a, prop, b[prop]);
      }
    return a;
  };
  var __spreadProps = (a, b) => __defProps(a, __getOwnPropDescs(b));
  var __publicField = (obj, key, value) => __defNormalProp(obj, typeof key !== "symbol" ? key + "" : key, value);

  // core/bridge.ts
  function serve(host2, send) {
    let queue = Promise.resolve();
    return ({ id, method, args }) => {
      queue = queue.then(async () => {
        try {
          const result = await host2[method](...args);
          send({ id, result: result != null ? result : null });
        } catch (error) {
          send({ id, error: messageOf(error) });
        }
      });
    };
  }
  function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
  }

  // core/journal.ts
  var Journal = class {
    constructor() {
      __publicField(this, "batches", []);
    }
    /** Starts a batch. The function that it returns records the inverse of each edit as it is made. */
    begin() {
      const batch = [];
      this.batches.push(batch);
      return (inverse) => batch.push(inverse);
    }
    takeBack() {
      var _a;
      reverse((_a = this.batches.pop()) != null ? _a : []);
    }
    rollBack() {
      reverse(this.batches.splice(0).flat());
    }
    forget() {
      this.batches = [];
    }
  };
  function reverse(inverses) {
    const errors = [];
    for (const inverse of inverses.reverse()) {
      try {
        inverse();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }

  // core/present.ts
  function present(layer) {
    if (!layer) throw new Error("A layer was deleted while Layerweld was working on it.");
    return layer;
  }

  // figma/main/layers.ts
  async function findLayers(ids) {
    const nodes = await Promise.all(ids.map((id) => figma.getNodeByIdAsync(id)));
    return nodes.filter((node) => node !== null && !node.removed);
  }
  async function findLayer(id) {
    const [layer] = await findLayers([id]);
    return present(layer);
  }
  function pageOf(layer) {
    return layer.type === "PAGE" ? layer : pageOf(present(layer.parent));
  }
  function boxOnPage(layer) {
    var _a;
    const { x, y, width, height } = (_a = layer.absoluteBoundingBox) != null ? _a : layer;
    return [x, y, x + width, y + height];
  }

  // figma/main/new-layers.ts
  var FAMILY = "Arimo";
  var [REGULAR, BOLD] = [
    { family: FAMILY, style: "Regular" },
    { family: FAMILY, style: "Bold" }
  ];
  var ALIGNS = { left: "LEFT", center: "CENTER", right: "RIGHT", justify: "JUSTIFIED" };
  var RULES = { none: "NONE", underline: "UNDERLINE", strikethrough: "STRIKETHROUGH" };
  async function addLayers(layers, record) {
    var _a;
    await Promise.all([figma.loadFontAsync(REGULAR), figma.loadFontAsync(BOLD)]);
    const frames = /* @__PURE__ */ new Map();
    for (const [index, layer] of layers.entries()) {
      const create = { frame: "createFrame", rectangle: "createRectangle", text: "createText" };
      const node = figma[create[layer.type]]();
      if (layer.parent === null) record(() => node.remove());
      else present(frames.get(layer.parent)).appendChild(node);
      if (node.type === "FRAME") frames.set(index, Object.assign(node, { clipsContent: index === 0 }));
      const [x0, y0, x1, y1] = layer.box;
      if (node.type === "TEXT") write(node, present(layer.words));
      else paint(node, layer);
      node.resize(Math.max(x1 - x0, 0.01), Math.max(y1 - y0, 0.01));
      Object.assign(node, { name: layer.name, x: x0, y: y0 });
      if (node.type === "TEXT") node.textAutoResize = ((_a = layer.words) == null ? void 0 : _a.wraps) ? "HEIGHT" : "WIDTH_AND_HEIGHT";
    }
    return present(frames.get(0)).id;
  }
  function paint(node, { fill, image, radii, border, shadow }) {
    const imageHash = image && figma.createImage(figma.base64Decode(image)).hash;
    node.fills = imageHash ? [{ type: "IMAGE", scaleMode: "FILL", imageHash }] : fill ? [paintOf(fill)] : [];
    const [topLeftRadius, topRightRadius, bottomRightRadius, bottomLeftRadius] = radii;
    Object.assign(node, { topLeftRadius, topRightRadius, bottomRightRadius, bottomLeftRadius });
    if (border) {
      Object.assign(node, {
        strokes: [solid(border.color)],
        strokeWeight: border.width,
        strokeAlign: "INSIDE"
      });
    }
    if (shadow) {
      const [color, offset, radius] = [rgba(shadow.color), { x: 0, y: shadow.y }, shadow.blur];
      node.effects = [{ type: "DROP_SHADOW", color, offset, radius, visible: true, blendMode: "NORMAL" }];
    }
  }
  function write(node, words) {
    node.fontName = words.bold ? BOLD : REGULAR;
    node.characters = words.runs.map(({ text }) => text).join("");
    node.fontSize = Math.max(words.size, 1);
    node.letterSpacing = { value: words.letterSpacing, unit: "PIXELS" };
    node.lineHeight = { value: words.lineHeight, unit: "PIXELS" };
    node.textAlignHorizontal = ALIGNS[words.align];
    node.textDecoration = RULES[words.rule];
    let start = 0;
    for (const { text, color } of words.runs) {
      if (start === 0) node.fills = [solid(color)];
      else node.setRangeFills(start, start + text.length, [solid(color)]);
      start += text.length;
    }
  }
  function paintOf({ colors, line: [x0, y0, x1, y1] }) {
    if (colors.length === 1) return solid(present(colors[0]));
    const squared = (x1 - x0) ** 2 + (y1 - y0) ** 2;
    const [a, b] = [(x1 - x0) / squared, (y1 - y0) / squared];
    return {
      type: "GRADIENT_LINEAR",
      // From the layer's unit square to the gradient's, which runs from (0, 0.5) to (1, 0.5).
      gradientTransform: [
        [a, b, -a * x0 - b * y0],
        [-b, a, 0.5 + b * x0 - a * y0]
      ],
      gradientStops: colors.map((color, index) => ({
        position: index / (colors.length - 1),
        color: rgba(color)
      }))
    };
  }
  function solid([r, g, b]) {
    return { type: "SOLID", color: { r, g, b } };
  }
  function rgba([r, g, b, a]) {
    return { r, g, b, a };
  }

  // figma/main/pictures.ts
  function draw(artboard, ids, size) {
    return each(artboard, ids, (layer, origin) => paint2(layer, origin, { size }));
  }
  function artwork(artboard, ids, format) {
    return each(artboard, ids, async (layer, origin) => {
      if ("isMask" in layer && layer.isMask) return stencil(layer, origin);
      return format === "svg" ? trace(layer, origin) : paint2(layer, origin, format);
    });
  }
  async function photograph(id, maxPixels) {
    var _a;
    const artboard = await findLayer(id);
    const { width, height } = (_a = inkOf(artboard)) != null ? _a : artboard;
    return paint2(artboard, originOf(artboard), { scale: Math.min(1, Math.sqrt(maxPixels / (width * height))) });
  }
  async function each(artboard, ids, drawOne) {
    const origin = originOf(await findLayer(artboard));
    const drawn = {};
    const layers = await findLayers(ids);
    await Promise.allSettled(layers.map(async (layer) => drawn[layer.id] = await drawOne(layer, origin)));
    return drawn;
  }
  async function paint2(layer, origin, format) {
    const ink = inkOf(layer);
    if (!ink) return null;
    const constraint = "scale" in format ? { type: "SCALE", value: format.scale } : { type: ink.width >= ink.height ? "WIDTH" : "HEIGHT", value: format.size };
    const png = await layer.exportAsync({ format: "PNG", constraint });
    return { png: figma.base64Encode(png), box: boxOf(ink, origin) };
  }
  async function trace(layer, origin) {
    const ink = inkOf(layer);
    return ink && { svg: await layer.exportAsync({ format: "SVG_STRING" }), box: boxOf(ink, origin) };
  }
  function stencil(layer, origin) {
    const bounds = layer.absoluteBoundingBox;
    if (!bounds || !("fillGeometry" in layer)) throw new Error("This mask has no outline.");
    const [[a, c, x], [b, d, y]] = layer.absoluteTransform;
    const matrix = [a, b, c, d, x - bounds.x, y - bounds.y].join(" ");
    const paths = layer.fillGeometry.map(({ data, windingRule }) => {
      return `<path d="${data}" fill="black" fill-rule="${windingRule.toLowerCase()}" transform="matrix(${matrix})"/>`;
    });
    const svg = `<svg xmlns="http://www.w3.org/2000/svg">${paths.join("")}</svg>`;
    return { svg, box: boxOf(bounds, origin), mask: true };
  }
  function inkOf(layer) {
    const bounds = "absoluteRenderBounds" in layer ? layer.absoluteRenderBounds : null;
    return (bounds == null ? void 0 : bounds.width) && bounds.height ? bounds : null;
  }
  function originOf(artboard) {
    var _a;
    return (_a = artboard.absoluteBoundingBox) != null ? _a : artboard;
  }
  function boxOf({ x, y, width, height }, origin) {
    return [x - origin.x, y - origin.y, x - origin.x + width, y - origin.y + height];
  }

  // figma/main/screenshots.ts
  var MAX_SIDE = 4096;
  function findScreenshots() {
    const { selection, children } = figma.currentPage;
    return {
      screenshots: selection.filter(imageOf).map((layer) => ({ id: layer.id, name: layer.name, box: boxOnPage(layer) })),
      taken: children.map(boxOnPage)
    };
  }
  async function readScreenshot(id) {
    var _a, _b, _c, _d;
    const layer = await findLayer(id);
    const { width, height } = (_a = layer.absoluteBoundingBox) != null ? _a : layer;
    const size = (_d = await ((_c = figma.getImageByHash((_b = imageOf(layer)) != null ? _b : "")) == null ? void 0 : _c.getSizeAsync())) != null ? _d : { width, height };
    const fineness = Math.min(size.width / width, size.height / height);
    const value = Math.min(fineness, MAX_SIDE / Math.max(width, height));
    const constraint = { type: "SCALE", value };
    return figma.base64Encode(await layer.exportAsync({ format: "PNG", constraint, useAbsoluteBounds: true }));
  }
  function imageOf(layer) {
    var _a, _b;
    const fills = "fills" in layer && layer.visible && layer.fills !== figma.mixed ? layer.fills : [];
    const images = fills.flatMap((fill) => fill.type === "IMAGE" && fill.visible !== false ? [fill] : []);
    return (_b = (_a = images.pop()) == null ? void 0 : _a.imageHash) != null ? _b : null;
  }

  // core/twins.ts
  function twinsOf(screen, links) {
    const ends = links.filter((link) => link.includes(screen)).flat();
    return [...new Set(ends)].filter((id) => id !== screen);
  }

  // core/targets.ts
  function targetsOn(canvas, scope) {
    const screensAmong = (layers) => layers.filter(canvas.isVisible).flatMap((layer) => {
      const inner = canvas.inSection(layer);
      return inner ? screensAmong(inner) : [layer].filter(canvas.isScreen);
    });
    const found = /* @__PURE__ */ new Map();
    const add = (screen) => {
      var _a;
      const entry = (_a = found.get(screen.id)) != null ? _a : [{ id: screen.id, name: screen.name, selection: [] }, screen];
      found.set(screen.id, entry);
      return entry[0];
    };
    if (scope === "page") screensAmong(canvas.layers()).forEach(add);
    else if (canvas.selection.length === 0) inView(canvas, screensAmong(canvas.layers())).forEach(add);
    else {
      for (const layer of canvas.selection) {
        const [inner, screen] = [canvas.inSection(layer), canvas.topLevel(layer)];
        if (inner) screensAmong(inner).forEach(add);
        else if (canvas.isScreen(screen)) {
          const { selection } = add(screen);
          if (scope === "selection" || layer.id === screen.id) selection.push(layer.id);
        }
      }
    }
    return new Map(found.values());
  }
  function inView({ middleOfView: at, boxOf: boxOf2 }, screens) {
    const covers = ([x0, y0, x1, y1]) => at !== null && x0 <= at.x && at.x <= x1 && y0 <= at.y && at.y <= y1;
    return screens.filter((screen) => covers(boxOf2(screen))).slice(-1);
  }

  // figma/main/targets.ts
  var ARTBOARD_TYPES = /* @__PURE__ */ new Set(["FRAME", "GROUP", "COMPONENT"]);
  function findTargets(scope) {
    const canvas = {
      layers: () => figma.currentPage.children,
      selection: figma.currentPage.selection,
      middleOfView: figma.viewport.center,
      inSection: (layer) => isShelf(layer) ? layer.children : null,
      isScreen: ({ type }) => ARTBOARD_TYPES.has(type),
      isVisible: ({ visible }) => visible,
      topLevel,
      boxOf: boxOnPage
    };
    return [...targetsOn(canvas, scope).keys()];
  }
  function topLevel(layer) {
    const parent = layer.parent;
    if (!parent || parent.type === "PAGE" || isShelf(parent)) return layer;
    return topLevel(parent);
  }
  function isShelf(layer) {
    return layer.type === "SECTION" || layer.type === "COMPONENT_SET" && topLevel(layer) === layer;
  }

  // figma/main/weld.ts
  var NAMESPACE = "layerweld";
  var KEY = "weld";
  function readWeld(layer) {
    return layer.getSharedPluginData(NAMESPACE, KEY);
  }
  function writeWeld(layer, weld) {
    layer.setSharedPluginData(NAMESPACE, KEY, weld);
  }
  function weldFields(artboard) {
    const layers = artboard.findAllWithCriteria({ sharedPluginData: { namespace: NAMESPACE, keys: [KEY] } });
    return [artboard, ...layers].flatMap((layer) => {
      const weld = readWeld(layer);
      return weld ? [[layer, { sharedPluginData: { [NAMESPACE]: { [KEY]: weld } } }]] : [];
    });
  }

  // figma/main/snapshot.ts
  async function read(id) {
    const artboard = await findLayer(id);
    const exported = await artboard.exportAsync({ format: "JSON_REST_V1" });
    addFields(exported.document, [...weldFields(artboard), ...instanceTransforms(artboard)]);
    return {
      json: JSON.stringify(exported),
      shapes: readShapes(artboard),
      twins: await findTwins(artboard)
    };
  }
  function addFields(root, fields) {
    var _a, _b;
    const nodes = /* @__PURE__ */ new Map([[root.id, root]]);
    for (const node of nodes.values()) (_a = node.children) == null ? void 0 : _a.forEach((child) => nodes.set(child.id, child));
    for (const [layer, field] of fields) Object.assign((_b = nodes.get(layer.id)) != null ? _b : {}, field);
  }
  function instanceTransforms(artboard) {
    const instances = artboard.findAllWithCriteria({ types: ["INSTANCE"] });
    return instances.map((instance) => [instance, { absoluteTransform: instance.absoluteTransform }]);
  }
  function readShapes(artboard) {
    const shapes = {};
    const types = ["VECTOR", "STAR", "POLYGON", "LINE", "BOOLEAN_OPERATION"];
    for (const shape of artboard.findAllWithCriteria({ types: [...types] })) {
      const [[a, c], [b, d]] = shape.absoluteTransform;
      const paths = [...shape.fillGeometry, ...shape.strokeGeometry];
      shapes[shape.id] = [a, b, c, d, ...paths.map(({ windingRule, data }) => windingRule + data)].join();
    }
    return shapes;
  }
  async function findTwins(artboard) {
    const twins = await findLayers(twinsOf(artboard.id, linksOn(pageOf(artboard))));
    return twins.filter((twin) => topLevel(twin).id === twin.id).map(({ id }) => id);
  }
  var linksByPage = /* @__PURE__ */ new Map();
  function linksOn(page) {
    var _a;
    const links = (_a = linksByPage.get(page.id)) != null ? _a : [];
    if (!linksByPage.has(page.id) && page.flowStartingPoints.length > 0) {
      for (const layer of page.findAll((node) => "reactions" in node && node.reactions.length > 0)) {
        const actions = layer.reactions.flatMap((reaction) => {
          var _a2;
          return (_a2 = reaction.actions) != null ? _a2 : [];
        });
        for (const screen of actions.flatMap(smartAnimatesTo)) links.push([topLevel(layer).id, screen]);
      }
    }
    linksByPage.set(page.id, links);
    return links;
  }
  function smartAnimatesTo(action) {
    if (action.type === "CONDITIONAL") {
      return action.conditionalBlocks.flatMap(({ actions }) => actions.flatMap(smartAnimatesTo));
    }
    if (action.type !== "NODE" || !action.destinationId || !action.transition) return [];
    const { transition } = action;
    const pairsLayers = "matchLayers" in transition ? transition.matchLayers : transition.type === "SMART_ANIMATE";
    return pairsLayers ? [action.destinationId] : [];
  }

  // figma/main/placement.ts
  function placeOf(layer, leaving = /* @__PURE__ */ new Set()) {
    return placeAmong(present(layer.parent).children, layer, leaving);
  }
  function placesOf(layers) {
    const children = /* @__PURE__ */ new Map();
    return layers.map((layer) => {
      var _a;
      const parent = present(layer.parent);
      const siblings = (_a = children.get(parent)) != null ? _a : parent.children;
      children.set(parent, siblings);
      return [layer, placeAmong(siblings, layer, /* @__PURE__ */ new Set())];
    });
  }
  function placeAmong(siblings, layer, leaving) {
    var _a;
    let behind = siblings.indexOf(layer) - 1;
    while (behind >= 0 && leaving.has(present(siblings[behind]))) behind--;
    return {
      parent: present(layer.parent),
      after: (_a = siblings[behind]) != null ? _a : null,
      ignoresLayout: "layoutPositioning" in layer && layer.layoutPositioning === "ABSOLUTE"
    };
  }
  function putAt(layer, { parent, after, ignoresLayout }) {
    for (let tries = 0; tries < 2; tries++) {
      const siblings = parent.children;
      const index = after ? siblings.indexOf(after) + 1 : 0;
      if (siblings[index] === layer) break;
      parent.insertChild(index, layer);
    }
    if (ignoresLayout && "layoutMode" in parent && parent.layoutMode !== "NONE") {
      layer.layoutPositioning = "ABSOLUTE";
    }
  }
  function holdingStill(layers, edit) {
    const spots = layers.map((layer) => [layer, layer.absoluteTransform]);
    const result = edit();
    for (const [layer, spot] of spots) {
      const now = layer.absoluteTransform;
      if (differ(now, spot))
        layer.relativeTransform = multiply(layer.relativeTransform, multiply(invert(now), spot));
    }
    return result;
  }
  function differ([top, bottom], other) {
    const others = [...other[0], ...other[1]];
    return [...top, ...bottom].some((value, index) => {
      var _a;
      return Math.abs(value - ((_a = others[index]) != null ? _a : 0)) > 1e-3;
    });
  }
  function multiply([top, bottom], [[a, c, x], [b, d, y]]) {
    const row = ([p, q, r]) => [p * a + q * b, p * c + q * d, p * x + q * y + r];
    return [row(top), row(bottom)];
  }
  function invert([[a, c, x], [b, d, y]]) {
    const det = a * d - b * c;
    return [
      [d / det, -c / det, (c * y - d * x) / det],
      [-b / det, a / det, (b * x - a * y) / det]
    ];
  }

  // figma/main/folders.ts
  var SVG_EXPORT = { format: "SVG" };
  function group(members, anchor) {
    const place = placeOf(anchor, new Set(members));
    return holdingStill(members, () => {
      const folder = figma.group(members, place.parent, place.parent.children.indexOf(anchor));
      putAt(folder, place);
      if (folder.children.some((child, index) => child !== members[index])) {
        for (const member of members) folder.appendChild(member);
      }
      return folder;
    });
  }
  function replaceWithFrame(folder, frame, anchor) {
    const { width, height, relativeTransform } = folder;
    holdingStill(folder.children, () => {
      frame.fills = [];
      frame.clipsContent = false;
      frame.resizeWithoutConstraints(Math.max(width, 0.01), Math.max(height, 0.01));
      putAt(frame, placeOf(folder));
      frame.relativeTransform = relativeTransform;
      if ("constraints" in anchor) frame.constraints = anchor.constraints;
      frame.appendChild(folder);
      figma.ungroup(folder);
    });
  }
  function label(folder, step) {
    folder.name = step.name;
    folder.expanded = false;
    if (step.export) folder.exportSettings = [SVG_EXPORT];
    writeWeld(folder, step.weld);
  }
  function dissolve(folder) {
    const place = placeOf(folder);
    const children = folder.children;
    holdingStill(children, () => {
      figma.ungroup(folder);
      if (!place.ignoresLayout) return;
      children.forEach((child, index) => {
        putAt(child, __spreadProps(__spreadValues({}, place), { after: index === 0 ? place.after : present(children[index - 1]) }));
      });
    });
  }

  // figma/main/steps.ts
  async function applySteps(steps, record) {
    const layers = new Map((await findLayers(steps.flatMap(layersOf))).map((layer) => [layer.id, layer]));
    return steps.map((step) => carryOut(step, (id) => present(layers.get(id)), record));
  }
  function layersOf(step) {
    var _a;
    if (step.op === "wrap") return step.members;
    if (step.op === "move") return [step.layer, step.parent, (_a = step.after) != null ? _a : step.layer];
    return [step.layer];
  }
  function carryOut(step, find, record) {
    if (step.op === "wrap") return wrap(step.members.map(find), find(step.anchor), step, record).id;
    const layer = find(step.layer);
    if (step.op === "rename") rename(layer, step, record);
    else if (step.op === "remember") remember(layer, step.weld, record);
    else if (step.op === "move") move(layer, step, find, record);
    else unwrap(layer, record);
    return step.layer;
  }
  function wrap(members, anchor, step, record) {
    const places = placesOf(members);
    record(() => restore(places));
    const folders = [];
    record(() => folders.forEach(discard));
    const grouped = group(members, anchor);
    folders.push(grouped);
    const folder = step.export ? figma.createFrame() : grouped;
    if (folder.type === "FRAME") {
      folders.push(folder);
      replaceWithFrame(grouped, folder, anchor);
    }
    label(folder, step);
    return folder;
  }
  function unwrap(folder, record) {
    const { children, name } = folder;
    const step = { name, weld: readWeld(folder), export: folder.type === "FRAME" };
    dissolve(folder);
    record(() => wrap(children, present(children[0]), step, () => void 0));
  }
  function move(layer, step, find, record) {
    const place = placeOf(layer);
    const parent = find(step.parent);
    const after = step.after === null ? null : find(step.after);
    record(() => restore([[layer, place]]));
    restore([[layer, __spreadProps(__spreadValues({}, place), { parent, after })]]);
  }
  function rename(layer, step, record) {
    const { name, exportSettings } = layer;
    record(() => layer.name = name);
    layer.name = step.name;
    remember(layer, step.weld, record);
    if (typeof step.export !== "boolean") return;
    const ours = exportSettings.findIndex(({ format, suffix }) => format === SVG_EXPORT.format && !suffix);
    const others = exportSettings.filter((_, index) => index !== ours);
    record(() => layer.exportSettings = exportSettings);
    layer.exportSettings = step.export ? [...others, SVG_EXPORT] : others;
  }
  function remember(layer, weld, record) {
    const previous = readWeld(layer);
    record(() => writeWeld(layer, previous));
    writeWeld(layer, weld);
  }
  function restore(places) {
    for (const [layer, place] of places) holdingStill([layer], () => putAt(layer, place));
  }
  function discard(folder) {
    if (folder.removed) return;
    if (folder.children.length > 0) dissolve(folder);
    else folder.remove();
  }

  // figma/main/index.ts
  var SETTINGS = "settings";
  var readOnly = figma.editorType === "dev";
  var command = readOnly || !figma.command ? "review" : figma.command;
  var journal = new Journal();
  var host = {
    async launch() {
      const settings = await figma.clientStorage.getAsync(SETTINGS);
      return { command, readOnly, settings: settings != null ? settings : null };
    },
    storeSettings: (settings) => figma.clientStorage.setAsync(SETTINGS, settings),
    showPanel: () => figma.ui.show(),
    close: (message) => figma.closePlugin(message),
    findTargets,
    read,
    draw,
    artwork,
    photograph,
    async names(ids) {
      return Object.fromEntries((await findLayers(ids)).map((layer) => [layer.id, layer.name]));
    },
    async reveal(ids) {
      const layers = await findLayers(ids);
      if (!layers[0]) return;
      await figma.setCurrentPageAsync(pageOf(layers[0]));
      figma.currentPage.selection = layers;
      figma.viewport.scrollAndZoomIntoView(layers);
    },
    findScreenshots,
    readScreenshot,
    addLayers: (layers) => addLayers(layers, journal.begin()),
    apply: (steps) => applySteps(steps, journal.begin()),
    takeBack: () => journal.takeBack(),
    rollBack: () => journal.rollBack(),
    commit() {
      journal.forget();
      figma.commitUndo();
    }
  };
  figma.skipInvisibleInstanceChildren = true;
  figma.on("close", () => journal.rollBack());
  figma.showUI(__html__, { width: 340, height: 560, themeColors: true, visible: command === "review" });
  figma.ui.onmessage = serve(host, (reply) => figma.ui.postMessage(reply));
})();
