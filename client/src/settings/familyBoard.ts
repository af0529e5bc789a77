import { t } from "@lingui/core/macro";
import { Refusal } from "../api/errors";
import { request, withRetries } from "../api/http";
import { queryClient } from "../api/queryClient";
import { siteQuery } from "../api/site";
import type { GameRequest } from "./options";

export function boardRefusal(reason: string): Refusal {
  return new Refusal("invalid_request", reason, "board");
}

/** With Family on, refuses a typed board with a rude word along a row. The API would take it. */
export async function checkFamilyBoard({ board, family, language }: GameRequest) {
  if (!board || !(family || (await isFamilySite()))) return;
  const check = await withRetries(() =>
    request("POST", "/board-checks", { body: { board, language: language ?? undefined } }),
  );
  const [row] = check.rude_rows;
  if (row !== undefined) {
    throw boardRefusal(t`Row ${{ row: row + 1 }} spells a word that is not for a family game.`);
  }
}

/** Asked directly if it is not cached, since the query would retry for ever. */
async function isFamilySite(): Promise<boolean> {
  const cached = queryClient.getQueryData(siteQuery.queryKey);
  return (cached ?? (await withRetries(() => request("GET", "/site")))).family;
}
