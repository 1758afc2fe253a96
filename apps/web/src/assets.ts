import { readdirSync, readFileSync } from "node:fs";
import { extname, sep } from "node:path";
import { PIECE_SIZE, PIECES_SVG } from "@rookery/render/pieces";
import { Hono } from "hono";
import { type Env, RequestError } from "./context.js";
import { pack, type Resource, send } from "./resource.js";

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const FOLDERS: readonly URL[] = [new URL("../public/", import.meta.url), new URL("../dist/browser/", import.meta.url)];

/** The twelve pieces in two rows, for use as a background. The file's notice of their authors and license stays. */
function pieceSheet(): string {
  const pieces = [..."wb"].flatMap((color, row) =>
    [..."kqrbnp"].map(
      (kind, column) => `<use href="#${color}${kind}" x="${column * PIECE_SIZE}" y="${row * PIECE_SIZE}"/>`,
    ),
  );
  return PIECES_SVG.replace(
    /<svg[^>]*>/,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${6 * PIECE_SIZE} ${2 * PIECE_SIZE}"><defs>`,
  ).replace("</svg>", `</defs>${pieces.join("")}</svg>`);
}

function loadAssets(): Map<string, Resource> {
  const nameSearch = readFileSync(new URL(import.meta.resolve("@rookery/club/name-search")), "utf8");
  const assets = new Map([
    ["pieces.svg", pack("image/svg+xml", pieceSheet())],
    ["name-search.js", pack("text/javascript", nameSearch)],
    [
      "board/chess.js",
      pack("text/javascript", readFileSync(new URL(import.meta.resolve("chess.js/dist/esm/chess.js")), "utf8")),
    ],
  ]);
  for (const folder of FOLDERS) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      const type = TYPES[extname(name)];
      if (type) assets.set(name.replaceAll(sep, "/"), pack(type, readFileSync(new URL(name, folder), "utf8")));
    }
  }
  return assets;
}

export function assetRoutes(): Hono<Env> {
  let assets: Map<string, Resource> | undefined;
  return new Hono<Env>().get("/:name{.+}", (visit) => {
    assets ??= loadAssets();
    const asset = assets.get(visit.req.param("name"));
    if (!asset) throw new RequestError("not-found");
    return send(visit, asset);
  });
}
