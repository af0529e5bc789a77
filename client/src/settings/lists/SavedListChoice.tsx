import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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
      aria-label={t`Use a saved list`}
      value={lists.find(({ id }) => id === draft.savedId)?.id ?? ""}
      onChange={({ target }) => {
        const list = lists.find(({ id }) => id === target.value);
        if (list) onChoose(t`Opened “${{ name: list.name }}”`, draftOf(list));
      }}
    >
      <option value="" disabled>
        <Trans>Use a saved list</Trans>
      </option>
      {lists.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
