/** The scripts in use today that run from right to left. */
const RIGHT_TO_LEFT = /^(?:Adlm|Arab|Aran|Hebr|Mand|Mend|Nkoo|Rohg|Samr|Syrc|Thaa|Yezi)$/;

/** The way that a language's text runs, by the script that its tag names or implies. */
export function directionOf(tag: string): "ltr" | "rtl" {
  // A story's tag may go on in ways that Intl refuses.
  const [wellFormed] = /^[a-z]{2,3}(?:-[a-z]{4}\b)?(?:-[a-z]{2}\b)?/i.exec(tag) ?? ["en"];
  return RIGHT_TO_LEFT.test(new Intl.Locale(wellFormed).maximize().script ?? "") ? "rtl" : "ltr";
}
