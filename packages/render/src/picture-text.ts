import anyAscii from "any-ascii";

const MOST_CHARACTERS = 400;

/** What the font lacks: all but Latin, Greek, Cyrillic, Armenian, Hebrew, Arabic, Georgian, punctuation, € and chessmen. */
const MISSING = /[^ -\u06ff\u10a0-\u10ff\u1e00-\u1fff\u2010-\u2044\u20ac\u2654-\u265f]+/gu;
const EMOJI = /(?![\u2654-\u265f])[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/gu;

/** Spells other scripts in Latin letters rather than as empty boxes. Emoji go, unless they are the whole text. */
export function drawable(text: string): string {
  const spell = (kept: string): string => kept.replace(MISSING, (run) => anyAscii(run)).trim();
  return spell(text.replace(EMOJI, "")) || spell(text);
}

/** An estimate for DejaVu Sans that errs on the wide side. */
export function textWidth(text: string, size: number, bold = false): number {
  let ems = 0;
  for (const character of text) {
    if (/[ijlI.,:;'|!/ ]/.test(character)) ems += 0.33;
    else if (/[ftr()-]/.test(character)) ems += 0.42;
    else if (/[a-km-z\d]/.test(character) && !/[mw]/.test(character)) ems += 0.64;
    else ems += /[A-LN-VX-Zw=+À-ɏ]/.test(character) ? 0.8 : 1.02;
  }
  return ems * size * (bold ? 1.13 : 1);
}

export function shortened(text: string, size: number, width: number, bold = false): string {
  const whole = drawable(text).slice(0, MOST_CHARACTERS);
  if (textWidth(whole, size, bold) <= width) return whole;
  const characters = [...whole];
  while (characters.length > 0 && textWidth(`${characters.join("")}…`, size, bold) > width) characters.pop();
  return `${characters.join("").trimEnd()}…`;
}
