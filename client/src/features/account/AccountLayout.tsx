import { type ReactNode, useEffect, useRef } from "react";
import { Board } from "../../board/Board";
import { useTitle } from "../../lib/useTitle";
import "./account.css";

type Props = { title: string; pitch: string; dice?: string; children: ReactNode };

/** The frame of each page on the way into an account. */
export function AccountLayout({ title, pitch, dice = "hello", children }: Props) {
  useTitle(title);
  // One such page may follow another at the same address, and must be read from its top too.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="account-layout stack">
      <div
        className="account-layout-dice"
        style={{ width: `${1 + 3.2 * dice.length}rem` }}
        aria-hidden="true"
      >
        <Board tiles={[[...dice]]} />
      </div>
      <h1 ref={heading} className="centred" tabIndex={-1}>
        {title}
      </h1>
      <p className="centred soft">{pitch}</p>
      {children}
    </div>
  );
}
