import { t } from "@lingui/core/macro";
import { type CSSProperties, memo } from "react";
import { figure, pointCount } from "../lib/wording";
import { Spelling } from "./Spelling";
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
export const WordChip = memo(function WordChip(props: Props) {
  const { word, points, colour, cancelled, note, chosen, onChoose } = props;
  const Word = cancelled ? "s" : "span";
  const style = colour
    ? ({ "--badge": colour, "--badge-ink": "var(--die-ink)" } as CSSProperties)
    : undefined;
  const content = (
    <>
      <Word className="chip-word">
        <Spelling word={word} />
      </Word>
      <span className="chip-points" aria-hidden="true">
        {figure(points)}
      </span>
      <span className="spoken-only">
        ,{" "}
        {cancelled
          ? t({
              message: "cancelled",
              context: "word",
              comment: "Found by several players, so it scores nothing",
            })
          : pointCount(points)}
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
});
