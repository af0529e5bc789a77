import { type ComponentProps, useId } from "react";
import { Choice } from "./Choice";
import { type Options, USUAL_SEATS } from "./options";
import "./options.css";

type Props = { options: Options; onChange: (options: Options) => void };

export function OptionsForm({ options, onChange }: Props) {
  const bind = (name: keyof Options) => ({
    value: options[name] ?? "",
    onChange: (value: string) => onChange({ ...options, [name]: value }),
  });
  const typedBoard = !!options.board?.trim();

  return (
    <div className="stack options">
      <Choice
        legend="Board size"
        choices={["4", "5", "6"].map((size) => [size, `${size}×${size}`])}
        disabled={typedBoard}
        {...bind("size")}
      />
      <Choice
        legend="Shortest word"
        choices={[["", "Usual"], ...["3", "4", "5", "6"].map((n): [string, string] => [n, n])]}
        {...bind("min_length")}
      />
      <Choice
        legend="Trails"
        choices={[
          ["bent", "May bend"],
          ["straight", "Straight only"],
        ]}
        {...bind("paths")}
      />
      <div className="options-pair">
        <Field
          label="Seconds (0: no clock)"
          type="number"
          min={0}
          max={1800}
          placeholder={options.size === "6" ? "240" : "180"}
          {...bind("seconds")}
        />
        <Field
          label="Seed"
          maxLength={64}
          placeholder="Any text"
          disabled={typedBoard}
          {...bind("seed")}
        />
      </div>
      <Field label="Your own board" placeholder="pers/latg/sine/ters" {...bind("board")} />
      <h2>With friends</h2>
      <Choice
        legend="A word that several players find"
        choices={[
          ["unique", "Scores for nobody"],
          ["all", "Scores for all"],
        ]}
        {...bind("scoring")}
      />
      <div className="options-pair">
        <Choice
          legend="I will"
          choices={[
            ["yes", "Play"],
            ["no", "Only host"],
          ]}
          {...bind("plays")}
        />
        <Field
          label="Seats"
          type="number"
          min={2}
          max={200}
          placeholder={String(USUAL_SEATS)}
          {...bind("max_players")}
        />
      </div>
    </div>
  );
}

type FieldProps = Omit<ComponentProps<"input">, "onChange"> & {
  label: string;
  onChange: (value: string) => void;
};

function Field({ label, onChange, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="input"
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </div>
  );
}
