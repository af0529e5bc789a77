import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { Link } from "wouter";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { type Assignment, useGroupQuery } from "../../features/groups/queries";
import { triesCount } from "../../features/groups/tries";
import { pastGamePath } from "../../game/navigation";
import { pointCount } from "../../lib/wording";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { downloadReport } from "./downloadReport";
import { WordCounts } from "./WordCounts";
import "../../game/progress.css";

type Result = Schema<"MemberResult">;
type Props = { assignment: Assignment; hidesWords: boolean };

/** For leaders: who did it, who did not, and which words were hard. */
export function AssignmentReport({ assignment, hidesWords }: Props) {
  const { id, closed } = assignment;
  const { data, failureReason } = useGroupQuery(["report", id], () =>
    request("GET", "/assignments/{id}/report", { path: { id } }),
  );
  const downloading = useMutation({ mutationFn: () => downloadReport(assignment) });
  if (!data)
    return failureReason ? (
      <Problem error={failureReason} />
    ) : (
      <div className="list-placeholder" aria-busy="true" />
    );
  const played = data.members.filter((it) => it.played);
  const missing = data.members.filter((it) => !it.played);
  const members = data.members.length;
  const missingLabel = closed
    ? t({ message: "Did not play", comment: "Heads a list of members." })
    : t({ message: "Not played yet", context: "members" });
  return (
    <>
      <section className="card stack">
        <label className="progress">
          <strong className="assignment-score">
            {plural(
              { played: played.length },
              { one: `# of ${members} played`, other: `# of ${members} played` },
            )}
          </strong>
          <progress value={played.length} max={members} />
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
          <Trans>Download spreadsheet</Trans>
        </Button>
        <Problem error={downloading.error} />
      </section>
      {played.length > 0 && (
        <>
          <WordCounts words={data.words} players={played.length} isFolded={hidesWords} />
          <section className="card stack">
            <h2>
              <Trans context="members who played">Played</Trans>
            </h2>
            <ul
              className="report-members"
              aria-label={t({ message: "Played", context: "members who played" })}
            >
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
      <strong>{pointCount(score ?? 0)}</strong>{" "}
      <span className="soft small">
        {t`${{ found: word_count }} of ${plural(words, { one: "# word", other: "# words" })}`}
        {tries > 1 && `, ${triesCount(tries)}`}
        {running && `, ${t`still playing`}`}
      </span>
    </li>
  );
}
