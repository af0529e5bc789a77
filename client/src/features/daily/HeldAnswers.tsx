import { ConfirmButton } from "../../ui/ConfirmButton";
import { Problem } from "../../ui/Problem";
import { ClearButton } from "./ClearButton";
import { useGivingUp } from "./clearing";

/** Stands in for whatever would give away a board that the player may still clear. */
export function HeldAnswers({ day }: { day: string }) {
  const givingUp = useGivingUp();
  return (
    <section className="card stack">
      <h2>The answers are hidden</h2>
      <p className="soft">
        You can still find the rest of this board’s common words, with no clock.
      </p>
      <ClearButton day={day} />
      <ConfirmButton
        label="Show the answers"
        icon="eye"
        question="Show the answers?"
        warning="You can then no longer clear this board. Your score and your streak stand."
        cancelLabel="Not yet"
        answer="Show them"
        onConfirm={() => givingUp.mutate(day)}
      />
      <Problem error={givingUp.error} />
    </section>
  );
}
