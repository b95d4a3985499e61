import type { PageStyle } from "../../story/form.ts";

/** The values that a story's `style` gives to the variables of theme.css. */
export function themeOf({ font, colours }: PageStyle = {}): Record<string, string> {
  const type: Record<string, string> = font && font !== "serif" ? { "--serif": `var(--${font})` } : {};
  if (!colours) return type;
  const { paper, ink, accent, isDark } = colours;
  const tint = (colour: string, percent: number) => `color-mix(in srgb, ${colour} ${percent}%, ${paper})`;
  return {
    ...type,
    "color-scheme": isDark ? "dark" : "light",
    "--paper": paper,
    "--panel": tint(ink, 5),
    "--raised": isDark ? tint(ink, 10) : paper,
    "--rule": tint(ink, 18),
    "--edge": tint(ink, 55),
    "--ink": ink,
    "--muted": tint(ink, 80),
    "--accent": accent,
    "--on-accent": paper,
    "--wash": tint(accent, 12),
    "--cool": ink,
    "--good": ink,
    "--gold": accent,
    "--danger": accent,
  };
}
