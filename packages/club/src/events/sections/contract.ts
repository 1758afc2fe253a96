import type { PrizeProblem } from "@rookery/tiebreak";

interface TwoSections {
  readonly first: string;
  readonly second: string;
}

export interface SectionRefusals {
  "bad-section": { readonly typed: string; readonly longest: number };
  "section-count": { readonly most: number };
  "sections-overlap": TwoSections;
  /** No section is for these ratings. */
  "sections-gap": TwoSections & { readonly from: number; readonly to: number };
  /** A round has been published. */
  "sections-fixed": { readonly name: string };
  "no-sections": { readonly name: string };
  "unknown-section": { readonly typed: string; readonly sections: string };
  "no-section-fits": { readonly name: string; readonly others: number };
  "section-barred": { readonly name: string; readonly section: string };
  /** The player is in that section, and cannot leave it. */
  "section-settled": { readonly name: string; readonly section: string };
  "unknown-club": { readonly typed: string };
  "bad-prizes": PrizeProblem;
}
