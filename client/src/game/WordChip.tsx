import type { CSSProperties } from "react";
import { count } from "../lib/wording";
import "./words.css";

type Props = {
  word: string;
  points: number;
  colour?: string;
  cancelled?: boolean;
  /** More about the word, for a screen reader and on hover. */
  note?: string;
  chosen?: boolean;
  onChoose?: () => void;
};

/** One word of a `.chips` list, with its points. */
export function WordChip({ word, points, colour, cancelled, note, chosen, onChoose }: Props) {
  const Spelling = cancelled ? "s" : "span";
  const style = colour
    ? ({ "--badge": colour, "--badge-ink": "var(--die-ink)" } as CSSProperties)
    : undefined;
  const content = (
    <>
      <Spelling className="chip-word">{word}</Spelling>
      <span className="chip-points" aria-hidden="true">
        {points}
      </span>
      <span className="spoken-only">
        , {cancelled ? "cancelled" : count(points, "point")}
        {note && `, ${note}`}
      </span>
    </>
  );
  return (
    <li style={style} title={note}>
      {onChoose ? (
        <button type="button" className="chip" aria-pressed={chosen} onClick={onChoose}>
          {content}
        </button>
      ) : (
        <span className="chip">{content}</span>
      )}
    </li>
  );
}
