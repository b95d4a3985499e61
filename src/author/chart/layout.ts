/** Places a chart's boxes, and the lines between them. */

import { Graph, layout } from "@dagrejs/dagre";
import type { Puzzle } from "../../prover/chart/chart.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Line {
  points: Point[];
  /** It is one of several ways to meet a need, and ends where they join. */
  isAlternative: boolean;
}

export interface Layout extends Size {
  /** The middle of each puzzle's box, by index. A puzzle that no line touches is left out. */
  boxes: Map<number, Point>;
  /** Where alternatives join. */
  junctions: Point[];
  lines: Line[];
}

export const JUNCTION_RADIUS = 13;

export function layOut(puzzles: readonly Puzzle[], sizes: readonly Size[]): Layout {
  const graph = new Graph().setGraph({ rankdir: "TB", nodesep: 18, edgesep: 12, ranksep: 42 });
  const addPuzzle = (index: number): string => {
    graph.setNode(`puzzle ${index}`, { ...sizes[index] });
    return `puzzle ${index}`;
  };
  const addNeed = (need: number[]): string => {
    if (need.length === 1) return addPuzzle(need[0]);
    const junction = `junction ${need}`;
    graph.setNode(junction, { width: 2 * JUNCTION_RADIUS, height: 2 * JUNCTION_RADIUS });
    for (const each of need) graph.setEdge(addPuzzle(each), junction, { weight: 2 });
    return junction;
  };
  for (const [index, { needs }] of puzzles.entries()) {
    for (const need of needs) graph.setEdge(addNeed(need), addPuzzle(index), {});
  }
  if (graph.nodeCount() === 0) return { width: 0, height: 0, boxes: new Map(), junctions: [], lines: [] };
  layout(graph);

  const isJunction = (node: string): boolean => node.startsWith("junction");
  const nodes = graph.nodes().map((node: string) => graph.node(node));
  /** How far each row of boxes reaches above and below its middle. */
  const reaches = new Map<number, number>();
  for (const { y, height } of nodes) reaches.set(y, Math.max(reaches.get(y) ?? 0, height / 2));
  // A line crosses a row straight, and bends only between rows, so that it runs behind no box.
  const lines = graph.edges().map((edge: { v: string; w: string }): Line => {
    const [from, to] = [graph.node(edge.v), graph.node(edge.w)];
    const down = Math.sign(to.y - from.y);
    const edgeOfRow = ({ x, y }: Point, side: number): Point => ({ x, y: y + side * (reaches.get(y) ?? 0) });
    const passed: Point[] = graph
      .edge(edge)
      .points.slice(1, -1)
      .filter(({ y }: Point) => reaches.has(y));
    const leaving = (node: Point & Size, toward: Point, side: number): Point[] => {
      const most = Math.max(0, node.width / 2 - 2 * JUNCTION_RADIUS);
      const x = node.x + Math.max(-most, Math.min(most, (toward.x - node.x) / 4));
      return [{ x, y: node.y + (side * node.height) / 2 }, edgeOfRow({ x, y: node.y }, side)];
    };
    const points = [
      ...leaving(from, passed[0] ?? to, down),
      ...passed.flatMap((point) => [edgeOfRow(point, -down), edgeOfRow(point, down)]),
      ...leaving(to, passed.at(-1) ?? from, -down).reverse(),
    ];
    return { points, isAlternative: isJunction(edge.w) };
  });
  const { width = 0, height = 0 } = graph.graph();
  return {
    width: Math.ceil(width),
    height: Math.ceil(height),
    boxes: new Map(
      [...puzzles.keys()].flatMap((index) =>
        graph.hasNode(`puzzle ${index}`) ? [[index, graph.node(`puzzle ${index}`)] as const] : [],
      ),
    ),
    junctions: graph.nodes().flatMap((node: string) => (isJunction(node) ? graph.node(node) : [])),
    lines,
  };
}
