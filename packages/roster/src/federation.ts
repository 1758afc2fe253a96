import { agree, looseNameKey } from "./identity.js";

/** A country's two letters in ISO 3166, and FIDE's three, which often differ from ISO's and from the Olympic ones. */
const CODES = `
  AD:AND AE:UAE AF:AFG AG:ANT AL:ALB AM:ARM AO:ANG AR:ARG AT:AUT AU:AUS AW:ARU AZ:AZE BA:BIH BB:BAR BD:BAN BE:BEL
  BF:BUR BG:BUL BH:BRN BI:BDI BM:BER BN:BRU BO:BOL BR:BRA BS:BAH BT:BHU BW:BOT BY:BLR BZ:BIZ CA:CAN CD:COD CF:CAF
  CH:SUI CI:CIV CL:CHI CM:CMR CN:CHN CO:COL CR:CRC CU:CUB CV:CPV CY:CYP CZ:CZE DE:GER DJ:DJI DK:DEN DM:DMA DO:DOM
  DZ:ALG EC:ECU EE:EST EG:EGY ER:ERI ES:ESP ET:ETH FI:FIN FJ:FIJ FO:FAI FR:FRA GA:GAB GD:GRN GE:GEO GG:GCI GH:GHA
  GM:GAM GQ:GEQ GR:GRE GT:GUA GU:GUM GY:GUY HK:HKG HN:HON HR:CRO HT:HAI HU:HUN ID:INA IE:IRL IL:ISR IM:IOM IN:IND
  IQ:IRQ IR:IRI IS:ISL IT:ITA JE:JCI JM:JAM JO:JOR JP:JPN KE:KEN KG:KGZ KH:CAM KM:COM KN:SKN KR:KOR KW:KUW KY:CAY
  KZ:KAZ LA:LAO LB:LBN LC:LCA LI:LIE LK:SRI LR:LBR LS:LES LT:LTU LU:LUX LV:LAT LY:LBA MA:MAR MC:MNC MD:MDA ME:MNE
  MG:MAD MK:MKD ML:MLI MM:MYA MN:MGL MO:MAC MR:MTN MT:MLT MU:MRI MV:MDV MW:MAW MX:MEX MY:MAS MZ:MOZ NA:NAM NE:NIG
  NG:NGR NI:NCA NL:NED NO:NOR NP:NEP NR:NRU NZ:NZL OM:OMA PA:PAN PE:PER PG:PNG PH:PHI PK:PAK PL:POL PR:PUR PS:PLE
  PT:POR PW:PLW PY:PAR QA:QAT RO:ROU RS:SRB RU:RUS RW:RWA SA:KSA SB:SOL SC:SEY SD:SUD SE:SWE SG:SGP SI:SLO SK:SVK
  SL:SLE SM:SMR SN:SEN SO:SOM SR:SUR SS:SSD ST:STP SV:ESA SY:SYR SZ:SWZ TD:CHA TG:TOG TH:THA TJ:TJK TL:TLS TM:TKM
  TN:TUN TO:TGA TR:TUR TT:TTO TW:TPE TZ:TAN UA:UKR UG:UGA US:USA UY:URU UZ:UZB VC:VIN VE:VEN VG:IVB VI:ISV VN:VIE
  VU:VAN XK:KOS YE:YEM ZA:RSA ZM:ZAM ZW:ZIM`;

