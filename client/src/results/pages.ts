/** The review and the sharing have addresses of their own, so that Back returns to the results. */
import { useSearch } from "wouter";
import { navigate } from "wouter/use-browser-location";

type ResultsPage = "review" | "share";

export function useResultsPage(): ResultsPage | null {
  const page = new URLSearchParams(useSearch()).get("show");
  return page === "review" || page === "share" ? page : null;
}

function addressOf(page: ResultsPage | null): string {
  const query = new URLSearchParams(location.search);
  if (page) query.set("show", page);
  else query.delete("show");
  return [location.pathname, String(query)].filter(Boolean).join("?");
}

export function openResultsPage(page: ResultsPage) {
  navigate(addressOf(page), { state: { followsResults: true } });
}

export function backToResults() {
  if (history.state?.followsResults) history.back();
  else navigate(addressOf(null), { replace: true });
}
