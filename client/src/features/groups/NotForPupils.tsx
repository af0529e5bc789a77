import { Notice } from "../../ui/Notice";

export function NotForPupils() {
  return (
    <Notice title="Not with a class card">
      You can play alone, or with your own class. If this is not your card, choose Change pupil on
      the menu.
    </Notice>
  );
}
