export const obstacles = {
  finishEarly: "Terminer après la ronde {round}",
  tooFew:
    "Il faut deux joueurs pour la ronde {round}, et il {players, plural, =0 {n’y en a aucun} one {n’y en a qu’un} other {y en a #}}. {unchecked, plural, =0 {Laisse les membres s’inscrire, ou utilise `/director add`.} one {# inscrit n’a pas pointé.} other {# inscrits n’ont pas pointé.}}",
  twinPair: "**{member}** figure sur la liste avec son compte Discord, et le nom **{listed}** a été saisi à part.",
  twins: "La ronde {round} n’est pas encore appariée, car quelqu’un est peut-être inscrit deux fois.",
  twinsAdvice:
    "Dis s’il s’agit d’une personne ou de deux, puis apparie. **Une seule personne** fusionne leurs fiches, et c’est définitif.",
  breaksRule: "Impossible d’apparier la ronde {round} sans enfreindre une règle. Au mieux :",
  colors: "Assouplir les couleurs",
  "second-bye": "Permettre une 2e exemption",
  rematch: "Répéter un minimum de rencontres",
} as const;
