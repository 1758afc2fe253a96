export const claims = {
  disputed:
    "**{claimant}** {report, select, won {dice que ganó} draw {dice que fueron tablas} lost {dice que perdió} other {dice que su rival no se presentó}}, y **{other}** {objection, select, won {dice que ganó} draw {dice que fueron tablas} lost {dice que perdió} absent {dice que su rival no se presentó} other {lo impugna}}. Decidirá la dirección.",
  forDirector:
    "**{claimant}** {report, select, won {dice que ganó} draw {dice que fueron tablas} other {dice que su rival no se presentó}}. **{other}** no está en Discord, así que lo confirmará la dirección.",
  held: "**{claimant}** espera a **{other}**. Nadie pierde por incomparecencia mientras el torneo está en pausa.",
  waiting: "**{claimant}** está esperando. Si no responde, **{other}** pierde por incomparecencia {due}.",
  reported:
    "**{claimant}** {report, select, won {comunica su victoria} draw {comunica tablas} other {comunica su derrota}} ({result}). El resultado será firme {due}, salvo que **{other}** lo impugne.",
  cannotPlay: "No puedo jugar",
  confirm: "Confirmar",
  dispute: "Impugnar",
  confirmAfterAll: "Sí lo confirmo",
} as const;
