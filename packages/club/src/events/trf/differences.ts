import type { View } from "../../transaction.js";
import { type ClubEvent, STARTED } from "../model/event.js";
import { ratedScoreOf } from "../model/results.js";
import { takeSnapshot } from "../queries/snapshot.js";
import { eventsOfPlayer } from "../store/events.js";
import { changesSince } from "./changes-since.js";
import { type Divergence, type Found, findDivergences, newGroups } from "./divergences.js";
import type { EventFile } from "./file.js";

export type Difference = Divergence & {
  /** Whether saving takes the file's value. */
  readonly applies: boolean;
  /** Set where the event's value may be the newer. It then stays, unless a director chooses this key. */
  readonly key: string | undefined;
};

/** The name of another event all of whose rated games are in the file, and would be rated twice if they came in here. */
async function ratedElsewhere(view: View, event: ClubEvent, file: EventFile): Promise<string | undefined> {
  const { rounds } = file.tournament;
  const playerOf = new Map(file.entries.map(({ id, playerId }) => [id, playerId]));
  const someone = playerOf.get(rounds[0]?.boards[0]?.white ?? "");
  if (event.round > 0 || !event.settings.rated || !someone) return undefined;
  const games = new Set(
    rounds.flatMap(({ boards }, index) =>
      boards.map((board) =>
        [index + 1, playerOf.get(board.white), playerOf.get(board.black), ratedScoreOf(board)].join(),
      ),
    ),
  );
  for (const other of await eventsOfPlayer(view, someone, STARTED)) {
    if (!other.settings.rated || other.round > rounds.length) continue;
    const { entries, boards } = await takeSnapshot(view, other);
    const players = new Map(entries.map(({ id, playerId }) => [id, playerId]));
    const rated = boards
      .filter(({ ratedScore }) => ratedScore !== null)
      .map(({ round, white, black, ratedScore }) => [round, players.get(white), players.get(black), ratedScore].join());
    if (rated.length > 0 && rated.every((game) => games.has(game))) return other.name;
  }
  return undefined;
}

/** All that importing the file would change, and all that it leaves because the event has moved on. */
export async function differencesOf(
  view: View,
  event: ClubEvent,
  file: EventFile,
  overwrite: readonly string[],
): Promise<Difference[]> {
  const { rounds } = file.tournament;
  const snapshot = await takeSnapshot(view, event);
  const changes = await changesSince(view, event.id, {
    stamp: file.stamp,
    rounds: file.isOwn ? rounds.length : Math.min(rounds.length, event.round),
  });
  function decide({ divergence, topic, isMissing, settled }: Found, index: number): Difference {
    const changed = changes.get(topic);
    const isAsked = settled === undefined && (changed !== undefined || (isMissing && !file.isOwn));
    // The key holds the last change's number, so that a director's choice cannot overwrite a still later change.
    const key = isAsked ? `${topic === "apart" ? `apart.${index}` : topic}.${changed ?? 0}` : undefined;
    return { ...divergence, key, applies: settled ?? (key === undefined || overwrite.includes(key)) };
  }
  const added: Difference[] = [];
  for (const { boards } of rounds.slice(event.round)) {
    const round = event.round + added.length + 1;
    const settled = added.at(-1)?.applies === false ? false : undefined;
    added.push(
      decide({ divergence: { kind: "round", round, boards: boards.length }, topic: `round.${round}`, settled }, 0),
    );
  }
  const played = Math.min(rounds.length, event.round) + added.filter(({ applies }) => applies).length;
  const eventName = await ratedElsewhere(view, event, file);
  const found: Found[] = [
    ...newGroups(snapshot, file),
    ...(eventName ? [{ divergence: { kind: "rated-elsewhere", eventName }, topic: "", settled: true } as const] : []),
    ...findDivergences(snapshot, file, played),
  ];
  return [...found.map(decide), ...added];
}
