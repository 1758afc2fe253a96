import { EventEmitter } from "node:events";
import type { Commit } from "@rookery/club";
import type { Web } from "./context.js";

/** Calls back after each commit that may have touched a subject. Returns a function that ends the calls. */
export type WatchCommits = (subjectId: string, changed: () => void) => () => void;

/** One listener on the store, for any number of open pages. A club's id stands for every commit in that club. */
export function commitWatcher({ services: { store }, stopping }: Web): WatchCommits {
  const changes = new EventEmitter<Record<string, []>>().setMaxListeners(0);
  const onCommit = ({ clubId, subjectIds }: Commit): void => {
    for (const id of new Set([clubId, ...subjectIds])) changes.emit(`of ${id}`);
  };
  const onGap = (): void => {
    for (const name of changes.eventNames()) changes.emit(name);
  };
  store.commits.on("commit", onCommit).on("gap", onGap);
  stopping.addEventListener("abort", () => store.commits.off("commit", onCommit).off("gap", onGap));
  return (subjectId, changed) => {
    changes.on(`of ${subjectId}`, changed);
    return () => changes.off(`of ${subjectId}`, changed);
  };
}
