import type { Schema } from "../../api/types";
import { FirstFew } from "./FirstFew";
import { moment } from "./wording";

export function Faults({ faults }: { faults: Schema<"Fault">[] }) {
  return (
    <section className="card stack">
      <h2>Faults in the last week</h2>
      {faults.length === 0 ? (
        <p className="soft">None.</p>
      ) : (
        <FirstFew items={faults} few={3} noun="fault">
          {(shown) => (
            <ul className="admin-rows" aria-label="Faults">
              {shown.map(({ at, message }, index) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: two faults may be alike in everything
                <li key={index}>
                  <p>{message}</p>
                  <p className="soft small">{moment(at)}</p>
                </li>
              ))}
            </ul>
          )}
        </FirstFew>
      )}
    </section>
  );
}
