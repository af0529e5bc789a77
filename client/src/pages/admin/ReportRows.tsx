import { Link } from "wouter";
import type { Schema } from "../../api/types";
import { PlayerTags } from "./NameLink";
import { reportPath } from "./paths";
import { moment } from "./wording";

const PREVIEW_CHARACTERS = 90;

type Props = { label: string; reports: Schema<"PlayerReport">[] };

export function ReportRows({ label, reports }: Props) {
  return (
    <ul className="admin-rows" aria-label={label}>
      {reports.map(({ id, player, reporter, reason, created_at }) => (
        <li key={id}>
          <Link href={reportPath({ id })} className="admin-row-link">
            <p>
              <strong>
                <bdi>{player.name}</bdi>
              </strong>
              <PlayerTags player={player} />
            </p>
            <p dir="auto">{preview(reason)}</p>
            <p className="soft small">
              {reporter ? (
                <>
                  From <bdi>{reporter.name}</bdi>
                </>
              ) : (
                "Flagged by the server"
              )}{" "}
              · {moment(created_at)}
            </p>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function preview(reason: string): string {
  const start = [...reason].slice(0, PREVIEW_CHARACTERS).join("");
  return start === reason ? reason : `${start}…`;
}
