import { useEffect } from "react";
import { createStore, useStore } from "../lib/store";
import "./notice.css";

const SHOWN_MS = 6000;

/** A brief message that shows over any page. */
export const toast = createStore<string | null>(null);

export function Toast() {
  const text = useStore(toast);
  useEffect(() => {
    if (!text) return;
    const timer = setTimeout(() => toast.set(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return <div aria-live="polite">{text && <p className="toast">{text}</p>}</div>;
}
