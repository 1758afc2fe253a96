interface OfKind {
  readonly what: "series" | "recurring" | "arena";
}

interface OfSeries {
  readonly seriesId: string;
}

export interface SeriesRefusals {
  "none-created": OfKind;
  "unknown-name": OfKind & { readonly typed: string };
  "which-named": OfKind & { readonly choices: readonly { readonly id: string; readonly name: string }[] };
  "name-taken": OfKind & { readonly name: string };

  "bad-series-setting": {
    readonly setting: "points" | "best" | "attendance" | "sections" | "weight";
    readonly typed: string;
  };
  "bad-category": { readonly typed: string };
  "too-many-categories": { readonly most: number };
  "unknown-category": { readonly typed: string };
  "canceled-in-series": { readonly name: string };
  "not-in-series": { readonly name: string; readonly series: string };
}

export interface SeriesNotices {
  /** With `isNew` the table is posted afresh, at the foot of its channel. Otherwise its post is edited. */
  "series-post": OfSeries & { readonly isNew: boolean };
}

export interface SeriesJobs {
  "series-update": OfSeries;
}
