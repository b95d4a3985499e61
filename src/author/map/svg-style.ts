export type Theme = "light" | "dark" | "auto";

const LIGHT =
  "--p:#faf7f0;--l:#f1ecdf;--r:#fffefb;--e:#c4baa3;--i:#2b2720;--m:#675f50;--k:#857b66;--w:#1f5f7a;" +
  "--a:#b4431c;--h:#fdeee3;--d:#e0dce6;--x:#9c93ad";
const DARK =
  "--p:#17181c;--l:#202228;--r:#2d3038;--e:#545966;--i:#ece8df;--m:#b0aca3;--k:#8d93a1;--w:#8cc8e0;" +
  "--a:#f5a05e;--h:#45332a;--d:#111116;--x:#5d5670";

// Paper, level, room, edge, ink, muted ink, link, way, accent, highlight, dark room, and its edge.
const RULES = `
&{font:11px system-ui,sans-serif;fill:var(--m)}
&:root{background:var(--p)}
& .paper{fill:var(--p)}
& .level{fill:var(--l)}
& .title{font:600 22px Georgia,serif;fill:var(--i)}
& .caption{font-weight:600;letter-spacing:.08em;text-transform:uppercase}
& .room text,& .tag{text-anchor:middle}
& .room rect{fill:var(--r);stroke:var(--e);stroke-width:1.2}
& .name{font-size:13px;font-weight:600;fill:var(--i)}
& .way,& .remark,& .tag{fill:var(--w)}
& .ending{font-weight:700;fill:var(--a)}
& .remark{font-size:10px;font-style:italic}
& .tag{stroke:var(--l);stroke-width:4;paint-order:stroke}
& .dark rect{fill:var(--d);stroke:var(--x)}
& .link{fill:none;stroke:var(--k);stroke-width:1.8;stroke-linejoin:round}
& .sometimes{stroke-dasharray:5 3}
& .inout{stroke-dasharray:.1 4;stroke-linecap:round;stroke-width:2.2}
& .head,& .locked{fill:var(--k)}
& .door,& .end{fill:var(--r)}
& .start{fill:var(--w);stroke:var(--r);stroke-width:2}
& .link.path,& .path rect{stroke:var(--a);stroke-width:2.6}
& .path .head,& text.path{fill:var(--a)}
& .current rect{fill:var(--h);stroke:var(--a);stroke-width:2.6}
& .pin{fill:var(--a);stroke:var(--r);stroke-width:2}`;

/** Every rule is scoped to the theme's class, so that maps can stand in a page, and side by side. */
export function styleOf(theme: Theme): string {
  const dark = theme === "auto" ? `@media(prefers-color-scheme:dark){&{${DARK}}}` : "";
  return `&{${theme === "dark" ? DARK : LIGHT}}${dark}${RULES}`.replaceAll("\n", "").replaceAll("&", `.map-${theme}`);
}
