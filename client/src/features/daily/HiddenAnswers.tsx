import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";
import { ClearButton } from "./ClearButton";
import { useGivingUp } from "./clearing";

/** Stands in for whatever would give away a board that the player may still clear. */
export function HiddenAnswers({ day, language }: { day: string; language: string }) {
  const givingUp = useGivingUp(language);
  return (
    <section className="card stack">
      <h2>
        <Trans>The answers are hidden</Trans>
      </h2>
      <p className="soft">
        <Trans>You can still find the rest of this board’s common words, with no clock.</Trans>
      </p>
      <ClearButton day={day} language={language} />
      <ConfirmButton
        label={t`Show the answers`}
        icon="eye"
        question={t`Show the answers?`}
        warning={t`You can then no longer clear this board. Your score and your streak stand.`}
        cancelLabel={t`Not yet`}
        answer={t`Show them`}
        onConfirm={() => givingUp.mutate(day)}
      />
      <Problem error={givingUp.error} />
    </section>
  );
}
