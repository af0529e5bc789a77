import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { FormEvent } from "react";
import { useNewGame } from "../../game/commands";
import { savedStore, useStore } from "../../lib/store";
import { usePageState } from "../../lib/usePageState";
import { bindOptions } from "../../settings/binding";
import { myLanguage } from "../../settings/boardLanguage";
import { SeatsField } from "../../settings/commonFields";
import { newGame } from "../../settings/newGame";
import { OptionsForm } from "../../settings/OptionsForm";
import { type Options, refusedOption } from "../../settings/options";
import { PresetChoice } from "../../settings/PresetChoice";
import { PRESETS, presetOf } from "../../settings/presets";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Problem } from "../../ui/Problem";

/** A listed game starts when it is full, so the default is small. */
const LOBBY_SEATS = "4";

/** Saved, so that closing the form loses no word list. */
const savedOptions = savedStore<Options>("lobby-options", {}, "tab");

export function NewGameForm() {
  const options = { language: myLanguage(), ...useStore(savedOptions) };
  const [listed, setListed] = usePageState("listed", "yes");
  const creating = useNewGame();
  const bind = bindOptions(options, savedOptions.set, creating.error);

  function create(event: FormEvent) {
    event.preventDefault();
    const gameRequest = newGame(
      { ...options, max_players: options.max_players || LOBBY_SEATS },
      "friends",
    );
    creating.mutate({ ...gameRequest, listed: listed === "yes" });
  }

  return (
    <form className="stack" onSubmit={create} noValidate>
      <PresetChoice
        options={options}
        onChange={(next) => {
          creating.reset();
          savedOptions.set(next);
        }}
      />
      <p className="soft">{PRESETS[presetOf(options)].pitch}</p>
      <div className="options-pair">
        <SeatsField placeholder={LOBBY_SEATS} {...bind("max_players")} />
        <Choice
          legend={t`Who can find it`}
          choices={[
            ["yes", t({ message: "Listed", context: "game" })],
            ["no", t({ message: "Private", context: "game" })],
          ]}
          value={listed}
          onChange={setListed}
        />
      </div>
      <OptionsForm
        options={options}
        onChange={savedOptions.set}
        error={creating.error}
        withoutSeats
      />
      <div className="stack create-game">
        {!refusedOption(creating.error) && <Problem error={creating.error} />}
        <Button type="submit" look="primary large" disabled={creating.isPending}>
          <Trans>Create game</Trans>
        </Button>
      </div>
    </form>
  );
}
