import type { Official, RosterColumn } from "../model.js";

/** Personal columns tell namesakes apart while the file is read, and are then dropped. */
export type Trait = "birth" | "email" | "phone" | "personal" | "number";
export type Role = RosterColumn["field"] | Trait | "timestamp" | "other";

export interface Heading {
  readonly role: Role;
  /** Among columns of one role, the highest is read. */
  readonly rank: number;
  /** The role instead, if the values are ratings: `USCF` and `Grade` may head either. */
  readonly ratingRank?: number;
}

export interface Column extends Heading {
  readonly index: number;
  readonly header: string;
}

/** Ratings from this rank up are for slow games, and may stand in for one another. */
export const STANDARD_RANK = 4;

function anyOf(words: string): RegExp {
  return new RegExp(
    `(?:^| )(?:${words.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll(" ", "|").replaceAll("_", " ?")})(?= |$)`,
    "g",
  );
}

const NAME = anyOf(
  "names? full_name nom nombres? nome naam navn namn nimi nafn név nume ime isim ad adı meno jméno nama имя ім_я фио піб ονομα ονοματεπωνυμο 姓名 名前 氏名 名字 이름 성명 שם الاسم",
);
const PLAYER = anyOf(
  "players? participants? entrants? competitors? members? students? pupils? child kid attendees? registrant person spieler(in)? kind(es)? enfant élève alumn[oa] teilnehmer(in)? joueurs? jugador(es|a)? participantes? jogador giocatore speler deelnemer spiller spelare deltaker pelaaja zawodnik gracz hráč játékos oyuncu sporcu игрок участник 选手 選手",
);
const FIRST = anyOf(
  "first(_names?)? given(_names?)? forenames? christian fname vorname prénoms? voornaam fornavn förnamn etunimi imię keresztnév prenume 名",
);
const LAST = anyOf(
  "last(_names?)? surnames? family(_name)? lname nachname familienname zuname nom_de_famille apellidos? cognome sobrenome apelido achternaam etternavn efternavn efternamn sukunimi nazwisko příjmení priezvisko vezetéknév prezime soyad[ıi]? фамилия прізвище επωνυμο 姓",
);
const MIDDLE = anyOf("middle(_names?)?(_initial)? tussenvoegsel отчество");
const FILLER = anyOf(
  "your the of s and or what is whats please enter full complete completo complet legal real preferred display who 1 2 dein ihr und des der votre du de del et y e i a tu su",
);
const OTHER_PERSON = anyOf(
  "parents? guardians? mother father carer emergency contact coach teacher captain trainer payer buyer billing eltern mutter vaters? père mère erziehungs\\S* tutor padre madre responsable",
);
const NOT_A_PLAYER = anyOf(
  "event tournament section file sheet category division group opponent arbiter organi[sz]er director venue ticket product list report white black turnier torneo tournoi",
);
const RATING = anyOf(
  "ratings? rtg[ni]? [srbin]?rtng [fin]rtg rtn?g? rat [a-z]{0,4}elo[ni]? (fide|uscf|ecf)rating dwz twz nwz ikl wertung(szahl)? spielstärke classement punteggio puntuación ukd strength рейтинг рейт эло 等级分 レーティング 레이팅",
);
const NOT_A_RATING = anyOf(
  "change diff(erence)? gain delta type source system date performance perf average avg opp(onents?)? peak highest deviation rd games k status category band limit",
);
const ID = anyOf("id ident no nr num number numero nummer code código licen[cs]e licencia lizenz pin fin ref");
const FEDERATIONS = anyOf(
  "uscf us_chess ecf cfc icu dsb ffe knsb acf aicf nwsrs feda fsi nat national nacional nationale local",
);
const CLUB = anyOf(
  "club(_name)? clb affiliation team school verein(sname)? mannschaft schule klubb? équipe école equipo colegio clube circolo vereniging oddíl клуб",
);
const ONLINE = anyOf("lichess chess_com online");
const BY_FIDE = /\b(fide\w*|int|international|rtg ?i|elo ?i|[fi] ?rtg)\b/;
const BY_NATION = /\b(dwz|rtg ?n|elo ?n|n ?rtg)\b/;
const UNOFFICIAL = anyOf("club local school estimated? approx\\w* strength bullet old previous new post after");

