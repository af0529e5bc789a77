import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import type { FoundWord, GameView } from "../../api/types";
import { HardestWords } from "../../features/report/HardestWords";
import { hasReport } from "../../features/report/useReport";
import { StandingsList } from "../../game/StandingsList";
import type { ScreenProps } from "../../game/screenProps";
import { roundName } from "../../game/series";
import { type Game, nameFor, seatOf } from "../../game/state";
import { sounds } from "../../lib/sound";
import { useFocusFallback } from "../../lib/useFocusFallback";
import { pointCount } from "../../lib/wording";
import { GoalBar } from "../../modes/classic/Team";
import { Podium } from "../../results/Podium";
import { reportPath } from "../../results/pages";
import { bestFirst, headline } from "../../results/summary";
import { tallyText } from "../../results/tallies";
import { AllowedWords } from "../../room/host/AllowedWords";
import { Button } from "../../ui/Button";
import { GameBoard } from "./GameBoard";

const WORDS_REVEALED = 5;
const WORD_SHOWN_MS = 2000;

/** The best words with a single finder, best last. Players who walked out are left out. */
function bestUniqueWords(game: GameView): FoundWord[] {
  const { words } = game;
  const finders = new Map<string, number>();
  for (const { word } of words) finders.set(word, (finders.get(word) ?? 0) + 1);
  const unique = words.filter(
    ({ word, player }) => finders.get(word) === 1 && !seatOf(game, player)?.walked_out,
  );
  return bestFirst(unique).slice(0, WORDS_REVEALED).reverse();
}

/** The best words one by one, and then the winner. */
export function Reveal({ game, me }: ScreenProps) {
  // The words of an exact list are all worth the same, so none is the best.
  const words = game.settings.exact ? [] : bestUniqueWords(game);
  const { series } = game.room;
  const [step, setStep] = useState(0);
  const isDone = step >= words.length;
  const focusFallback = useFocusFallback(isDone);
  const latest = words[step] ?? words.at(-1);

  useEffect(() => {
    if (isDone) return;
    sounds.accepted(step + 1);
    const timer = setTimeout(
      () => setStep(step + 1 < words.length ? step + 1 : Infinity),
      WORD_SHOWN_MS,
    );
    return () => clearTimeout(timer);
  }, [step, isDone, words.length]);

  return (
    <div className="screen-stage screen-reveal" data-done={isDone || undefined}>
      <div className="screen-board">
        <GameBoard game={game} path={latest?.path} />
        {isDone && !game.settings.exact && <BestWords game={game} words={words} />}
        {game.settings.exact && hasReport(game, me) && (
          <HardestWords game={game}>
            <Link href={reportPath(game)}>
              <Trans>Who missed what</Trans>
            </Link>
          </HardestWords>
        )}
      </div>
      {isDone && series?.finished ? (
        <div className="card screen-podium" {...focusFallback}>
          <Podium series={series} me={undefined} />
        </div>
      ) : isDone ? (
        <section className="screen-side">
          <div className="stack centred screen-winner" role="alert" {...focusFallback}>
            {series && <p className="soft">{roundName(game)}</p>}
            <h1>{headline(game, undefined)}</h1>
            <GoalBar game={game} />
            {!game.goal && game.tally && game.tally.total > 0 && (
              <p className="soft">{t`Together: ${{ tally: tallyText(game.tally) }}`}</p>
            )}
            <AllowedWords game={game} />
          </div>
          <div className="card screen-list">
            <StandingsList game={game} me={undefined} />
          </div>
        </section>
      ) : (
        <section className="screen-side">
          <div className="row spread">
            <h1>
              {game.goal
                ? t`The team’s best words`
                : t({
                    message: "Nobody else found…",
                    comment: "Heads a list of words that only one player found",
                  })}
            </h1>
            <Button onClick={() => setStep(Infinity)}>
              <Trans>Skip</Trans>
            </Button>
          </div>
          <BestWords game={game} words={words.slice(0, step + 1)} />
        </section>
      )}
    </div>
  );
}

function BestWords({ game, words }: { game: Game; words: FoundWord[] }) {
  return (
    <ol className="screen-words" aria-label={t`Best words`} aria-live="polite">
      {words
        .map(({ word, player, points }) => (
          <li key={word}>
            <strong>{word.toUpperCase()}</strong>
            <bdi className="player-name">{nameFor(game, player, undefined)}</bdi>
            <span className="soft">{pointCount(points)}</span>
          </li>
        ))
        .reverse()}
    </ol>
  );
}
