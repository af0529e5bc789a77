import { Trans } from "@lingui/react/macro";
import { Link } from "wouter";
import { detourStart } from "../lib/detours";
import { Icon } from "./Icon";
import "./back-link.css";

/** Leads back from a detour. The header already leads to the home page. */
export function BackLink() {
  const start = detourStart();
  if (start.href === "/") return null;
  return (
    <Link {...start} className="back-link">
      <Icon name="back" />
      <Trans>Back</Trans>
    </Link>
  );
}
