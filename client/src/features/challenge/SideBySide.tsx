import type { PlayerRow } from "../../api/types";
import type { ScreenProps } from "../../game/screenProps";
import { seatHue, wordsOf } from "../../game/state";
import { bestFirst } from "../../results/summary";
import { WordGroup, type WordSelection } from "../../results/WordLists";
import "./challenge.css";

type Props = ScreenProps & WordSelection & { ghost: PlayerRow };

/** What only the player found, beside what only the ghost did, above what both did. */
export function SideBySide({ game, me, ghost, ...selection }: Props) {
  const racer = game.players.find((row) => !row.ghost);
  if (!racer) return null;
  const wordsBy = (row: PlayerRow, shared: boolean) => {
    const others = new Set(wordsOf(game, (row === ghost ? racer : ghost).id).map((f) => f.word));
    return bestFirst(wordsOf(game, row.id).filter(({ word }) => others.has(word) === shared));
  };
  return (
    <section className="card results-words">
      <h2>Side by side</h2>
      <div className="side-by-side">
        {[racer, ghost].map((row) => {
          const label = `Only ${row.id === me ? "you" : row.name}`;
          return (
            <WordGroup
              key={row.id}
              label={label}
              title={<span className="player-name">{label}</span>}
              words={wordsBy(row, false)}
              colour={seatHue(game, row.id)}
              startsOpen
              {...selection}
            />
          );
        })}
      </div>
      <WordGroup label="Both" words={wordsBy(racer, true)} startsOpen {...selection} />
    </section>
  );
}
