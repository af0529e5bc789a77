import type { ReactNode } from "react";
import { Board, type Trail } from "../../board/Board";
import type { Tiles } from "../../board/geometry";
import "./start.css";

const FACE_DOWN = Array.from({ length: 3 }, () => ["?", "?", "?"]);
const NAME_LENGTH = "wordtrail".length;

type Props = {
  title: ReactNode;
  pitch: ReactNode;
  tiles?: Tiles;
  trail?: Trail;
  children: ReactNode;
};

/** The layout of a page that starts a game: a decorative board, a title and the buttons. */
export function LandingLayout({ title, pitch, tiles = FACE_DOWN, trail, children }: Props) {
  return (
    <div className="landing">
      <div
        className="landing-tray"
        data-named={trail?.path.length === NAME_LENGTH || undefined}
        aria-hidden="true"
      >
        <Board tiles={tiles} trail={trail} />
      </div>
      <div className="stack">
        <div className="centred landing-pitch">
          <h1>{title}</h1>
          <p className="soft">{pitch}</p>
        </div>
        {children}
      </div>
    </div>
  );
}