/** Tried in order, after ratings and ids. */
const PLAIN_ROLES: readonly (readonly [Role, RegExp])[] = [
  [
    "birth",
    anyOf(
      "birth\\S* born dob yob b_day age alter geb\\S* jahrgang naissance né nacimiento edad nascita født урожд рождения",
    ),
  ],
  ["email", anyOf("e_mail mail courriel correo epost")],
  ["phone", anyOf("(tele|cell)?phone tel mobile? cell telefon[oe]? handy móvil celular portable whats_app")],
  [
    "timestamp",
    anyOf(
      "time_stamp (start|completion|submission|modified)_(time|date) submitted zeitstempel horodateur marca_temporal registered created date time datum",
    ),
  ],
  [
    "personal",
    anyOf(
      "sex gender address street city town state zip post_code postal geschlecht sexe genre sexo género ort plz adresse ville dirección ciudad",
    ),
  ],
  ["title", anyOf("title tit titl titel titre título")],
  ["federation", anyOf("fed federation country nation(ality)? land pays país federación föderation")],
  [
    "other",
    anyOf(
      "pts points? score total tb\\d* rd round fee paid owed amount price comments? notes? remarks? byes? year k rp board table seat status section category group bh sb [srb]gm [srb]k flag performance punkte puntos bezahlt payé pagado",
    ),
  ],
];

