export function invitationPath(code: string): string {
  return `/r/${code}`;
}

export function screenPath(code: string): string {
  return `/screen/${code}`;
}

export const MY_ROOMS_PATH = "/rooms";

export function roomPath(code: string): string {
  return `${MY_ROOMS_PATH}/${code}`;
}
