import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useRef } from "react";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { bindOptions } from "./binding";
import { ENGLISH, languageTags } from "./boardLanguage";
import { SeatsField } from "./commonFields";
import { GameFields } from "./GameFields";
import { MODES } from "./modes";
import { isChanged, modeOf, USUAL_SEATS } from "./newGame";
import type { Options } from "./options";
import "./options.css";

type Props = {
  options: Options;
  onChange: (options: Options) => void;
  /** The last refusal of these options. */
  error: Error | null;
  /** For a form that asks for the seats itself. */
  withoutSeats?: boolean;
};

/** Every option of the chosen game, folded away. */
export function OptionsForm({ options, onChange, error, withoutSeats }: Props) {
  const bind = bindOptions(options, onChange, error);
  const { FriendsFields } = MODES[modeOf(options)];
  const changed = isChanged(withoutSeats ? { ...options, max_players: "" } : options);
  const summary = useRef<HTMLElement>(null);

  function reset() {
    onChange({ mode: options.mode, values: options.values, language: options.language });
    summary.current?.focus();
  }

  return (
    <details className="fold card options-fold">
      <summary ref={summary}>
        <Trans>Options</Trans>{" "}
        {languageTags({ language: options.language || ENGLISH }).map((name) => (
          <span key={name} className="tag">
            {name}
          </span>
        ))}{" "}
        {changed && (
          <span className="tag">
            <Trans comment="Said of a game’s options">changed</Trans>
          </span>
        )}
      </summary>
      <div className="stack options">
        <GameFields options={options} onChange={onChange} error={error} />
        <div className="stack" data-company="friends">
          <h2>
            <Trans>With friends</Trans>
          </h2>
          {FriendsFields && <FriendsFields bind={bind} />}
          <div className="options-pair">
            <Choice
              legend={t({ message: "I will", comment: "Heads the choices “Play” and “Only host”" })}
              choices={[
                ["yes", t({ message: "Play", context: "I will" })],
                ["no", t({ message: "Only host", context: "I will" })],
              ]}
              {...bind("plays")}
            />
            {!withoutSeats && (
              <SeatsField placeholder={String(USUAL_SEATS)} {...bind("max_players")} />
            )}
          </div>
        </div>
      </div>
      {changed && (
        <Button onClick={reset}>
          <Trans>Reset options</Trans>
        </Button>
      )}
    </details>
  );
}
