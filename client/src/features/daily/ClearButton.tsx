import { count } from "../../lib/wording";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Problem";
import { useCalendar, useClearing } from "./clearing";

export function ClearButton({ day }: { day: string }) {
  const clearing = useClearing();
  const { data: calendar } = useCalendar(day.slice(0, 7));
  const begun = calendar?.items.find(({ date }) => date === day)?.clear;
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
        {begun?.left ? `Keep clearing: ${count(begun.left, "word")} left` : "Clear the board"}
      </Button>
      <Problem error={clearing.error} />
    </>
  );
}
