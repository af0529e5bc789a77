import { Plural, Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { pastGamePath } from "../../game/navigation";
import { ENGLISH, languageTags } from "../../settings/boardLanguage";
import { NameLink } from "./NameLink";
import { reportPath } from "./paths";
import type { Action } from "./useAction";

/** What an action did: "Olga hid Speedy." */
export function ActionSentence({ action }: { action: Action }) {
  const { kind, after, report_ids } = action;
  const operator = <bdi>{action.operator.name}</bdi>;
  const player = action.player && <NameLink player={action.player} />;
  const game = pastGamePath({ id: action.game_id ?? "" });
  switch (kind) {
    case "standing":
      if (after === "hidden")
        return (
          <Trans>
            {operator} hid {player}.
          </Trans>
        );
      if (after === "suspended")
        return (
          <Trans>
            {operator} suspended {player}.
          </Trans>
        );
      return (
        <Trans>
          {operator} restored {player}.
        </Trans>
      );
    case "name": {
      const oldName = <bdi>{action.before}</bdi>;
      const newName = action.player && <NameLink player={{ ...action.player, name: after }} />;
      return (
        <Trans>
          {operator} renamed {oldName} to {newName}.
        </Trans>
      );
    }
    case "game":
      if (after === "void")
        return (
          <Trans>
            {operator} voided <Link href={game}>a game</Link>.
          </Trans>
        );
      return (
        <Trans>
          {operator} made <Link href={game}>a game</Link> count again.
        </Trans>
      );
    case "flag":
      if (after === "cleared")
        return (
          <Trans>
            {operator} cleared the flag on {player} in <Link href={game}>a game</Link>.
          </Trans>
        );
      return (
        <Trans>
          {operator} put back the flag on {player} in <Link href={game}>a game</Link>.
        </Trans>
      );
    case "word": {
      const [language] = languageTags({ language: action.language ?? ENGLISH });
      const word = `${action.word?.toUpperCase()}${language ? ` (${language})` : ""}`;
      if (after === "allowed")
        return (
          <Trans>
            {operator} allowed {word}.
          </Trans>
        );
      if (after === "banned")
        return (
          <Trans>
            {operator} banned {word}.
          </Trans>
        );
      return (
        <Trans>
          {operator} took back the ruling on {word}.
        </Trans>
      );
    }
    case "reports": {
      const [id] = report_ids;
      const reports = report_ids.length;
      if (id && reports === 1) {
        const report = reportPath({ id });
        if (after === "closed")
          return (
            <Trans>
              {operator} closed <Link href={report}>a report</Link>.
            </Trans>
          );
        return (
          <Trans>
            {operator} reopened <Link href={report}>a report</Link>.
          </Trans>
        );
      }
      if (after === "closed")
        return (
          <Trans>
            {operator} closed <Plural value={reports} one="# report" other="# reports" />.
          </Trans>
        );
      return (
        <Trans>
          {operator} reopened <Plural value={reports} one="# report" other="# reports" />.
        </Trans>
      );
    }
  }
}
