/** Latin letters that Unicode does not part into a plain letter and a mark, as on the server. */
// biome-ignore format: a table
const PLAIN: Record<string, string> = {
  ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", þ: "th", ħ: "h", ł: "l", ŧ: "t", ı: "i",
};

/** A word as the game reads it: no case, no spaces around it, and no accent that `alphabet` lacks. */
export function plainWord(text: string, alphabet: string): string {
  const characters = [...text.toLowerCase().normalize("NFC")];
  return characters
    .map((it) => (alphabet.includes(it) ? it : plainLetters(it)))
    .join("")
    .trim();
}

function plainLetters(character: string): string {
  // An accent that stands alone would become a space, and ™ two letters.
  if (!/[\p{L}\p{M}]/u.test(character)) return character;
  const letters = character.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return PLAIN[letters] ?? letters;
}

/** The first character of a typed word that no board of this alphabet has, if there is one. */
export function strayCharacter(text: string, alphabet: string): string | undefined {
  return [...plainWord(text, alphabet)].find((character) => !alphabet.includes(character));
}

/** ß stays as it is, since its capital would be two letters. */
export function inCase(text: string, lowerCase: boolean): string {
  return lowerCase ? text : text.replace(/[^ß]+/g, (part) => part.toUpperCase());
}
