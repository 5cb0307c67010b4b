import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import * as z from 'zod';
import { version } from '../../../package.json';
import {
  type Parameter,
  type ToolDefinition,
  type ToolInput,
  type ToolName,
  TOOLS,
} from '../../node/agent-tools/definitions';
import { print } from '../terminal';
import { LineTransport } from './transport';

function schemaOf({ description, choices, required }: Parameter): z.ZodType<string | undefined> {
  const value = choices ? z.enum(choices) : z.string();
  return (required ? value : value.optional()).describe(description);
}

/** Serves the tools over standard input and output. This module brings the SDK with it, so load it with `await import()`. */
export async function serve(run: (name: ToolName, input: ToolInput) => Promise<string>): Promise<void> {
  const server = new McpServer({ name: 'planwarden', version });
  for (const [name, { title, description, parameters, writes }] of Object.entries<ToolDefinition>(TOOLS)) {
    const inputSchema = Object.fromEntries(
      Object.entries(parameters).map(([key, parameter]) => [key, schemaOf(parameter)]),
    );
    const annotations = { readOnlyHint: !writes, ...(writes && { destructiveHint: false }), openWorldHint: false };
    // The SDK turns what a tool throws into a result with `isError`.
    server.registerTool(name, { title, description, inputSchema, annotations }, async (input) => ({
      content: [{ type: 'text', text: await run(name as ToolName, input) }],
    }));
  }
  await server.connect(new LineTransport(process.stdin, print));
}
