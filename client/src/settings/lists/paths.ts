export const MY_LISTS_PATH = "/lists";

/** Stands for the id of a list that has not been saved yet. */
export const NEW_LIST = "new";

export function listPath(id: string): string {
  return `${MY_LISTS_PATH}/${id}`;
}
