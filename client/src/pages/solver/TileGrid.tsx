import { t } from "@lingui/core/macro";
import { type CSSProperties, type KeyboardEvent, useRef, useState } from "react";
import { tileName } from "../../board/Die";
import { BLOCKED, type Tiles } from "../../board/geometry";
import { plainWord } from "../../game/letters";
import { measureWidth } from "../../lib/measureWidth";

type Props = {
  tiles: Tiles;
  /** Until it is known, any letter is taken, and the server judges it. */
  alphabet: string | undefined;
  onChange: (tiles: Tiles) => void;
  /** A whole board, as text for the server to read. */
  onPaste: (text: string) => void;
};

/** Input this long is a pasted board. Typing gives at most "Qu" and one new letter. */
const WHOLE_BOARD = 4;

const faceOf = (tile: string) => (tile === BLOCKED ? tile : tileName(tile));

/** A tray of blank dice to type on. Each letter moves on to the next. */
export function TileGrid({ tiles, alphabet, onChange, onPaste }: Props) {
  const grid = useRef<HTMLFieldSetElement>(null);
  /** Set while the next letter would follow a Q, whose tile has the U already. */
  const followsQ = useRef(false);
  /** What a dead key has put in a tile. Taking it out would cancel the letter that it begins. */
  const [unfinished, setUnfinished] = useState<{ index: number; value: string } | null>(null);
  const columns = tiles[0]?.length ?? 0;
  const flat = tiles.flat();
  const focus = (index: number) => grid.current?.querySelectorAll("input")[index]?.focus();
  const put = (index: number, tile: string) =>
    onChange(tiles.map((row, r) => row.map((old, c) => (r * columns + c === index ? tile : old))));

  function type(index: number, value: string, { data: typed, isComposing }: InputEvent) {
    setUnfinished(null);
    const skipsU = followsQ.current;
    followsQ.current = false;
    if (value.length >= WHOLE_BOARD) return onPaste(value);
    if (!typed) return put(index, "");
    const letters = plainWord(typed, alphabet ?? "");
    const letter = letters.slice(-1);
    const isLetter = /\p{Ll}/u.test(letter) && (alphabet?.includes(letter) ?? true);
    if (letter !== BLOCKED && !isLetter)
      return setUnfinished(isComposing ? { index, value } : null);
    if (letter === "u" && skipsU) return;
    put(index, letter === "q" || letters === "qu" ? "qu" : letter);
    focus(index + 1);
    followsQ.current = letter === "q";
  }

  function move(index: number, event: KeyboardEvent) {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Backspace: flat[index] ? 0 : -1,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    if (event.key === "Backspace") put(index - 1, "");
    focus(index + step);
  }

  const style = { "--rows": tiles.length, "--columns": columns } as CSSProperties;
  return (
    <div className="board" ref={measureWidth} style={style}>
      <div className="board-tray">
        <fieldset ref={grid} className="board-grid tile-grid" aria-label={t`Your board`}>
          {flat.map((tile, index) => {
            const row = Math.floor(index / columns) + 1;
            const column = (index % columns) + 1;
            return (
              <span
                key={`${row} ${column}`}
                className="die"
                data-wide={tile.length > 1 || undefined}
              >
                <input
                  className="die-face"
                  aria-label={t`Tile in row ${row}, column ${column}`}
                  // biome-ignore lint/a11y/noAutofocus: typing a board is all that this page is for
                  autoFocus={index === 0}
                  autoComplete="off"
                  autoCapitalize="characters"
                  spellCheck={false}
                  value={unfinished?.index === index ? unfinished.value : faceOf(tile)}
                  onFocus={(event) => event.target.select()}
                  onBlur={() => {
                    followsQ.current = false;
                    setUnfinished(null);
                  }}
                  onKeyDown={(event) => move(index, event)}
                  // React reports no change when a letter is typed over itself, which must move on too.
                  onInput={({ currentTarget, nativeEvent }) =>
                    type(index, currentTarget.value, nativeEvent)
                  }
                  onChange={() => {}}
                  onPaste={(event) => {
                    const text = event.clipboardData.getData("text");
                    if (text.length < WHOLE_BOARD) return;
                    event.preventDefault();
                    onPaste(text);
                  }}
                />
              </span>
            );
          })}
        </fieldset>
      </div>
    </div>
  );
}
