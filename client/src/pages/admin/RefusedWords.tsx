import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";
import { useTitle } from "../../lib/useTitle";
import { count } from "../../lib/wording";
import { Empty } from "../../ui/Notice";
import { Problem } from "../../ui/Problem";
import { ActionButton } from "./ActionButton";
import { type RefusedWord, wordsQuery } from "./queries";

const RULINGS = [
  { ruling: "allowed", label: "Allow" },
  { ruling: "banned", label: "Ban" },
] as const;

export function RefusedWords() {
  useTitle("Refused words");
  const { data: words, failureReason } = useQuery(wordsQuery);
  return (
    <>
      <h1>Refused words</h1>
      <p className="soft">
        Players tried these most, and the dictionary lacks them. An allowed word counts in new
        games. A banned one stays refused, and leaves this list.
      </p>
      <div className="card stack">
        <Problem error={failureReason} />
        {!words && !failureReason && <div className="list-placeholder" aria-busy="true" />}
        {words?.length === 0 && <Empty>No refused word is waiting for a ruling.</Empty>}
        {!!words?.length && (
          <ul className="admin-rows" aria-label="Refused words">
            {words.map((row) => (
              <Row key={row.word} {...row} />
            ))}
          </ul>
        )}
      </div>
    </>
  );
}

function Row({ word, players, ruling: current = "none" }: RefusedWord) {
  const shown = word.toUpperCase();
  return (
    <li className="admin-line">
      <div>
        <strong>{shown}</strong>
        <p className="soft small">
          {current === "none" ? count(players, "player") : <span className="tag">{current}</span>}
        </p>
      </div>
      {RULINGS.map(({ ruling, label }) => (
        <ActionButton
          key={ruling}
          aria-label={`${label} ${shown}`}
          disabled={ruling === current}
          send={() => request("PUT", "/admin/words/{word}", { path: { word }, body: { ruling } })}
        >
          {label}
        </ActionButton>
      ))}
    </li>
  );
}
