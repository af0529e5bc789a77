import { useState } from "react";
import { Doorway } from "../../features/start/Doorway";
import { NewHere } from "../../features/start/NewHere";
import { Starter } from "../../features/start/Starter";
import { useTitle } from "../../lib/useTitle";
import { optionsFromLink } from "../../settings/links";
import { MODES } from "../../settings/modes";
import { modeOf } from "../../settings/newGame";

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
