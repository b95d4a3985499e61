import "../theme.css";
import { render } from "preact";
import { Client } from "../../api/client.ts";
import { causeOf } from "../../play/wording.ts";
import { Arcade } from "./arcade.tsx";
import { Login } from "./login.ts";
import "./arcade.css";
import "./panels.css";

async function open(): Promise<void> {
  const client = new Client({ server: "" });
  const games = await client.games();
  const login = new Login(games);
  await login.watch();
  render(<Arcade client={client} games={games} login={login} />, document.body);
}

open().catch((error) => render(<main class="trouble">{causeOf(error)}</main>, document.body));
