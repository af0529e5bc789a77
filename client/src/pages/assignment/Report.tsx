import { useMutation } from "@tanstack/react-query";
import { Link } from "wouter";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { triesCount } from "../../features/groups/PlayButton";
import { type Assignment, useGroupQuery } from "../../features/groups/queries";
import { pastGamePath } from "../../game/navigation";
import { count } from "../../lib/wording";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { downloadReport } from "./downloadReport";
import { WordCounts } from "./WordCounts";
import "../../game/progress.css";

type Result = Schema<"MemberResult">;
type Props = { assignment: Assignment; hidesWords: boolean };

/** For leaders: who did it, who did not, and which words were hard. */
export function Report({ assignment, hidesWords }: Props) {
  const { id, closed } = assignment;
  const { data, error } = useGroupQuery(["report", id], () =>
    request("GET", "/assignments/{id}/report", { path: { id } }),
  );
  const downloading = useMutation({ mutationFn: () => downloadReport(assignment) });
  if (!data)
    return error ? (
      <Problem error={error} />
    ) : (
      <div className="list-placeholder" aria-busy="true" />
    );
  const played = data.members.filter((it) => it.played);
  const missing = data.members.filter((it) => !it.played);
  const missingLabel = closed ? "Did not play" : "Not played yet";
  return (
    <>
      <section className="card stack">
        <label className="progress">
          <strong className="assignment-score">
            {played.length} of {data.members.length} played
          </strong>
          <progress value={played.length} max={data.members.length} />
        </label>
        {missing.length > 0 && (
          <>
            <h2>{missingLabel}</h2>
            <ul className="tags" aria-label={missingLabel}>
              {missing.map(({ player, name }) => (
                <li key={player} className="tag" dir="auto">
                  {name}
                </li>
              ))}
            </ul>
          </>
        )}
        <Button
          look={played.length && !hidesWords ? "primary" : undefined}
          disabled={downloading.isPending}
          onClick={() => downloading.mutate()}
        >
          <Icon name="download" />
          Download spreadsheet
        </Button>
        <Problem error={downloading.error} />
      </section>
      {played.length > 0 && (
        <>
          <WordCounts words={data.words} players={played.length} isFolded={hidesWords} />
          <section className="card stack">
            <h2>Played</h2>
            <ul className="report-members" aria-label="Played">
              {played.map((result) => (
                <Row key={result.player} result={result} words={data.words.length} />
              ))}
            </ul>
          </section>
        </>
      )}
    </>
  );
}

function Row({ result, words }: { result: Result; words: number }) {
  const { name, score, word_count, tries, running, game_id } = result;
  return (
    <li>
      <Link href={pastGamePath({ id: game_id ?? "" })} dir="auto">
        {name}
      </Link>{" "}
      <strong>{count(score ?? 0, "point")}</strong>{" "}
      <span className="soft small">
        {word_count} of {count(words, "word")}
        {tries > 1 && `, ${triesCount(tries)}`}
        {running && ", still playing"}
      </span>
    </li>
  );
}