/** ISO's three letters, where FIDE's differ. Two are left out: `BRN` is FIDE's Bahrain, and `CYM` may mean Wales. */
const ISO_CODES = `
  ABW:ARU AGO:ANG ARE:UAE ATG:ANT BFA:BUR BGD:BAN BGR:BUL BHR:BRN BHS:BAH BLZ:BIZ BMU:BER BRB:BAR BTN:BHU BWA:BOT
  CHE:SUI CHL:CHI CRI:CRC DEU:GER DNK:DEN DZA:ALG FJI:FIJ FRO:FAI GGY:GCI GMB:GAM GNQ:GEQ GRC:GRE GRD:GRN GTM:GUA
  HND:HON HRV:CRO HTI:HAI IDN:INA IMN:IOM IRN:IRI JEY:JCI KHM:CAM KNA:SKN KWT:KUW LBY:LBA LKA:SRI LSO:LES LVA:LAT
  MCO:MNC MDG:MAD MMR:MYA MNG:MGL MRT:MTN MUS:MRI MWI:MAW MYS:MAS NER:NIG NGA:NGR NIC:NCA NLD:NED NPL:NEP OMN:OMA
  PHL:PHI PRI:PUR PRT:POR PRY:PAR PSE:PLE SAU:KSA SDN:SUD SLB:SOL SLV:ESA SVN:SLO SYC:SEY TCD:CHA TGO:TOG TON:TGA
  TWN:TPE TZA:TAN URY:URU VCT:VIN VGB:IVB VIR:ISV VNM:VIE VUT:VAN ZAF:RSA ZMB:ZAM ZWE:ZIM`;

function readPairs(table: string): ReadonlyMap<string, string> {
  return new Map([...table.matchAll(/(\w+):(\w+)/g)].map(([, letters = "", code = ""]) => [letters, code]));
}

const BY_COUNTRY: ReadonlyMap<string, string> = readPairs(CODES);
const BY_ISO_CODE: ReadonlyMap<string, string> = readPairs(ISO_CODES);

/** Those that `Intl` lacks. The United Kingdom has several federations, and so no code. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  ENG: ["England", "Inglaterra", "Angleterre"],
  SCO: ["Scotland", "Escocia", "Schottland", "Écosse"],
  WLS: ["Wales", "Gales", "Pays de Galles"],
  CZE: ["Czech Republic"],
  NED: ["Holland"],
  RUS: ["Russian Federation"],
  TPE: ["Chinese Taipei"],
  TUR: ["Turkey", "Türkiye"],
  USA: ["United States of America", "U.S.A.", "U.S."],
};

const LANGUAGES: readonly string[] = ["en", "es", "de", "fr"];

/** Without a flag beside it, or the small words in `the Netherlands` and `Trinidad & Tobago`. */
function countryKey(name: string): string {
  return looseNameKey(name.replace(/\b(the|and)\b|[^\p{L}\p{M}]/giu, " "));
}

function listNames(): Map<string, string> {
  const namesIn = (language: string, style: "long" | "short" = "long"): Intl.DisplayNames =>
    new Intl.DisplayNames([language, "en"], { type: "region", style });
  const common = [...LANGUAGES.map((language) => namesIn(language)), namesIn("en", "short")];
  const names = [...BY_COUNTRY].map(([country, code]) => {
    const own = namesIn(new Intl.Locale("und", { region: country }).maximize().language);
    return [code, [own, ...common].flatMap((each) => each.of(country) ?? [])] as const;
  });
  return new Map(
    [...names, ...Object.entries(OTHER_NAMES)].flatMap(([code, all]) => all.map((name) => [countryKey(name), code])),
  );
}

let byName: ReadonlyMap<string, string> | undefined;

/** FIDE's letters for `nor`, `DEU`, `Norway (NOR)`, or a country's name in its own language or one of `LANGUAGES`. */
export function federationCode(text: string): string | undefined {
  const [, given] = /^([a-z]{3})\.?$/i.exec(text) ?? /\(([A-Z]{3})\)$/.exec(text) ?? [];
  if (given) return BY_ISO_CODE.get(given.toUpperCase()) ?? given.toUpperCase();
  byName ??= listNames();
  return byName.get(countryKey(text));
}

/** For two letters that are known to be a country's: `BY` is Belarus, but also Bavaria. */
export function federationOfCountry(letters: string): string | undefined {
  return BY_COUNTRY.get(letters.toUpperCase());
}

/** As `agree`, however each is written. */
export function federationsAgree(a: string | null | undefined, b: string | null | undefined): boolean | undefined {
  if (!a || !b) return undefined;
  const plain = (text: string): string => federationOfCountry(text) ?? federationCode(text) ?? text;
  return agree(a, b) || agree(plain(a), plain(b));
}
