import { QueryClientProvider } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { Router, useLocation, useSearch } from "wouter";
import { queryClient } from "../api/queryClient";
import { rememberingStart } from "../lib/detours";
import { useStore } from "../lib/store";
import { reportSubject } from "../player/reporting/subject";
import { onDemand } from "../ui/onDemand";
import { Toast } from "../ui/Toast";
import { ErrorBoundary } from "./ErrorBoundary";
import { Header } from "./Header";
import { Routes } from "./Routes";
import "./app.css";

const ReportSheet = onDemand(
  async () => (await import("../player/reporting/ReportSheet")).ReportSheet,
);

export function App() {
  const reported = useStore(reportSubject);
  return (
    <QueryClientProvider client={queryClient}>
      <Router aroundNav={rememberingStart}>
        <Header />
        <Page />
      </Router>
      {reported && <ReportSheet {...reported} />}
      <Toast />
    </QueryClientProvider>
  );
}

function Page() {
  const [path] = useLocation();
  const search = useSearch();
  const main = useRef<HTMLElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new page is read from its top
  useEffect(() => {
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [path, search]);

  // When one screen replaces another at the same address the focus is lost, so restore it.
  useEffect(() => {
    const page = main.current as HTMLElement;
    const watcher = new MutationObserver(() => {
      if (document.activeElement === document.body) page.focus({ preventScroll: true });
    });
    watcher.observe(page, { childList: true });
    return () => watcher.disconnect();
  }, []);

  return (
    <main ref={main} className="page" tabIndex={-1}>
      {/* The key also starts each page afresh, as from one game to the next. */}
      <ErrorBoundary key={path}>
        <Routes />
      </ErrorBoundary>
    </main>
  );
}
