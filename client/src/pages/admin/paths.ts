export const REPORTS_PATH = "/admin/reports";
export const PLAYERS_PATH = "/admin/players";

export function reportPath({ id }: { id: string }): string {
  return `${REPORTS_PATH}/${id}`;
}

export function playerPath({ id }: { id: string }): string {
  return `${PLAYERS_PATH}/${id}`;
}
