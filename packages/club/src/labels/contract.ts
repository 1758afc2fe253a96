export interface LabelRefusals {
  "bad-label": { readonly typed: string; readonly longest: number };
  /** Nobody has it, or nobody in the event that it was meant for. */
  "unknown-label": { readonly typed: string };
}
