import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import type { ModeName } from "../../api/types";
import { lastMode } from "../../game/saved";

/** A link to the rules, for a newcomer who arrived by a friend's link. */
export function RulesLink({ mode }: { mode: ModeName }) {
  return (
    <p className="centred soft">
      <Trans>
        New here?{" "}
        <Link href="/how-to-play" onClick={() => lastMode.set(mode)}>
          Learn the rules first
        </Link>
      </Trans>
    </p>
  );
}
