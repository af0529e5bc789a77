import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import { useCloseWarning } from "../../lib/closeWarning";
import { hasAccount, useMe } from "../../player/session";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { AccountNeeded } from "./AccountNeeded";
import { InnerForm } from "./InnerForm";
import type { ListDraft } from "./listDraft";
import { MY_LISTS_PATH } from "./paths";
import { hasWordsOf, LONGEST_LIST_NAME, useSavedLists, useSaveList } from "./savedLists";

type Props = {
  draft: ListDraft;
  /** The draft with its text read. */
  shown: ListDraft;
  onChange: (draft: ListDraft) => void;
};

/** Saves the list of a form to the account, or says how to get one. */
export function SaveList({ draft, shown, onChange }: Props) {
  const me = useMe();
  const saved = useSavedLists().data?.find(({ id }) => id === draft.savedId);
  const saving = useSaveList(({ id, name }) => close({ savedId: id, name }));
  const root = useRef<HTMLDivElement>(null);
  const focusFirst = () => root.current?.querySelector<HTMLElement>("input, a, button")?.focus();

  const isSaved = !!saved && hasWordsOf(saved, shown);
  // A list that came in a link and was left as it is cannot be lost.
  useCloseWarning(!isSaved && !!draft.wasEdited);

  // After a detour to sign in, the form's fold is closed and the page is at its top.
  // biome-ignore lint/correctness/useExhaustiveDependencies: `focusFirst` reads only a ref
  useEffect(() => {
    if (!draft.isSaving) return;
    root.current?.closest("details")?.setAttribute("open", "");
    const frame = requestAnimationFrame(focusFirst);
    return () => cancelAnimationFrame(frame);
  }, [draft.isSaving]);

  function close(change?: Partial<ListDraft>) {
    flushSync(() => onChange({ ...draft, ...change, isSaving: false }));
    focusFirst();
  }

  function save(savedId: string | undefined) {
    if (!saving.isPending) saving.mutate({ ...draft, savedId });
  }

  function content() {
    if (draft.isSaving) {
      return (
        <InnerForm onSubmit={() => save(saved?.id)} onCancel={() => close()}>
          {hasAccount(me) ? (
            <Field
              label={t`Name of the list`}
              maxLength={LONGEST_LIST_NAME}
              autoCapitalize="sentences"
              value={draft.name ?? ""}
              onChange={(name) => onChange({ ...draft, name })}
            />
          ) : (
            <AccountNeeded />
          )}
          <Problem error={saving.error} />
          <div className="row">
            {hasAccount(me) && (
              <Button look="small pine" disabled={saving.isPending} onClick={() => save(saved?.id)}>
                {saved ? t`Save changes` : t`Save list`}
              </Button>
            )}
            {saved && (
              <Button look="small" disabled={saving.isPending} onClick={() => save(undefined)}>
                <Trans>Save as new</Trans>
              </Button>
            )}
            <Button look="small" onClick={() => close()}>
              <Trans>Not now</Trans>
            </Button>
          </div>
        </InnerForm>
      );
    }
    if (isSaved) {
      const name = <bdi>{saved.name}</bdi>;
      return (
        <p className="list-saved small">
          <Icon name="tick" />{" "}
          <Trans>
            Saved as “{name}” in <Link href={MY_LISTS_PATH}>My lists</Link>
          </Trans>
        </p>
      );
    }
    return (
      <Button look="small" onClick={() => onChange({ ...draft, isSaving: true })}>
        <Trans>Save this list</Trans>
      </Button>
    );
  }

  return <div ref={root}>{content()}</div>;
}
