import type { ComponentType } from "react";
import { Link } from "wouter";
import { figure } from "../../lib/wording";
import { Notice } from "../../ui/Notice";
import { ActionLog } from "./ActionLog";
import { Health } from "./Health";
import { OnePlayer } from "./OnePlayer";
import { OneReport } from "./OneReport";
import { PlayerSearch } from "./PlayerSearch";
import { useOverview } from "./queries";
import { RefusedWords } from "./RefusedWords";
import { Reports } from "./Reports";
import { TapGuard } from "./TapGuard";
import { UndoBar } from "./UndoBar";

type Section = {
  path: string;
  name: string;
  All: ComponentType;
  One?: ComponentType<{ id: string }>;
};

const SECTIONS: Section[] = [
  { path: "", name: "Health", All: Health },
  { path: "reports", name: "Reports", All: Reports, One: OneReport },
  { path: "players", name: "Players", All: PlayerSearch, One: OnePlayer },
  { path: "words", name: "Words", All: RefusedWords },
  { path: "log", name: "Log", All: ActionLog },
];

type Props = { me: string; section?: string; id?: string };

export function Sections({ me, section = "", id }: Props) {
  const openReports = useOverview().data?.open_reports;
  const current = SECTIONS.find(({ path }) => path === section);
  if (!current)
    return <Notice title="No page here">Check the link, or start from the menu.</Notice>;
  const { All, One } = current;
  return (
    <TapGuard className="stack admin">
      <nav className="admin-sections" aria-label="Run the site">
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
                <span className="admin-count">
                  {openReports > 99 ? "99+" : figure(openReports)}
                </span>
                <span className="spoken-only"> open</span>
              </>
            )}
          </Link>
        ))}
      </nav>
      {id && One ? <One id={id.toLowerCase()} /> : <All />}
      <UndoBar me={me} />
    </TapGuard>
  );
}
