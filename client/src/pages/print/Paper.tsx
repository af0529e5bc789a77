import type { ReactNode } from "react";
import type { Schema } from "../../api/types";
import { measureWidth } from "../../lib/measureWidth";
import "./paper.css";

export type SheetProps = {
  title: string;
  sheet: Schema<"Sheet">;
  /** The host's own words, as the option has them. */
  list?: string;
};

type Props = SheetProps & { part?: "Puzzle" | "Clues" | "Answers"; children: ReactNode };

/** One page. */
export function Paper({ title, sheet, part = "Puzzle", children }: Props) {
  return (
    <section className="paper" aria-label={part}>
      <div className="paper-page" ref={measureWidth}>
        <header data-long={title.length > 40 || undefined}>
          <h2>{part === "Puzzle" ? title : `${title}: ${part.toLowerCase()}`}</h2>
          {part !== "Answers" && <span className="paper-name">Name</span>}
        </header>
        {children}
        <footer>Wordtrail{sheet.seed && ` · seed ${sheet.seed}`}</footer>
      </div>
    </section>
  );
}
