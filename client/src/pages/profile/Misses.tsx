import { useMisses } from "../../features/review/misses";
import { PracticeButton } from "../../features/review/PracticeButton";
import { Tags } from "../../ui/Tags";

const FIRST_FEW = 8;

export function Misses() {
  const misses = useMisses();
  if (!misses?.length) return null;
  const words = misses
    .slice(0, FIRST_FEW)
    .map(({ word, times }) => word.toUpperCase() + (times > 1 ? ` ×${times}` : ""));
  return (
    <section className="card stack">
      <h2>Missed lately</h2>
      <Tags label="Missed lately" tags={words} />
      <PracticeButton />
    </section>
  );
}
