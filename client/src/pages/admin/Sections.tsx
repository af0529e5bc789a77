import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { ComponentType } from "react";
import { Link } from "wouter";
import { figure } from "../../lib/wording";
import { Notice } from "../../ui/Notice";
import { ActionLog } from "./ActionLog";
import { Health } from "./Health";
import { IgnoreDoubleTaps } from "./IgnoreDoubleTaps";
import { PlayerDetails } from "./PlayerDetails";
import { PlayerSearch } from "./PlayerSearch";
import { useOverview } from "./queries";
import { RefusedWords } from "./RefusedWords";
import { ReportDetails } from "./ReportDetails";
import { Reports } from "./Reports";
import { UndoBar } from "./UndoBar";

type Section = {
  path: string;
  name: string;
  Main: ComponentType;
  Details?: ComponentType<{ id: string }>;
};

const SECTIONS: Section[] = [
  { path: "", name: t({ message: "Health", comment: "The state of the server." }), Main: Health },
  { path: "reports", name: t`Reports`, Main: Reports, Details: ReportDetails },
  { path: "players", name: t`Players`, Main: PlayerSearch, Details: PlayerDetails },
  { path: "words", name: t`Words`, Main: RefusedWords },
  { path: "log", name: t({ message: "Log", context: "list of actions" }), Main: ActionLog },
];

type Props = { me: string; section?: string; id?: string };

export function Sections({ me, section = "", id }: Props) {
  const openReports = useOverview().data?.open_reports;
  const current = SECTIONS.find(({ path }) => path === section);
  if (!current)
    return (
      <Notice title={t`No page here`}>
        <Trans>Check the link, or start from Home.</Trans>
      </Notice>
    );
  const { Main, Details } = current;
  return (
    <IgnoreDoubleTaps className="stack admin">
      <nav
        className="admin-sections"
        aria-label={t({ message: "Run the site", comment: "The title of the operators’ pages." })}
      >
        {SECTIONS.map(({ path, name }) => (
          <Link
            key={path}
            href={path ? `/admin/${path}` : "/admin"}
            aria-current={path === section && (id ? "true" : "page")}
          >
            {name}
            {path === "reports" && !!openReports && (
              <>
                {" "}
                <OpenCount reports={openReports} />
              </>
            )}
          </Link>
        ))}
      </nav>
      {id && Details ? <Details id={id.toLowerCase()} /> : <Main />}
      <UndoBar me={me} />
    </IgnoreDoubleTaps>
  );
}

function OpenCount({ reports }: { reports: number }) {
  const amount = reports > 99 ? "99+" : figure(reports);
  return (
    <Trans comment="Follows “Reports”. Only screen readers get the second part.">
      <span className="admin-count">{amount}</span>
      <span className="spoken-only">
        {" "}
        <Plural value={reports} one="open" other="open" />
      </span>
    </Trans>
  );
}
