- id: planwarden
  name: Planwarden
  description: Checks Markdown plans against their method and the repository.
  entry: planwarden check
  language: node
  types: [markdown]
  require_serial: true
