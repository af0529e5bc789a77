import { t } from "@lingui/core/macro";
import { Link, useSearch } from "wouter";
import { usePages } from "../../api/usePages";
import { useTitle } from "../../lib/useTitle";
import { PagedList } from "../../ui/PagedList";
import { REPORTS_PATH } from "./paths";
import { REFRESH_MS } from "./queries";
import { ReportRows } from "./ReportRows";

export function Reports() {
  const closed = new URLSearchParams(useSearch()).get("closed") === "true";
  const title = closed ? t`Closed reports` : t`Open reports`;
  useTitle(title);
  const pages = usePages("/admin/reports", { query: { closed }, refetchInterval: REFRESH_MS });
  return (
    <>
      <div className="row spread">
        <h1>{title}</h1>
        <Link href={closed ? REPORTS_PATH : `${REPORTS_PATH}?closed=true`} className="admin-aside">
          {closed
            ? t({ message: "See open", comment: "Reports." })
            : t({ message: "See closed", comment: "Reports." })}
        </Link>
      </div>
      <div className="card snug">
        <PagedList
          pages={pages}
          none={closed ? t`No report has been closed.` : t`Nothing to deal with.`}
        >
          {(reports) => <ReportRows label={title} reports={reports} />}
        </PagedList>
      </div>
    </>
  );
}
