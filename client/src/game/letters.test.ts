import { expect, test } from "vitest";
import { A_TO_Z } from "../api/examples";
import { plainWord, strayCharacter } from "./letters";

const RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя";

test.each([
  [" Café ", A_TO_Z, "cafe"],
  ["UÑAS", A_TO_Z, "unas"],
  ["UÑAS", `${A_TO_Z}ñ`, "uñas"],
  ["pingüino", `${A_TO_Z}ñ`, "pinguino"],
  ["Œuf", A_TO_Z, "oeuf"],
  ["Größe", `${A_TO_Z}äöü`, "grösse"],
  ["GRÖẞE", `${A_TO_Z}äöü`, "grösse"],
  ["Ĳs", A_TO_Z, "ijs"],
  ["Ёлкой", RUSSIAN, "елкой"],
  ["мо\u0301ре", RUSSIAN, "море"],
])("%s is read alike, composed or not", (typed, alphabet, word) => {
  expect(plainWord(typed, alphabet)).toBe(word);
  expect(plainWord(typed.normalize("NFD"), alphabet)).toBe(word);
  expect(strayCharacter(typed, alphabet)).toBeUndefined();
});

test.each([
  ["кoт", RUSSIAN, "o"],
  ["cat´", A_TO_Z, "´"],
  ["cat™", A_TO_Z, "™"],
  ["ice cream", A_TO_Z, " "],
])("%s has a character that no board has", (typed, alphabet, stray) => {
  expect(strayCharacter(typed, alphabet)).toBe(stray);
});
