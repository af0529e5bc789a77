import { t } from "@lingui/core/macro";
import { Component, type ReactNode } from "react";
import { NotLoaded } from "../ui/Notice";

/** Without it, an error while drawing one screen would leave the whole window blank. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    return this.state.failed ? (
      <NotLoaded reason={t`Something went wrong.`} />
    ) : (
      this.props.children
    );
  }
}
