import { Trans } from "@lingui/react/macro";
import type { Cell } from "../../board/geometry";
import { Lesson } from "../../features/lesson/Lesson";
import { hue } from "../../lib/hues";
import { Grid } from "./Grid";
import { lineBetween } from "./lines";

const TILES = ["trailmw", "hkoeuvd", "bxfizno", "cmyeqgo", "uljarsw", "ospdvnk", "zssomhi"].map(
  (row) => [...row],
);
const WORDS: { word: string; from: Cell; to: Cell; planted: boolean }[] = [
  { word: "trail", from: [0, 0], to: [0, 4], planted: true },
  { word: "fern", from: [2, 2], to: [5, 5], planted: true },
  { word: "wood", from: [4, 6], to: [1, 6], planted: true },
  { word: "jars", from: [4, 2], to: [4, 5], planted: false },
];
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
            <Trans comment="JARS is a word on the example grid, and stays as it is">
              A planted word scores double. Here only JARS is an accident.
            </Trans>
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
  const capsules = WORDS.map(({ word, from, to, planted }, index) => ({
    word,
    path: lineBetween(from, to) ?? [],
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
