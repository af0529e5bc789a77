import { Link } from "wouter";
import type { ModeName } from "../../api/types";
import { lastMode } from "../../game/saved";

/** For somebody whom a friend's link has brought straight to a board. */
export function RulesLink({ mode }: { mode: ModeName }) {
  return (
    <p className="centred soft">
      New here?{" "}
      <Link href="/how-to-play" onClick={() => lastMode.set(mode)}>
        Learn the rules first
      </Link>
    </p>
  );
}
