import type { Series } from "../game/series";
import { count, figure, ordinal } from "../lib/wording";
import { namesakeMark } from "../player/names";
import { PlayerName } from "../player/PlayerName";
import "./podium.css";

const STEPS = 3;

type Props = { series: Series; me: string | undefined };

/** The end of a series: its first three, and then everybody else. */
export function Podium({ series, me }: Props) {
  const { standings } = series;
  const row = (person: (typeof standings)[number]) => (
    <li key={person.id} data-rank={person.rank} data-me={person.id === me || undefined}>
      <span className="podium-rank">{ordinal(person.rank)}</span>
      <PlayerName person={person} among={standings} isMe={person.id === me} />
      <strong className="podium-total">
        {figure(person.total)}
        <span className="podium-unit"> {person.total === 1 ? "point" : "points"}</span>
      </strong>
    </li>
  );
  return (
    <section className="podium">
      <div className="centred" role="alert">
        <p className="soft">Points over {count(series.rounds, "round")}</p>
        <h1>{outcome(series, me)}</h1>
      </div>
      <ol className="podium-steps" aria-label="Podium">
        {standings.slice(0, STEPS).map(row)}
      </ol>
      {standings.length > STEPS && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls needs the keyboard
        <ol className="podium-rest" aria-label="The rest of the series" tabIndex={0}>
          {standings.slice(STEPS).map(row)}
        </ol>
      )}
    </section>
  );
}

function outcome({ standings }: Series, me: string | undefined): string {
  const [first, ...equals] = standings.filter(({ rank }) => rank === 1);
  if (!first) return "The series is over";
  if (equals.length > 0) return `${equals.length + 1} players share the series`;
  if (first.id === me) return "You win the series!";
  return `${[first.name, namesakeMark(first, standings)].filter(Boolean).join(" ")} wins the series`;
}
