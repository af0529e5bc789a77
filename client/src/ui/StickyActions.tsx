import type { ReactNode } from "react";
import "./sticky-actions.css";

/** The end of a card's form. Its buttons stay in sight when the form is taller than the window. */
export function StickyActions({ children }: { children: ReactNode }) {
  return <div className="stack sticky-actions">{children}</div>;
}
