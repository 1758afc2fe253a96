import { createRequire } from "node:module";
import iconv from "iconv-lite";

// Its CommonJS build is one file, and loads in under half the time of its ES modules.
const require: NodeJS.Require = createRequire(import.meta.url);
const { chardet }: typeof import("jschardet") = require("jschardet");

/** Wide text is known here by its byte-order mark. */
const UNICODE = ["ascii", "utf-8", "utf-16", "utf-32"];
const WIDE_WITHOUT_MARK = ["utf-16-le", "utf-16-be"];
/** What Windows, the Mac and DOS have saved in. Each further candidate would be one more way to misread a name. */
const CODE_PAGES = [
  ...["cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257"],
  // Turkish is found far more often with this subset of Windows-1254 in the running.
  "iso8859-9",
  ...["cp932", "cp949", "gb18030", "big5hkscs", "koi8-r", "mac-roman", "cp850", "cp866"],
];

/** Central European and Baltic. They so resemble the Western page that Muñoz is read as Muńoz while they are tried. */
const LIKE_WESTERN = ["cp1250", "cp1257"];
const WESTERN_LANGUAGE = /^(da|de|en|es|fi|fr|it|nl|no|pt|sv)(?![a-z])/i;

export interface DecodedText {
  /** Without a byte-order mark. */
  readonly text: string;
  /** The encoding that was detected, to be shown to whoever can check it. Null for UTF-8, and if one was given. */
  readonly guess: string | null;
}

/** Null for UTF-8, which ASCII is part of, and for bytes that look like no text. */
function detect(bytes: Uint8Array, includeEncodings: readonly string[]): string | null {
  const options = { includeEncodings, maxBytes: bytes.length + 1, noMatchEncoding: "utf-8" };
  const { encoding } = chardet.detect(bytes, options);
  if (encoding === "ISO-8859-9") return "Windows-1254";
  return encoding === "ascii" || encoding === "utf-8" ? null : encoding;
}

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name);
}

/** The language that this computer is set to, for `decodeText`. Node says English where none is set. */
export function computerLanguage(): string {
  return process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : (process.env.LANG ?? "");
}

/**
 * A file from people, in the encoding that is detected or in one that `isEncoding` accepts. `language` is that of
 * whoever brought it, such as `es-ES`.
 */
export function decodeText(bytes: Uint8Array, encoding?: string, language: string = ""): DecodedText {
  const pages = CODE_PAGES.filter((page) => !(WESTERN_LANGUAGE.test(language) && LIKE_WESTERN.includes(page)));
  const guess = encoding === undefined ? detect(bytes, [...UNICODE, ...WIDE_WITHOUT_MARK, ...pages]) : null;
  return { text: iconv.decode(bytes, encoding ?? guess ?? "utf-8"), guess };
}

/** For files in which no letter may be guessed, such as settings and backups. `start` is the first piece to decode. */
export function unicodeDecoder(start: Uint8Array): { write(bytes: Buffer): string } {
  return iconv.getDecoder(detect(start, UNICODE) ?? "utf-8");
}
