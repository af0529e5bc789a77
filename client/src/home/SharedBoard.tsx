import { useState } from "react";
import { Board } from "../board/Board";
import { MODES } from "../modes/modes";
import { modeOf, optionsFromLink } from "../options/options";
import { useTitle } from "../ui/useTitle";
import { Starter } from "./Starter";
import "./home.css";

const FACE_DOWN = Array.from({ length: 3 }, () => ["?", "?", "?"]);

/** Where a board's link leads. The clock waits for a tap, so opening the link costs nothing. */
export function SharedBoard() {
  useTitle("A board for you");
  const [options, setOptions] = useState(() => optionsFromLink(location.search));
  return (
    <div className="home">
      <div className="home-tray" aria-hidden="true">
        <Board tiles={FACE_DOWN} />
      </div>
      <div className="stack">
        <div className="home-pitch">
          <h1>A board for you</h1>
          <p className="soft">
            {options.seed && (
              <>
                Its seed is <strong>{options.seed}</strong>.{" "}
              </>
            )}
            Everyone with this link gets the same letters, in a{" "}
            {MODES[modeOf(options)].name.toLowerCase()} game.
          </p>
        </div>
        <Starter options={options} onChange={setOptions} />
      </div>
    </div>
  );
}
