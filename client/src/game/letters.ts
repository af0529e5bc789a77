/** A word as the game reads it: no case, no accents, no spaces around it. */
export function plainWord(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").trim().toLowerCase();
}

/** The first character of a plain word that is not a letter, if there is one. */
export function strayCharacter(word: string): string | undefined {
  return /\P{L}/u.exec(word)?.[0];
}

export function isLetters(word: string): boolean {
  return word !== "" && strayCharacter(word) === undefined;
}

/** ß stays as it is, since its capital would be two letters. */
export function inCase(text: string, lowerCase: boolean): string {
  return lowerCase ? text : text.replace(/[^ß]+/g, (part) => part.toUpperCase());
}
