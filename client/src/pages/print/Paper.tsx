import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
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

const PARTS = {
  puzzle: { name: t`Puzzle`, heading: (title: string) => title },
  clues: { name: t`Clues`, heading: (title: string) => t`${title}: clues` },
  answers: { name: t`Answers`, heading: (title: string) => t`${title}: answers` },
};

type Props = SheetProps & { part?: keyof typeof PARTS; children: ReactNode };

/** One page. */
export function Paper({ title, sheet, part = "puzzle", children }: Props) {
  const { seed } = sheet;
  return (
    <section className="paper" aria-label={PARTS[part].name}>
      <div className="paper-page" ref={measureWidth}>
        <header data-long={title.length > 40 || undefined}>
          <h2>{PARTS[part].heading(title)}</h2>
          {part !== "answers" && (
            <span className="paper-name">
              <Trans context="on a printed sheet">Name</Trans>
            </span>
          )}
        </header>
        {children}
        <footer>Wordtrail{seed && ` · ${t`seed ${seed}`}`}</footer>
      </div>
    </section>
  );
}
