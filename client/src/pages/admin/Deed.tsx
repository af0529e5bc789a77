import { Plural, Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { pastGamePath } from "../../game/navigation";
import { ENGLISH, languageTags } from "../../settings/boardLanguage";
import { NameLink } from "./NameLink";
import { reportPath } from "./paths";
import type { Action } from "./useAction";

type Props = { action: Action; isMine?: boolean };

/** What an action did, as a sentence about its operator, or about "You". */
export function Deed({ action, isMine }: Props) {
  const { kind, after, report_ids } = action;
  const operator = <bdi>{action.operator.name}</bdi>;
  const player = action.player && <NameLink player={action.player} />;
  const game = pastGamePath({ id: action.game_id ?? "" });
  switch (kind) {
    case "standing":
      if (after === "hidden")
        return isMine ? (
          <Trans>You hid {player}.</Trans>
        ) : (
          <Trans>
            {operator} hid {player}.
          </Trans>
        );
      if (after === "suspended")
        return isMine ? (
          <Trans>You suspended {player}.</Trans>
        ) : (
          <Trans>
            {operator} suspended {player}.
          </Trans>
        );
      return isMine ? (
        <Trans>You restored {player}.</Trans>
      ) : (
        <Trans>
          {operator} restored {player}.
        </Trans>
      );
    case "name": {
      const oldName = <bdi>{action.before}</bdi>;
      const newName = action.player && <NameLink player={{ ...action.player, name: after }} />;
      return isMine ? (
        <Trans>
          You renamed {oldName} to {newName}.
        </Trans>
      ) : (
        <Trans>
          {operator} renamed {oldName} to {newName}.
        </Trans>
      );
    }
    case "game":
      if (after === "void")
        return isMine ? (
          <Trans>
            You voided <Link href={game}>a game</Link>.
          </Trans>
        ) : (
          <Trans>
            {operator} voided <Link href={game}>a game</Link>.
          </Trans>
        );
      return isMine ? (
        <Trans>
          You made <Link href={game}>a game</Link> count again.
        </Trans>
      ) : (
        <Trans>
          {operator} made <Link href={game}>a game</Link> count again.
        </Trans>
      );
    case "flag":
      if (after === "cleared")
        return isMine ? (
          <Trans>
            You cleared the flag on {player} in <Link href={game}>a game</Link>.
          </Trans>
        ) : (
          <Trans>
            {operator} cleared the flag on {player} in <Link href={game}>a game</Link>.
          </Trans>
        );
      return isMine ? (
        <Trans>
          You put back the flag on {player} in <Link href={game}>a game</Link>.
        </Trans>
      ) : (
        <Trans>
          {operator} put back the flag on {player} in <Link href={game}>a game</Link>.
        </Trans>
      );
    case "word": {
      const [language] = languageTags({ language: action.language ?? ENGLISH });
      const word = `${action.word?.toUpperCase()}${language ? ` (${language})` : ""}`;
      if (after === "allowed")
        return isMine ? (
          <Trans>You allowed {word}.</Trans>
        ) : (
          <Trans>
            {operator} allowed {word}.
          </Trans>
        );
      if (after === "banned")
        return isMine ? (
          <Trans>You banned {word}.</Trans>
        ) : (
          <Trans>
            {operator} banned {word}.
          </Trans>
        );
      return isMine ? (
        <Trans>You took back the ruling on {word}.</Trans>
      ) : (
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
          return isMine ? (
            <Trans>
              You closed <Link href={report}>a report</Link>.
            </Trans>
          ) : (
            <Trans>
              {operator} closed <Link href={report}>a report</Link>.
            </Trans>
          );
        return isMine ? (
          <Trans>
            You reopened <Link href={report}>a report</Link>.
          </Trans>
        ) : (
          <Trans>
            {operator} reopened <Link href={report}>a report</Link>.
          </Trans>
        );
      }
      if (after === "closed")
        return isMine ? (
          <Trans>
            You closed <Plural value={reports} one="# report" other="# reports" />.
          </Trans>
        ) : (
          <Trans>
            {operator} closed <Plural value={reports} one="# report" other="# reports" />.
          </Trans>
        );
      return isMine ? (
        <Trans>
          You reopened <Plural value={reports} one="# report" other="# reports" />.
        </Trans>
      ) : (
        <Trans>
          {operator} reopened <Plural value={reports} one="# report" other="# reports" />.
        </Trans>
      );
    }
  }
}
