import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { SolutionWord } from "../api/types";
import type { Path } from "../board/geometry";
import type { ScreenProps } from "../game/screenProps";
import { standings } from "../game/standings";
import { wordsOf } from "../game/state";
import { WordChip } from "../game/WordChip";
import { playerHue } from "../lib/hues";
import { markedName } from "../player/names";
import { PlayerName } from "../player/PlayerName";
import { Button } from "../ui/Button";
import { missedWords } from "./missed";
import { bestFirst } from "./summary";
import { subjectOf } from "./tallies";

export type ShownWord = Pick<SolutionWord, "entry" | "clue"> & {
  word: string;
  points: number;
  path: Path;
  cancelled?: boolean;
};
export type WordSelection = { shown: ShownWord | null; onShow: (word: ShownWord) => void };

/** With more players than this, only the viewer's own list starts unfolded. */
const FEW_PLAYERS = 4;
const FIRST_MISSED = 40;

export function FoundWords({ game, me, ...selection }: ScreenProps & WordSelection) {
  const rows = standings(game).sort((a, b) => Number(b.id === me) - Number(a.id === me));
  return (
    <section className="card results-words">
      <h2>
        <Trans>Words found</Trans>
      </h2>
      {game.words.some(({ cancelled }) => cancelled) && (
        <p className="soft">
          <Trans>Struck-out words were found by several players, and score for nobody.</Trans>
        </p>
      )}
      {rows.map((row) => (
        <WordGroup
          key={row.id}
          label={t`Words of ${{ name: markedName(row, game.room.people) }}`}
          title={<PlayerName person={row} among={game.room.people} isMe={row.id === me} />}
          words={bestFirst(wordsOf(game, row.id))}
          colour={playerHue(row)}
          startsOpen={row.id === me || rows.length <= FEW_PLAYERS}
          {...selection}
        />
      ))}
    </section>
  );
}

export function MissedWords({ game, me, ...selection }: ScreenProps & WordSelection) {
  // A search lists its planted words apart.
  const missed = missedWords(game, me).filter(({ planted }) => !planted || game.mode !== "search");
  const graded = (wanted: SolutionWord["grade"]) => missed.filter(({ grade }) => grade === wanted);
  const [common, known, obscure] = [graded("common"), graded("known"), graded("obscure")];
  return (
    <section className="card results-words">
      <h2>
        <MissedTitle game={game} me={me} />
      </h2>
      <WordGroup
        label={t`Common words`}
        words={common}
        limit={FIRST_MISSED}
        startsOpen
        {...selection}
      />
      {known.length > 0 && <WordGroup label={t`Less common words`} words={known} {...selection} />}
      {obscure.length > 0 && <WordGroup label={t`Obscure words`} words={obscure} {...selection} />}
    </section>
  );
}

function MissedTitle({ game, me }: ScreenProps) {
  const subject = subjectOf(game, me);
  if (subject && subject.id !== me) {
    const name = <bdi>{subject.name}</bdi>;
    return <Trans>Words missed by {name}</Trans>;
  }
  return !subject && game.players.length > 1 ? t`Words missed by everyone` : t`Words missed`;
}

export function ChoosableWord({
  entry,
  colour,
  shown,
  onShow,
}: WordSelection & { entry: ShownWord; colour?: string }) {
  return (
    <WordChip
      word={entry.entry ?? entry.word}
      points={entry.points}
      cancelled={entry.cancelled}
      colour={entry.cancelled ? undefined : colour}
      chosen={entry.word === shown?.word}
      onChoose={() => onShow(entry)}
    />
  );
}

type GroupProps = WordSelection & {
  label: string;
  title?: ReactNode;
  words: ShownWord[];
  colour?: string;
  startsOpen?: boolean;
  /** How many to list until the rest are asked for. */
  limit?: number;
};

export function WordGroup({
  label,
  title,
  words,
  colour,
  startsOpen,
  limit,
  shown,
  onShow,
}: GroupProps) {
  const [open, setOpen] = useState(!!startsOpen);
  const [shownCount, setShownCount] = useState(limit ?? Number.POSITIVE_INFINITY);
  const list = useRef<HTMLUListElement>(null);

  /** The button disappears, so the focus moves to the first newly shown word. */
  function showAll() {
    flushSync(() => setShownCount(words.length));
    list.current?.querySelectorAll("button")[shownCount]?.focus();
  }

  return (
    <details className="fold" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {title ?? label}
        <span className="tag">{words.length}</span>
      </summary>
      {open && words.length > 0 && (
        <ul className="chips" aria-label={label} ref={list}>
          {words.slice(0, shownCount).map((entry) => (
            <ChoosableWord
              key={entry.word}
              entry={entry}
              colour={colour}
              shown={shown}
              onShow={onShow}
            />
          ))}
        </ul>
      )}
      {words.length === 0 && (
        <p className="soft">
          <Trans context="no words">None</Trans>
        </p>
      )}
      {words.length > shownCount && (
        <Button onClick={showAll}>
          {plural({ words: words.length }, { one: "Show all #", other: "Show all #" })}
        </Button>
      )}
    </details>
  );
}
