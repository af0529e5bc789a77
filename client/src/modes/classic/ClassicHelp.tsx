import { Board } from "../../board/Board";
import { Lesson } from "../../features/lesson/Lesson";
import { findTrail } from "./trail";

const TILES = [
  ["qu", "e", "u", "e"],
  ["i", "t", "s", "n"],
  ["r", "a", "l", "o"],
  ["c", "d", "g", "m"],
];
const EXAMPLES = { star: 1, salon: 2, quiets: 3 };
const POINTS = [
  ["3–4", 1],
  ["5", 2],
  ["6", 3],
  ["7", 5],
  ["8+", 11],
];
const SPRINT_POINTS = [
  ["3", "100"],
  ["4", "400"],
  ["5", "800"],
  ["6", "1,400"],
];

export function ClassicHelp() {
  return (
    <Lesson
      examples={EXAMPLES}
      draw={draw}
      drag="across the tiles and let go. Slide back to undo."
      tap="each tile, then the last one again."
    >
      <section className="card stack">
        <h2>Find words before time runs out</h2>
        <ul className="help-list">
          <li>Each letter must touch the one before: sideways, up, down or diagonally.</li>
          <li>A tile can be used once in a word. Qu is one tile and two letters.</li>
          <li>Words need 3 letters or more, and 4 on the bigger boards.</li>
          <li>Plurals, and US and UK spellings, count. Names and abbreviations do not.</li>
        </ul>
      </section>
      <section className="card stack">
        <h2>Longer words score more</h2>
        <PointsTable points={POINTS} />
        <p className="soft">
          On the 6×6 board, words of 9 letters or more score 2 points a letter. With friends, a word
          that several players find scores for nobody, so look for the ones that they will miss.
        </p>
      </section>
      <section className="card stack">
        <h2>Sprint: 80 seconds</h2>
        <PointsTable points={SPRINT_POINTS} />
        <p className="soft">
          Each letter more adds 400. The board is full of common words, and none is ever cancelled.
        </p>
      </section>
      <section className="card stack">
        <h2>Beat the bots</h2>
        <p>
          Alone against the clock, you play for par: what Sprout, Scout and Sage would score on your
          board.
        </p>
      </section>
    </Lesson>
  );
}

function PointsTable({ points }: { points: (string | number)[][] }) {
  return (
    <table className="help-points">
      <tbody>
        <tr>
          <th scope="row">Letters</th>
          {points.map(([letters]) => (
            <td key={letters}>{letters}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">Points</th>
          {points.map(([letters, worth]) => (
            <td key={letters}>{worth}</td>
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
