import { type Arena, controlOf, dateOf } from "@rookery/club/arenas";
import { clockLabel, type Say } from "@rookery/words";
import { html } from "hono/html";
import { type Markup, text } from "../markup/document.js";

export function termsOf(say: Say, { settings }: Arena): string {
  const duration = say("common.minutes", { count: settings.minutes });
  return say("arena.terms", { clock: clockLabel(say, controlOf(settings)), duration, rated: settings.rated });
}

/** When it starts or started, in its own zone. Undefined while it waits for a director. */
export function startOf(say: Say, arena: Arena): string | undefined {
  if (arena.startedAt === null && arena.settings.start === null) return undefined;
  const day = { weekday: "short", month: "short", day: "numeric" } as const;
  const hour = { hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
  return say.date(dateOf(arena), {
    ...day,
    ...hour,
    timeZone: arena.settings.zone ?? "UTC",
  });
}

/** For the club's page. `root` leads to the web app's root. One whose own page is turned off is left out. */
export function arenaListing(say: Say, arenas: readonly Arena[], root: string): Markup | false {
  const items = arenas.flatMap((arena) => {
    const { name, state, address } = arena;
    const terms = [say("arena.state", { state }), startOf(say, arena), termsOf(say, arena)].filter(Boolean).join(" · ");
    return address
      ? html`<li><a href="${root}a/${address}"><span><b>${text(name)}</b> <small>${terms}</small></span></a></li>`
      : [];
  });
  return (
    items.length > 0 &&
    html`<section><h3>${say("arenaPage.listTitle")}</h3><ul class="card links listing">${items}</ul></section>`
  );
}
