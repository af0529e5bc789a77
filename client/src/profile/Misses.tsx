import { useQuery } from "@tanstack/react-query";
import { request } from "../api/http";
import type { Shape } from "../api/types";
import { PracticeButton } from "../review/PracticeButton";

const FIRST_FEW = 8;

export function Misses({ me }: { me: string }) {
  const { data: page } = useQuery({
    queryKey: ["misses", me],
    queryFn: () => request<Shape<"MissPage">>("GET", "/me/misses"),
  });
  if (!page?.items.length) return null;
  return (
    <section className="card stack">
      <h2>Missed lately</h2>
      <ul className="row" aria-label="Missed lately">
        {page.items.slice(0, FIRST_FEW).map(({ word, times }) => (
          <li key={word} className="tag">
            {word.toUpperCase()}
            {times > 1 && ` ×${times}`}
          </li>
        ))}
      </ul>
      <PracticeButton />
    </section>
  );
}
