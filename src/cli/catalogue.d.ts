/** What the build found in src/cli/commands/ and stories/. Made by scripts/build/cli.ts. */
declare module "clew:catalogue" {
  /** Each file's default export gives its command a description, arguments, options and an action. */
  export const commands: Record<string, () => Promise<{ default: (command: import("commander").Command) => void }>>;

  export interface BundledStory {
    name: string;
    /** The path of its main file from stories/. A story in several files has a folder to itself. */
    file: string;
    title: string;
  }
  export const stories: BundledStory[];

  /** Changes whenever the code that compiles a story does. */
  export const compilerHash: string;
}
