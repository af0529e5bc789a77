import { t } from "@lingui/core/macro";
import { type CSSProperties, type KeyboardEvent, useRef } from "react";
import { tileName } from "../../board/Die";
import { BLOCKED, type Tiles } from "../../board/geometry";
import { plainWord } from "../../game/letters";
import { measureWidth } from "../../lib/measureWidth";

type Props = {
  tiles: Tiles;
  onChange: (tiles: Tiles) => void;
  /** A whole board, as text for the server to read. */
  onPaste: (text: string) => void;
};

/** Input this long is a pasted board. Typing gives at most "Qu" and one new letter. */
const WHOLE_BOARD = 4;

/** A tray of blank dice to type on. Each letter moves on to the next. */
export function TileGrid({ tiles, onChange, onPaste }: Props) {
  const grid = useRef<HTMLFieldSetElement>(null);
  /** Set while the next letter would follow a Q, whose tile has the U already. */
  const followsQ = useRef(false);
  const columns = tiles[0]?.length ?? 0;
  const flat = tiles.flat();
  const focus = (index: number) => grid.current?.querySelectorAll("input")[index]?.focus();
  const put = (index: number, tile: string) =>
    onChange(tiles.map((row, r) => row.map((old, c) => (r * columns + c === index ? tile : old))));

  function type(index: number, value: string, typed: string | null) {
    const skipsU = followsQ.current;
    followsQ.current = false;
    if (value.length >= WHOLE_BOARD) return onPaste(value);
    if (!typed) return put(index, "");
    const letter = plainWord(typed).slice(-1);
    if (letter !== BLOCKED && !/[a-z]/.test(letter)) return;
    if (letter === "u" && skipsU) return;
    put(index, letter === "q" || plainWord(typed) === "qu" ? "qu" : letter);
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
                  value={tile === BLOCKED ? tile : tileName(tile)}
                  onFocus={(event) => event.target.select()}
                  onBlur={() => {
                    followsQ.current = false;
                  }}
                  onKeyDown={(event) => move(index, event)}
                  // React reports no change when a letter is typed over itself, which must move on too.
                  onInput={({ currentTarget, nativeEvent }) =>
                    type(index, currentTarget.value, nativeEvent.data)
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
