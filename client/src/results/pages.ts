/** The pages behind the results have their own addresses, so that Back returns to the results. */
import { useSearch } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { pastGamePath } from "../game/navigation";

type ResultsPage = "review" | "share" | "report";

export function useResultsPage(): ResultsPage | null {
  const page = new URLSearchParams(useSearch()).get("show");
  return page === "review" || page === "share" || page === "report" ? page : null;
}

function addressOf(page: ResultsPage | null): string {
  const query = new URLSearchParams(location.search);
  if (page) query.set("show", page);
  else query.delete("show");
  return [location.pathname, String(query)].filter(Boolean).join("?");
}

/** For a link from another page. Opening it does not count as being in the room. */
export function reportPath(game: { id: string }): string {
  return `${pastGamePath(game)}&show=report`;
}

export function openResultsPage(page: ResultsPage) {
  navigate(addressOf(page), { state: { followsResults: true } });
}

/** From results that are shown at another address, as Live's are. */
export function openReviewOf(game: { id: string }) {
  navigate(`${pastGamePath(game)}&show=review`, { state: { followsResults: true } });
}

export function backToResults() {
  if (history.state?.followsResults) history.back();
  else navigate(addressOf(null), { replace: true });
}
