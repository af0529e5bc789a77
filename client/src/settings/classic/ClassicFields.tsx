import { plural, t } from "@lingui/core/macro";
import { useState } from "react";
import { Choice } from "../../ui/Choice";
import { Field } from "../../ui/Field";
import type { Binding, FieldsProps } from "../binding";
import { SecondsField, SeedField } from "../commonFields";

export function ClassicFields({ bind, onPaper, keepsBoard }: FieldsProps) {
  const typedBoard = keepsBoard || !!bind("board").value.trim();
  const isSprint = bind("values").value === "sprint";
  const classicSeconds = bind("size").value === "6" ? "240" : "180";
  return (
    <>
      <Choice
        legend={t`Board size`}
        choices={["4", "5", "6"].map((size) => [size, `${size}×${size}`])}
        disabled={typedBoard}
        {...bind("size")}
      />
      <Choice
        legend={t`Shortest word`}
        choices={[
          ["", t({ message: "Usual", comment: "The usual length of the shortest word" })],
          ...["3", "4", "5", "6"].map((n): [string, string] => [n, n]),
        ]}
        {...bind("min_length")}
      />
      <Choice
        legend={t({ message: "Trails", comment: "The paths that words take across the board" })}
        choices={[
          ["bent", t({ message: "May bend", comment: "Said of trails" })],
          ["straight", t`Straight only`],
        ]}
        {...bind("paths")}
      />
      <WordsToFind
        key={String(isSprint)}
        isSprint={isSprint}
        disabled={typedBoard}
        {...bind("min_words")}
      />
      <div className="options-pair">
        {!onPaper && (
          <SecondsField
            label={t`Seconds (0: no clock)`}
            placeholder={isSprint ? "80" : classicSeconds}
            {...bind("seconds")}
          />
        )}
        <SeedField disabled={typedBoard} {...bind("seed")} />
      </div>
      <Field
        label={t`Your own board`}
        placeholder={t({ message: "pers/latg/sine/ters", comment: "An example of a typed board" })}
        {...bind("board")}
      />
    </>
  );
}

/** A link or a dealt game has a number of words, which is then a choice of its own. */
function WordsToFind({
  value,
  isSprint,
  ...props
}: Binding & { isSprint: boolean; disabled: boolean }) {
  const [number] = useState(/^[1-9]\d*$/.test(value) ? value : null);
  const choices: [string, string][] = [
    ["", isSprint ? t({ message: "Plenty", comment: "Of words to find" }) : t`As the dice fall`],
    ["rich", t({ message: "Rich board", comment: "A board with many words" })],
  ];
  if (number)
    choices.push([
      number,
      plural({ words: Number(number) }, { one: "# or more", other: "# or more" }),
    ]);
  const chosen = value === number ? value : value && "rich";
  return <Choice legend={t`Words to find`} choices={choices} value={chosen} {...props} />;
}

export function ScoringField({ bind }: FieldsProps) {
  const scoring = bind("scoring");
  return (
    <>
      <Choice
        legend={t`A word that several players find`}
        choices={[
          ["", t`Auto`],
          ["unique", t`Scores for nobody`],
          ["all", t`Scores for all`],
          ["coop", t`Co-op: one list`],
        ]}
        {...scoring}
      />
      {!scoring.value && (
        <p className="soft small">
          {bind("values").value === "sprint"
            ? t`Auto: for all, in a Sprint.`
            : t`Auto: for nobody, or for all when more than 8 play.`}
        </p>
      )}
    </>
  );
}
