// How Changesets words a changelog: the notes alone. All packages share one version, so bumps between them say nothing.
export default {
  /** @type {(changeset: { summary: string }) => string} */
  getReleaseLine: ({ summary }) => `- ${summary.replace(/\n(?=.)/g, "\n  ")}`,
  /** @type {() => string} */
  getDependencyReleaseLine: () => "",
};
