import { useMutation } from "@tanstack/react-query";
import type { FormEvent } from "react";
import { request, withRetries } from "../../api/http";
import { queryClient } from "../../api/queryClient";
import type { ModeName } from "../../api/types";
import { useNewGame } from "../../game/commands";
import { savedStore, useStore } from "../../lib/store";
import { usePageState } from "../../lib/usePageState";
import { useTitle } from "../../lib/useTitle";
import { bindOptions } from "../../settings/binding";
import { FamilyField } from "../../settings/FamilyField";
import { checkFamilyBoard } from "../../settings/familyBoard";
import { ModeChoice } from "../../settings/ModeChoice";
import { MODES } from "../../settings/modes";
import { modeOf, newGame } from "../../settings/newGame";
import { type Options, refusedOption, withMode } from "../../settings/options";
import { withParsedWords, wordListQuery } from "../../settings/wordList";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Empty } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { Papers } from "./Papers";
import "./print.css";

const TITLES: Record<ModeName, string> = { classic: "Follow the letters", search: "Word search" };

/** Saved, so that going to the live game and back loses no list. */
const savedOptions = savedStore<Options>(
  "print-options",
  { mode: "search", show_words: "yes", family: "yes" },
  "tab",
);

async function dealSheet(options: Options) {
  const gameRequest = newGame(options, "solo");
  await checkFamilyBoard(gameRequest);
  const body = await withParsedWords(gameRequest);
  const sheet = await withRetries(() => request("POST", "/sheets", { body }));
  const listed = gameRequest.words
    ? (await queryClient.fetchQuery(wordListQuery(gameRequest.words))).words
    : [];
  return { sheet, listed, options };
}

export function PrintPage() {
  useTitle("Print a puzzle");
  const options = useStore(savedOptions);
  const [title, setTitle] = usePageState("title", "");
  const dealing = useMutation({ mutationFn: dealSheet });
  const creating = useNewGame();
  const bind = bindOptions(options, change, dealing.error);
  const { Fields } = MODES[modeOf(options)];
  const usualTitle = TITLES[modeOf(options)];
  const dealt = dealing.data;

  // Discards the sheet, so that it never disagrees with the form.
  function change(next: Options) {
    savedOptions.set(next);
    if (dealt) dealing.reset();
  }

  function deal(event: FormEvent) {
    event.preventDefault();
    dealing.mutate(options);
  }

  function playLive() {
    const live = { ...dealt?.options, seed: dealt?.sheet.seed ?? "", race: "yes", plays: "no" };
    creating.mutate(newGame(live, "friends"));
  }

  return (
    <div className="print">
      <form className="card stack print-form" onSubmit={deal} noValidate>
        <h1>Print a puzzle</h1>
        <ModeChoice mode={modeOf(options)} onChange={(mode) => change(withMode(options, mode))} />
        <Field
          label="Title"
          maxLength={40}
          placeholder={usualTitle}
          value={title}
          onChange={setTitle}
        />
        <Fields bind={bind} onPaper />
        <FamilyField bind={bind} />
        <div className="stack print-submit">
          {!refusedOption(dealing.error) && <Problem error={dealing.error} />}
          <Button type="submit" look="pine large" disabled={dealing.isPending}>
            {dealt ? "Make another" : "Make the sheet"}
          </Button>
        </div>
      </form>
      {dealt ? (
        <div className="print-preview">
          <div className="row print-actions">
            <Button look="primary large" ref={takeFocus} onClick={() => print()}>
              Print
            </Button>
            <Button look="large" disabled={creating.isPending} onClick={playLive}>
              Host it live
            </Button>
            <Problem error={creating.error} />
          </div>
          <Papers mode={modeOf(dealt.options)} title={title.trim() || usualTitle} {...dealt} />
        </div>
      ) : (
        <Empty>One page for the puzzle and one for its answers, on A4 or Letter.</Empty>
      )}
    </div>
  );
}

/** On a phone the sheet appears out of sight, below the form. */
function takeFocus(button: HTMLButtonElement | null) {
  button?.focus();
}
