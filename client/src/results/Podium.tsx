import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { Series } from "../game/series";
import { figure, ordinal } from "../lib/wording";
import { namesakeMark } from "../player/names";
import { PlayerName } from "../player/PlayerName";
import "./podium.css";

const STEPS = 3;

type Props = { series: Series; me: string | undefined };

/** The end of a series: its first three, and then everybody else. */
export function Podium({ series, me }: Props) {
  const { standings, rounds } = series;
  const row = (person: (typeof standings)[number]) => (
    <li key={person.id} data-rank={person.rank} data-me={person.id === me || undefined}>
      <span className="podium-rank">{ordinal(person.rank)}</span>
      <PlayerName person={person} among={standings} isMe={person.id === me} />
      <strong className="podium-total">
        <Total points={person.total} />
      </strong>
    </li>
  );
  return (
    <section className="podium">
      <div className="centred" role="alert">
        <p className="soft">
          <Plural value={rounds} one="Points over # round" other="Points over # rounds" />
        </p>
        <h1>{outcome(series, me)}</h1>
      </div>
      <ol className="podium-steps" aria-label={t`Podium`}>
        {standings.slice(0, STEPS).map(row)}
      </ol>
      {standings.length > STEPS && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard
        <ol className="podium-rest" aria-label={t`The rest of the series`} tabIndex={0}>
          {standings.slice(STEPS).map(row)}
        </ol>
      )}
    </section>
  );
}

function Total({ points }: { points: number }) {
  const score = figure(points);
  return (
    <Trans>
      {score}
      <span className="podium-unit">
        {" "}
        <Plural value={points} one="point" other="points" />
      </span>
    </Trans>
  );
}

function outcome({ standings }: Series, me: string | undefined): string {
  const [first, ...equals] = standings.filter(({ rank }) => rank === 1);
  if (!first) return t`The series is over`;
  if (equals.length > 0)
    return plural(
      { players: equals.length + 1 },
      { one: "# player shares the series", other: "# players share the series" },
    );
  if (first.id === me) return t`You win the series!`;
  const name = [first.name, namesakeMark(first, standings)].filter(Boolean).join(" ");
  return t`${name} wins the series`;
}
