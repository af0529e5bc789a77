import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { request } from "../api/http";
import type { Shape } from "../api/types";
import { Pager, usePages } from "../ui/Pager";
import { count, day } from "../ui/wording";
import { Answers } from "./Answers";
import { challengePath } from "./challenges";

const PAGE_SIZE = 5;
/** The challenge's own page has the rest. */
const FIRST_ANSWERS = 3;

export function SentChallenges({ me }: { me: string }) {
  const pages = usePages();
  const query = new URLSearchParams({ cursor: pages.cursor, limit: String(PAGE_SIZE) });
  const { data: page } = useQuery({
    queryKey: ["challenges", me, pages.cursor],
    queryFn: () => request<Shape<"ChallengePage">>("GET", `/me/challenges?${query}`),
  });
  if (pages.number === 1 && !page?.items.length) return null;
  return (
    <section className="card stack">
      <h2>Challenges sent</h2>
      <ul className="stack" aria-label="Challenges sent">
        {page?.items.map(({ answers, ...challenge }) => (
          <li key={challenge.id} className="stack sent-challenge">
            <p className="row spread">
              <Link href={challengePath(challenge)}>
                {count(challenge.score, "point")}, {day(challenge.created_at)}
              </Link>
              <span className="tag">{count(answers.length, "answer")}</span>
            </p>
            {answers.length > 0 && (
              <Answers challenge={{ ...challenge, answers: answers.slice(0, FIRST_ANSWERS) }} />
            )}
          </li>
        ))}
      </ul>
      <Pager pages={pages} page={page} />
    </section>
  );
}
