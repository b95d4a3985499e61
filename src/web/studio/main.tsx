import "../theme.css";
import { render } from "preact";
import { Beginning, Card } from "./beginning.tsx";
import { servedStore, signIn } from "./file/connection.ts";
import { keepSaving } from "./file/keep-saving.ts";
import { Project } from "./file/project.ts";
import { MAIN } from "./file/protocol.ts";
import { troubleText } from "./notices.tsx";
import { Source } from "./source/source.ts";
import { Studio } from "./studio.tsx";
import { type Supplies, suppliesFrom } from "./supplies.ts";

async function start(): Promise<void> {
  // A new link, pasted over the old one, differs only after the #.
  addEventListener("hashchange", () => location.reload());
  const [welcome, supplies] = await Promise.all([signIn(), fetchSupplies()]);
  if (!welcome) return say("This page needs its link", "Open the whole link that clew studio printed in the terminal.");

  const source = new Source();
  const project = new Project(source, servedStore(welcome));
  await project.open();
  const sync = project.main;
  const showStudio = () => {
    keepSaving(project);
    render(<Studio name={welcome.name} project={project} supplies={supplies} />, document.body);
  };
  const begin = async (text: string) => {
    source.sheet(MAIN).receive(text);
    await (sync.trouble ? sync.create() : sync.step());
    showStudio();
  };

  if (source.textOf(MAIN).trim() !== "") return showStudio();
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
  return suppliesFrom(await (await fetch("/supplies.json")).json());
}

void start();
