import { t } from "@lingui/core/macro";
import { type ReactNode, useEffect, useRef } from "react";
import { useTitle } from "../../lib/useTitle";
import { DiceWord } from "../../ui/DiceWord";
import "./account.css";

const HELLO = t({
  message: "hello",
  context: "on dice",
  comment: "Spelt on a row of dice: lower case, 3 to 6 letters",
});

export const KEY = t({
  message: "key",
  context: "on dice",
  comment: "Spelt on a row of dice: lower case, 3 to 6 letters",
});

type Props = { title: string; pitch: string; dice?: string; children: ReactNode };

/** The layout of the sign-in, sign-up and recovery pages. */
export function AccountLayout({ title, pitch, dice = HELLO, children }: Props) {
  useTitle(title);
  // Focus the heading, since one such page can replace another without a change of address.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="account-layout stack">
      <DiceWord
        word={dice}
        className="account-layout-dice"
        style={{ width: `${1 + 3.2 * dice.length}rem` }}
      />
      <h1 ref={heading} className="centred" tabIndex={-1}>
        {title}
      </h1>
      <p className="centred soft">{pitch}</p>
      {children}
    </div>
  );
}
