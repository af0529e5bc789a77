import { Link } from "wouter";
import { pastGamePath } from "../../game/navigation";
import { count } from "../../lib/wording";
import { NameLink } from "./NameLink";
import { reportPath } from "./paths";
import type { Action } from "./useAction";

const STANDINGS: Record<string, string> = { hidden: "hid", suspended: "suspended" };

/** What an action did, in words that follow the operator's name. */
export function Deed({ action }: { action: Action }) {
  const { kind, before, after, player, game_id, word, report_ids } = action;
  const who = player && <NameLink player={player} />;
  const game = game_id && <Link href={pastGamePath({ id: game_id })}>a game</Link>;
  switch (kind) {
    case "standing":
      return (
        <>
          {STANDINGS[after] ?? "restored"} {who}
        </>
      );
    case "name":
      return (
        <>
          renamed <bdi>{before}</bdi> to{" "}
          {player && <NameLink player={{ ...player, name: after }} />}
        </>
      );
    case "game":
      return after === "void" ? <>voided {game}</> : <>made {game} count again</>;
    case "flag":
      return (
        <>
          {after === "cleared" ? "cleared" : "put back"} the flag on {who} in {game}
        </>
      );
    case "word":
      return `${after === "none" ? "took back the ruling on" : after} ${word?.toUpperCase()}`;
    case "reports":
      return (
        <>
          {after === "closed" ? "closed" : "reopened"} <Reports ids={report_ids} />
        </>
      );
  }
}

function Reports({ ids }: { ids: string[] }) {
  const [id] = ids;
  if (id && ids.length === 1) return <Link href={reportPath({ id })}>a report</Link>;
  return count(ids.length, "report");
}
