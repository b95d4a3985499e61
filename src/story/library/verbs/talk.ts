import { not } from "../../expressions.ts";
import type { Action } from "../action.ts";
import type { MessageKey } from "../messages/index.ts";
import { is, message, refuse, succeed, x } from "../rules/writing.ts";
import { harmless } from "./stock.ts";

const talking = (reply: MessageKey): Omit<Action, "command"> => ({
  steps: [refuse(not(is(x, "person")), "cant.talk"), succeed(message(reply))],
  stock: true,
  distant: true,
});

const raisingTopic = talking("stock.talk.topic");

export const actions: Action[] = [
  {
    command: "ask $x about $w*",
    spare: [
      "talk|speak|chat to|with $x about $w*",
      "question|a $x about $w*",
      "ask $x where|what|who|why|how|when|if|whether $w*",
    ],
    ...raisingTopic,
  },
  // GIVE ME THE KEY and CAN I HAVE THE KEY come here once the only person in sight is put after the verb.
  { command: "ask $x for $w*", spare: ["a|beg $x for $w*", "give|hand $x me $w*", "have $x $w*"], ...raisingTopic },
  { command: "tell $x about $w*", spare: ["tell $x i|i'm|i've|where|what|who|why|how $w*"], ...raisingTopic },
  {
    command: "talk to $x",
    wordings: ["talk|speak|chat to|with $x", "talk|greet $x"],
    spare: ["t|speak|chat $x", "t to $x"],
    ...talking("stock.talk"),
  },
  {
    ...harmless("say $w*", "stock.say", ["shout|answer $w*"]),
    shortcuts: { "say yes": ["yes"], "say no": ["no"], "say hello": ["hello", "hi"] },
  },
];

export const messages = {
  "cant.talk": "You get no conversation out of {the x}.",
  "stock.talk": "{the x} {if x.plural}have{else}has{end} nothing to say.",
  // Under `stock.talk`, so that a story which replaces that one replaces both.
  "stock.talk.topic": "{the x} {if x.plural}have{else}has{end} nothing to say about that.",
  "stock.say": "There is no reply.",
};
