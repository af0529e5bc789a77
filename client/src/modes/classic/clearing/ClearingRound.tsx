import { useMemo } from "react";
import { Link } from "wouter";
import { useStopReason } from "../../../entry/useStopReason";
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
  useTitle("Clear the board");
  const stopped = useStopReason(game, me);
  const found = useFinds({ game, me });
  const { clear } = game;
  const notes = useMemo(() => (clear ? tileNotes(clear) : undefined), [clear]);
  if (!clear) return null;

  return (
    <div className="round classic clearing">
      <h1 className="spoken-only">Clear the board</h1>
      <WordsLeft clear={clear} />
      <PlayArea game={game} me={me} {...found} stopped={stopped} notes={notes} legend={<TileKey />}>
        {!stopped && clear.left <= HINTS_FOR_THE_LAST && <Hint game={game} />}
        {!stopped && (
          <Link href="/daily" className="button">
            <Icon name="calendar" />
            Finish later
          </Link>
        )}
      </PlayArea>
      <section className="round-words stack">
        {game.daily && <p className="soft small">The board of {boardDate(game.daily, "long")}</p>}
        {seatOf(game, me) && <MyWords game={game} me={me} finds={found.finds} />}
        {!stopped && (
          <details className="fold">
            <summary>Stuck?</summary>
            <div className="stack">
              <p className="soft">
                This board waits for you, on any day. Hints come with the last {HINTS_FOR_THE_LAST}{" "}
                words.
              </p>
              <ConfirmButton
                label="Give up"
                question="Give up this board?"
                warning="You will see the answers, and can never clear it."
                answer="Yes, give up"
                onConfirm={() => actOrToast(game.id, "pass")}
              />
            </div>
          </details>
        )}
      </section>
    </div>
  );
}
