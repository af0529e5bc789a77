import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { newRequestId, request, withRetries } from "../../api/http";
import { LONGEST_PUPIL_NAME } from "../../features/groups/limits";
import { useHeldCards } from "../../features/groups/newCards";
import { type Group, useMembers } from "../../features/groups/queries";
import { count } from "../../lib/wording";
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
          Check {count(wanted.length, "name")}
        </h2>
        <Button onClick={() => onChange(null)}>Start again</Button>
      </div>
      {note && <p className="advice">{note}</p>}
      {newNames.length < wanted.length && (
        <div className="group-line advice">
          <p>The group has {wanted.length - newNames.length} of these names already.</p>
          <Button onClick={() => setNames(newNames)}>Leave them out</Button>
        </div>
      )}
      {skipped.length > 0 && (
        <details className="fold">
          <summary>{count(skipped.length, "line")} left out</summary>
          <ul className="stack small" aria-label="Left out">
            {skipped.map((line) => (
              <li key={`${line.line} ${line.entry}`} className="group-line">
                <p>
                  “<bdi>{line.entry}</bdi>”: <span className="soft">{line.reason}</span>
                </p>
                <Button
                  aria-label={`Take back ${line.entry}`}
                  onClick={() =>
                    append(
                      line.entry,
                      skipped.filter((it) => it !== line),
                    )
                  }
                >
                  Take back
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      <ol ref={list} className="register-names" aria-label="Names">
        {names.map((name, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names repeat, and change as they are typed
          <li key={index}>
            <span className="soft small" aria-hidden="true">
              {index + 1}
            </span>
            <input
              className="input"
              aria-label={`Name ${index + 1}`}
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
              aria-label={`Leave out ${name || `name ${index + 1}`}`}
              onClick={() => setNames(names.filter((_, other) => other !== index))}
            >
              <Icon name="cross" />
            </button>
            {numbered[index] !== name && (
              <p className="advice small">
                {known.has(fold(name)) ? "Already in the group" : "Two have this name"}. Add an
                initial, or this one will be “<bdi>{numbered[index]}</bdi>”.
              </p>
            )}
          </li>
        ))}
      </ol>
      <Button onClick={() => append("")}>
        <Icon name="plus" />
        Another name
      </Button>
      <div className="stack group-submit">
        <Problem error={adding.error} />
        <Button
          type="submit"
          look="primary large"
          disabled={!wanted.length || !present || adding.isPending}
        >
          Add {count(wanted.length, "pupil")}
        </Button>
      </div>
    </form>
  );
}
