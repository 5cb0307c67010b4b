// Loaded into each measured Node process, to report its peak memory.
process.on('exit', () => console.error('maxRSS', process.resourceUsage().maxRSS));
