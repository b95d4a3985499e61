import "./plain-http.ts";
import "../../theme.css";
import { render } from "preact";
import { Card } from "../beginning.tsx";
import { Studio } from "../studio.tsx";
import { suppliesFrom } from "../supplies.ts";
import { Bookshelf } from "./bookshelf.ts";
import { ShelfScreen } from "./shelf-screen.tsx";
import { browserVault, pageVault } from "./vault.ts";
import { Workshop } from "./workshop.ts";

/** The studio as one page: a list of stories or, at a story's address, that story. */
async function start(): Promise<void> {
  const supplies = suppliesFrom(JSON.parse(document.getElementById("game")?.textContent ?? ""));
  document.body.replaceChildren();
  const vault = await browserVault().catch(({ name }: Error) => (name === "VersionError" ? undefined : pageVault()));
  if (!vault) {
    return render(
      <Card title="This studio is out of date">
        <p>A newer studio keeps the stories in this browser. Open that one to go on with them.</p>
      </Card>,
      document.body,
    );
  }

  const workshop = new Workshop(new Bookshelf(vault));
  const leave = () => {
    location.hash = "";
  };
  const follow = async () => {
    const address = location.hash;
    const story = await workshop.storyAt(address);
    const project = story && (await workshop.projectOf(story));
    if (location.hash !== address) return;
    render(
      story && project ? (
        <Studio key={story.id} name={story.name} project={project} supplies={supplies} onLeave={leave} />
      ) : (
        <ShelfScreen workshop={workshop} />
      ),
      document.body,
    );
  };
  addEventListener("hashchange", follow);
  await follow();
}

void start();
