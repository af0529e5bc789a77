import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { navigate, useLocationProperty } from "wouter/use-browser-location";
import { request, withRetries } from "../../api/http";
import { queryClient } from "../../api/queryClient";
import { savedStore, useStore } from "../../lib/store";
import { ENGLISH, myLanguage } from "../../settings/boardLanguage";
import { checkedRequest } from "../../settings/checkedRequest";
import { formFromSheetLink, type PrintForm, sheetLink } from "../../settings/links";
import { fromApi, toLines } from "../../settings/lists/entries";
import { newGame, optionsInUse } from "../../settings/newGame";
import type { Options } from "../../settings/options";

/** Saved, so that going to the live game and back loses no list. */
const savedForm = savedStore<PrintForm>(
  "print-options",
  { mode: "search", show_words: "yes", family: "yes" },
  "tab",
);

/** Returns a sheet, and the options that deal it again. */
async function deal(options: Options) {
  const body = await checkedRequest(newGame(options, "solo"));
  const sheet = await withRetries(() => request("POST", "/sheets", { body }));
  // The words as they were read, since a later release may read the same text better.
  const list = toLines(fromApi(body.words ?? []));
  return { sheet, options: optionsInUse({ ...options, words: "", list, seed: sheet.seed ?? "" }) };
}

function sheetQuery(options: Options) {
  return queryOptions({
    queryKey: ["sheet", optionsInUse(options)],
    queryFn: () => deal(options),
    staleTime: Infinity,
  });
}

/** The print form, and the sheet at the page's address. */
export function useSheet() {
  const fragment = useLocationProperty(() => location.hash);
  const saved = { language: myLanguage(), ...useStore(savedForm) };
  const addressed = formFromSheetLink(fragment);
  // The address's seed is kept out of the form, so that Make another deals another.
  const form: PrintForm = fragment
    ? (history.state?.form ?? { language: ENGLISH, ...addressed, seed: "" })
    : saved;
  const hasSheet = !!(addressed.seed || addressed.board);
  const opening = useQuery({ ...sheetQuery(addressed), enabled: hasSheet });

  const making = useMutation({
    mutationFn: deal,
    onSuccess(dealt, asked) {
      // The form may have changed while the sheet was on its way.
      if (!dealsAlike(asked, form)) return;
      queryClient.setQueryData(sheetQuery(dealt.options).queryKey, dealt);
      savedForm.set(form);
      navigate(sheetLink({ ...dealt.options, title: form.title }), { state: { form } });
    },
  });

  function change(next: PrintForm) {
    if (fragment && dealsAlike(next, form)) {
      const address = sheetLink({ ...addressed, title: next.title });
      // Safari throws when this is called very often.
      try {
        navigate(address, { replace: true, state: { form: next } });
      } catch {
        navigate("/print");
      }
    } else if (fragment) {
      // The sheet must never disagree with the form. Back returns to it.
      navigate("/print");
    }
    savedForm.set(next);
  }

  return {
    form,
    change,
    make: () => making.mutate(form),
    isDealing: making.isPending || opening.isLoading,
    error: making.error ?? (hasSheet ? opening.error : null),
    dealt: hasSheet ? opening.data : undefined,
  };
}

function dealsAlike(a: Options, b: Options): boolean {
  return sheetLink(optionsInUse(a)) === sheetLink(optionsInUse(b));
}
