import { Trans } from "@lingui/react/macro";
import type { RefObject } from "react";
import { Button } from "../ui/Button";

const FEW = 8;

type Props = { list: RefObject<HTMLElement | null>; names: number };

/** Lets keyboard users skip a long list of names, each of which is a tab stop. */
export function SkipNames({ list, names }: Props) {
  function skip() {
    [...(list.current?.querySelectorAll("a") ?? [])].at(-1)?.focus();
  }

  return (
    names > FEW && (
      <Button look="until-focused" onClick={skip}>
        <Trans comment="The final one in a list of players, not a surname">
          Skip to the last name
        </Trans>
      </Button>
    )
  );
}
