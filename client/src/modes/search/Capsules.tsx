import type { CSSProperties } from "react";
import type { GameView, SolutionWord } from "../../api/types";
import { centreOf, type Path } from "../../board/geometry";
import { seatHue, uniqueByWord } from "../../game/state";

export type Capsule = {
  path: Path;
  look: "planted" | "accidental" | "missed" | "chosen";
  colour?: string;
};

const THICKNESS = 0.8;

/** The planted words that nobody in `game.words` found. */
export function unfoundPlantedWords({ solution, words }: GameView): SolutionWord[] {
  const found = new Set(words.map(({ word }) => word));
  return (solution ?? []).filter(({ word, planted }) => planted && !found.has(word));
}

/** Each word found in its finder's colour, and at the end the planted words left. */
export function capsulesOf(game: GameView): Capsule[] {
  return [
    ...unfoundPlantedWords(game).map(({ path }): Capsule => ({ path, look: "missed" })),
    ...uniqueByWord(game.words).map(
      ({ path, player, planted }): Capsule => ({
        path,
        look: planted ? "planted" : "accidental",
        colour: seatHue(game, player),
      }),
    ),
  ];
}

/** Drawn under the letters of a grid. */
export function Capsules({ capsules, size }: { capsules: Capsule[]; size: number }) {
  return (
    <svg className="capsules" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {capsules.map(({ path, look, colour }) => {
        const [first, last] = [path[0], path.at(-1)];
        if (!first || !last) return null;
        const [from, to] = [centreOf(first), centreOf(last)];
        const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        return (
          <g
            key={`${look} ${first} ${last}`}
            data-look={look}
            style={{ "--capsule": colour } as CSSProperties}
            transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
          >
            <rect
              x={-THICKNESS / 2}
              y={-THICKNESS / 2}
              width={Math.hypot(to.x - from.x, to.y - from.y) + THICKNESS}
              height={THICKNESS}
              rx={THICKNESS / 2}
            />
            {/* Marks the first letter, since a word may run backwards. */}
            {look === "chosen" && <circle r={THICKNESS / 2} />}
          </g>
        );
      })}
    </svg>
  );
}
