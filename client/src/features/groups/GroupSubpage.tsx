import type { ReactNode } from "react";
import { Link } from "wouter";
import { useTitle } from "../../lib/useTitle";
import { Icon } from "../../ui/Icon";
import "../../ui/back-link.css";
import "./groups.css";

type Props = { title: string; groupName: string; back: string; children: ReactNode };

/** A page below a group's own, with the way back to it. */
export function GroupSubpage({ title, groupName, back, children }: Props) {
  useTitle(title);
  return (
    <div className="stack group-page">
      <div>
        <Link href={back} className="back-link">
          <Icon name="back" />
          <bdi>{groupName}</bdi>
        </Link>
        <h1>
          <bdi>{title}</bdi>
        </h1>
      </div>
      {children}
    </div>
  );
}
