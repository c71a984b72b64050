"""Play between devices with no server in charge. docs/protocol.md describes it."""
