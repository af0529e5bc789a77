import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { ScreenProps } from "../../game/screenProps";
import { standings } from "../../game/standings";
import { nameFor, wordsOf } from "../../game/state";
import { lineHue, playerHue } from "../../lib/hues";
import { clockTime, pointCount } from "../../lib/wording";
import { LineChart } from "../../ui/LineChart";
import { scoreSteps } from "./scoreSteps";

/** These leaders and the viewer get coloured lines. The other players are drawn in grey. */
const NAMED_LEADERS = 4;
/** The chart runs on past the last word, which would otherwise lie on its edge. */
const TIME_PADDING = 1.05;

export function ScoreChart({ game, me }: ScreenProps) {
  if (game.words.length === 0)
    return (
      <p className="soft">
        <Trans>No words were found.</Trans>
      </p>
    );
  const lastMs = game.words.reduce((last, { elapsed_ms }) => Math.max(last, elapsed_ms), 0);
  const paddedSeconds = Math.floor((lastMs * TIME_PADDING) / 1000) + 1;
  const seconds = Math.min(paddedSeconds, game.settings.seconds || paddedSeconds);
  const rows = standings(game);
  const named = rows.filter(({ id }, place) => place < NAMED_LEADERS || id === me);
  const crowd = rows.filter((row) => !named.includes(row));
  const colourOf = (row: (typeof rows)[number]) =>
    named.includes(row) ? lineHue(playerHue(row)) : "var(--line)";
  const backToFront = [...crowd, ...[...named].reverse()].sort(
    (a, b) => Number(a.id === me) - Number(b.id === me),
  );
  const spokenScores = named.map(
    ({ id, score }) => `${nameFor(game, id, me)} ${pointCount(score)}`,
  );
  const others = crowd.length;
  return (
    <>
      <LineChart
        summary={t`Score over time, to ${{ time: clockTime(seconds) }}: ${{ scores: spokenScores.join(", ") }}`}
        lines={backToFront.map((row) => ({
          key: row.id,
          colour: colourOf(row),
          points: scoreSteps(wordsOf(game, row.id), seconds * 1000),
        }))}
        from={clockTime(0)}
        to={clockTime(seconds)}
      />
      {rows.length > 1 && (
        <ul className="row small chart-key" aria-hidden="true">
          {named.map((row) => (
            <li key={row.id}>
              <span style={{ background: colourOf(row) }} />
              <bdi className="player-name">{nameFor(game, row.id, me)}</bdi>
            </li>
          ))}
          {others > 0 && (
            <li className="soft">
              <Plural value={others} one="and # other" other="and # others" />
            </li>
          )}
        </ul>
      )}
    </>
  );
}
