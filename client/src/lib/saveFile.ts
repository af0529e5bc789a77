/** Has the browser download `content` as a file. */
export function saveFile(name: string, content: BlobPart) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new File([content], name));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
