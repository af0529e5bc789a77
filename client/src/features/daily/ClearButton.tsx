import { plural, t } from "@lingui/core/macro";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { useCalendar, useClearing } from "./clearing";

export function ClearButton({ day, language }: { day: string; language: string }) {
  const clearing = useClearing(language);
  const { data: calendar } = useCalendar(language, day.slice(0, 7));
  const left = calendar?.items.find(({ date }) => date === day)?.clear?.left;
  // Until the calendar is known, the board may be one that has been cleared.
  if (!calendar) return null;
  return (
    <>
      <Button
        look="primary large"
        disabled={clearing.isPending}
        onClick={() => clearing.mutate(day)}
      >
        <Icon name="target" />
        {left
          ? plural(left, {
              one: "Keep clearing: # word left",
              other: "Keep clearing: # words left",
            })
          : t({ message: "Clear the board", comment: "To find every common word on it" })}
      </Button>
      <Problem error={clearing.error} />
    </>
  );
}
