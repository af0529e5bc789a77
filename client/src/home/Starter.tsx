import type { FormEvent } from "react";
import { useNewGame } from "../game/commands";
import { OptionsForm } from "../options/OptionsForm";
import { type Company, newGame, type Options } from "../options/options";
import { Icon } from "../ui/Icon";
import { Problem } from "../ui/Problem";

type Props = { options: Options; onChange: (options: Options) => void };

/** The two ways to start a game, and the options that both share. */
export function Starter({ options, onChange }: Props) {
  const creating = useNewGame();
  const changed = Object.values(options).some(Boolean);

  function start(event: FormEvent) {
    event.preventDefault();
    const button = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement;
    creating.mutate(newGame(options, button.value as Company));
  }

  return (
    // The server checks the options: a browser cannot point at a field that is folded away.
    <form className="stack" onSubmit={start} noValidate>
      <button
        type="submit"
        value="solo"
        className="button primary large"
        disabled={creating.isPending}
      >
        <Icon name="play" />
        Play solo
      </button>
      <button
        type="submit"
        value="friends"
        className="button pine large"
        disabled={creating.isPending}
      >
        <Icon name="friends" />
        Play with friends
      </button>
      <Problem error={creating.error} />
      <details className="fold card starter-options">
        <summary>Options {changed && <span className="tag">changed</span>}</summary>
        <OptionsForm options={options} onChange={onChange} />
        {changed && (
          <button type="button" className="button" onClick={() => onChange({})}>
            Reset options
          </button>
        )}
      </details>
    </form>
  );
}