/** Lower-case words without accents. A remark in brackets goes, but not a qualifier such as `(blitz)`. */
function normalize(header: string): string {
  return header
    .slice(0, 200)
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(
      /\([^)]*\b(not|if|e\.g|as|leave|please|optional|required|for|so|we|use)\b[^)]*\)|(?<=\w\?|\w\w\w\.) .{12,}$|,? if .*$/gi,
      "",
    )
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/\b(player|member|student|parent|team|club|school|current)(name|rating|id)\b/g, "$1 $2")
    .replace(/\b(spieler|teilnehmer|mannschaft|turnier|benutzer|start|mitglied)s?(name|nummer)\b/g, "$1 $2")
    .replace(/\bn ?°/g, " no ")
    .replace(/\+\/?-|±/g, " change ")
    .replace(/#/g, " no ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

function has(text: string, words: RegExp): boolean {
  return text.search(words) >= 0;
}

function without(text: string, ...lists: RegExp[]): string {
  return lists.reduce((rest, words) => rest.replace(words, ""), text).trim();
}

function ratingRank(text: string): number {
  if (has(text, ONLINE)) return 1;
  if (/\b(blitz|bullet|brtng|old|previous|new|post|after)\b/.test(text)) return 2;
  if (/\b(rapid\w*|quick|schnell\w*|rrtng)\b/.test(text)) return 3;
  if (BY_FIDE.test(text)) return 6;
  if (has(text, FEDERATIONS) || BY_NATION.test(text)) return 5;
  return /\b(estimated?|approx\w*)\b/.test(text) ? STANDARD_RANK : 7;
}

/** Whose rating a column holds. Where the heading names no federation, `kind` is what it would be for FIDE. */
export interface RatingSource {
  readonly kind: keyof Official;
  readonly isNamed: boolean;
}

/** Undefined for a rating that is no federation's, or not its present one. */
export function ratingSource(header: string): RatingSource | undefined {
  const text = normalize(header);
  if (has(text, ONLINE) || has(text, UNOFFICIAL)) return undefined;
  const [isBlitz, isRapid] = [/\b(blitz|brtng)\b/.test(text), /\b(rapid\w*|quick|schnell\w*|rrtng)\b/.test(text)];
  const isFide = BY_FIDE.test(text);
  if (!isFide && (has(text, FEDERATIONS) || BY_NATION.test(text)))
    return isBlitz || isRapid ? undefined : { kind: "national", isNamed: true };
  return { kind: isBlitz ? "fideBlitz" : isRapid ? "fideRapid" : "fide", isNamed: isFide };
}

function identifier(text: string): Heading | undefined {
  const either = has(text, ID) ? {} : { ratingRank: ratingRank(text) };
  if (/\bdiscord/.test(text))
    return { role: /\b(discord ?)?id\b|userid/.test(text) ? "discordId" : "discordName", rank: 1 };
  if (/\blichess/.test(text)) return { role: "lichess", rank: 1, ...either };
  if (
    /\bfide ?(id|ident\w*|n[or]|code)\b|\bidfide\b/.test(text) ||
    (/\bfide\b/.test(text) && (has(text, ID) || text === "fide"))
  )
    return { role: "fideId", rank: 1, ...either };
  // Swiss-Manager's name for it, and the German federation's.
  if (/^(ident ?(n[or]|nummer|number)|pkz)$/.test(text)) return { role: "nationalId", rank: 1 };
  if (has(text, FEDERATIONS) && without(text, FEDERATIONS, ID, PLAYER, FILLER, /membership/g) === "") {
    return { role: "nationalId", rank: 1, ...either };
  }
  if (
    /^(no|nr|n|num|number|s ?no|s ?nr|sl no|seed|start(ing)? (no|nr|number|nummer|rank)|rk|rank|pos|position|place|platz|pl)$/.test(
      text,
    )
  ) {
    return { role: "number", rank: 1 };
  }
  if (has(text, ID) && without(text, ID, PLAYER, FILLER, /membership|user|mitglieds?|socio/g) === "")
    return { role: "memberId", rank: 1 };
  if (
    /^((fide|uscf|ecf) )?(grade|grd|score|ranking|level|standard|std|classical|regular|rapid|quick|blitz|chess com)$/.test(
      text,
    )
  ) {
    return { role: "other", rank: 0, ...either };
  }
  return undefined;
}

function nameHeading(text: string): Heading | undefined {
  if (text === "") return undefined;
  const [first, last, middle, player] = [has(text, FIRST), has(text, LAST), has(text, MIDDLE), has(text, PLAYER)];
  const exact = without(text, FIRST, LAST, MIDDLE, NAME, PLAYER, FILLER) === "";
  // "Player A" is somebody's name, and "Last update" no heading: without the word "name" nothing else may stand beside.
  const bare =
    without(text, FIRST, LAST, MIDDLE, PLAYER, / (and|und|et|y|s)(?= )/g) === "" || /^apellido [12]$/.test(text);
  if (!has(text, NAME) && !bare && !/\b(first|last|sur|fore)name\b/.test(text)) return undefined;
  if (has(text, NOT_A_PLAYER) && !player && !/\b(your|full)\b/.test(text)) return { role: "other", rank: 0 };
  const rank = (exact ? 2 : 0) + (player && (has(text, NAME) || first || last) ? 3 : 1);
  const whole =
    (first && last) ||
    (last && /\b(name and|nombre y|y nombre|nome e|e nome|ad[ıi]?|jmeno|ime)\b/.test(text)) ||
    (first && /\b(nom|name vorname|vorname name)\b/.test(text));
  if (whole) return { role: "name", rank };
  if (first || last) return { role: first ? "firstName" : "lastName", rank };
  return { role: middle ? "middleName" : "name", rank };
}

/** What a column holds, judged by its heading alone. */
export function readHeading(header: string): Heading | undefined {
  const text = normalize(header);
  if (text === "" || /\S@\S+\.|https?:/.test(header)) return undefined;
  const plain = PLAIN_ROLES.find(([, words]) => has(text, words))?.[0];
  if (has(text, OTHER_PERSON)) return { role: plain === "email" || plain === "phone" ? plain : "personal", rank: 0 };
  if (has(text, RATING) && !has(text, ID)) {
    if (has(text, NOT_A_RATING)) return { role: "other", rank: 0 };
    if (!has(text, NAME)) return { role: "rating", rank: ratingRank(text) };
  }
  const id = identifier(text);
  if (id) return id;
  if (/\b(user ?name|nick ?name|nick|handle|alias|user|benutzer|usuario|apodo|pseudo|account)\b/.test(text))
    return { role: "name", rank: has(text, ONLINE) ? -1 : 0 };
  if (has(text, CLUB) && !(has(text, NAME) && /\b(player|full|your name)\b|^name (?!of|de)/.test(text))) {
    return {
      role: has(text, ID) ? "other" : "club",
      rank: /team|school|mannschaft|schule|equip[eo]|ecole|colegio/.test(text) ? 0 : 1,
    };
  }
  const name = plain === undefined || plain === "other" || plain === "title" ? nameHeading(text) : undefined;
  if (!name && !plain && has(text, ID)) return { role: /\b(id|licen.e)\b/.test(text) ? "personal" : "other", rank: 0 };
  return name ?? (plain && { role: plain, rank: 1 });
}

/** Whether text is a name column's heading and nothing else, or that with a rating's: `Players`, `Name Rating`. */
export function isListHeading(line: string): boolean {
  const text = without(normalize(line), RATING, /^(no|nr) /g);
  return (
    /^(name|firstName|lastName)$/.test(nameHeading(text)?.role ?? "") &&
    without(text, FIRST, LAST, NAME, PLAYER, FILLER) === ""
  );
}
