import { EventEmitter } from "node:events";
import type { Commit } from "@rookery/club";
import type { Web } from "./context.js";

/** Calls back after each commit that may have touched a subject. Returns a function that ends the calls. */
export type WatchCommits = (subjectId: string, changed: () => void) => () => void;

/** Calls back until the app stops. After a gap, any commit may have been missed. */
export function followCommits(
  { services, stopping }: Web,
  onCommit: (commit: Commit) => void,
  onGap: () => void,
): void {
  const { commits } = services.store;
  commits.on("commit", onCommit).on("gap", onGap);
  stopping.addEventListener("abort", () => commits.off("commit", onCommit).off("gap", onGap));
}

/** One listener on the store, for any number of open pages. A club's id stands for every commit in that club. */
export function commitWatcher(web: Web): WatchCommits {
  const changes = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  const onCommit = ({ clubId, subjectIds }: Commit): void => {
    for (const id of new Set([clubId, ...subjectIds])) changes.emit(`of ${id}`);
  };
  followCommits(web, onCommit, () => {
    for (const name of changes.eventNames()) changes.emit(name);
  });
  return (subjectId, changed) => {
    changes.on(`of ${subjectId}`, changed);
    return () => changes.off(`of ${subjectId}`, changed);
  };
}
