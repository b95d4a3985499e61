import "../theme.css";
import { render } from "preact";
import { Client } from "../../api/client.ts";
import { causeOf } from "../../play/wording.ts";
import { Arcade } from "./arcade.tsx";
import "./arcade.css";
import "./panels.css";

const client = new Client({ server: "", cookie: true });

Promise.all([client.games(), client.user()]).then(
  ([games, user]) => render(<Arcade client={client} games={games} user={user} />, document.body),
  (error) => render(<main class="trouble">{causeOf(error)}</main>, document.body),
);
