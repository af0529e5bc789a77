/** Has the browser download `text` as a file. */
export function saveFile(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new File([text], name));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
