export const claims = {
  disputed:
    "**{claimant}** {report, select, won {annonce sa victoire} draw {annonce une nulle} lost {annonce sa défaite} other {dit que son adversaire n’est pas là}}, et **{other}** {objection, select, won {annonce sa victoire} draw {annonce une nulle} lost {annonce sa défaite} absent {dit que son adversaire n’est pas là} other {le conteste}}. Un arbitre va trancher.",
  forDirector:
    "**{claimant}** {report, select, won {annonce sa victoire} draw {annonce une nulle} other {dit que son adversaire n’est pas là}}. **{other}** n’est pas sur Discord : c’est un arbitre qui confirmera.",
  held: "**{claimant}** attend **{other}**. Personne ne perd par forfait tant que le tournoi est en pause.",
  waiting: "**{claimant}** attend. **{other}** perdra par forfait {due}, sauf réponse de sa part.",
  reported:
    "**{claimant}** {report, select, won {annonce sa victoire} draw {annonce une nulle} other {annonce sa défaite}} ({result}). Le résultat sera validé {due}, sauf si **{other}** le conteste.",
  cannotPlay: "Je ne peux pas jouer",
  confirm: "Confirmer",
  dispute: "Contester",
  confirmAfterAll: "Finalement, confirmer",
} as const;
