import type { Result } from "@rookery/tournament";
import { type Competition, type CompetitionKind, type Placing, typedTiming } from "../competitions/competition.js";
import { isRefusal } from "../errors.js";
import type { Scope, Services } from "../services.js";
import { read, type View } from "../transaction.js";
import { rankByPoints } from "./formats/format.js";
import { eventFormat } from "./formats/index.js";
import { resultFor, sidesOf } from "./model/board.js";
import { type ClubEvent, dateOf } from "./model/event.js";
import { isNonPlayingCaptain } from "./model/team-rules.js";
import { resolveNamedEvent, searchEvents } from "./queries/find.js";
import { getStandings } from "./queries/standings.js";
import { reconfigure } from "./setup/configure.js";
import { addEvent } from "./setup/create.js";
import { callOff } from "./setup/ending.js";
import { applySettings } from "./setup/parse.js";
import { loadEvent, sectionsOf } from "./store/events.js";
import { entriesOfAll } from "./store/sections.js";

function stateOf(sections: readonly ClubEvent[]): Competition["state"] {
  const states = new Set(sections.map(({ state }) => state).filter((state) => state !== "canceled"));
  const [only = "canceled"] = states;
  return states.size > 1 ? "running" : only;
}

/** An event in sections is one competition, which is finished when they all are. */
async function toCompetition(view: View, given: ClubEvent): Promise<Competition> {
  const sections = await sectionsOf(view, given);
  const [{ id, name, section, channelId, settings } = given] = sections;
  return {
    kind: "event",
    id: section?.parentId ?? id,
    name: section?.eventName ?? name,
    state: stateOf(sections),
    date: Math.min(...sections.map(dateOf)),
    start: settings.start,
    channelId,
  };
}

async function allSections(view: View, id: string): Promise<ClubEvent[]> {
  return sectionsOf(view, await loadEvent(view, id));
}

const ABSENT: readonly Result[] = ["forfeit-loss", "unplayed-draw"];

/** Somebody with nothing but byes and games that they missed has not taken part. */
async function placingsOf(services: Services, scope: Scope, eventId: string, section: number): Promise<Placing[]> {
  const { event, tournament, standings, entries, boards } = await getStandings(services, scope, eventId);
  const byGames = eventFormat(event.settings).bracket ? await rankByPoints(services, scope, tournament) : standings;
  const scores = new Map(byGames.rows.map(({ player, points, keizer }) => [player.id, keizer?.gamePoints ?? points]));
  const came = new Set(
    boards.flatMap((board) => sidesOf(board).filter((side) => !ABSENT.includes(resultFor(board, side)))),
  );
  const playerIds = new Map(entries.map(({ id, playerId }) => [id, playerId]));
  return standings.rows.flatMap(({ player: { id, rating }, points, rank, leftEarly }) => {
    const playerId = playerIds.get(id);
    const gamePoints = scores.get(id) ?? points;
    return playerId && came.has(id) && !leftEarly ? { playerId, points, gamePoints, rank, section, rating } : [];
  });
}

/** Events, as series and recurrences see them. */
export const EVENTS: CompetitionKind = {
  async find(view, typed): Promise<Competition | undefined> {
    try {
      return await toCompetition(view, await resolveNamedEvent(view, typed));
    } catch (error) {
      if (isRefusal(error, "unknown-event")) return undefined;
      throw error;
    }
  },
  async search(services, actor, typed): Promise<Competition[]> {
    const events = await searchEvents(services, actor, typed, true);
    const wholes = new Map(events.map((event) => [event.section?.parentId ?? event.id, event]));
    return read(services, actor, (view) => Promise.all([...wholes.values()].map((each) => toCompetition(view, each))));
  },
  describe: async (view, id) => toCompetition(view, await loadEvent(view, id)),
  async placings(services, scope, id): Promise<Placing[]> {
    const placings: Placing[] = [];
    for (const [order, section] of (await read(services, scope, (view) => allSections(view, id))).entries()) {
      if (section.state === "finished") placings.push(...(await placingsOf(services, scope, section.id, order)));
    }
    // Merging two records can leave a player in two sections. The higher one counts.
    return [...new Map(placings.toReversed().map((each) => [each.playerId, each])).values()].reverse();
  },
  async open(tx, { name, channelId, timing, modelId, settings }): Promise<string> {
    return (await addEvent(tx, undefined, { ...settings, ...typedTiming(timing), name, channelId, like: modelId })).id;
  },
  async checkSettings(view, id, settings): Promise<void> {
    applySettings((await loadEvent(view, id)).settings, settings, view.now);
  },
  async configure(tx, id, settings, timing): Promise<void> {
    for (const section of await allSections(tx, id)) {
      if (section.state === "open") await reconfigure(tx, section, { ...settings, ...typedTiming(timing) });
    }
  },
  async signedUp(view, id): Promise<number> {
    const placed = await entriesOfAll(view, await allSections(view, id));
    return placed.filter(({ event, entry }) => entry.status === "active" && !isNonPlayingCaptain(event, entry)).length;
  },
  async callOff(tx, id): Promise<void> {
    for (const section of await allSections(tx, id)) if (section.state === "open") await callOff(tx, section);
  },
};
