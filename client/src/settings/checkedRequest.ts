import type { NewGame } from "../api/types";
import { checkFamilyBoard } from "./familyBoard";
import { withParsedWords } from "./lists/reading";
import type { GameRequest } from "./options";

/** What `newGame` made of a form, as the API takes it. Throws a `Refusal` that names a field. */
export async function checkedRequest(gameRequest: GameRequest): Promise<NewGame> {
  await checkFamilyBoard(gameRequest);
  return withParsedWords(gameRequest);
}
