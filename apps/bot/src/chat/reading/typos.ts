/** One wrong or extra letter turns a shorter word into another real one too often, as `john` into `join`. */
const LEAST_FOR_WRONG_LETTER = 5;
const LEAST_FOR_ANY_SLIP = 3;

function isSlipOf(typed: string, word: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;
  const isLong = word.length >= LEAST_FOR_WRONG_LETTER;
  if (typed.length === word.length - 1) return at > 0 && typed.slice(at) === word.slice(at + 1);
  if (typed.length === word.length + 1)
    return at > 0 && typed.slice(at + 1) === word.slice(at) && (isLong || typed[at] === typed[at - 1]);
  if (typed.length !== word.length) return false;
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at] && typed.slice(at + 2) === word.slice(at + 2);
  return isSwap || (isLong && at > 0 && typed.slice(at + 1) === word.slice(at + 1));
}

/** Without doubled letters and later vowels, which is what most long misspellings differ in: `tornamint`. */
function skeleton(word: string, vowels: string): string {
  return word.replace(/(?<=.)./g, (letter) => (vowels.includes(letter) ? "" : letter)).replace(/(.)\1+/g, "$1");
}

const LEAST_FOR_SKELETON = 7;

/** The known word that was probably meant. Of several, the first is taken. */
export function correctTypo(typed: string, known: ReadonlySet<string>, vowels: string): string | undefined {
  if (typed.length < LEAST_FOR_ANY_SLIP) return undefined;
  const unstretched = typed.replace(/(.)\1{2,}/g, "$1");
  if (known.has(unstretched)) return unstretched;
  const words = [...known];
  const slip = words.find((word) => isSlipOf(typed, word));
  if (slip || typed.length < LEAST_FOR_SKELETON) return slip;
  const bones = skeleton(typed, vowels);
  const isNear = (word: string): boolean => word[0] === typed[0] && Math.abs(word.length - typed.length) <= 1;
  return words.find((word) => isNear(word) && skeleton(word, vowels) === bones);
}
