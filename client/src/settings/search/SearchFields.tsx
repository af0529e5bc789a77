import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Choice } from "../../ui/Choice";
import { Field } from "../../ui/Field";
import { onDemand } from "../../ui/onDemand";
import type { FieldsProps } from "../binding";
import { SecondsField, SeedField } from "../commonFields";
import { WITH_A_LIST } from "../options";
import { DIRECTIONS } from "./directions";

const OwnWords = onDemand(async () => (await import("./OwnWords")).OwnWords);

export function SearchFields({ bind, onPaper, forAssignment }: FieldsProps) {
  const mayTakeTurns = !onPaper && !forAssignment;
  const race = forAssignment || bind("race").value === "yes";
  const exact = bind("exact");
  const hasList = !!(bind("words").value.trim() || bind("list").value);
  const isExact = exact.value === WITH_A_LIST ? hasList : !["", "no"].includes(exact.value);
  return (
    <>
      {!forAssignment && <OwnWords bind={bind} />}
      {(hasList || isExact) && (
        <div className="field">
          <Choice
            legend={t`What counts`}
            choices={[
              ["yes", t`Only the list`],
              ["no", t`Any word`],
            ]}
            {...exact}
            value={isExact ? "yes" : "no"}
          />
          <p className="soft small">
            {isExact
              ? t`Words keep their own letters, and must be traced on the grid.`
              : t`Accents are dropped, and words may be typed.`}
          </p>
        </div>
      )}
      <PlantedWordsChoice bind={bind} />
      <Choice
        legend={t({ message: "Words run", comment: "Heads a choice of directions" })}
        choices={Object.entries(DIRECTIONS).map(([value, { label }]) => [value, label])}
        {...bind("directions")}
        value={bind("directions").value || "all"}
      />
      <Choice
        legend={t`Letters`}
        choices={[
          ["", t`Capitals`],
          ["yes", t`Lower case`],
        ]}
        {...bind("lower_case")}
      />
      {mayTakeTurns && (
        <Choice
          legend={t({
            message: "Players search",
            comment: "Heads the choices “In turns” and “All at once: a race”",
          })}
          choices={[
            ["", t`In turns`],
            ["yes", t`All at once: a race`],
          ]}
          {...bind("race")}
        />
      )}
      <div className="options-pair">
        <Field
          label={t`Grid size (8 to 20)`}
          type="number"
          min={8}
          max={20}
          placeholder={
            forAssignment && hasList
              ? t({ message: "To fit", comment: "The grid’s size will suit the list" })
              : "15"
          }
          {...bind("size")}
        />
        {mayTakeTurns && (
          <Field
            label={t({ message: "Turns each", comment: "How many turns each player gets" })}
            disabled={race}
            type="number"
            min={1}
            max={1000}
            placeholder={t`No limit`}
            {...bind("turns")}
          />
        )}
      </div>
      <Choice
        legend={t`Shortest word`}
        choices={["2", "3", "4", "5", "6"].map((n) => [n, n])}
        {...bind("min_length")}
      />
      <div className="options-pair">
        {!onPaper && (
          <SecondsField
            label={race ? t`Seconds in all` : t`Seconds a turn`}
            placeholder={
              race
                ? "300"
                : t({
                    message: "60; solo none",
                    comment: "The usual seconds a turn: 60, or no limit when playing alone",
                  })
            }
            {...bind("seconds")}
          />
        )}
        <SeedField {...bind("seed")} />
      </div>
    </>
  );
}

function PlantedWordsChoice({ bind }: FieldsProps) {
  const { value, onChange } = bind("show_words");
  const showsClues = bind("clues").value === "yes";
  const choices: [string, string][] = [
    ["no", t`Show lengths`],
    ["yes", t`Show words`],
  ];
  const mayHaveClues =
    showsClues || bind("words").value || bind("list").value || bind("exact").value === "yes";
  if (mayHaveClues) choices.push(["clues", t`Show clues`]);
  return (
    <div className="field">
      <Choice
        legend={t({
          message: "Planted words",
          comment: "The words that were hidden in the grid on purpose",
        })}
        choices={choices}
        value={showsClues ? "clues" : value}
        onChange={(choice) =>
          choice === "clues" ? onChange("yes", { clues: "yes" }) : onChange(choice, { clues: "" })
        }
      />
      {showsClues && (
        <p className="soft small">
          <Trans>A word that has no clue is shown itself.</Trans>
        </p>
      )}
    </div>
  );
}
