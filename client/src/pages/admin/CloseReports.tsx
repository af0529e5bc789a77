import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { request } from "../../api/http";
import type { Schema } from "../../api/types";
import { ActionButton } from "./ActionButton";
import { REPORTS_PATH } from "./paths";

/** The most that the server lists, or closes, at once. */
const MOST_AT_ONCE = 100;

function close(ids: string[]) {
  return request("POST", "/admin/reports/close", { body: { ids } });
}

async function closeAllAbout(player: string) {
  const query = { player, limit: MOST_AT_ONCE };
  const { items } = await request("GET", "/admin/reports", { query });
  return items.length > 0 ? close(items.map(({ id }) => id)) : { action: null };
}

type Props = { report: Schema<"PlayerReport">; openCount: number };

export function CloseReports({ report: { id, player, closed }, openCount }: Props) {
  const hasOthers = openCount > (closed ? 0 : 1);
  return (
    <>
      <div className="row admin-actions">
        <ActionButton look="primary" disabled={closed} send={() => close([id])}>
          {closed ? t({ message: "Closed", context: "a report" }) : t`Close the report`}
        </ActionButton>
        {hasOthers && <CloseAllButton playerId={player.id} openCount={openCount} />}
      </div>
      <Link href={REPORTS_PATH} className="admin-aside centred">
        <Trans>Back to the open reports</Trans>
      </Link>
    </>
  );
}

export function CloseAllButton({ playerId, openCount }: { playerId: string; openCount: number }) {
  const label =
    openCount > MOST_AT_ONCE
      ? plural(
          { reports: MOST_AT_ONCE },
          { one: "Close the latest # about them", other: "Close the latest # about them" },
        )
      : plural(
          { reports: openCount },
          { one: "Close all # about them", other: "Close all # about them" },
        );
  return (
    <ActionButton send={() => closeAllAbout(playerId)}>
      {openCount === 1
        ? t({ message: "Close their one open report", comment: "The report is about this player." })
        : label}
    </ActionButton>
  );
}
