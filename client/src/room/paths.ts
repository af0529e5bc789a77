export function invitationPath(code: string): string {
  return `/r/${code}`;
}

export function screenPath(code: string): string {
  return `/screen/${code}`;
}
