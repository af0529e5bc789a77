import { useEffect, useState } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { ModeName, QueueView } from "../api/types";
import { Board } from "../board/Board";
import { gamePath } from "../game/commands";
import { MODES } from "../modes/modes";
import { hasAccount, useMe } from "../player/session";
import { Icon } from "../ui/Icon";
import { Notice } from "../ui/Notice";
import { useTitle } from "../ui/useTitle";
import { clockFace } from "../ui/wording";
import { quickMatchPath } from "./paths";
import { waitForMatch } from "./queue";
import "./quick.css";

const BOT_SECONDS = 15;
const SEEK = [["s", "e", "e", "k"]];

export function QuickMatch({ mode }: { mode: ModeName }) {
  const [ticket, onWaiting] = useState<QueueView | null>(null);
  const [refusal, onRefusal] = useState<Error | null>(null);

  useEffect(() => {
    // The match takes this page's place, so that Back does not queue the player again.
    const onMatch = (id: string) =>
      navigate(gamePath({ id }), { replace: location.pathname === quickMatchPath(mode) });
    return waitForMatch(mode, { onWaiting, onMatch, onRefusal });
  }, [mode]);

  if (refusal) return <Notice title="No match this time">{refusal.message}</Notice>;
  return <Wait mode={ticket?.mode ?? mode} seconds={Math.round((ticket?.waited_ms ?? 0) / 1000)} />;
}

function Wait({ mode, seconds }: { mode: ModeName; seconds: number }) {
  useTitle("Quick match");
  const me = useMe();
  return (
    <div className="quick stack">
      <div className="quick-dice" aria-hidden="true">
        <Board tiles={SEEK} />
      </div>
      <div className="centred" role="status">
        <p className="soft">Quick match · {MODES[mode].name}</p>
        <h1>Finding players</h1>
      </div>
      <p className="quick-wait centred" role="timer" aria-label="Time waited">
        {clockFace(seconds)}
      </p>
      <ul className="card stack quick-facts">
        <li>
          <Icon name="bot" />
          After {BOT_SECONDS} seconds alone, you play a bot.
        </li>
        <li>
          <Icon name="leave" />
          Leaving a match ranks you last.
        </li>
        <li>
          <Icon name="person" />
          {hasAccount(me) ? (
            "It is rated if a rival has an account too."
          ) : (
            <span>
              Guests play unrated. <Link href="/sign-up">Sign up</Link> for a rating.
            </span>
          )}
        </li>
      </ul>
      <button
        type="button"
        className="button large"
        onClick={() => navigate("/", { replace: true })}
      >
        Cancel
      </button>
    </div>
  );
}
