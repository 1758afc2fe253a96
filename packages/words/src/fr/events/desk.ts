export const desk = {
  lacksPermissions: "⚠️ Dans {channel}, il me manque : {permissions}. Autorise-les dans les paramètres du salon.",
  tooFewPlayers:
    "⚠️ {players} joueurs permettent au plus {most, plural, one {# ronde} other {# rondes}} sans rencontre répétée, et il y en a {rounds} de prévues. Trouve d’autres joueurs, réduis le nombre de rondes ou choisis un toutes rondes.",
  rematchRisk:
    "⚠️ {players} joueurs ne garantissent que {safe, plural, one {# ronde} other {# rondes}} sans rencontre répétée, et il y en a {rounds} de prévues. Trouve d’autres joueurs, réduis le nombre de rondes ou choisis un toutes rondes.",
  startsByHand: "La ronde 1 t’attend, même à l’heure du début, sauf si tu actives **Rondes automatiques**.",
  reopen: "Rouvrir",
  openDraft: "Ouvrir le brouillon",
  draftFirst: "D’abord un brouillon",
  openBoards:
    "{count, plural, one {# échiquier} other {# échiquiers}} sans résultat{disputed, plural, =0 {} other {, **# en litige**}}",
  unseated: "Sans échiquier : {names}",
  latecomers: "Arrivées après l’appariement : {names}",
  noShows: "En pause après un forfait : {names}",
  notCheckedIn: "Hors appariements, faute de pointage : {names}",
  overdue:
    "⚠️ La date limite de la ronde est passée : les joueurs ne peuvent plus convenir d’un horaire. Fixes-en une autre avec `/director settings`, ou saisis les résultats.",
  paused: "En pause : rien ne démarre tout seul{isLeague, select, true {, et la date limite est suspendue} other {}}.",
  countdown: "L’étape suivante se lance toute seule {due}.",
  title: "Table d’arbitrage",
  openCheckin: "Ouvrir le pointage",
  log: "Journal",
  command: "Où en est le tournoi, avec un bouton pour l’étape suivante",
} as const;
