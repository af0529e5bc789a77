import { Trans } from "@lingui/react/macro";
import { type FormEvent, type KeyboardEvent, type ReactNode, useId } from "react";
import { useNewGame } from "../../game/commands";
import { newGame, type PlayWith } from "../../settings/newGame";
import { OptionsForm } from "../../settings/OptionsForm";
import { type Options, refusedOption } from "../../settings/options";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";

type Props = {
  options: Options;
  onChange: (options: Options) => void;
  /** Lays out what follows the form, with the button that starts a game with friends. */
  children?: (friendsButton: ReactNode) => ReactNode;
};

/** The two ways to start a game and the options that both share. */
export function StartGameForm({ options, onChange, children }: Props) {
  const id = useId();
  const creating = useNewGame();

  function start(event: FormEvent) {
    event.preventDefault();
    const button = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement;
    creating.mutate(newGame(options, button.value as PlayWith));
  }

  /**
   * Enter in a friends-only field starts a game with friends. By default it would press Play solo.
   */
  function startWithFriends(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target as Element).matches("[data-company=friends] input"))
      return;
    event.preventDefault();
    if (!creating.isPending) creating.mutate(newGame(options, "friends"));
  }

  const friendsButton = (
    <Button type="submit" form={id} value="friends" look="pine large" disabled={creating.isPending}>
      <Icon name="friends" />
      <Trans>Play with friends</Trans>
    </Button>
  );

  return (
    <>
      {/* The server checks the options: a browser cannot point at a field that is folded away. */}
      <form id={id} className="stack" onSubmit={start} onKeyDown={startWithFriends} noValidate>
        <Button type="submit" value="solo" look="primary large play" disabled={creating.isPending}>
          <Icon name="play" />
          <Trans>Play solo</Trans>
        </Button>
        {!children && friendsButton}
        {!refusedOption(creating.error) && <Problem error={creating.error} />}
        <OptionsForm options={options} onChange={onChange} error={creating.error} />
      </form>
      {children?.(friendsButton)}
    </>
  );
}
