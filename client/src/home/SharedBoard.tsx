import { useState } from "react";
import { MODES } from "../modes/modes";
import { optionsFromLink } from "../options/links";
import { modeOf } from "../options/newGame";
import { useTitle } from "../ui/useTitle";
import { Doorway } from "./Doorway";
import { NewHere } from "./NewHere";
import { Starter } from "./Starter";

/** Where a board's link leads. The clock waits for a tap, so opening the link costs nothing. */
export function SharedBoard() {
  useTitle("A board for you");
  const [options, setOptions] = useState(() => optionsFromLink(location.search));
  return (
    <Doorway
      title="A board for you"
      pitch={
        <>
          {options.seed && (
            <>
              Its seed is <strong>{options.seed}</strong>.{" "}
            </>
          )}
          Everyone with this link gets the same letters, in a{" "}
          {MODES[modeOf(options)].name.toLowerCase()} game.
        </>
      }
    >
      <Starter options={options} onChange={setOptions} />
      <NewHere mode={modeOf(options)} />
    </Doorway>
  );
}
