import { plural } from "@lingui/core/macro";
import { refusedField } from "../api/errors";
import type { NewGame } from "../api/types";
import { toast } from "../ui/Toast";

/** Only the server knows how many words a board can hold. If it refuses, asks for a rich one. */
export async function withWordCountThatFits<T>(body: NewGame, send: (body: NewGame) => Promise<T>) {
  try {
    return await send(body);
  } catch (error) {
    const asked = body.min_words;
    const isCount = typeof asked === "number" && Number.isInteger(asked) && asked > 0;
    if (!isCount || refusedField(error as Error)?.name !== "min_words") throw error;
    const answer = await send({ ...body, min_words: "rich" });
    toast.set(
      plural(
        { words: asked },
        {
          one: "This board cannot hold # common word, so it is a rich one.",
          other: "This board cannot hold # common words, so it is a rich one.",
        },
      ),
    );
    return answer;
  }
}
