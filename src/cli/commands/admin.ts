import type { Command } from "commander";
import type { Admin } from "../hosting/admin.ts";
import { databaseOption } from "../hosting/database.ts";

export default function admin(command: Command): void {
  command.description("look after the users and scores of a server that you host").addOption(databaseOption());
  command.configureHelp({ showGlobalOptions: true });
  const task = (usage: string, description: string, work: (admin: Admin, argument: string) => Promise<void>) =>
    command
      .command(usage)
      .description(description)
      .action(async (argument: string) => {
        const { administer } = await import("../hosting/admin.ts");
        await administer(command.opts().database, (admin) => work(admin, argument));
      });

  task("users", "list the users", (admin) => admin.listUsers());
  task("scores <user>", "list a user's ranked scores, with their ids", (admin, name) => admin.listScores(name));
  task("remove-score <id>", "take a score off the leaderboards", (admin, id) => admin.removeScore(id));
  task("remove-user <user>", "delete a user, with their scores and saves", (admin, name) => admin.removeUser(name));
  task("reset-password <user>", "give a user a new password, and print it", (admin, name) => admin.resetPassword(name));
  task("backup <file>", "copy an SQLite database, even while it is in use", (admin, file) => admin.backUp(file));
}
