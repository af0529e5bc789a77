import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { Refusal } from "../../api/errors";
import type { ModeName, QueueView } from "../../api/types";
import { gamePath } from "../../game/navigation";
import { useTitle } from "../../lib/useTitle";
import { clockTime } from "../../lib/wording";
import { hasAccount, useMe } from "../../player/session";
import { languageTags, useLinkedLanguage } from "../../settings/boardLanguage";
import { MODES } from "../../settings/modes";
import { Button } from "../../ui/Button";
import { DiceWord } from "../../ui/DiceWord";
import { Icon } from "../../ui/Icon";
import { Notice, STILL_TRYING } from "../../ui/Notice";
import { waitForMatch } from "./queue";
import "./quick.css";

const SEEK = t({
  message: "seek",
  context: "on dice",
  comment: "Waiting for a match: 5 letters at most",
});

export function QuickMatchPage({ mode }: { mode: ModeName }) {
  const [ticket, setTicket] = useState<QueueView | null>(null);
  const [failure, setFailure] = useState<Error | null>(null);

  const [language] = useLinkedLanguage();
  const wait = useRef<ReturnType<typeof waitForMatch>>(null);

  useEffect(() => {
    wait.current = waitForMatch(mode, language, {
      onWaiting(ticket) {
        setTicket(ticket);
        setFailure(null);
      },
      // The match takes this page's place, so that Back does not queue the player again.
      onMatch: (id) =>
        navigate(gamePath({ id }), { replace: location.pathname.startsWith("/quick/") }),
      onFailure: setFailure,
    });
    return wait.current.stop;
  }, [mode, language]);

  if (failure instanceof Refusal)
    return <Notice title={t`No match this time`}>{failure.message}</Notice>;
  return (
    <Wait
      mode={ticket?.mode ?? mode}
      language={ticket?.language ?? language}
      ticket={ticket}
      noAnswer={!!failure}
      onBot={() => wait.current?.playBot()}
    />
  );
}

const secondsOf = (ms?: number | null) => Math.round((ms ?? 0) / 1000);

type WaitProps = {
  mode: ModeName;
  language: string;
  ticket: QueueView | null;
  noAnswer: boolean;
  onBot: () => void;
};

function Wait({ mode, language, ticket, noAnswer, onBot }: WaitProps) {
  const botIn = secondsOf(ticket?.bot_in_ms);
  useTitle(t`Quick match`);
  const me = useMe();
  return (
    <div className="quick stack">
      <DiceWord word={SEEK} className="quick-dice" />
      <div className="centred" role="status">
        <p className="soft">
          <Trans>Quick match</Trans> ·{" "}
          {[MODES[mode].name, ...languageTags({ language })].join(" · ")}
        </p>
        <h1>
          <Trans>Finding players</Trans>
        </h1>
        {noAnswer && <p className="problem">{STILL_TRYING}</p>}
      </div>
      <p className="quick-wait centred" role="timer" aria-label={t`Time waited`}>
        {clockTime(secondsOf(ticket?.waited_ms))}
      </p>
      <Button look="primary large" onClick={onBot}>
        <Icon name="bot" />
        <Trans>Play a bot now</Trans>
      </Button>
      <ul className="card stack quick-facts">
        <li>
          <Icon name="bot" />
          {botIn > 0 ? (
            <Trans>
              Still alone? You play a bot in <Plural value={botIn} one="# s" other="# s" />.
            </Trans>
          ) : (
            <Trans>Still alone? You play a bot.</Trans>
          )}
        </li>
        <li>
          <Icon name="leave" />
          <Trans>Leaving a match ranks you last.</Trans>
        </li>
        <li>
          <Icon name="person" />
          {hasAccount(me) ? (
            t`It is rated if a rival has an account too.`
          ) : (
            <span>
              <Trans>
                Guests play unrated. <Link href="/sign-up">Sign up</Link> for a rating.
              </Trans>
            </span>
          )}
        </li>
      </ul>
      <Button onClick={() => navigate("/", { replace: true })}>
        <Trans>Cancel</Trans>
      </Button>
    </div>
  );
}
