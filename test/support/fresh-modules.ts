// Test files share their modules. One that mocks a module imports this first, and so gets its own, which nobody inherits.
import { afterAll, vi } from "vitest";

vi.resetModules();
afterAll(() => void vi.resetModules());
