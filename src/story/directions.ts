export const OPPOSITE = {
  north: "south",
  northeast: "southwest",
  east: "west",
  southeast: "northwest",
  south: "north",
  southwest: "northeast",
  west: "east",
  northwest: "southeast",
  up: "down",
  down: "up",
  in: "out",
  out: "in",
} as const;

export type Direction = keyof typeof OPPOSITE;

export const DIRECTIONS = Object.keys(OPPOSITE) as Direction[];

export function isDirection(word: string): word is Direction {
  return Object.hasOwn(OPPOSITE, word);
}

export const isCompassPoint = (word: string): boolean => isDirection(word) && /^(north|south|east|west)/.test(word);
