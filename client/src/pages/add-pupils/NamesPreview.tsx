import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { newRequestId, request, withRetries } from "../../api/http";
import { LONGEST_PUPIL_NAME } from "../../features/groups/limits";
import { useHeldCards } from "../../features/groups/newCards";
import { type Group, useMembers } from "../../features/groups/queries";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { fold, numberNamesakes } from "./namesakes";
import type { Register } from "./register";
import "../../settings/options.css";

type Props = { group: Group; register: Register; onChange: (next: Register | null) => void };

/** The names as they were read, each of which can be changed before anybody is added. */
export function NamesPreview({ group, register, onChange }: Props) {
  const { names, skipped, note } = register;
  const { showAdded } = useHeldCards(group.id);
  const { data: members } = useMembers(group.id);
  // As the preview first saw them: after a lost answer, the new pupils are not their own namesakes.
  const [present, setPresent] = useState<string[]>();
  if (members && !present) setPresent(members.map(({ name }) => name));
  const heading = useRef<HTMLHeadingElement>(null);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const wanted = names.filter(fold);
  const numbered = numberNamesakes(names, present ?? []);
  const setNames = (next: string[]) => onChange({ ...register, names: next });
  // One id for every press, so that a lost answer and a second press add nobody twice.
  const [request_id] = useState(newRequestId);
  const adding = useMutation({
    mutationFn() {
      const input = { path: { id: group.id }, body: { names: numbered.filter(fold), request_id } };
      return withRetries(() => request("POST", "/groups/{id}/members", input));
    },
    // A refusal counts the names that were sent.
    onMutate: () => setNames(wanted),
    onSuccess: ({ items }) => showAdded(items),
  });

  const known = new Set(present?.map(fold));
  const newNames = wanted.filter((name) => !known.has(fold(name)));

  function append(name: string, left = skipped) {
    flushSync(() => onChange({ ...register, names: [...names, name], skipped: left }));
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
      {skipped.length > 0 && (
        <details className="fold">
          <summary>
            {plural(
              { lines: skipped.length },
              { one: "# line left out", other: "# lines left out" },
            )}
          </summary>
          <ul
            className="stack small"
            aria-label={t({ message: "Left out", context: "lines of a register" })}
          >
            {skipped.map((line) => (
              <li key={`${line.line} ${line.entry}`} className="group-line">
                <SkippedLine line={line} />
                <Button
                  aria-label={t({
                    message: `Take back ${{ entry: line.entry }}`,
                    comment: "Puts a line that was left out back among the names.",
                  })}
                  onClick={() =>
                    append(
                      line.entry,
                      skipped.filter((it) => it !== line),
                    )
                  }
                >
                  <Trans context="a line that was left out">Take back</Trans>
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      <ol ref={list} className="register-names" aria-label={t`Names`}>
        {names.map((name, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names repeat, and change as they are typed
          <li key={index}>
            <span className="soft small" aria-hidden="true">
              {index + 1}
            </span>
            <input
              className="input"
              aria-label={t`Name ${{ number: index + 1 }}`}
              dir="auto"
              autoComplete="off"
              spellCheck={false}
              maxLength={LONGEST_PUPIL_NAME}
              value={name}
              onChange={({ target }) =>
                setNames(names.map((it, other) => (other === index ? target.value : it)))
              }
              // Enter after a correction must not add the whole class.
              onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
            />
            <button
              type="button"
              className="icon-button"
              aria-label={name ? t`Leave out ${name}` : t`Leave out name ${{ number: index + 1 }}`}
              onClick={() => setNames(names.filter((_, other) => other !== index))}
            >
              <Icon name="cross" />
            </button>
            {numbered[index] !== name && (
              <Namesake isMember={known.has(fold(name))} numbered={numbered[index]} />
            )}
          </li>
        ))}
      </ol>
      <Button onClick={() => append("")}>
        <Icon name="plus" />
        <Trans>Another name</Trans>
      </Button>
      <div className="stack group-submit">
        <Problem error={adding.error} />
        <Button
          type="submit"
          look="primary large"
          disabled={!wanted.length || !present || adding.isPending}
        >
          {plural({ pupils: wanted.length }, { one: "Add # pupil", other: "Add # pupils" })}
        </Button>
      </div>
    </form>
  );
}

function SkippedLine({ line }: { line: Register["skipped"][number] }) {
  const entry = <bdi>{line.entry}</bdi>;
  const reason = <span className="soft">{line.reason}</span>;
  return (
    <p>
      <Trans>
        “{entry}”: {reason}
      </Trans>
    </p>
  );
}

function Namesake({ isMember, numbered }: { isMember: boolean; numbered?: string }) {
  const name = <bdi>{numbered}</bdi>;
  return (
    <p className="advice small">
      {isMember ? t`Already in the group.` : t`Two have this name.`}{" "}
      <Trans>Add an initial, or this one will be “{name}”.</Trans>
    </p>
  );
}
