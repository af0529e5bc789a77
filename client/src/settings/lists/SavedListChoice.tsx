import type { ListDraft } from "./listDraft";
import { draftOf, useSavedLists } from "./savedLists";

type Props = { draft: ListDraft; onChoose: (label: string, draft: ListDraft) => void };

/** Shown only to an account that has saved a list. */
export function SavedListChoice({ draft, onChoose }: Props) {
  const { data: lists } = useSavedLists();
  if (!lists?.length) return null;
  return (
    <select
      className="input small"
      aria-label="Use a saved list"
      value={lists.find(({ id }) => id === draft.savedId)?.id ?? ""}
      onChange={({ target }) => {
        const list = lists.find(({ id }) => id === target.value);
        if (list) onChoose(`Opened “${list.name}”`, draftOf(list));
      }}
    >
      <option value="" disabled>
        Use a saved list
      </option>
      {lists.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
