/**
 * The keys that no code can reach. A key is either written out, or fits a template such as `color.${side}` with words
 * that the code has somewhere.
 */
export function unusedKeys(keys: readonly string[], code: string): string[] {
  const quoted = new Set(code.match(/(?<=["`])\w+\.[\w.-]+(?=["`])/g));
  const words = new Set([...(code.match(/[\w-]+/g) ?? []), ...(code.match(/\w+/g) ?? [])]);
  const templates = [...new Set(code.match(/(?<=`)\w+\.[\w.-]*\$\{[^`]*(?=`)/g))].map(
    (template) => new RegExp(`^${template.replace(/\$\{.*?\}|[^\w-]/g, (part) => (part[1] ? "(.+)" : `\\${part}`))}$`),
  );
  const fits = (key: string, template: RegExp): boolean =>
    template
      .exec(key)
      ?.slice(1)
      .every((word) => words.has(word) || code.includes(`"${word}"`)) ?? false;
  return keys.filter((key) => !quoted.has(key) && !templates.some((template) => fits(key, template)));
}
