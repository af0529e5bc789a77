import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMemo } from "react";
import { Link } from "wouter";
import { useStopReason } from "../../../entry/useStopReason";
import { dailyPath } from "../../../features/daily/today";
import { actOrToast } from "../../../game/commands";
import type { ScreenProps } from "../../../game/screenProps";
import { seatOf } from "../../../game/state";
import { useTitle } from "../../../lib/useTitle";
import { boardDate } from "../../../lib/wording";
import { ConfirmButton } from "../../../ui/ConfirmButton";
import { Icon } from "../../../ui/Icon";
import { Hint } from "../Hint";
import { MyWords } from "../MyWords";
import { PlayArea } from "../PlayArea";
import { useFinds } from "../useFinds";
import { TileKey, tileNotes } from "./tileCounts";
import { WordsLeft } from "./WordsLeft";
import "./clearing.css";

const HINTS_FOR_THE_LAST = 10;

/** A daily board with no clock, played until every common word is found. */
export function ClearingRound({ game, me }: ScreenProps) {
  useTitle(t({ message: "Clear the board", comment: "To find every common word on it" }));
  const stopped = useStopReason(game, me);
  const found = useFinds({ game, me });
  const { clear } = game;
  const notes = useMemo(() => (clear ? tileNotes(clear) : undefined), [clear]);
  if (!clear) return null;

  return (
    <div className="round classic clearing">
      <h1 className="spoken-only">
        <Trans comment="To find every common word on it">Clear the board</Trans>
      </h1>
      <WordsLeft clear={clear} />
      <PlayArea game={game} me={me} {...found} stopped={stopped} notes={notes} legend={<TileKey />}>
        {!stopped && clear.left <= HINTS_FOR_THE_LAST && <Hint game={game} />}
        {!stopped && (
          <Link href={dailyPath(game.settings.language)} className="button">
            <Icon name="calendar" />
            <Trans>Finish later</Trans>
          </Link>
        )}
      </PlayArea>
      <section className="round-words stack">
        {game.daily && (
          <p className="soft small">{t`The board of ${{ date: boardDate(game.daily, "long") }}`}</p>
        )}
        {seatOf(game, me) && <MyWords game={game} me={me} finds={found.finds} />}
        {!stopped && (
          <details className="fold">
            <summary>
              <Trans>Stuck?</Trans>
            </summary>
            <div className="stack">
              <p className="soft">
                <Trans>This board waits for you, on any day.</Trans>{" "}
                {plural(
                  { words: HINTS_FOR_THE_LAST },
                  {
                    one: "Hints come with the last # word.",
                    other: "Hints come with the last # words.",
                  },
                )}
              </p>
              <ConfirmButton
                label={t`Give up`}
                question={t`Give up this board?`}
                warning={t`You will see the answers, and can never clear it.`}
                answer={t`Yes, give up`}
                onConfirm={() => actOrToast(game.id, "pass")}
              />
            </div>
          </details>
        )}
      </section>
    </div>
  );
}
