import type { CompetitionKindName } from "../competitions/kind-names.js";

export interface SeriesTables {
  series: {
    id: string;
    club_id: string;
    sequence: number;
    /** Of its web page. Null while that is turned off. */
    address: string | null;
    /** JSON of `seriesDetailsSchema`. */
    details: string;
  };
  series_events: {
    club_id: string;
    series_id: string;
    event_id: string;
    kind: CompetitionKindName;
    weight: number;
    /** Rises when the event changes, so that results which were worked out before that are not kept. */
    version: number;
    /** A cache, since ranking years of events takes seconds: JSON of `keptResultsSchema`, once the event has ended. */
    results: string | null;
  };
}
