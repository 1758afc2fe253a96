import { type Actor, isRefusal } from "@rookery/club";
import { actsAsDirector } from "@rookery/club/clubs";
import { isResultCode, type ResultCode } from "@rookery/club/events";
import {
  getHall,
  hallSubjects,
  holderOfLink,
  type LinkHolder,
  setHallAttendance,
  setHallResult,
} from "@rookery/club/pages";
import type { Say } from "@rookery/words";
import { Hono } from "hono";
import { z } from "zod";
import { clubSpeaker, type Env, RequestError, type Visit, type Web } from "../context.js";
import { limitBody, type Rate, RateLimiter } from "../limits.js";
import { sendLive } from "../resource.js";
import { commitWatcher } from "../watch-commits.js";
import { parseRowId, type Sheet, sheetOf } from "./sheets.js";
import { directorPage } from "./view.js";

/** Taps and showings together. Each asks Discord about the holder, so one link must not ask without end. */
const HOLDER_RATE: Rate = { burst: 400, perSecond: 8 };

const TAP = z.object({ row: z.string().max(100), value: z.string().max(20), from: z.string().max(20) });

const MOST_BODY_BYTES = 1024;

/** The club's refusals that a tap can meet. */
const REFUSALS = [
  "result-changed",
  "touches-later-games",
  "pairing-gone",
  "wrong-event-state",
  "entry-closed",
  "bye-refused",
] as const;

export function describeRefusal(say: Say, error: Error): string | undefined {
  const code = REFUSALS.find((each) => isRefusal(error, each));
  return code && say(`directorPage.${code}`);
}

interface Director {
  readonly actor: Actor;
  readonly eventId: string;
  readonly say: Say;
}

interface Place {
  readonly tab: Sheet["tab"];
  readonly round: number | undefined;
}

function placeOf(visit: Visit): Place {
  const path = visit.req.path.split("/").slice(3).join("/");
  const [, tab, round] = /^(register$|results)(?:\/([1-9]\d?))?$/.exec(path) ?? [];
  if (tab !== "register" && tab !== "results") throw new RequestError("not-found");
  return { tab, round: round ? Number(round) : undefined };
}

function resultCode(text: string): ResultCode | undefined {
  return isResultCode(text) ? text : undefined;
}

/** Returns a message if the page will not show the outcome, and otherwise "". */
async function perform(
  { services }: Web,
  { actor, eventId, say }: Director,
  { row, value, from }: z.infer<typeof TAP>,
): Promise<string> {
  const [target, score] = [parseRowId(row), resultCode(value)];
  if ("boardId" in target && score) {
    const ruled = await setHallResult(services, actor, eventId, { ...target, score, from: resultCode(from) });
    return ruled.ratingOnly ? say("directorPage.ratingOnly") : "";
  }
  if (!("who" in target) || (value !== "here" && value !== "away")) throw new RequestError("bad-request");
  await setHallAttendance(services, actor, eventId, { ...target, present: value === "here" });
  return "";
}

export function directorRoutes(web: Web): Hono<Env> {
  const { services } = web;
  const limiter = new RateLimiter(services.clock, HOLDER_RATE);
  const watch = commitWatcher(web);

  async function holderOf(visit: Visit): Promise<LinkHolder> {
    const holder = await holderOfLink(services, visit.req.param("token") ?? "");
    if (!holder) throw new RequestError("bad-director-link");
    return holder;
  }

  async function directorOf(visit: Visit): Promise<Director> {
    const { clubId, accountId, eventId } = await holderOf(visit);
    const say = await clubSpeaker(web, { clubId }, visit);
    if (!limiter.take(`${clubId} ${accountId}`)) throw new RequestError("too-many");
    const actor = await web.findActor(clubId, accountId).catch(() => {
      throw new RequestError("no-discord");
    });
    if (!actor || !(await actsAsDirector(services, actor))) throw new RequestError("bad-director-link");
    return { actor, eventId, say };
  }

  async function sheetAt({ actor, eventId, say }: Director, { tab, round }: Place): Promise<Sheet> {
    return sheetOf(say, await getHall(services, actor, eventId, round), tab);
  }

  return new Hono<Env>()
    .get("/:token", async (visit) => {
      const { actor, eventId } = await directorOf(visit);
      const { parts } = await getHall(services, actor, eventId);
      const tab = parts.some(({ round }) => round > 0) ? "results" : "register";
      const behind = parts.flatMap(({ round, roundInPlay }) => (roundInPlay < round ? roundInPlay : []));
      const path = behind.length > 0 ? `results/${Math.min(...behind)}` : tab;
      return visit.redirect(`./${visit.req.param("token")}/${path}`);
    })
    .get("/:token/*", async (visit) => {
      const [holder, place] = [await holderOf(visit), placeOf(visit)];
      const subjects = await hallSubjects(services, holder, holder.eventId);
      return sendLive(web, visit, {
        async current() {
          const director = await directorOf(visit);
          return directorPage(director.say, visit.req.path, await sheetAt(director, place));
        },
        watch(changed) {
          const ends = subjects.map((id) => watch(id, changed));
          return () => {
            for (const end of ends) end();
          };
        },
      });
    })
    .post("/:token/*", limitBody(MOST_BODY_BYTES), async (visit) => {
      const tap = TAP.safeParse(await visit.req.json().catch(() => undefined));
      const [director, place] = [await directorOf(visit), placeOf(visit)];
      if (!tap.success) throw new RequestError("bad-request");
      const message = await perform(web, director, tap.data);
      return visit.json({ message, state: (await sheetAt(director, place)).state });
    });
}
