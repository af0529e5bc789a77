import { type ComponentType, lazy } from "react";
import { Notice } from "./Notice";

/** A screen whose script is fetched when it is first shown. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return lazy(async () => ({ default: await load().catch((): ComponentType<Props> => NotLoaded) }));
}

function NotLoaded() {
  return (
    <Notice title="This page did not load">
      Check your connection, then <a href={location.href}>load it again</a>.
    </Notice>
  );
}
