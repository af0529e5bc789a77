import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { navigate } from "wouter/use-browser-location";
import { refusedField } from "../../api/errors";
import { command } from "../../api/http";
import { ClosingField, closingTime } from "../../features/groups/ClosingField";
import { LONGEST_TITLE, MOST_TRIES } from "../../features/groups/limits";
import type { Assignment, Group } from "../../features/groups/queries";
import { assignmentPath } from "../../game/navigation";
import { usePageState } from "../../lib/usePageState";
import { day } from "../../lib/wording";
import { bindOptions } from "../../settings/binding";
import { checkedRequest } from "../../settings/checkedRequest";
import { FamilyField } from "../../settings/FamilyField";
import { fromOptions } from "../../settings/lists/listDraft";
import { MODES } from "../../settings/modes";
import { hasList, modeOf, newGame } from "../../settings/newGame";
import { type Options, refusedOption } from "../../settings/options";
import { PresetChoice } from "../../settings/PresetChoice";
import { PRESETS, presetOf } from "../../settings/presets";
import { OwnWords } from "../../settings/search/OwnWords";
import { withWordCountThatFits } from "../../settings/wordCount";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Problem } from "../../ui/Problem";
import { StickyActions } from "../../ui/StickyActions";
import { type Draft, draftLike, firstDraft, withGridThatFits, withSearchDefaults } from "./draft";
import "../../settings/options.css";

const OWN_FIELDS = ["title", "closes_at", "tries"];

export function AssignmentForm({ group, like }: { group: Group; like?: Assignment }) {
  const [draft, setDraft] = usePageState(
    "assignment",
    like ? draftLike(like, group) : firstDraft(group),
  );
  const { options } = draft;
  const setting = useMutation({
    mutationFn: () => setAssignment(group, draft),
    onSuccess: ({ id }) => navigate(assignmentPath(id), { replace: true }),
  });
  const edit = (change: Partial<Draft>) => setDraft({ ...draft, ...change });
  const setOptions = (next: Options) => edit({ options: next });

  const bind = bindOptions(options, setOptions, setting.error);
  const fault = refusedField(setting.error);
  const faultOf = (name: string) => (fault?.name === name ? fault.reason : undefined);
  const isBesideField = refusedOption(setting.error) || OWN_FIELDS.some(faultOf);
  const isSearch = modeOf(options) === "search";
  const { Fields } = MODES[modeOf(options)];
  return (
    // The server checks the options: a browser cannot point at a field that is folded away.
    <form
      className="card stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        setting.mutate();
      }}
    >
      <PresetChoice
        options={options}
        onChange={(next) => setOptions(withSearchDefaults(options, next, group))}
      />
      {isSearch && <OwnWords bind={bind} />}
      {isSearch && !hasList(options) && (
        <p className="soft small">
          <Trans>With no list, the grid hides words from the dictionary.</Trans>
        </p>
      )}
      <Field
        label={t({ message: "Title", context: "of an assignment" })}
        hint={draft.title.trim() ? undefined : t`If empty: ${{ title: usualTitle(draft) }}`}
        autoCapitalize="sentences"
        maxLength={LONGEST_TITLE}
        value={draft.title}
        onChange={(title) => edit({ title })}
        fault={faultOf("title")}
      />
      <ClosingField
        value={draft.closes}
        onChange={(closes) => edit({ closes })}
        fault={faultOf("closes_at")}
      />
      <Field
        label={t({ message: "Tries", comment: "How many attempts each member gets." })}
        type="number"
        min={1}
        max={MOST_TRIES}
        hint={t`All on the same board. The best one counts.`}
        value={draft.tries}
        onChange={(tries) => edit({ tries })}
        fault={faultOf("tries")}
      />
      <details className="fold">
        <summary>
          {isSearch ? t`Options: grid, directions, clues` : t`Options: board, clock`}
        </summary>
        <div className="stack options">
          <Fields bind={bind} forAssignment />
          {group.roster_count === 0 && <FamilyField bind={bind} />}
        </div>
      </details>
      <StickyActions>
        {!isBesideField && <Problem error={setting.error} />}
        <Button type="submit" look="primary large" disabled={setting.isPending}>
          <Trans comment="Gives the assignment to the group.">Set it</Trans>
        </Button>
      </StickyActions>
    </form>
  );
}

/** The list's name, or else the game and its last day. */
function usualTitle({ options, closes }: Draft): string {
  const listName = modeOf(options) === "search" && fromOptions(options).name;
  const { name } = PRESETS[presetOf(options)];
  const at = new Date(closes).getTime();
  if (listName || Number.isNaN(at)) return listName || name;
  return t({
    message: `${{ game: name }} for ${{ date: day(at) }}`,
    comment: "An assignment’s title: the kind of game, and the day that it is due.",
  });
}

async function setAssignment({ id, roster_count }: Group, draft: Draft) {
  const closes_at = closingTime(draft.closes);
  const title = draft.title.trim() || usualTitle(draft);
  const family = roster_count ? "yes" : draft.options.family;
  // A search that is played alone has no turns to take.
  const asked = newGame({ ...draft.options, race: "yes", family }, "solo");
  return withWordCountThatFits(withGridThatFits(await checkedRequest(asked)), (game) =>
    command("/groups/{id}/assignments", {
      path: { id },
      body: {
        title,
        closes_at,
        tries: Number(draft.tries || 1),
        game: { ...game, max_players: 1 },
      },
    }),
  );
}
