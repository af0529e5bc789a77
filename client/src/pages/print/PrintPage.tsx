import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { FormEvent } from "react";
import type { ModeName } from "../../api/types";
import { useNewGame } from "../../game/commands";
import { useTitle } from "../../lib/useTitle";
import { GameFields } from "../../settings/GameFields";
import { sheetLink } from "../../settings/links";
import { ModeChoice } from "../../settings/ModeChoice";
import { modeOf, newGame } from "../../settings/newGame";
import { refusedOption, withMode } from "../../settings/options";
import { Button } from "../../ui/Button";
import { CopyLink } from "../../ui/CopyLink";
import { Field } from "../../ui/Field";
import { Empty } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { StickyActions } from "../../ui/StickyActions";
import { Papers } from "./Papers";
import { useSheet } from "./useSheet";
import "./print.css";

const TITLES: Record<ModeName, string> = { classic: t`Follow the letters`, search: t`Word search` };

export function PrintPage() {
  useTitle(t`Print a puzzle`);
  const { form, change, make, isDealing, error, dealt } = useSheet();
  const creating = useNewGame();
  const usualTitle = TITLES[modeOf(form)];

  function submit(event: FormEvent) {
    event.preventDefault();
    make();
  }

  function host() {
    creating.mutate(newGame({ ...dealt?.options, race: "yes", plays: "no" }, "friends"));
  }

  return (
    <div className="print">
      <form className="card stack print-form" onSubmit={submit} noValidate>
        <h1>
          <Trans>Print a puzzle</Trans>
        </h1>
        <ModeChoice mode={modeOf(form)} onChange={(mode) => change(withMode(form, mode))} />
        <Field
          label={t`Title`}
          maxLength={80}
          placeholder={usualTitle}
          autoCapitalize="sentences"
          value={form.title ?? ""}
          onChange={(title) => change({ ...form, title })}
        />
        <GameFields options={form} onChange={change} error={error} onPaper />
        <StickyActions>
          {!refusedOption(error) && <Problem error={error} />}
          <Button type="submit" look="pine large" disabled={isDealing}>
            {dealt ? t`Make another` : t`Make the sheet`}
          </Button>
        </StickyActions>
      </form>
      {dealt ? (
        <div className="print-preview">
          <div className="stack print-actions" key={dealt.sheet.seed}>
            <div className="row">
              <Button look="primary large" ref={takeFocus} onClick={() => print()}>
                <Trans>Print</Trans>
              </Button>
              <Button look="large" disabled={creating.isPending} onClick={host}>
                {dealt.sheet.settings.mode === "search" ? t`Host a race` : t`Host a round`}
              </Button>
            </div>
            <Problem error={creating.error} />
            <CopyLink
              label={t`Link to this sheet`}
              path={sheetLink({ ...dealt.options, title: form.title })}
            />
            <p className="soft small">
              <Trans>The link shows the answers too, so keep it from the players.</Trans>
            </p>
          </div>
          <Papers
            title={form.title?.trim() || usualTitle}
            sheet={dealt.sheet}
            list={dealt.options.list}
          />
        </div>
      ) : (
        <Empty>
          <Trans>One page for the puzzle and one for its answers, on A4 or Letter.</Trans>
        </Empty>
      )}
    </div>
  );
}

/** On a phone the sheet appears out of sight, below the form. */
function takeFocus(button: HTMLButtonElement | null) {
  // It may also arrive late, while its list is being saved.
  if (!document.activeElement?.closest(".list-picker")) button?.focus();
}
