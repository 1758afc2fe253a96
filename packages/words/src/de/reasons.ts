import { ACCUSATIVE, NOMINATIVE } from "./cases.js";

const TARGET = `{piece, select, king {den König} other {{piece, select, ${ACCUSATIVE}} auf {square}}}` as const;
const TARGET_AS_SUBJECT =
  `{piece, select, king {der König} other {{piece, select, ${NOMINATIVE}} auf {square}}}` as const;
const OTHER =
  `{otherPiece, select, king {den König} other {{otherPiece, select, ${ACCUSATIVE}} auf {otherSquare}}}` as const;
const OTHER_AS_SUBJECT =
  `{otherPiece, select, king {der König} other {{otherPiece, select, ${NOMINATIVE}} auf {otherSquare}}}` as const;
const WHICH = "{piece, select, queen {die} other {der}}";
const A_PIECE =
  "pawn {einen Bauern} knight {einen Springer} bishop {einen Läufer} rook {einen Turm} queen {die Dame} other {den König}";
const TRADE =
  `{won, select, material {Material} ${A_PIECE}}{given, select, nothing {} other { gegen {given, select, ${A_PIECE}}}}` as const;
const MATE = "{backRank, select, true {ein Grundreihenmatt} other {Matt}} in {moves}";
const BEGINS = "{moves, plural, one {{move}} other {Es beginnt mit {move}}}";
const QUALITY =
  "{quality, select, kingSafety {die Königssicherheit} pawnStructure {die Bauernstruktur} development {die Entwicklung} center {die Kontrolle des Zentrums} mobility {die Beweglichkeit der Figuren} space {den Kampf um Raum} other {die Kontrolle wichtiger Felder}}";

/** The verb comes second, so it changes places with the move when other moves lead up to it. */
function moveThat(verb: string): string {
  return `{lead, select, none {{move} ${verb}} other {Nach {lead} ${verb} {move}}}`;
}

export const reason = {
  mate: `{angle, select, allowed {Das lässt ${MATE} zu: ${BEGINS}.} missed {Hier war ${MATE} möglich: ${BEGINS}.} other {{move} {moves, plural, one {setzt matt} other {erzwingt ${MATE}}}.}}`,
  hanging: `{angle, select, allowed {Das lässt ${TARGET} ungedeckt: {move} schlägt {piece, select, queen {sie} other {ihn}}.} missed {{move} hätte ${TARGET} geschlagen, ${WHICH} ungedeckt war.} other {{move} schlägt ${TARGET}, ${WHICH} ungedeckt ist.}}`,
  fork: `{angle, select, allowed {${moveThat("gabelt")} jetzt ${TARGET} und ${OTHER}.} missed {${moveThat("hätte")} ${TARGET} und ${OTHER} gegabelt.} other {${moveThat("gabelt")} ${TARGET} und ${OTHER}.}}`,
  skewer: `{angle, select, allowed {${moveThat("spießt")} jetzt ${TARGET} auf und gewinnt dahinter ${OTHER}.} missed {${moveThat("hätte")} ${TARGET} aufgespießt und dahinter ${OTHER} gewonnen.} other {${moveThat("spießt")} ${TARGET} auf und gewinnt dahinter ${OTHER}.}}`,
  pin: `{angle, select, allowed {${moveThat("gewinnt")} jetzt ${TARGET} durch eine Fesselung an den König.} missed {${moveThat("hätte")} ${TARGET} durch eine Fesselung an den König gewonnen.} other {${moveThat("gewinnt")} ${TARGET} durch eine Fesselung an den König.}}`,
  pinnedDefender: `{angle, select, allowed {${moveThat("ist")} jetzt möglich} missed {${moveThat("wäre")} möglich gewesen} other {${moveThat("ist")} möglich}}, weil ${TARGET_AS_SUBJECT} an den König gefesselt ist und nicht schlagen kann.`,
  discovery: `{angle, select, allowed {${moveThat("ist")} jetzt ein Abzug} missed {${moveThat("wäre")} ein Abzug gewesen} other {${moveThat("ist")} ein Abzug}}, bei dem ${OTHER_AS_SUBJECT} ${TARGET} angreift.`,
  material: `{angle, select, allowed {Das verliert nach {line} ${TRADE}.} missed {{line} hätte ${TRADE} gewonnen.} other {{line} gewinnt ${TRADE}.}}`,
  promotion:
    "{angle, select, allowed {Das lässt einen Bauern zur Umwandlung durch: {line}.} missed {{line} hätte einen Bauern umgewandelt.} other {{line} wandelt einen Bauern um.}}",
  forcing: "Darauf folgt {line}.",
  recapture: `{move} {angle, select, missed {hätte zurückgeschlagen und ${TARGET} genommen} other {schlägt zurück und nimmt ${TARGET}}}.`,
  rescue: `{move} pariert den Angriff gegen ${TARGET}.`,
  attack: `{move} greift ${TARGET} an.`,
  stopsMate: "{move} wehrt die Drohung {threat} ab.",
  checkAnswer: "{move} wehrt das Schach ab.",
  development: `{move} bringt ${TARGET} ins Spiel.`,
  castling: "{move} bringt den König aus dem Zentrum und einen Turm näher heran.",
  stalemate: "Das ist Patt, die Partie endet also remis.",
  draw: "Damit endet die Partie remis.",
  quality: `{angle, select, missed {{move} war besser für ${QUALITY}.} other {{move} ist gut für ${QUALITY}.}}`,
} as const;

export const theme = {
  mateIn1: "Matt in 1",
  mateIn2: "Matt in 2",
  mateIn3: "Matt in 3",
  mateIn4: "Matt in 4",
  mateIn5: "Matt in 5",
  backRankMate: "Grundreihenmatt",
  fork: "Gabel",
  pin: "Fesselung",
  skewer: "Spieß",
  discoveredAttack: "Abzugsangriff",
  hangingPiece: "hängende Figur",
} as const;
