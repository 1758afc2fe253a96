import { plainLine } from "@rookery/render/table";
import type { Color } from "@rookery/tournament";
import type { Say } from "@rookery/words";
import { html, raw } from "hono/html";
import { fingerprint, pack, type Resource } from "../resource.js";

/** Made by `html`, which escapes every string put into it. */
export type Markup = ReturnType<typeof html>;

export interface Document {
  /** The page's own path. Links are relative to it, so that a proxy may serve the app under a prefix. */
  readonly path: string;
  readonly title: string;
  readonly layout: "event" | "arena" | "play" | "lobby" | "club" | "puzzle" | "projector" | "director" | "notice";
  readonly body: Markup;
  readonly status?: number;
}

const STYLES: Readonly<Record<Document["layout"], readonly string[]>> = {
  event: ["base", "event", "tables", "bracket", "board", "game", "wall", "print"],
  arena: ["base", "event", "board", "game", "wall", "arena", "print"],
  play: ["base", "board", "game", "print"],
  lobby: ["base", "board", "game", "wall", "lobby"],
  puzzle: ["base", "board", "game", "puzzle"],
  projector: ["base", "board", "game", "wall", "projector", "print"],
  club: ["base", "event", "tables", "club", "print"],
  director: ["base", "event", "director"],
  notice: ["base"],
};

/** Some layouts build on another. */
const BODY_CLASSES: Partial<Record<Document["layout"], string>> = {
  arena: "event",
  club: "event club",
  lobby: "play lobby",
  puzzle: "play puzzle",
};

/** People's text, which cannot turn its neighbors around even when it runs right to left. */
export function text(words: string): Markup {
  return html`<bdi>${plainLine(words)}</bdi>`;
}

/** The same inside a sentence. Only a name that runs right to left gets the isolating marks. */
export function isolated(name: string): string {
  const line = plainLine(name);
  return /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(line) ? `\u2068${line}\u2069` : line;
}

/** A sentence with markup, such as a link, for one of its values. The rest of the sentence stays text. */
export function withMarkup(markup: Markup, sentence: (placeholder: string) => string): Markup {
  const [before, after] = sentence("\0").split("\0");
  return html`${before}${markup}${after}`;
}

/** The style sheet shows the letter where the color stands alone. */
export function colorDisc(say: Say, color: Color): Markup {
  return html`<span class="disc ${color}" role="img" aria-label="${say(`web.${color}`)}" data-letter="${say(`web.${color}Letter`)}"></span>`;
}

/** The script shows one of the two, as it is or is not in touch with the server. */
export function connectionStatus(say: Say): Markup {
  return html`<span class="connection" role="status"><span class="online">${say("web.online")}</span><span class="offline">${say("web.offline")}</span></span>`;
}

export function htmlPage(say: Say, { path, title, layout, body, status = 200 }: Document): Resource {
  const assets = `${"../".repeat(Math.max(0, path.split("/").length - 2))}assets`;
  const content = String(body);
  const tag = fingerprint(title + content);
  const isLive = layout !== "notice";
  const page = html`<!doctype html>
<html lang="${say.locale}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${plainLine(title)}</title>
<link rel="icon" href="${assets}/icon.svg">
${STYLES[layout].map((name) => html`<link rel="stylesheet" href="${assets}/${name}.css">`)}
${isLive && html`<script type="module" src="${assets}/main.js"></script>`}
</head>
<body class="${BODY_CLASSES[layout] ?? layout}" data-tag="${isLive ? tag : ""}">${raw(content)}</body>
</html>`;
  return { ...pack("text/html", String(page), tag), status };
}

export function noticePage(say: Say, path: string, status: number, title: string, message: string): Resource {
  const body = html`<main><span class="logo"></span><h1>${title}</h1><p>${message}</p></main>`;
  return htmlPage(say, { path, title, layout: "notice", body, status });
}
