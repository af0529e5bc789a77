import { type ComponentProps, memo } from "react";
import { Entry } from "../../entry/Entry";
import { useFieldDraft } from "../../entry/useDraft";
import { plainWord } from "../../game/letters";

type Props = Omit<ComponentProps<typeof Entry>, "draft" | "isRepeat"> & {
  /** The words that have been found. */
  known: Set<string>;
};

/** The word input. It follows the draft by itself, so that it and the board are drawn apart. */
export const TrailEntry = memo(function TrailEntry({ known, ...entry }: Props) {
  const draft = useFieldDraft(entry.game.id);
  return (
    <Entry
      {...entry}
      draft={draft}
      isRepeat={known.has(plainWord(draft.text, entry.game.alphabet))}
    />
  );
});
