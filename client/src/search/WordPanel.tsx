import { FoundSoFar } from "../game/FoundSoFar";
import { StillHidden } from "../game/StillHidden";
import type { ScreenProps } from "../game/screen";
import { Latecomer } from "../room/Latecomer";

/** What is still to be found, and what has been. */
export function WordPanel({ game, me }: ScreenProps) {
  return (
    <section className="round-words stack">
      <Latecomer game={game} me={me} />
      <StillHidden game={game} />
      <h2>Found</h2>
      {game.words.length === 0 && (
        <p className="soft">Any word scores a point a letter, and a planted word double.</p>
      )}
      <FoundSoFar game={game} me={me} label="Found" />
    </section>
  );
}
