import { useId } from "react";
import { Choice } from "../options/Choice";
import { Fault } from "../options/Fault";
import { Field, type FieldsProps, SecondsField, SeedField } from "../options/Field";

export function SearchFields({ bind }: FieldsProps) {
  const id = useId();
  const words = bind("words");
  return (
    <>
      <div className="options-pair">
        <Field
          label="Grid size (8 to 20)"
          type="number"
          min={8}
          max={20}
          placeholder="15"
          {...bind("size")}
        />
        <Field
          label="Turns each"
          type="number"
          min={1}
          max={1000}
          placeholder="No limit"
          {...bind("turns")}
        />
      </div>
      <Choice
        legend="Shortest word"
        choices={["2", "3", "4", "5", "6"].map((n) => [n, n])}
        {...bind("min_length")}
      />
      <Choice
        legend="Planted words"
        choices={[
          ["no", "Show lengths"],
          ["yes", "Show words"],
        ]}
        {...bind("show_words")}
      />
      <div className="options-pair">
        <SecondsField label="Seconds a turn" placeholder="60; solo none" {...bind("seconds")} />
        <SeedField {...bind("seed")} />
      </div>
      <div className="field">
        <label htmlFor={id}>Your own words</label>
        <textarea
          id={id}
          className="input"
          rows={4}
          placeholder="Up to 40, one a line or with commas between"
          autoCapitalize="none"
          value={words.value}
          onChange={(event) => words.onChange(event.target.value)}
        />
        {words.fault && <Fault label="Your own words" reason={words.fault} />}
      </div>
    </>
  );
}
