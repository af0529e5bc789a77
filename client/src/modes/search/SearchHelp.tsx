import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type Cell, spell } from "../../board/geometry";
import { Lesson } from "../../features/lesson/Lesson";
import { hue } from "../../lib/hues";
import { Grid } from "./Grid";
import { lineBetween } from "./lines";

const TILES = t({
  message: "trailmw hkoeuvd bxfizno cmyeqgo uljarsw ospdvnk zssomhi",
  comment:
    "The rows of an example grid. Its words lie as TRAIL, FERN (down to the right), WOOD (upwards) and JARS do here.",
})
  .split(" ")
  .map((row) => [...row]);
// biome-ignore format: a line of the grid reads best on one line
const LINES: [from: Cell, to: Cell][] = [
  [[0, 0], [0, 4]],
  [[2, 2], [5, 5]],
  [[4, 6], [1, 6]],
  [[4, 2], [4, 5]],
];
const WORDS = LINES.map(([from, to], index) => {
  const path = lineBetween(from, to) ?? [];
  return { word: spell(TILES, path), path, planted: index < LINES.length - 1 };
});
const accident = WORDS.at(-1)?.word.toUpperCase();
const EXAMPLES = Object.fromEntries(
  WORDS.map(({ word, planted }) => [word, word.length * (planted ? 2 : 1)]),
);

export function SearchHelp() {
  return (
    <Lesson
      examples={EXAMPLES}
      draw={draw}
      drag={
        <Trans>
          <strong>Drag</strong> from its first letter to its last, and let go.
        </Trans>
      }
      tap={
        <Trans>
          <strong>Tap</strong> its first letter and its last, then the last one again. Zoom enlarges
          a small grid.
        </Trans>
      }
    >
      <section className="card stack">
        <h2>
          <Trans>Find the planted words</Trans>
        </h2>
        <ul className="help-list">
          <li>
            <Trans>
              A word is two letters or more in a straight line, in any of the eight directions.
            </Trans>
          </li>
          <li>
            <Trans>Any word on the grid scores a point a letter, once in the game.</Trans>
          </li>
          <li>
            <Trans>A planted word scores double. Here only {accident} is an accident.</Trans>
          </li>
        </ul>
      </section>
      <section className="card stack">
        <h2>
          <Trans>One word a turn</Trans>
        </h2>
        <ul className="help-list">
          <li>
            <Trans>A wrong word, or running out of time, loses the turn.</Trans>
          </li>
          <li>
            <Trans>
              <strong>Pass</strong> and you are out, with your score. With friends, three turns in a
              row without a word are a pass.
            </Trans>
          </li>
          <li>
            <Trans>The game ends when every planted word is found, or everyone is out.</Trans>
          </li>
        </ul>
      </section>
      <section className="card stack">
        <h2>
          <Trans>With a list of your own</Trans>
        </h2>
        <ul className="help-list">
          <li>
            <Trans>
              Only the words of the list count, for a point each. Trace them: typing does nothing.
            </Trans>
          </li>
          <li>
            <Trans>
              By keyboard, move with the arrows. Press Enter on the first letter, and twice on the
              last.
            </Trans>
          </li>
          <li>
            <Trans>A phrase lies on the grid without its spaces.</Trans>
          </li>
        </ul>
      </section>
    </Lesson>
  );
}

function draw(shown: string) {
  const capsules = WORDS.map(({ word, path, planted }, index) => ({
    word,
    path,
    look: planted ? ("planted" as const) : ("accidental" as const),
    colour: hue(index),
  }));
  return (
    <Grid
      tiles={TILES}
      capsules={capsules}
      chosen={capsules.find(({ word }) => word === shown)?.path}
    />
  );
}
