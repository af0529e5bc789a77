import type { FieldsProps } from "../binding";
import { ENGLISH } from "../boardLanguage";
import { ListPicker } from "../lists/ListPicker";
import { fromOptions, isEmpty, type ListDraft, toOptions } from "../lists/listDraft";
import { WITH_A_LIST } from "../options";

/** The list picker, tied to a form's options. */
export function OwnWords({ bind }: FieldsProps) {
  const { value: words, onChange, fault } = bind("words");
  const draft = fromOptions({
    words,
    list: bind("list").value,
    list_details: bind("list_details").value,
  });
  // A link with a list and no `exact` must deal the grid that it always did.
  const exact = bind("exact").value || (isEmpty(draft) ? WITH_A_LIST : "");

  const letters = {
    exact: !["", "no"].includes(exact),
    language: bind("language").value || ENGLISH,
  };

  function change(next: ListDraft) {
    const begins = isEmpty(draft) && !isEmpty(next);
    const shown = begins && !bind("show_words").value ? { show_words: "yes" } : {};
    onChange(next.text, { ...toOptions(next), exact, ...shown });
  }

  return <ListPicker draft={draft} onChange={change} letters={letters} fault={fault} />;
}
