import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useId, useState } from "react";
import { count } from "../../lib/wording";
import { FieldError } from "../../ui/FieldError";
import { Problem } from "../../ui/Problem";
import { Tags } from "../../ui/Tags";
import type { Binding } from "../binding";
import { upload, wordListQuery } from "../wordList";

const TYPING_PAUSE_MS = 500;

export function OwnWords({ value, onChange, fault }: Binding) {
  const id = useId();
  const uploading = useMutation({ mutationFn: upload, onSuccess: (text) => onChange(text) });
  return (
    <div className="field">
      <label htmlFor={id}>Your own words</label>
      <textarea
        id={id}
        className="input"
        rows={4}
        placeholder="Paste up to 40: on lines, numbered, or with commas"
        autoCapitalize="none"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <div className="row">
        <label className="button small own-words-upload">
          Upload a list
          <input
            type="file"
            className="spoken-only"
            accept=".txt,.csv,.tsv,.md,.docx,.xlsx,.xls,.ods,text/*"
            onChange={({ target }) => {
              if (target.files?.[0]) uploading.mutate(target.files[0]);
              target.value = "";
            }}
          />
        </label>
      </div>
      <Problem error={uploading.error} />
      {value.trim() && <ListPreview text={value} />}
      {fault && <FieldError label="Your own words" reason={fault} />}
    </div>
  );
}

function ListPreview({ text }: { text: string }) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data: list, error } = useQuery({
    ...wordListQuery(settled),
    placeholderData: keepPreviousData,
  });
  if (!list) return <Problem error={error} />;
  return (
    <>
      <p className="soft small" aria-live="polite">
        Read as {count(list.words.length, "word")}
        {list.skipped.length > 0 && `, with ${list.skipped.length} left out`}
      </p>
      <Tags label="As read" tags={list.words.map(({ word }) => word.toUpperCase())} />
      <ul className="problem small" aria-label="Left out">
        {list.skipped.map(({ line, entry, reason }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line may hold the same entry twice
          <li key={index}>
            Line {line}, “<bdi>{entry}</bdi>”: {reason}
          </li>
        ))}
      </ul>
    </>
  );
}
