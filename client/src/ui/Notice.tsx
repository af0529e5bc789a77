import type { ReactNode } from "react";
import { Link } from "wouter";
import { useRetrying } from "../api/queries";
import { Board } from "../board/Board";
import { useTitle } from "./useTitle";
import "./notice.css";

const OOPS = [["o", "o", "p", "s"]];
const ASLEEP = [["z", "z", "z"]];

/** A page with nothing to play: what happened, and the way home. */
export function Notice({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return (
    <div className="notice stack centred">
      <div aria-hidden="true">
        <Board tiles={OOPS} />
      </div>
      <h1>{title}</h1>
      <p className="soft">{children}</p>
      <Link href="/" className="button primary large">
        Menu
      </Link>
    </div>
  );
}

/** In the place of a list that has nothing in it. */
export function Empty({ children }: { children: ReactNode }) {
  return (
    <div className="stack centred soft empty">
      <div aria-hidden="true">
        <Board tiles={ASLEEP} />
      </div>
      <p>{children}</p>
    </div>
  );
}

export function Loading() {
  const retrying = useRetrying();
  return (
    <p className="notice loading centred soft" role="status">
      {retrying ? "The server is not answering. Still trying…" : "Shaking the dice…"}
    </p>
  );
}
