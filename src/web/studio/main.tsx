import "../theme.css";
import { render } from "preact";
import { Beginning, Card } from "./beginning.tsx";
import { remoteFile, remoteFolder, signIn } from "./file/connection.ts";
import { Drafts } from "./file/drafts.ts";
import { Folder } from "./file/folder.ts";
import { Sync } from "./file/sync.ts";
import { troubleText } from "./notices.tsx";
import { Source } from "./source/source.ts";
import { Studio, type Supplies } from "./studio.tsx";

const SAVE_AFTER_MS = 400;
const LOOK_EVERY_MS = 1000;

async function start(): Promise<void> {
  // A new link, pasted over the old one, differs only after the #.
  addEventListener("hashchange", () => location.reload());
  const [welcome, supplies] = await Promise.all([signIn(), fetchSupplies()]);
  if (!welcome) return say("This page needs its link", "Open the whole link that clew studio printed in the terminal.");

  const source = new Source();
  const sync = new Sync(source, remoteFile(welcome.token), new Drafts(welcome.id, () => localStorage));
  await sync.open();
  const folder = new Folder(remoteFolder(welcome.token));
  const showStudio = async () => {
    await folder.prepare(source.text);
    void keepFresh(folder);
    keepSaving(source, sync);
    render(
      <Studio name={welcome.name} source={source} sync={sync} folder={folder} supplies={supplies} />,
      document.body,
    );
  };
  const begin = async (text: string) => {
    source.receive(text);
    await (sync.trouble ? sync.create() : sync.step());
    await showStudio();
  };

  if (source.text.trim() !== "") return showStudio();
  const { trouble } = sync;
  if (trouble && trouble.state !== "missing") return say("The story cannot be opened", troubleText(trouble, "", sync));
  render(<Beginning {...welcome} begin={begin} />, document.body);
}

function say(title: string, text: string): void {
  render(
    <Card title={title}>
      <p>{text}</p>
    </Card>,
    document.body,
  );
}

/** Fetched at the start, so that proofs and the export still work if the command is stopped. */
async function fetchSupplies(): Promise<Supplies> {
  const paths = ["/worker.js", "/player.js", "/player.css"];
  const [worker, script, style] = await Promise.all(paths.map(async (path) => (await fetch(path)).text()));
  const address = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  return { player: { script, style }, startWorker: (name) => new Worker(address, { name }) };
}

async function keepFresh(folder: Folder): Promise<void> {
  if (!document.hidden) await folder.refresh();
  setTimeout(keepFresh, LOOK_EVERY_MS, folder);
}

function keepSaving(source: Source, sync: Sync): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stepIn = (delay: number) => {
    clearTimeout(timer);
    timer = setTimeout(step, delay);
  };
  const step = async () => {
    await sync.step();
    if (sync.trouble?.state !== "refused") stepIn(LOOK_EVERY_MS);
  };
  source.onChange = () => {
    sync.noteChange();
    stepIn(SAVE_AFTER_MS);
  };
  addEventListener("focus", step);
  addEventListener("keydown", (event) => {
    if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void step();
  });
  addEventListener("beforeunload", (event) => {
    // With the file gone or unreadable, the page may hold the only copy.
    if (sync.hasChanges || sync.trouble?.state === "missing" || sync.trouble?.state === "failed")
      event.preventDefault();
    if (sync.hasChanges) void step();
  });
  void step();
}

void start();
