import { useQuery } from "@tanstack/react-query";
import { request } from "../../api/http";
import { PracticeButton } from "../../features/review/PracticeButton";
import { Tags } from "../../ui/Tags";

const FIRST_FEW = 8;

export function Misses() {
  const { data: page } = useQuery({
    queryKey: ["misses"],
    queryFn: () => request("GET", "/me/misses"),
  });
  if (!page?.items.length) return null;
  const words = page.items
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
