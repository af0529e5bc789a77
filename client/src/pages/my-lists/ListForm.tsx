import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import type { FormEvent } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { refusedField } from "../../api/errors";
import { useNewGame } from "../../game/commands";
import { useTitle } from "../../lib/useTitle";
import { hasAccount, useMe } from "../../player/session";
import { myLanguage } from "../../settings/boardLanguage";
import { sheetLink } from "../../settings/links";
import { AccountNeeded } from "../../settings/lists/AccountNeeded";
import { spellingOf } from "../../settings/lists/entries";
import { sideThatFits } from "../../settings/lists/gridSize";
import { ListPicker } from "../../settings/lists/ListPicker";
import { isEmpty, type ListDraft, toOptions } from "../../settings/lists/listDraft";
import { listPath, MY_LISTS_PATH } from "../../settings/lists/paths";
import { checkedEntries, OWN_LETTERS } from "../../settings/lists/reading";
import {
  hasWordsOf,
  LONGEST_LIST_NAME,
  type SavedList,
  useDeleteList,
  useSaveList,
} from "../../settings/lists/savedLists";
import { newGame } from "../../settings/newGame";
import { type Options, WITH_A_LIST } from "../../settings/options";
import { Button } from "../../ui/Button";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { StickyActions } from "../../ui/StickyActions";
import "../../ui/back-link.css";
import { useUnsavedList } from "./useUnsavedList";

const USUAL_GRID = 15;

/** This page does not ask for a size, so the grid grows for a long word or a long list. */
function optionsFor(draft: ListDraft): Options {
  const side = sideThatFits(draft.entries.map(spellingOf), USUAL_GRID);
  return {
    ...toOptions(draft),
    mode: "search",
    language: myLanguage(),
    exact: WITH_A_LIST,
    show_words: "yes",
    size: side > USUAL_GRID ? String(side) : "",
  };
}

export function ListForm({ saved }: { saved: SavedList | undefined }) {
  useTitle(saved?.name ?? t`New list`);
  const me = useMe();
  const [draft, setDraft] = useUnsavedList(saved);
  const saving = useSaveList(({ id }) => {
    setDraft(null);
    if (!saved) navigate(listPath(id), { replace: true });
  });
  const deleting = useDeleteList(() => {
    setDraft(null);
    navigate(MY_LISTS_PATH, { replace: true });
  });
  const creating = useNewGame();
  const using = useMutation({
    async mutationFn(_: "print" | "race") {
      const entries = await checkedEntries(draft.entries, draft.text, OWN_LETTERS);
      return optionsFor({ ...draft, entries, text: "", savedId: saved?.id });
    },
    onSuccess(options, use) {
      if (use === "race") {
        creating.mutate(newGame({ ...options, race: "yes", plays: "no" }, "friends"));
      } else {
        const form = { ...options, family: "yes", title: draft.name };
        navigate(sheetLink(form), { state: { form } });
      }
    },
  });

  const isSaved =
    !!saved && !draft.text.trim() && draft.name === saved.name && hasWordsOf(saved, draft);
  const error = saving.error ?? using.error ?? creating.error ?? deleting.error;
  const refused = refusedField(error);
  const faultAt = (name: string) => (refused?.name === name ? refused.reason : undefined);
  const isUnusable = isEmpty(draft) || using.isPending || creating.isPending;

  function change(next: ListDraft) {
    for (const attempt of [saving, using, creating]) if (attempt.error) attempt.reset();
    setDraft(next);
  }

  function save(event: FormEvent) {
    event.preventDefault();
    if (hasAccount(me) && !isSaved) saving.mutate({ ...draft, savedId: saved?.id });
  }

  return (
    <div className="my-lists narrow stack">
      <Link href={MY_LISTS_PATH} className="back-link">
        <Icon name="back" />
        <Trans>My lists</Trans>
      </Link>
      <h1>
        <bdi>{saved?.name ?? t`New list`}</bdi>
      </h1>
      <form className="card stack" onSubmit={save} noValidate>
        <Field
          label={t`Name of the list`}
          maxLength={LONGEST_LIST_NAME}
          autoCapitalize="sentences"
          placeholder={t`Week 9`}
          value={draft.name ?? ""}
          onChange={(name) => change({ ...draft, name })}
          fault={faultAt("name")}
        />
        <ListPicker
          draft={draft}
          // A file's name is only for a list that has none yet.
          onChange={(next) => change({ ...next, name: draft.name || next.name })}
          letters={OWN_LETTERS}
          fault={faultAt("words")}
          withoutSavedLists
        />
        {!hasAccount(me) && <AccountNeeded />}
        <StickyActions>
          {!faultAt("name") && !faultAt("words") && <Problem error={error} />}
          <div className="row">
            {hasAccount(me) && (
              <Button type="submit" look="primary" disabled={isSaved || saving.isPending}>
                {isSaved && <Icon name="tick" />}
                <span aria-live="polite">
                  {isSaved ? t({ message: "Saved", comment: "Of a list" }) : t`Save list`}
                </span>
              </Button>
            )}
            <Button
              look={isSaved ? "primary" : ""}
              disabled={isUnusable}
              onClick={() => using.mutate("print")}
            >
              <Trans>Print</Trans>
            </Button>
            <Button disabled={isUnusable} onClick={() => using.mutate("race")}>
              <Trans>Host a race</Trans>
            </Button>
          </div>
        </StickyActions>
      </form>
      {saved && (
        <div className="row spread">
          <ConfirmButton
            label={t`Delete list`}
            icon="cross"
            question={t`Delete this list?`}
            warning={t`Sheets and games that were made from it stay as they are.`}
            answer={t`Delete`}
            cancelLabel={t({ message: "Keep it", context: "list" })}
            onConfirm={() => deleting.mutate(saved.id)}
          />
          {!isSaved && (
            <Button onClick={() => setDraft(null)}>
              <Trans>Discard changes</Trans>
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
