import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { Schema } from "../../api/types";
import { FirstFew } from "../../ui/FirstFew";
import { timestamp } from "./wording";

export function Faults({ faults }: { faults: Schema<"Fault">[] }) {
  return (
    <section className="card stack">
      <h2>
        <Trans>Faults in the last week</Trans>
      </h2>
      {faults.length === 0 ? (
        <p className="soft">
          <Trans context="no faults or reports">None.</Trans>
        </p>
      ) : (
        <FirstFew
          items={faults}
          few={3}
          allLabel={plural(
            { faults: faults.length },
            { one: "Show all # fault", other: "Show all # faults" },
          )}
        >
          {(shown) => (
            <ul className="admin-rows" aria-label={t`Faults`}>
              {shown.map(({ at, message }, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: two faults may be alike in everything
                <li key={index}>
                  <p>{message}</p>
                  <p className="soft small">{timestamp(at)}</p>
                </li>
              ))}
            </ul>
          )}
        </FirstFew>
      )}
    </section>
  );
}
