import { fileURLToPath } from "node:url";
import { Resvg } from "@resvg/resvg-js";

/** Colors of every picture. They carry their own background, so they suit Discord's dark and light themes alike. */
export const PALETTE = {
  background: "#23262d",
  panel: "#2d313a",
  grid: "#3f4450",
  text: "#f1f2f4",
  muted: "#a6adba",
  accent: "#e9b44c",
  good: "#5dbb7a",
  warning: "#ef8f3c",
  bad: "#e5534b",
  info: "#5aa7e8",
} as const;

/** The one font family that pictures have, in regular and bold. It has no Chinese and no emoji. */
const FONT = "DejaVu Sans";

/** Copied by `build/fonts.ts`. The way there is the same from `src/` and from `dist/`. */
const FONT_FILES: string[] = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((file) =>
  fileURLToPath(new URL(`../dist/fonts/${file}`, import.meta.url)),
);

/** Makes any text safe inside an element or a quoted attribute. Characters that XML forbids are dropped. */
function escapeXml(text: string): string {
  return text
    .replace(/[\t\n\r]/g, " ")
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A whole SVG document on the shared background, with the font and text color set. */
export function svgDocument(width: number, height: number, body: string): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
    `font-family="${FONT}, Verdana, sans-serif" fill="${PALETTE.text}">` +
    `<rect width="${width}" height="${height}" fill="${PALETTE.background}"/>${body}</svg>`
  );
}

export interface TextStyle {
  readonly size: number;
  readonly color?: string;
  readonly anchor?: "start" | "middle" | "end";
  readonly bold?: boolean;
}

/** An escaped line of text whose baseline is at `y`. */
export function svgText(x: number, y: number, text: string, style: TextStyle): string {
  const { size, color = PALETTE.text, anchor = "start", bold = false } = style;
  const weight = bold ? ' font-weight="bold"' : "";
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${color}" text-anchor="${anchor}"${weight}>${escapeXml(text)}</text>`;
}

/** Draws an SVG at its own size, or scaled to `width` pixels. It takes tens of milliseconds: call it in a worker. */
export function toPng(svg: string, width?: number): Uint8Array {
  return new Resvg(svg, {
    font: { loadSystemFonts: false, fontFiles: FONT_FILES, defaultFontFamily: FONT },
    fitTo: width === undefined ? { mode: "original" } : { mode: "width", value: width },
  })
    .render()
    .asPng();
}
