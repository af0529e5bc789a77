import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useId } from "react";
import { request, withRetries } from "../../api/http";
import { savedStore, useStore } from "../../lib/store";
import { useFocusFallback } from "../../lib/useFocusFallback";
import { Button } from "../../ui/Button";
import { Problem } from "../../ui/Problem";
import { Sheet } from "../../ui/Sheet";
import { markedName } from "../names";
import { ensurePlayer } from "../session";
import { reportSubject, type Subject } from "./subject";
import "./reporting.css";

const LONGEST_REASON = 1000;

/** Kept until it is sent. `player` is empty until one is chosen. */
const draft = savedStore<{ player: string; reason: string } | null>("report", null, "tab");

function close() {
  reportSubject.set(null);
}

export function ReportSheet({ people, gameId }: Subject) {
  const [choiceId, reasonId] = [useId(), useId()];
  const only = people.length === 1 ? people[0] : undefined;
  const saved = useStore(draft);
  const isAboutThese = saved && (!saved.player || people.some(({ id }) => id === saved.player));
  const reason = isAboutThese ? saved.reason : "";
  const player = only?.id ?? (isAboutThese ? saved.player : "");

  const sending = useMutation({
    async mutationFn() {
      await ensurePlayer();
      // The server stores the same report once, so it is safe to send again.
      return withRetries(() =>
        request("POST", "/reports", { body: { player, reason, game: gameId } }),
      );
    },
    onSuccess: () => draft.set(null),
  });
  const thanks = useFocusFallback(sending.isSuccess);

  // Back leaves the page that the sheet was opened from.
  useEffect(() => {
    addEventListener("popstate", close);
    return () => removeEventListener("popstate", close);
  }, []);

  return (
    <Sheet title={only ? t`Report ${{ name: only.name }}` : t`Report a player`} onClose={close}>
      {sending.isSuccess ? (
        <>
          <div role="status" {...thanks}>
            <Trans>Thank you. The site’s operator has your report.</Trans>
          </div>
          <Button look="primary" onClick={close}>
            <Trans comment="Button that closes a dialog">Done</Trans>
          </Button>
        </>
      ) : (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            sending.mutate();
          }}
        >
          {!only && (
            <div className="field">
              <label htmlFor={choiceId}>
                <Trans>Who?</Trans>
              </label>
              <select
                id={choiceId}
                className="input"
                value={player}
                onChange={({ target }) => draft.set({ player: target.value, reason })}
                required
              >
                <option value="">
                  <Trans comment="Shown in a drop-down list before a choice is made">Choose</Trans>
                </option>
                {people.map((person) => (
                  <option key={person.id} value={person.id}>
                    {markedName(person, people)}
                  </option>
                ))}
              </select>
            </div>
          )}
          <div className="field">
            <label htmlFor={reasonId}>
              <Trans>What happened?</Trans>
            </label>
            <textarea
              id={reasonId}
              className="input report-reason"
              dir="auto"
              rows={4}
              maxLength={LONGEST_REASON}
              value={reason}
              onChange={({ target }) => draft.set({ player, reason: target.value })}
              aria-describedby={`${reasonId}-hint`}
              required
            />
            <p id={`${reasonId}-hint`} className="soft small">
              {gameId
                ? t`Only the site’s operators see this, with your name and this game’s words.`
                : t`Only the site’s operators see this, with your name.`}{" "}
              {plural(
                { most: LONGEST_REASON },
                { one: "Up to # character.", other: "Up to # characters." },
              )}
            </p>
          </div>
          <Problem error={sending.error} />
          <Button type="submit" look="primary" disabled={sending.isPending}>
            <Trans>Send the report</Trans>
          </Button>
        </form>
      )}
    </Sheet>
  );
}
