import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Board } from "../../board/Board";
import { Lesson } from "../../features/lesson/Lesson";
import { figure } from "../../lib/wording";
import { findTrail } from "./trail";

type Points = [letters: string, worth: number][];

const TILES = t({
  message: "qu e u e/i t s n/r a l o/c d g m",
  comment: "An example board of 4x4, in lower case. It must hold the three example words.",
})
  .split("/")
  .map((row) => row.split(" "));
const [FOUR = "", FIVE = "", SIX = ""] = t({
  message: "star salon quiets",
  comment: "Words of 4, 5 and 6 letters on the example board, spelled as its tiles are",
}).split(" ");
const EXAMPLES = { [FOUR]: 1, [FIVE]: 2, [SIX]: 3 };
const POINTS: Points = [
  ["3–4", 1],
  ["5", 2],
  ["6", 3],
  ["7", 5],
  ["8+", 11],
];
const SPRINT_POINTS: Points = [
  ["3", 100],
  ["4", 400],
  ["5", 800],
  ["6", 1400],
];

export function ClassicHelp() {
  return (
    <Lesson
      examples={EXAMPLES}
      draw={draw}
      drag={
        <Trans>
          <strong>Drag</strong> across the tiles and let go. Slide back to undo.
        </Trans>
      }
      tap={
        <Trans>
          <strong>Tap</strong> each tile, then the last one again.
        </Trans>
      }
    >
      <section className="card stack">
        <h2>
          <Trans>Find words before time runs out</Trans>
        </h2>
        <ul className="help-list">
          <li>
            <Trans>Each letter must touch the one before: sideways, up, down or diagonally.</Trans>
          </li>
          <li>
            <Trans>A tile can be used once in a word. Qu is one tile and two letters.</Trans>
          </li>
          <li>
            <Trans>Words need 3 letters or more, and 4 on the bigger boards.</Trans>
          </li>
          <li>
            <Trans>Plurals, and US and UK spellings, count. Names and abbreviations do not.</Trans>
          </li>
        </ul>
      </section>
      <section className="card stack">
        <h2>
          <Trans>Longer words score more</Trans>
        </h2>
        <PointsTable points={POINTS} />
        <p className="soft">
          <Trans>
            On the 6×6 board, words of 9 letters or more score 2 points a letter. With friends, a
            word that several players find scores for nobody, so look for the ones that they will
            miss.
          </Trans>
        </p>
      </section>
      <section className="card stack">
        <h2>
          <Trans>Sprint: 80 seconds</Trans>
        </h2>
        <PointsTable points={SPRINT_POINTS} />
        <p className="soft">
          <Trans>
            Each letter more adds 400. The board is full of common words, and none is ever
            cancelled.
          </Trans>
        </p>
      </section>
      <section className="card stack">
        <h2>
          <Trans>Beat the bots</Trans>
        </h2>
        <p>
          <Trans comment="Sprout, Scout and Sage are the names of bots, and stay as they are">
            Alone against the clock, you play for par: what Sprout, Scout and Sage would score on
            your board.
          </Trans>
        </p>
      </section>
    </Lesson>
  );
}

function PointsTable({ points }: { points: Points }) {
  return (
    <table className="help-points">
      <tbody>
        <tr>
          <th scope="row">
            <Trans>Letters</Trans>
          </th>
          {points.map(([letters]) => (
            <td key={letters}>{letters}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">
            <Trans>Points</Trans>
          </th>
          {points.map(([letters, worth]) => (
            <td key={letters}>{figure(worth)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function draw(word: string) {
  const path = findTrail({ tiles: TILES, paths: "bent" }, word) ?? [];
  return <Board tiles={TILES} trail={{ path, look: "numbered" }} />;
}
