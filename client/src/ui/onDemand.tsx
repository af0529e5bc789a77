import { t } from "@lingui/core/macro";
import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { createStore, useStore } from "../lib/store";
import { Loading, NotLoaded } from "./Notice";

const PATIENCE_MS = 15_000;

type Load<Props> = () => Promise<ComponentType<Props>>;

/**
 * A component whose script is fetched when it is first shown. Not React's `lazy`, which holds a
 * fallback for 300 ms however soon the script arrives.
 */
export function onDemand<Props extends object>(load: Load<Props>, fallback: ReactNode = null) {
  const loaded = createStore<ComponentType<Props> | null>(null);
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once a module
  function OnDemand(props: Props) {
    const Loaded = useStore(loaded);
    useEffect(() => {
      if (!Loaded) load().then(loaded.set, () => loaded.set(LoadFailed));
    }, [Loaded]);
    return Loaded ? <Loaded {...props} /> : fallback;
  }
  /** For a screen that is sure to come. If this fails, showing it tries again. */
  OnDemand.fetchAhead = () => void load().then(loaded.set, () => {});
  return OnDemand;
}

export function pageOnDemand<Props extends object>(load: Load<Props>) {
  return onDemand(load, <LoadingPage />);
}

/** A script on a connection that died silently neither arrives nor fails. A late one still shows. */
function LoadingPage() {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isLate ? <LoadFailed /> : <Loading />;
}

function LoadFailed() {
  return <NotLoaded reason={t`Check your connection.`} />;
}
