import { t } from "@lingui/core/macro";
import { Icon } from "../../ui/Icon";
import { isServerBot } from "../names";
import { type Reportable, reportSubject } from "./subject";
import "./reporting.css";

type Props = {
  people: (Reportable & { deleted?: boolean })[];
  me?: string;
  gameId?: string;
  label?: string;
};

/** Shown only if one of the people can be reported. */
export function ReportButton({ people, me, gameId, label = t`Report a player` }: Props) {
  const others = people.filter((one) => one.id !== me && !one.deleted && !isServerBot(one));
  if (others.length === 0) return null;
  return (
    <button
      type="button"
      className="report-button"
      onClick={() => reportSubject.set({ people: others, gameId })}
    >
      <Icon name="flag" />
      {label}
    </button>
  );
}
