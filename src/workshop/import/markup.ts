import { decodeHTMLStrict } from "entities/decode";

/** The words of some HTML. An entity that is not known stays as it is written. */
export function plainText(html: string): string {
  const text = html.replace(/<\/?(?:p|br|div|li|tr|td|h\d)\b[^<>]*>/gi, " ").replace(/<\/?[a-z][^<>]*>/gi, "");
  return decodeHTMLStrict(text);
}
