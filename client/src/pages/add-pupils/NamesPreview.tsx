import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { newRequestId, request, withRetries } from "../../api/http";
import { useHeldCards } from "../../features/groups/heldCards";
import { type Group, useMembers } from "../../features/groups/queries";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { StickyActions } from "../../ui/StickyActions";
import { NameRow } from "./NameRow";
import { nameKey, numberNamesakes } from "./namesakes";
import type { Roster } from "./roster";
import { SkippedLines } from "./SkippedLines";
import "../../settings/options.css";

type Props = { group: Group; roster: Roster; onChange: (next: Roster | null) => void };

/** The names as they were read, each of which can be changed before anybody is added. */
export function NamesPreview({ group, roster, onChange }: Props) {
  const { names, skipped, note } = roster;
  const { showAdded } = useHeldCards(group.id);
  const { data: members } = useMembers(group.id);
  // Read once. If the answer to Add is lost, a later list would already hold the new pupils, and
  // they would be numbered as namesakes of themselves.
  const [present, setPresent] = useState<string[]>();
  if (members && !present) setPresent(members.map(({ name }) => name));
  const heading = useRef<HTMLHeadingElement>(null);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const wanted = names.filter(nameKey);
  const numbered = numberNamesakes(names, present ?? []);
  const setNames = (next: string[]) => onChange({ ...roster, names: next });
  // One id for every press, so that a lost answer and a second press add nobody twice.
  const [request_id] = useState(newRequestId);
  const adding = useMutation({
    mutationFn() {
      const input = {
        path: { id: group.id },
        body: { names: numbered.filter(nameKey), request_id },
      };
      return withRetries(() => request("POST", "/groups/{id}/members", input));
    },
    // A refusal points at a name by its number, so the blank rows that are not sent must go.
    onMutate: () => setNames(wanted),
    onSuccess: ({ items }) => showAdded(items),
  });

  const known = new Set(present?.map(nameKey));
  const newNames = wanted.filter((name) => !known.has(nameKey(name)));

  function append(name: string, left = skipped) {
    flushSync(() => onChange({ ...roster, names: [...names, name], skipped: left }));
    list.current?.querySelector<HTMLElement>("li:last-child input")?.focus();
  }

  return (
    <form
      className="card stack"
      onSubmit={(event) => {
        event.preventDefault();
        adding.mutate();
      }}
    >
      <div className="group-line">
        <h2 ref={heading} tabIndex={-1}>
          {plural({ names: wanted.length }, { one: "Check # name", other: "Check # names" })}
        </h2>
        <Button onClick={() => onChange(null)}>
          <Trans>Start again</Trans>
        </Button>
      </div>
      {note && <p className="advice">{note}</p>}
      {newNames.length < wanted.length && (
        <div className="group-line advice">
          <p>
            {plural(
              { names: wanted.length - newNames.length },
              {
                one: "The group has # of these names already.",
                other: "The group has # of these names already.",
              },
            )}
          </p>
          <Button onClick={() => setNames(newNames)}>
            <Trans comment="Names.">Leave them out</Trans>
          </Button>
        </div>
      )}
      <SkippedLines
        lines={skipped}
        onTakeBack={(line) =>
          append(
            line.entry,
            skipped.filter((it) => it !== line),
          )
        }
      />
      <ol ref={list} className="roster-names" aria-label={t`Names`}>
        {names.map((name, index) => (
          <NameRow
            // biome-ignore lint/suspicious/noArrayIndexKey: names repeat, and change as they are typed
            key={index}
            number={index + 1}
            name={name}
            numbered={numbered[index]}
            isTakenByMember={known.has(nameKey(name))}
            onChange={(next) => setNames(names.map((it, at) => (at === index ? next : it)))}
            onLeaveOut={() => setNames(names.filter((_, at) => at !== index))}
          />
        ))}
      </ol>
      <Button onClick={() => append("")}>
        <Icon name="plus" />
        <Trans>Another name</Trans>
      </Button>
      <StickyActions>
        <Problem error={adding.error} />
        <Button
          type="submit"
          look="primary large"
          disabled={!wanted.length || !present || adding.isPending}
        >
          {plural({ pupils: wanted.length }, { one: "Add # pupil", other: "Add # pupils" })}
        </Button>
      </StickyActions>
    </form>
  );
}
