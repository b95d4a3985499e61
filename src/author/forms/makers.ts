/** The forms that a picker opens to make what it lacks. They have pickers of their own, which reach these through the survey. */

import { newDeclared } from "./declared.ts";
import { newRoom } from "./rooms.ts";
import { newThing } from "./things.ts";
import { newVariable } from "./variables.ts";
import { hideWay } from "./ways.ts";

export const MAKERS = { newDeclared, newRoom, newThing, newVariable, hideWay };
