/** Small plans for tests of the editor, each with one known fault or none. */

export const BARE_STATEFUL = '---\nplanwarden: stateful\n---\n\n# Shared timer\n';

export const README = '# Timer\n\nA countdown for the browser.\n\n## Install\n\nSee the website.\n';

export const SUITS_STATEFUL = `# Timer sync implementation plan

The server is the single writer and owns the timer; ownership never moves, and its authority is final.
The renderer keeps a mirror. A stale mirror is replaced by a snapshot over the websocket.
After a reconnect the transport replays the snapshot, and bootstrap runs once.

## Tasks

- [ ] Add the snapshot message
- [ ] Replay it on reconnect
- [ ] Test the bootstrap path
`;

/** An ordinary plan with a task on line 7 that changes the cited file. */
export const planCiting = (citation: string) =>
  `---\nplanwarden: generic\n---\n\n# Round once\n\n- [ ] Modify \`${citation}\`\n`;

export const MISSION = '<mission>\nRemove the fax feature.\n</mission>\n';

export const block = (id: string) => `<block id="${id}">
## Step ${Number.parseInt(id)}: Drop the fax

<intro>
Nothing calls it.
</intro>

<actions>
- action: Delete the fax module
</actions>

<success>
- [ ] The module is gone
</success>
</block>
`;

export const STEP_PLAN = `# Step Plan: Fax\n\n${MISSION}\n${block('01-drop-fax')}`;
