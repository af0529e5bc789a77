import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Schema } from "../../api/types";
import { PlayerRow } from "./PlayerRow";
import { reportPath } from "./paths";
import { timestamp } from "./wording";

const PREVIEW_CHARACTERS = 90;

type Props = { label: string; reports: Schema<"PlayerReport">[] };

export function ReportRows({ label, reports }: Props) {
  return (
    <ul className="admin-rows" aria-label={label}>
      {reports.map(({ id, player, reporter, reason, created_at }) => (
        <PlayerRow key={id} href={reportPath({ id })} player={player}>
          <p dir="auto">{reporter ? preview(reason) : t`Faster than a person can play.`}</p>
          <p className="soft small">
            {reporter ? <From name={reporter.name} /> : t`Flagged by the server`} ·{" "}
            {timestamp(created_at)}
          </p>
        </PlayerRow>
      ))}
    </ul>
  );
}

function From({ name }: { name: string }) {
  const reporterName = <bdi>{name}</bdi>;
  return <Trans>From {reporterName}</Trans>;
}

function preview(reason: string): string {
  const start = [...reason].slice(0, PREVIEW_CHARACTERS).join("");
  return start === reason ? reason : `${start}…`;
}
