import { Notice } from "../ui/Notice";

export function PrintPage() {
  return <Notice title="Print a puzzle">Use your browser's Print command on any board.</Notice>;
}
