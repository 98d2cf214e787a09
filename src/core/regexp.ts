/** The source of a pattern that matches the text as it is written. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** The source of a pattern for a phrase as whole words, in any spacing. It needs the flag `u`. */
export function wholePhrase(phrase: string): string {
  const words = escapeRegExp(phrase).replace(/\s+/g, String.raw`\s+`);
  return String.raw`(?<![\p{L}\p{N}])${words}(?![\p{L}\p{N}])`;
}
